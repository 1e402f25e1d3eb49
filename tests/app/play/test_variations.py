"""The title menu's variations and the outfitting screen, with no window."""

from types import SimpleNamespace

import pytest
from captain import Hands

from matinee.app.play.bill import Bill
from matinee.app.play.game import Game
from matinee.app.play.outfitter import Outfitter
from matinee.app.play.preferences import Preferences
from matinee.app.play.title import Title
from matinee.app.play.ui import Ui
from matinee.ecs.space.equipment import Bombs
from matinee.scenarios.loading import load_scenario
from matinee.scenes.graveyard.hud import STYLE
from matinee.scenes.stage import Stage


@pytest.fixture(scope="module")
def stage():
    with Stage((240, 180), "low") as stage:
        yield stage


class Screen(Hands):
    def __init__(self, ui, update):
        self.ui, self.update, self.outcome = ui, update, None

    def draw(self, seconds):
        self.outcome = self.update()


@pytest.fixture
def menu(stage, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    ui, sound = Ui(stage, STYLE), SimpleNamespace(muted=True)
    title = Title(SimpleNamespace(ui=ui, preferences=ui.preferences, quality="low", sound=sound))
    return Screen(ui, title.update), title.bill


def outfitting(stage, settings=None):
    outfitter = Outfitter(load_scenario("dracolich", settings), ui := Ui(stage, STYLE))
    return Screen(ui, outfitter.update), outfitter


def test_all_six_variations_mix_with_a_year_and_a_squadron(menu):
    screen, bill = menu
    screen.push("E  Refit +", "Year +", "Escort 2 +", "Escort 2 +", "Escort 2 +", "The monster")
    screen.push("A  Hit points +", "B  Data needed -", "C  Claws +", "C  Each is +", "D  Tail -")
    screen.push("C  Also fires +", "C  How many +", "C  From range -")
    wanted = {
        **{"ship.refit": "heavy", "year": 175, "squadron": "destroyer", "dracolich.hit_points": 180},
        **{"dracolich.data_required": 180, "dracolich.claws.count": 2, "dracolich.breath.torpedo": "plasma-s"},
        **{"dracolich.tail_targets": 2, "dracolich.attacks": [{"weapon": "ph-1", "count": 2, "range": 6}]},
    }
    assert bill.scenario() == load_scenario("dracolich", wanted)
    assert Bill(Preferences.load()).scenario() == bill.scenario()
    screen.push("Your side", "Your labs +", "F  Class +")
    settings = bill.scenario().main_settings()
    assert [settings[f"ship.{key}"] for key in ("class", "refit", "labs")] == ["survey-cruiser", "standard", 10]


def test_an_allowance_picks_the_heaviest_refit_that_it_buys(menu):
    screen, bill = menu
    screen.push(*["E  BPV allowed +"] * 3)
    assert [bill.value(each) for each in bill.variants[1:5]] == ["heavy", 150, 4, 20]
    assert bill.scenario().main_settings()["ship.refit"] == "heavy"


def test_what_is_too_early_names_its_year_and_cannot_be_played(menu):
    screen, _ = menu
    assert screen.push("E  Refit +", "E  Refit +").press("enter").outcome is None
    assert screen.ui.notice.startswith("The command refit arrives in year 175 (MXSM1.2).")
    assert screen.push("Year +").press("enter").outcome == "play"
    assert screen.press("u").outcome == "outfit"


def test_every_page_of_the_menu_fits_the_window(menu):
    screen, bill = menu
    for name in bill.names:
        bill.preferences.scenario = name
        for _ in bill.pages:
            areas = screen.press("arrow_right").ui.buttons.values()
            assert max(area.y + area.height for area in areas) <= screen.ui.canvas.height - 20


def test_purchases_reach_the_battle_and_its_saved_game(stage, tmp_path):
    screen, _ = outfitting(stage, {"squadron": "destroyer"})
    screen.push("T-bombs +", "T-bombs +", "Large mines +", "Wild weasels ready +", "Drone speed +")
    scenario = screen.press("v").push("Extra probes +", "Set out").outcome
    bought = {"ship.options": {"t_bombs": 2, "large_mines": 1, "drone_speed": 8}, "destroyer.options.probes": 1}
    assert scenario == load_scenario(
        "dracolich", {"squadron": "destroyer", "ship.ready_shuttles": "wild-weasel"} | bought
    )
    Game.start(scenario, "dracolich", 1, ["ship"], {}).save(tmp_path / "kept.battle")
    assert Game.resume(tmp_path / "kept.battle").world.get(1, Bombs).carried == ("t-bomb", "t-bomb", "large-mine")


@pytest.mark.parametrize(
    ("settings", "pushes", "words"),
    [
        ({}, ["T-bombs +"] * 4 + ["Large mines +", "MRS shuttles +"], "They cost 32 BPV, and 20% of"),
        ({}, ["T-bombs +"] * 5, "can take 4 at most (MXSM1.43"),
        ({"ship.bpv": 130}, ["T-bombs +"] * 2, "its options 8, of 130 allocated"),
        ({"year": 140}, ["MRS shuttles +"], "arrives in year 150"),
        ({}, ["Drone speed +"] * 3, "Speed-32 drones arrive in year 180"),
        ({}, ["Wild weasels ready +", "Suicide shuttles ready +"], "allow 1 (S4.1)"),
    ],
)
def test_a_purchase_that_the_rules_refuse_is_not_made(stage, settings, pushes, words):
    screen, outfitter = outfitting(stage, settings)
    screen.push(*pushes[:-1])
    before = outfitter.unit
    screen.push(pushes[-1])
    assert words in outfitter.refusal
    assert outfitter.unit == before

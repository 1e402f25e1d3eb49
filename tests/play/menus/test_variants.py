"""These tests work the title menu's variants and the ship's options, with no window."""

from types import SimpleNamespace

import pytest
from support.space_player import Hands

from matinee.play.game import Game
from matinee.play.menus.new_game_options import NewGameOptions
from matinee.play.menus.ship_options import ShipOptions
from matinee.play.menus.title import Title
from matinee.scenarios.loading import load_scenario
from matinee.scenes.graveyard.captains_log import STYLE
from matinee.scenes.render.stage import Stage
from matinee.systems.space.components import Bombs
from matinee.ui.preferences import Preferences
from matinee.ui.widgets import Ui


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
    title.show("Custom")
    return Screen(ui, title.update), title.options


def outfitting(stage, settings=None):
    ship_options = ShipOptions(load_scenario("dracolich", settings), ui := Ui(stage, STYLE))
    return Screen(ui, ship_options.update), ship_options


def test_all_six_variations_mix_with_a_year_and_a_squadron(menu):
    screen, options = menu
    screen.push("Version +", "Year +", "Escort 2 +", "Escort 2 +", "Escort 2 +", "The monster")
    screen.push("Hit points +", "Data needed -", "Claws +", "Each breath is +", "Tail swats -")
    screen.push("Also fires +", "How many +", "From range -")
    wanted = {
        **{"ship.refit": "heavy", "year": 175, "squadron": "destroyer", "dracolich.hit_points": 180},
        **{"dracolich.data_required": 180, "dracolich.claws.count": 2, "dracolich.breath.torpedo": "plasma-s"},
        **{"dracolich.tail_targets": 2, "dracolich.attacks": [{"weapon": "ph-1", "count": 2, "range": 6}]},
    }
    assert options.scenario() == load_scenario("dracolich", wanted)
    assert NewGameOptions(Preferences.load()).scenario() == options.scenario()
    screen.push("Your side", "Your labs +", "Ship +")
    settings = options.scenario().main_settings()
    assert [settings[f"ship.{key}"] for key in ("class", "refit", "labs")] == ["survey-cruiser", "standard", 10]


def test_an_allowance_picks_the_heaviest_refit_that_it_buys(menu):
    screen, options = menu
    screen.push(*["Points to spend +"] * 3)
    assert [options.value(each) for each in options.variants[1:5]] == ["heavy", 150, 4, 20]
    assert options.scenario().main_settings()["ship.refit"] == "heavy"


def test_what_is_too_early_names_its_year_and_cannot_be_played(menu):
    screen, _ = menu
    assert screen.push("Version +", "Version +").press("enter").outcome is None
    assert screen.ui.notice.startswith("The command refit arrives in year 175 (MXSM1.2).")
    assert screen.push("Year +").press("enter").outcome.prepare == "warbands"
    assert screen.press("u").outcome.prepare == "outfit"


def test_every_page_of_the_menu_fits_the_window(menu):
    screen, options = menu
    for name in options.names:
        options.preferences.scenario = name
        for _ in options.pages:
            areas = screen.press("arrow_right").ui.buttons.values()
            assert max(area.y + area.height for area in areas) <= screen.ui.canvas.height - 20


def test_purchases_reach_the_battle_and_its_saved_game(stage, tmp_path):
    screen, _ = outfitting(stage, {"squadron": "destroyer"})
    screen.push("Small mines +", "Small mines +", "Large mines +", "Decoys ready +", "Drone speed +")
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
        ({}, ["Small mines +"] * 4 + ["Large mines +", "Large shuttles +"], "They cost 32 points, and 20% of"),
        ({}, ["Small mines +"] * 5, "can take 4 at most (MXSM1.43"),
        ({"ship.bpv": 105}, ["Small mines +"] * 2, "its options 8, of 105 allocated"),
        ({"year": 140}, ["Large shuttles +"], "arrives in year 150"),
        ({}, ["Drone speed +"] * 3, "Speed-32 drones arrive in year 180"),
        ({}, ["Decoys ready +", "Suicide shuttles ready +"], "allow 1 (S4.1)"),
    ],
)
def test_a_purchase_that_the_rules_refuse_is_not_made(stage, settings, pushes, words):
    screen, ship_options = outfitting(stage, settings)
    screen.push(*pushes[:-1])
    before = ship_options.unit
    screen.push(pushes[-1])
    assert words in ship_options.refusal
    assert ship_options.unit == before

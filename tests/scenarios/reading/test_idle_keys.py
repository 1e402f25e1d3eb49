"""Keys that cannot affect the battle: a sweep over one is refused, and elsewhere it gets a warning."""

import pytest
from support.scenario_files import CITY, changed, line_of, saved

import matinee
from matinee.app.sweeps.settings import values_in
from matinee.app.sweeps.sweep import Plan
from matinee.ecs.errors import MatineeError
from matinee.rules import HouseRule
from matinee.scenarios.loading import Draft

IDLE = [
    ("manhattan", {}, "robot.hit_points", [1, 5000], "no robot is in play"),
    ("manhattan", {}, "robot.figure.cost", [1, 50], "no robot is in play"),
    ("manhattan", {}, "rules.collapse_on", [1, 21], "collapse is off"),
    ("manhattan", {}, "rules.garden_dc", [1, 30], "no garden"),
    ("manhattan", {}, "rules.poison_damage", [1, 30], "no unit in play has poison"),
    ("manhattan", {}, "rules.circle_bonus", [1, 30], "no sacred circle"),
    ("manhattan", {}, "rules.shrine_points", [1, 30], "shrine is off"),
    ("manhattan", {"warbands.monsters": "8 giant-ant"}, "variants.collapse", [True, False], "no Large or Huge"),
    ("manhattan", {}, "tank.tail", [True, False], "anything for it to swat"),
    ("dracolich", {}, "cards.dreadnought.armor", [1, 50], "no dreadnought is in play"),
    ("dracolich", {}, "destroyer.armor", [1, 50], "no destroyer is in play"),
    ("dracolich", {}, "cards.heavy-drone.hit_points", [1, 50], "no heavy-drone is in play"),
    ("dracolich", {}, "dracolich.reach", [1, 2], "no meaning in space"),
    ("dracolich", {"dracolich.eyes.count": 0}, "dracolich.eyes.phaser", ["ph-1", "ph-3"], "eyes.count is 0"),
    ("dracolich", {"rules.speed_changes": 0}, "rules.speed_change_gap", [1, 8], "speed_changes is 0"),
    ("dracolich", {"ship.class": "plasma-cruiser"}, "rules.overload_hold", [1, 8], "has a photon"),
    ("dracolich-ancient", {}, "cards.dracolich.hit_points", [1, 50], "a figure of its own"),
]


def plan(source, vary, settings=None, rules=()):
    return Plan(source, vary, 1, 0, settings or {}, {}, rules)


@pytest.mark.parametrize(("source", "settings", "key", "values", "reason"), IDLE)
def test_an_idle_key_is_refused_by_a_sweep_and_warned_of_elsewhere(source, settings, key, values, reason):
    with pytest.raises(MatineeError, match=f"Varying {key} would change nothing.*{reason}"):
        plan(source, {key: values}, settings)
    (warning,) = Draft(source, settings | {key: values[0]}).checked().warnings
    assert warning.startswith(f"warning: {key}: ")
    assert reason in warning


@pytest.mark.parametrize(("source", "settings", "key", "values", "reason"), IDLE)
@pytest.mark.filterwarnings("ignore")
def test_a_key_that_is_called_idle_leaves_the_battle_as_it_was(source, settings, key, values, reason):
    def battle(value):
        events = matinee.simulate(source, seed=3, settings=settings | {key: value, "turn_limit": 3}).to_dicts()
        return [event for event in events if event["type"] != "spawn"]

    assert battle(values[0]) == battle(values[1])


@pytest.mark.parametrize(
    ("source", "vary"),
    [
        ("manhattan", {"variants.collapse": [False, True], "rules.collapse_on": [1, 21]}),
        ("manhattan", {"warbands.monsters": ["2 mantis", "robot"], "robot.hit_points": [1, 5000]}),
        ("manhattan", {"points": [50, 100]}),
        ("manhattan", {"points": [50]}),
        ("manhattan", {"points": [60], "sea-beast.figure.cost": [100, 200]}),
        ("manhattan", {"variants.allies": [False, True]}),
        ("dracolich", {"squadron": [[], "destroyer"], "destroyer.armor": [0, 20]}),
        ("dracolich", {"dracolich.eyes.count": [0, 2], "dracolich.eyes.phaser": ["ph-1", "ph-3"]}),
        ("dracolich", {"dracolich.tail_targets": [1, 4], "dracolich.tail": [True, False]}),
        ("dracolich", {"cards.dracolich.hit_points": [50, 400]}),
        ("dracolich", {"cards.drone.hit_points": [1, 9], "cards.shuttle.hit_points": [1, 9]}),
    ],
)
def test_a_key_that_can_matter_in_some_rows_is_swept_without_a_word(source, vary):
    assert plan(source, vary).warnings == []


def test_a_card_matters_through_the_cards_that_are_like_it(tmp_path):
    mine = saved(tmp_path, changed(CITY, ("[cards.veterans]", "[cards.riflemen]\nlevel = 3\n[cards.veterans]")))
    assert plan(mine, {"riflemen.hit_points": [5, 50]}).warnings == []
    with pytest.raises(MatineeError, match="a figure of its own"):
        plan(mine, {"riflemen.figure.ac": [5, 25]})


@pytest.mark.parametrize(
    ("key", "values"), [("points", [30, 40]), ("time_of_day", ["day", "night"]), ("tank.scale", [1, 2])]
)
def test_a_key_for_the_picture_or_the_budget_may_be_set_but_not_swept(tmp_path, key, values):
    mine = saved(tmp_path, CITY)
    assert Draft(mine, {key: values[1]}).checked().warnings == []
    with pytest.raises(MatineeError, match="would change nothing"):
        plan(mine, {key: values})


def test_a_sweep_with_a_house_rule_only_warns():
    class Reinforcements(HouseRule):
        after = "Collapse"

        def process(self):
            pass

    (warning,) = set(plan("manhattan", {"robot.hit_points": [1, 5000]}, rules=[Reinforcements]).warnings)
    assert "no robot is in play" in warning


def test_an_idle_key_in_a_file_is_warned_of_at_its_line(tmp_path):
    text = CITY + "\n[cards.robot]\nhit_points = 5\n"
    (warning,) = Draft(saved(tmp_path, text)).checked().warnings
    assert f"line {line_of(text, '[cards.robot]')}: warning: cards.robot: It cannot affect the battle" in warning


def test_a_program_is_warned_of_an_idle_setting():
    with pytest.warns(UserWarning, match="^robot.hit_points: It cannot affect the battle"):
        matinee.Battle("manhattan", settings={"robot.hit_points": 1})


@pytest.mark.parametrize(
    "other", ["dracolich.hit-points", "units.Dracolich.hit_points", "dracolich.hit_points.maximum"]
)
def test_two_spellings_of_a_varied_key_are_refused(other):
    with pytest.raises(MatineeError, match="given twice"):
        plan("dracolich", {"dracolich.hit_points": [50, 400], other: [150]})
    with pytest.raises(MatineeError, match="given twice"):
        plan("dracolich", {"dracolich.hit_points": [50, 400]}, {other: 150})


def test_the_sheet_has_only_the_spelling_of_a_fixed_key_that_was_played(tmp_path):
    settings = {"turn-limit": 5, "turn_limit": 1}
    matinee.sweep("dracolich", battles=1, settings=settings, jobs=1, csv=tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text().startswith("turn_limit,ship_bot,")


def test_a_comma_for_the_thousands_is_not_taken_for_two_values():
    with pytest.raises(MatineeError, match="Write 1000"):
        values_in("500,1,000")
    assert values_in("1,0,100,0101") == ["1", "0", "100", "0101"]

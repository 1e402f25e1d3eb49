import pytest
from support.goal_battles import MAP, started, street, unit_of, void

from matinee import Battle, MatineeError
from matinee.rules import Transport
from matinee.scenarios.loading import Draft

HOLD = {"side": "army", "kind": "hold", "area": [[2, 0]], "turns": 3}
FLATTEN = {"side": "monsters", "kind": "destroy", "buildings": [[9, 2]]}
YARD = [MAP[0], "......###" + "." * 11, "......#.#" + "." * 11, "......###" + "." * 11, *MAP[4:]]


def goal(base=HOLD, **changes):
    return {"objectives": [{key: value for key, value in (base | changes).items() if value is not None}]}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (goal(side="navy"), "Unknown side 'navy'"),
        (goal(area=None), "needs area"),
        (goal(turns=16), "stops after turn 15"),
        (goal(area=[[20, 0]]), r"\[20, 0\] is off the map"),
        (goal(area=[[9, 2]]), "inside a building"),
        (goal(area=[[7, 2]]) | {"map": YARD}, "No unit of the army side can get to"),
        (goal() | {"map": "random", "places": []}, "random map"),
        (goal(count=2), "no use for this"),
        (goal(kind="escort", turns=None, units=["tank"]), "No tank is in play"),
        (goal(kind="escort", turns=None, units=["rifelmen"]), "Did you mean 'riflemen'"),
        (goal(kind="escort", turns=None, units=["giant-ant"]), "its own side's"),
        (goal(kind="escort", turns=None, units=["riflemen"], count=2), "needs 2, and there are only 1"),
        (goal(FLATTEN), "No rule brings a building down"),
        (goal(FLATTEN) | {"variants": {"smash": True}}, "Only a Large or Huge monster"),
        (goal(FLATTEN, buildings=[[0, 2]]), r"no building at \[0, 2\]"),
        (goal(FLATTEN, buildings=[[9, 2], [10, 3]]), "in one building"),
        ({"objectives": [HOLD, {"side": "monsters", "kind": "survive", "turns": 2}]}, "wins by surviving turn 2"),
        ({"reinforcements": [{"side": "army", "turn": 16, "units": "tank"}]}, "stops after turn 15"),
        ({"reinforcements": [{"side": "army", "turn": 2, "units": "tonk"}]}, "Did you mean 'tank'"),
        ({"triggers": [{"turn": 2, "death": "riflemen", "say": "Oh."}]}, "exactly one of"),
        ({"triggers": [{"turn": 2}]}, "does nothing"),
        ({"triggers": [{"turn": 2, "units": "tank"}]}, "need a side"),
        ({"triggers": [{"death": "mantis", "say": "Oh."}]}, "No mantis is in play"),
        ({"places": [{"side": "army", "units": "2 riflemen", "at": [1, 1]}]}, "no riflemen left to place"),
        ({"army_corner": "North East"}, "no exits in that corner"),
        ({"side_names": {"navy": "Fleet"}}, "Unknown side 'navy'"),
    ],
)
def test_a_mistake_in_the_city_is_named(keys, message):
    with pytest.raises(MatineeError, match=message):
        Battle(street(**keys))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (goal(side="ship", area=[[900, 12]]), "fly there in time"),
        (goal(FLATTEN, side="dracolich"), "no buildings in space"),
        ({"reinforcements": [{"side": "ship", "turn": 2, "units": "plasma-g"}]}, "cannot come in by itself"),
    ],
)
def test_a_mistake_in_space_is_named(keys, message):
    with pytest.raises(MatineeError, match=message):
        Battle(void(**keys))


def test_a_mistake_in_a_file_has_its_line(tmp_path):
    table = '[[objectives]]\nside = "ship"\nkind = "survive"\nturns = {}\n'
    units = "".join(f'[units.{s}]\nclass = "{c}"\nside = "{s}"\nat = [{x}, 1]\n' for s, c, x in SIDES)
    (path := tmp_path / "late.toml").write_text(
        f'game = "space"\ntitle = "T"\n{table.format(3)}{table.format(99)}{units}'
    )
    (error,) = Draft(path).checked().errors
    assert "line 10" in error


SIDES = [("ship", "destroyer", 1), ("dracolich", "dracolich", 20)]


def test_goals_are_read_however_they_are_typed():
    typed = {"Objectives": [{"Side": " Army", "KIND": "Hold", "area": [["2", 0]], "turns": "3"}]}
    assert Battle(street(**typed), seed=1).world.events[0] == Battle(street(**goal()), seed=1).world.events[0]


def test_no_variant_replaces_a_building_that_is_a_goal():
    two = [*MAP[:2], *(row[:4] + "##" + row[6:] for row in MAP[2:4]), *MAP[4:]]
    scenario = street(monsters=["mantis"], map=two, variants={"smash": True, "garden": True}, **goal(FLATTEN))
    assert {Battle(scenario, seed=seed).world.events[0]["map"][2][9] for seed in range(12)} == {"#"}


@pytest.mark.parametrize("key", ["bus", "coach"])
def test_an_older_files_own_card_is_not_mixed_with_one_that_we_added_later(key):
    own = {"name": "Bus", "figure": {"cost": 5, "ac": 10, "speed": 5}, "hit_points": 20}
    battle = started(street(["bus"], cards={key: own}))
    assert not battle.world.has(unit_of(battle, key), Transport)

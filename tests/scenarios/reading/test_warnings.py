from importlib.resources import files

import pytest
from support.city_table import streets
from support.scenario_files import saved

from matinee.scenarios.loading import Draft

TEXT = (files("matinee.scenarios") / "built_in" / "dracolich.toml").read_text("utf-8")
NARROW = "xxx.......\nxxx.......\n...#####..\n...#####..\n..######..\n..#####...\n.......xxx\n.......xxx"


def test_labs_on_a_ship_are_warned_of_since_they_add_to_its_boxes(tmp_path):
    def warnings(line):
        return Draft(saved(tmp_path, TEXT.replace("speed = 10", line))).checked().warnings

    assert ["added to the ship's lab boxes" in each for each in warnings("labs = 8")] == [True]
    assert warnings("boxes.lab = 8") == []


@pytest.mark.parametrize(
    ("source", "settings", "message"),
    [
        (
            "manhattan",
            {
                "map": NARROW,
                "points": 65,
                "warbands.army": "heavy-tank-destroyer, tank",
                "warbands.monsters": "sea-beast",
            },
            "sea-beast is Huge, and no street",
        ),
        ("manhattan", {"warbands.army": "jeep"}, "spends 4 of its 50"),
        ("manhattan", {"warbands.army": "46 civilians, bus"}, "army side has only civilians"),
        ("manhattan", {"cards.spare.like": "tank"}, "No warband has this card"),
        ("manhattan", {"cards.tank.helm.turn_class": "A"}, "no meaning in the city"),
        ("manhattan", {"cards.tank.tail": True}, "no enemy has anything for it to swat"),
        ("manhattan", {"cards.tank.shields": [9, 9]}, "only the first number counts"),
        ("manhattan", {"cards.tank.labs": 2}, "no enemy has reconstitution"),
        ("manhattan", {"cards.mantis.transport": True}, "nothing on its side is a passenger"),
        ("manhattan", {"cards.mantis.reconstitution": 50}, "never be killed for good"),
        ("dracolich", {"ship.tail": True, "dracolich.breath": False}, "no enemy has anything for it to swat"),
        ("dracolich", {"dracolich.cleave": True}, "no meaning in space"),
    ],
)
def test_what_is_legal_but_odd_gets_a_warning(source, settings, message):
    report = Draft(source, settings).checked()
    (warning,) = report.warnings
    assert message in warning
    assert report.errors == []


@pytest.mark.parametrize(
    ("source", "settings"), [("manhattan", {"cards.mantis.tail": True}), ("dracolich", {"ship.tail": True})]
)
def test_a_tail_with_something_to_swat_is_not_odd(source, settings):
    assert Draft(source, settings).checked().warnings == []


@pytest.mark.parametrize(
    ("gap", "thickness", "speed", "warned"),
    [(3, 1, 6, False), (2, 1, 6, False), (1, 1, 6, True), (2, 8, 6, True), (2, 8, 12, False)],
)
def test_a_street_fits_a_huge_monster_that_can_squeeze_through_it_in_one_move(gap, thickness, speed, warned):
    """It needs a gap of 2, and a wall 8 thick squeezes it for 10 steps at double cost, which is beyond speed 6."""
    wall = [(10, 0, 9 + thickness, 4), (10, 5 + gap, 9 + thickness, 19)]
    settings = {"map": streets({"#": wall}), "warbands.monsters": "sea-beast", "sea-beast.figure.speed": speed}
    report = Draft("manhattan", settings | {"points": 65}).checked()
    assert report.errors == []
    assert any("no street across the map fits it" in warning for warning in report.warnings) == warned

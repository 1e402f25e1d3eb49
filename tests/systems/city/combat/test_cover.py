import pytest
from support.city_table import MISS, Table, has

from matinee.systems.city.orders import Attack

SOLDIERS = ["riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun"]


@pytest.mark.parametrize(
    ("between", "covers"),
    [
        *((kind, False) for kind in [*SOLDIERS, "jeep"]),
        ("halftrack", True),
        ("tank", True),
        ("heavy-tank-destroyer", True),
    ],
)
def test_soldiers_and_jeeps_give_no_cover_and_other_vehicles_do(between, covers):
    table = Table()
    table.army(between, (6, 5), (7, 5) if covers else None)
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (12, 5), ray=5)
    assert table.attack(soldier, bug, MISS)["defense"] == 15 + 4 * covers
    assert table.attack(bug, soldier, MISS, slot=2)["defense"] == 15 + 4 * covers


@pytest.mark.parametrize(("between", "covers"), [("truck", False), ("bug", False), ("titan", True), ("#", True)])
def test_only_buildings_and_their_equals_cover_large_monsters(between, covers):
    table = Table({"#": [(6, 5, 6, 9)]} if between == "#" else None)
    if between == "titan":
        table.monster("titan", (8, 4))
    elif between != "#":
        for y in (4, 5, 6, 7):
            table.army("truck", (7, y), (8, y)) if between == "truck" else table.monster("bug", (8, y))
    soldier = table.army("soldier", (2, 4) if between == "#" else (2, 5))
    brute = table.monster("brute", (12, 6) if between == "#" else (12, 5))
    assert table.attack(soldier, brute, MISS)["defense"] == 15 + 4 * covers


def test_a_line_along_a_wall_gives_no_cover_and_the_shooter_picks_its_corner():
    table = Table({"#": [(3, 6, 12, 8)]})
    soldier = table.army("soldier", (2, 5))
    assert table.attack(soldier, table.monster("bug", (12, 5)), MISS)["defense"] == 15


def test_melee_round_a_corner_gives_cover():
    table = Table({"#": [(6, 5)]})
    assert table.attack(table.monster("bug", (5, 5)), table.army("soldier", (6, 6)), MISS)["defense"] == 19


def test_a_large_defender_with_one_square_in_the_open_has_no_melee_cover():
    table = Table({"#": [(5, 4)]})
    assert table.attack(table.army("soldier", (5, 5)), table.monster("brute", (6, 4)), MISS, slot=2)["defense"] == 15


def test_two_buildings_corner_to_corner_part_the_squares_between_them():
    table = Table({"#": [(6, 5), (5, 6)]})
    bug, soldier = table.monster("bug", (5, 5)), table.army("soldier", (6, 6))
    assert "out of sight" in table.activate(bug).refusal(Attack(0, soldier))


def test_reach_meets_ranged_cover_and_does_not_flank():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), reach=2), table.army("soldier", (7, 5))
    table.monster("bug", (6, 5)), table.monster("bug", (8, 5))
    has(table.attack(bug, soldier, MISS), bonus=5, defense=19)

import pytest
from support.city_table import HIT, has
from support.city_table import Table as CityTable
from support.space_positions import BEARERS, absorbed, with_traits
from support.space_table import SHIP, Table

from matinee.systems.shield import shield_boxes, shield_strength
from matinee.systems.space.orders import EnergyPlan

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_a_shield_has_six_facings(bearer):
    table = with_traits(bearer, shields=3)
    for facing in (0, 0, 1):
        table.hit(bearer, 2, facing=facing)
    assert absorbed(table, "shield") == [2, 1, 2]


def test_only_the_shield_that_is_hit_loses_boxes():
    table = Table()
    table.hit(SHIP, 7, facing=4)
    assert table.column("boxes", "shields")[-1] == [30, 24, 20, 20, 13, 24]


def test_worked_example_of_reinforcement():
    """D3.343: a shield of 20 with 10 specific, and 6 energy of general; 2 damage elsewhere, then 15 on it."""
    table = Table(plan=EnergyPlan(general_reinforcement=3, specific_reinforcement=(0, 0, 10, 0, 0, 0)))
    table.hit(SHIP, 2, facing=0)
    table.hit(SHIP, 15, facing=2)
    assert (shield_boxes(table.world, SHIP, 0), shield_boxes(table.world, SHIP, 2)) == (30, 16)


def test_reinforcement_ends_with_the_turn():
    table = Table(plan=EnergyPlan(general_reinforcement=2, specific_reinforcement=(5, 0, 0, 0, 0, 0)))
    assert shield_strength(table.world, SHIP, 0) == 37
    table.next_turn()
    assert shield_strength(table.world, SHIP, 0) == 30


def test_minimum_shields_stop_five_points_and_unpowered_ones_none():
    for shields, stopped in (("minimum", 5), ("down", 0)):
        table = Table(plan=EnergyPlan(shields=shields))
        table.hit(SHIP, 8)
        assert table.column("taken", "damage") == [8 - stopped]


def test_a_shield_has_one_facing_all_round():
    table = CityTable()
    bug = table.monster("bug", (10, 10), shields=15)
    west, east = table.army("soldier", (5, 10)), table.army("soldier", (15, 10))
    table.attack(west, bug, HIT)
    has(table.one("damage"), absorbed={"shield": 10, "armor": 0, "resistance": 0}, taken=0)
    table.attack(east, bug, HIT)
    has(table.one("damage"), absorbed={"shield": 5, "armor": 0, "resistance": 0}, taken=5)
    has(table.one("shields"), boxes=[0])

import pytest
from support.city_table import HIT, Table, has

from matinee.systems.city.orders import Attack
from matinee.systems.components import Routing


@pytest.mark.parametrize(("roll", "routs"), [(14, True), (15, False)])
def test_morale_on_a_card_is_the_citys_one_save(roll, routs):
    table = Table()
    bug = table.monster("bug", (10, 10), morale=True, wounds=40)
    table.attack(table.army("soldier", (5, 10)), bug, HIT, roll)
    has(table.one("morale"), bonus=2 + 3, passed=not routs)
    assert table.world.has(bug, Routing) == routs


@pytest.mark.parametrize(("wounds", "dice"), [(35, ()), (40, (20,))])
def test_falling_to_exactly_half_hit_points_calls_for_a_morale_save(wounds, dice):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=wounds), HIT, *dice)
    assert len(table.all("morale")) == len(dice)


@pytest.mark.parametrize(("roll", "passed"), [(14, False), (15, True)])
def test_morale_is_a_d20_plus_level_plus_commander_3_against_20(roll, passed):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40), HIT, roll)
    has(table.one("morale"), roll=roll, bonus=5, passed=passed)
    assert len(table.all("routed")) == (not passed)


def test_there_is_one_morale_save_a_battle():
    table = Table()
    bug = table.monster("bug", (9, 5), wounds=40)
    table.attack(table.army("soldier", (2, 5)), bug, HIT, 20)
    assert table.give(Attack(1, bug), HIT).story() == ["attack", "damage"]


def test_the_fearless_never_roll():
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40, fearless=True), HIT)
    assert table.story() == ["attack", "damage"]


@pytest.mark.parametrize(("rating", "bonus"), [(2, 5), (6, 8)])
def test_a_monster_commander_counts_at_any_distance_if_it_is_better_than_3(rating, bonus):
    table = Table()
    table.monster("bug", (28, 18), commander=rating)
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40), HIT, 20)
    has(table.one("morale"), bonus=bonus)


def test_a_commander_counts_while_it_routs_and_not_once_it_is_gone():
    table = Table()
    soldier, commander = table.army("soldier", (2, 5)), table.monster("bug", (5, 9), commander=6, hit_points=20)
    one, other = table.monster("bug", (9, 3), wounds=40), table.monster("bug", (9, 1), wounds=40)
    table.attack(soldier, commander, HIT, 1)
    has(table.give(Attack(1, one), HIT, 20).one("morale"), bonus=8)
    table.attack(soldier, commander, HIT)
    has(table.give(Attack(1, other), HIT, 20).one("morale"), bonus=5)


def test_the_army_has_commander_3_whoever_else_is_on_the_board():
    table = Table()
    table.army("bug", (2, 2), commander=6)
    table.attack(table.monster("bug", (6, 5), commander=6), table.army("soldier", (5, 5), wounds=40), HIT, 20)
    has(table.one("morale"), bonus=5)

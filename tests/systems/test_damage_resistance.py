import pytest
from support.city_table import HIT, MISS, has, line
from support.city_table import Table as CityTable
from support.space_positions import BEARERS, absorbed, with_traits
from support.space_table import MONSTER, Table

from matinee.systems.city.orders import Attack

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_damage_resistance_is_rolled_for_each_weapon_that_hits(bearer):
    table = with_traits(bearer, damage_resistance=1)
    table.hit_later(bearer, 2, skips=("shield",))
    table.hit(bearer, 2, skips=("shield",), rolls=[11, 10])
    assert absorbed(table, "resistance") == [1, 0]


def test_damage_resistance_works_on_11_or_more():
    table = Table({"dracolich.damage_resistance": 5})
    table.hit(MONSTER, 8, rolls=[10])
    table.hit(MONSTER, 8, rolls=[11])
    assert table.column("passed", "resistance") == [False, True]
    assert table.column("taken", "damage") == [8, 3]


@pytest.mark.parametrize(("attack", "resistance", "taken"), [(HIT, 10, 10), (HIT, 11, 5), (20, 11, 15)])
def test_damage_resistance_works_on_11_or_more_and_after_doubling(attack, resistance, taken):
    table = CityTable()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), damage_resistance=5), attack, resistance)
    assert table.story() == ["attack", "resistance", "damage"]
    has(table.one("damage"), taken=taken)


def test_damage_resistance_is_rolled_for_each_attack_that_hits():
    table = CityTable()
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (9, 5), damage_resistance=15)
    table.attack(soldier, bug, HIT, 20)
    has(table.one("damage"), taken=0)
    has(table.give(Attack(1, bug), HIT, 1).one("damage"), taken=10)
    table.attack(soldier, bug, MISS)
    assert not table.all("resistance")


@pytest.mark.parametrize("kind", ["fire", "magic"])
def test_fire_and_magic_are_not_reduced_by_damage_resistance(kind):
    table = CityTable()
    soldier = table.army("soldier", (2, 5), ranged=[line("gun", 10, type=kind)])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=5), HIT)
    has(table.one("damage"), taken=10)


def test_damage_resistance_reduces_only_the_plain_part_of_a_mixed_attack():
    table = CityTable()
    soldier = table.army("soldier", (2, 5), ranged=[line("gun", 5, plus=5, plus_type="fire")])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=10), HIT, 20)
    has(table.one("damage"), amount=10, taken=5)

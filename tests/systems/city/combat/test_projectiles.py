import pytest
from support.city_table import HIT, MISS, Table, has, line

from matinee.systems.city.orders import Attack

ROCKETS = [line("rocket", 10, look="rocket", projectile=True)] * 5
LOBBED_BOMB = [line("mortar", 10, look="lob", blast=1, projectile=True)]


@pytest.mark.parametrize("roll", [1, 5])
def test_a_tail_swats_a_projectile_before_the_attack_roll(roll):
    table = Table()
    car, bug = table.army("car", (10, 10), tail=True), table.monster("bug", (5, 10), ranged=ROCKETS)
    table.activate(bug).give(Attack(0, car), roll)
    assert table.story() == ["swat"]
    has(table.one("swat"), unit=car, source=bug, target=car, weapon="rocket", look="rocket", slot=0, hit=True)
    assert "has used" in table.refusal(Attack(0, car))


def test_a_projectile_that_the_tail_misses_is_rolled_for():
    table = Table()
    bug = table.monster("bug", (10, 10), tail=True)
    table.attack(table.army("soldier", (5, 10), ranged=ROCKETS), bug, 6, HIT)
    assert table.story() == ["swat", "attack", "damage"]


def test_a_tail_does_nothing_against_other_shots():
    table = Table()
    bug = table.monster("bug", (10, 10), tail=True)
    table.attack(table.army("soldier", (5, 10)), bug, HIT)
    assert table.story() == ["attack", "damage"]


def test_a_tail_swings_three_times_a_round_hit_or_miss():
    table = Table()
    bug, soldier = table.monster("bug", (10, 10), tail=True), table.army("soldier", (5, 10), ranged=ROCKETS)
    table.activate(soldier).give(Attack(0, bug), 1).give(Attack(1, bug), 6, MISS).give(Attack(2, bug), 1)
    assert table.give(Attack(3, bug), MISS).story() == ["attack"]
    assert table.next_round().activate(soldier).give(Attack(0, bug), 1).story() == ["swat"]


def test_a_tail_swats_a_bomb_aimed_beside_it_and_saves_everyone():
    table = Table()
    table.army("soldier", (9, 9), tail=True)  # the shooter's friend lets it by
    bug, tailed = table.monster("bug", (10, 10)), table.monster("bug", (11, 10), tail=True)
    table.monster("bug", (12, 10), tail=True)  # outside the blast
    table.activate(table.army("soldier", (5, 10), ranged=LOBBED_BOMB)).give(Attack(0, bug), 5)
    assert table.story() == ["swat"]
    has(table.one("swat"), unit=tailed, target=bug)

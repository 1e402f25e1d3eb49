import pytest
from support.city_table import Table, line

from matinee.systems.city.orders import Attack

MORTAR = {"ranged": [line("mortar", 10, blast=1, dc=14, look="lob")]}


def savers(table):
    return [save["unit"] for save in table.all("save")]


def test_a_mortar_needs_sight_and_its_blast_catches_friends_too():
    table = Table({"#": [(4, 8, 4, 19)]})
    mortar = table.army("soldier", (2, 5), ranged=[line("mortar", 10, blast=1, dc=14)])
    bug, friend, hidden = table.monster("bug", (12, 5)), table.army("car", (13, 6)), table.monster("bug", (6, 16))
    table.monster("bug", (14, 5))
    assert "out of sight" in table.activate(mortar).refusal(Attack(0, hidden))
    table.give(Attack(0, bug), 11, 12)
    assert [(event["unit"], event["taken"]) for event in table.all("damage")] == [(bug, 10), (friend, 5)]


def test_a_mortar_saves_against_its_own_bomb_and_can_die_of_it():
    table = Table()
    mortar, bug = table.army("soldier", (4, 3), hit_points=10, **MORTAR), table.monster("bug", (5, 3))
    assert savers(table.activate(mortar).give(Attack(0, bug), 2, 2)) == [mortar, bug]
    assert table.one("destroyed")["unit"] == mortar


def test_a_passengers_bomb_catches_its_transport_and_not_itself():
    table = Table()
    car, bug = table.army("car", (4, 3)), table.monster("bug", (5, 3))
    assert savers(table.activate(table.passenger(car, **MORTAR)).give(Attack(0, bug), 2, 2)) == [car, bug]


@pytest.mark.parametrize("shape", ["cone", "line"])
def test_a_breath_or_spray_spares_its_user(shape):
    table = Table()
    brute = table.monster("brute", (4, 3), breath_weapon={"name": "fire", "damage": 10, "dc": 14, "shape": shape})
    car = table.army("car", (6, 3))
    assert savers(table.activate(brute).give(Attack(2, car), 2)) == [car]

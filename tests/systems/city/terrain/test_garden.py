import pytest
from support.city_table import HIT, Table, has

from matinee.systems.city.movement.boarding import Dismount
from matinee.systems.city.orders import Attack, Hold

GARDEN = {"g": [(6, 0, 7, 19)]}


@pytest.mark.parametrize(("roll", "poisoned"), [(9, True), (10, False)])
def test_going_through_the_garden_is_one_save_against_dc_12(roll, poisoned):
    table = Table(GARDEN)
    soldier = table.army("soldier", (4, 5))
    has(table.activate(soldier).move(soldier, (9, 5), dice=[roll]).one("save"), against="garden", dc=12, bonus=2)
    assert [event["taken"] for event in table.activate(soldier).all("damage")] == [5] * poisoned


@pytest.mark.parametrize(("kind", "bonus"), [("tank", 4), ("heavy-tank-destroyer", 4), ("halftrack", 0)])
def test_tanks_and_tank_destroyers_save_at_plus_four(kind, bonus):
    table = Table(GARDEN)
    vehicle = table.army(kind, (5, 5), (4, 5), level=2)
    has(table.activate(vehicle).move(vehicle, (6, 5), dice=[20]).one("save"), bonus=2 + bonus)


def test_the_garden_spares_monsters_passengers_and_those_who_stand_still_but_not_allies():
    table = Table(GARDEN)
    bug, ally, car = table.monster("bug", (4, 15)), table.army("bug", (4, 10)), table.army("car", (4, 5))
    soldier = table.passenger(car)
    assert not table.activate(bug).move(bug, (9, 15)).all("save")
    has(table.activate(ally).move(ally, (9, 10), dice=[20]).one("save"), unit=ally)
    has(table.activate(car).move(car, (6, 5), dice=[20]).one("save"), unit=car)
    assert not table.activate(car).give(Hold()).all("save")
    has(table.activate(soldier).give(Dismount((7, 5)), 20).one("save"), unit=soldier)


def test_a_router_saves_against_the_garden_only_during_its_own_activation():
    table = Table({"g": [(2, 0, 20, 19)]})
    soldier, bug = table.army("soldier", (22, 0), wounds=40), table.monster("bug", (23, 0))
    table.attack(bug, soldier, HIT, 2)
    assert table.story() == ["attack", "damage", "morale", "routed", "move"]
    assert table.squares(soldier) == ((10, 0),)
    has(table.activate(soldier, 2, 20).one("save"), unit=soldier, against="garden")


def test_a_unit_that_enters_the_garden_and_is_routed_there_saves_once_in_that_activation():
    table = Table({"g": [(2, 0, 20, 19)]})
    soldier, _ = table.army("soldier", (21, 0), wounds=40), table.monster("bug", (18, 1))
    has(table.activate(soldier).move(soldier, (16, 0), dice=[20]).one("save"), against="garden")
    assert table.give(Attack(0, soldier), HIT, 2).story() == ["attack", "damage", "morale", "routed", "move"]

import pytest
from support.city_table import HIT, Table, has, path

from matinee.systems.city.movement.boarding import Board
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack


@pytest.fixture
def routed_car():
    table = Table()
    car = table.army("car", (26, 0), wounds=40)
    soldier = table.passenger(car)
    table.attack(table.monster("bug", (27, 0)), car, HIT, 1)
    return table, car, soldier


def test_a_monster_carries_a_monster():
    table = Table()
    brute, bug = table.monster("brute", (10, 10), transport=True), table.monster("bug", (9, 10), passenger=True)
    has(table.activate(bug).give(Board(brute)).one("board"), unit=bug, transport=brute)
    table.next_round().activate(brute).move(brute, (14, 10))
    assert table.world.distance(bug, brute) == 0


@pytest.mark.parametrize(("kind", "carries"), [("jeep", True), ("halftrack", True), ("tank", False)])
def test_halftracks_and_jeeps_carry_soldiers(kind, carries):
    table = Table()
    vehicle, soldier = table.army(kind, (5, 5), None if kind == "jeep" else (4, 5)), table.army("riflemen", (6, 5))
    assert table.activate(soldier).allows(Board(vehicle)) == carries


@pytest.mark.parametrize("kind", ["jeep", "bug"])
def test_vehicles_and_monsters_cannot_be_carried(kind):
    table = Table()
    truck, other = table.army("truck", (5, 5), (4, 5)), table.army(kind, (6, 5))
    assert "Only soldiers" in table.activate(other).refusal(Board(truck))


@pytest.mark.parametrize(("capacity", "room"), [(True, False), (2, True)])
def test_a_transport_carries_one_unit_unless_its_card_says_more(capacity, room):
    table = Table()
    car, soldier = table.army("car", (5, 5), transport=capacity), table.army("soldier", (6, 5))
    table.passenger(car)
    assert table.activate(soldier).allows(Board(car)) == room


def test_a_passenger_has_its_own_activation_and_only_its_first_attack():
    table = Table()
    car, bug = table.army("car", (5, 5)), table.monster("bug", (20, 5))
    soldier = table.passenger(car)
    table.activate(car).move(car, (15, 5))
    assert "first listed" in table.activate(soldier).refusal(Attack(1, bug))
    assert "cannot move" in table.refusal(Move(path((15, 5), (16, 5))))
    has(table.give(Attack(0, bug), HIT).one("attack"), unit=soldier, range=5, turn=1)
    assert not table.is_acting(soldier)


def test_an_anti_tank_gun_cannot_attack_while_carried():
    table = Table()
    gun, bug = table.passenger(table.army("car", (5, 5)), "anti-tank-gun"), table.monster("bug", (20, 5))
    assert "while it is carried" in table.activate(gun).refusal(Attack(0, bug))


def test_a_passenger_sees_from_either_of_its_transports_squares():
    table = Table({"#": [(6, 0, 12, 5)]})
    soldier, bug = table.passenger(table.army("truck", (5, 5), (5, 6))), table.monster("bug", (12, 6))
    assert table.activate(soldier).allows(Attack(0, bug))


def test_a_passenger_cannot_be_attacked_or_caught_in_an_area():
    table = Table()
    car, bug = table.army("car", (5, 5)), table.monster("bug", (6, 5), breath_weapon=10)
    soldier = table.passenger(car)
    assert "passenger" in table.activate(bug).refusal(Attack(0, soldier))
    has(table.give(Attack(2, car), 1).one("damage"), unit=car)


@pytest.mark.parametrize("traits", [{}, {"reconstitution": 100}])
def test_a_passenger_is_destroyed_with_its_transport(traits):
    table = Table()
    car = table.army("car", (5, 5), hit_points=10)
    soldier = table.passenger(car, **traits)
    table.attack(table.monster("bug", (6, 5)), car, HIT)
    assert [event["unit"] for event in table.all("destroyed")] == [car, soldier]
    assert not table.world.exists(soldier)


def test_a_passenger_routs_with_its_transport_and_cannot_dismount(routed_car):
    table, car, soldier = routed_car
    assert [event["unit"] for event in table.all("routed")] == [car, soldier]
    assert table.activate(soldier, 1).story() == ["activate", "rally"]
    assert not table.is_acting(soldier)


@pytest.mark.parametrize("driver_rallies", [True, False])
def test_if_either_rallies_both_do(routed_car, driver_rallies):
    table, car, soldier = routed_car
    first, second = (car, soldier) if driver_rallies else (soldier, car)
    assert [event["unit"] for event in table.activate(first, 20).all("rallied")] == [car, soldier]
    assert table.activate(second).is_acting(second)


def test_a_transport_that_flees_the_map_takes_its_passenger(routed_car):
    table, car, soldier = routed_car
    table.activate(car, 1).activate(car, 1)
    assert [event["unit"] for event in table.all("fled")] == [car, soldier]

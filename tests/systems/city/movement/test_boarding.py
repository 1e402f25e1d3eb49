import pytest
from support.city_table import HIT, MISS, Table, has, path

from matinee.systems.city.movement.boarding import Board, Dismount
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack


def test_boarding_takes_the_whole_turn():
    table = Table()
    car, soldier = table.army("car", (5, 5)), table.army("soldier", (6, 6))
    has(table.activate(soldier).give(Board(car)).one("board"), unit=soldier, transport=car)
    assert not table.is_acting(soldier)


def test_a_unit_must_be_next_to_the_transport_when_it_activates_and_not_have_attacked():
    table = Table()
    car, soldier, bug = table.army("car", (5, 5)), table.army("soldier", (7, 5)), table.monster("bug", (20, 5))
    assert "next to" in table.activate(soldier).refusal(Board(car))
    assert "whole turn" in table.move(soldier, (6, 5)).refusal(Board(car))
    table.attack(soldier, bug, MISS)
    assert "whole turn" in table.refusal(Board(car))


def test_dismounting_takes_the_whole_turn_and_any_empty_adjacent_square():
    table = Table({"#": [(6, 5)]})
    truck = table.army("truck", (5, 5), (4, 5))
    soldier, _ = table.passenger(truck), table.army("soldier", (5, 6))
    table.activate(soldier)
    for square in ((6, 5), (5, 6), (4, 5), (7, 5), (-1, 5)):
        assert "empty square" in table.refusal(Dismount(square))
    has(table.give(Dismount((3, 4))).one("dismount"), unit=soldier, transport=truck, squares=((3, 4),))
    assert not table.is_acting(soldier)


@pytest.mark.parametrize("boards", [True, False])
def test_a_transport_that_loads_or_unloads_may_move_and_attack_but_not_double_move(boards):
    table = Table()
    car, bug = table.army("car", (5, 5)), table.monster("bug", (25, 5))
    soldier = table.army("soldier", (5, 6)) if boards else table.passenger(car)
    table.activate(soldier).give(Board(car) if boards else Dismount((5, 6)))
    assert "no double move" in table.activate(car).refusal(Move(path((5, 5), (12, 5))))
    table.move(car, (11, 5)).give(Attack(0, bug), MISS)
    assert table.activate(car).allows(Move(path((11, 5), (23, 5))))


@pytest.mark.parametrize(("to", "stops"), [(11, True), (12, False)])
def test_nobody_boards_or_leaves_after_a_double_move_that_round(to, stops):
    table = Table()
    car = table.army("car", (5, 5), transport=2)
    rider, walker = table.passenger(car), table.army("soldier", (to, 6))
    table.activate(car).move(car, (to, 5))
    assert table.activate(walker).allows(Board(car)) == stops
    assert table.activate(rider).allows(Dismount((to, 4))) == stops
    assert table.activate(rider).allows(Dismount((to, 4)))


def test_nobody_boards_a_routing_transport():
    table = Table()
    car, soldier = table.army("car", (26, 0), wounds=40), table.army("soldier", (14, 1))
    table.attack(table.monster("bug", (27, 0)), car, HIT, 1)
    assert "routing" in table.activate(soldier).refusal(Board(car))

from support.bot_trials import veteran
from support.city_table import GUN, Table

from matinee.systems.city.movement.boarding import Board, Dismount
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack

SLOW = {"speed": 3}


def test_slow_troops_far_from_the_fight_board_are_driven_up_and_get_off():
    table = Table({"#": [(6, 0, 25, 16)]})
    car, soldier = table.army("car", (2, 2), ranged=False), table.army("soldier", (2, 3), figure=SLOW)
    bug, orders = table.monster("bug", (28, 2)), []
    for unit in (soldier, car) * 6:
        table.world.emit("save")  # a fight elsewhere, so that nobody grows restless
        table.give(order := veteran(table, unit))
        orders.append((unit, type(order)))
        if isinstance(order, Dismount):
            break
    assert orders[:2] == [(soldier, Board), (car, Move)]
    assert orders[-1] == (soldier, Dismount)
    assert table.squares(soldier)[0][0] > 15 and table.world.distance(soldier, bug) > 1


def test_a_machine_gun_fires_from_its_seat_at_a_near_monster_and_sets_up_for_a_far_one():
    def order_at(x):
        table = Table()
        gun = table.passenger(table.army("car", (2, 10)), figure=SLOW)
        table.monster("bug", (x, 10))
        return type(veteran(table.next_round(), gun))

    assert (order_at(9), order_at(20)) == (Attack, Dismount)


def test_a_soldier_with_no_shot_shelters_in_a_transport_only_if_it_is_the_tougher():
    def boards(hit_points):
        table = Table({"#": [(6, 0, 8, 15)]})
        table.army("car", (2, 2), hit_points=hit_points)
        soldier, _ = table.army("soldier", (2, 3), ranged=[GUN], hit_points=10), table.monster("bug", (10, 14))
        return isinstance(veteran(table, soldier), Board)

    assert boards(30) and not boards(10)


def test_an_empty_transport_goes_back_for_a_slow_soldier():
    table = Table({"#": [(9, 0, 25, 16)]})
    car, soldier = table.army("car", (6, 5)), table.army("soldier", (2, 2), figure=SLOW)
    table.monster("bug", (28, 2))
    table.give(veteran(table, car))
    assert veteran(table, soldier) == Board(car)

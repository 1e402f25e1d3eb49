from support.city_table import MISS, Table, has, path

from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack


def test_a_double_move_is_twice_the_speed_and_the_whole_turn():
    table = Table()
    unit = table.army("soldier", (2, 2))
    assert "costs 13" in table.activate(unit).refusal(Move(path((2, 2), (15, 2))))
    assert not table.move(unit, (9, 2)).is_acting(unit)


def test_a_single_move_leaves_one_attack():
    table = Table()
    unit, bug = table.army("soldier", (2, 2)), table.monster("bug", (20, 2))
    assert "already moved" in table.activate(unit).move(unit, (8, 2)).refusal(Move(path((8, 2), (9, 2))))
    assert not table.give(Attack(0, bug), MISS).is_acting(unit)


def test_after_one_attack_of_two_it_may_move_instead_of_attacking_again():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5)), table.army("car", (4, 5))
    table.attack(bug, soldier, MISS)
    assert table.allows(Attack(1, soldier))
    assert "can move 6" in table.refusal(Move(path((5, 5), (12, 5))))
    assert not table.move(bug, (11, 5)).is_acting(bug)


def test_all_attacks_take_standing_still_and_each_has_its_own_target():
    table = Table()
    bug, one, other = table.monster("bug", (5, 5)), table.army("car", (4, 5)), table.army("car", (6, 5))
    table.attack(bug, one, MISS)
    assert "has used" in table.refusal(Attack(0, other))
    has(table.give(Attack(1, other), MISS).one("attack"), target=other, slot=1)
    assert not table.is_acting(bug)

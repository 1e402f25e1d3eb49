"""The lit squares and the paths to them are checked against what the rules then do."""

import pytest
from support.city_table import MISS, Table, path

from matinee.play.city.moves import Moves
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.orders import Attack


def moves_of(table, unit, pinned=()):
    return Moves(table.activate(unit).world.clone(), unit, pinned)


def test_a_single_move_is_its_speed_and_a_double_move_twice_that():
    table = Table()
    moves = moves_of(table, table.army("soldier", (2, 2)))
    single, double = (set(moves.grid.squares(area)) for area in (moves.single, moves.stops & ~moves.single))
    assert {(8, 2), (6, 6)} <= single  # Four diagonals cost 1, 2, 1 and 2.
    assert {(9, 2), (14, 2), (7, 7), (10, 10)} <= double
    assert not {(15, 2), (11, 11), (2, 2)} & (single | double)


@pytest.mark.parametrize(("side", "kind", "rear"), [("army", "truck", (4, 5)), ("monsters", "brute", None)])
def test_every_lit_square_has_a_legal_path(side, kind, rear):
    table = Table({"#": [(8, 3, 9, 7)], "%": [(3, 8, 6, 9)]})
    unit = table.put(side, kind, (5, 5), rear, figure={"speed": 3})
    table.army("soldier", (7, 8)), table.monster("bug", (4, 3))
    moves = moves_of(table, unit)
    assert moves.stops.bit_count() > 30
    for end in moves.grid.squares(moves.stops):
        paths = moves.paths_to(end)
        assert all(table.allows(Move(each)) and each[-1] == end for each in paths)
        assert moves.is_double(paths[0]) != bool(moves.grid.bit(end) & moves.single)


def test_a_whole_turn_buys_one_square_of_rubble():
    table = Table({"%": [(3, 3)], "#": [(5, 5)]})
    moves = moves_of(table, table.army("soldier", (2, 2), figure={"speed": 1}))
    assert moves.paths_to((3, 3)) == [((2, 2), (3, 3))]


def test_a_long_unit_ends_in_the_lie_that_was_shown_and_may_take_any_of_the_eight():
    table = Table()
    truck = table.army("truck", (5, 5), (4, 5))
    moves = moves_of(table, truck)
    paths = moves.paths_to((9, 5))
    assert len({moves.lie(each) for each in paths}) == 8
    assert table.give(Move(paths[-1])).squares(truck) == moves.lie(paths[-1])


def test_a_path_goes_round_an_enemy_if_that_costs_no_attack():
    table = Table()
    soldier = table.army("soldier", (2, 5))
    table.monster("bug", (4, 6))
    moves = moves_of(table, soldier)
    assert moves.risks(path((2, 5), (7, 5)))
    (around,) = moves.paths_to((7, 5))
    assert not moves.risks(around)
    assert table.give(Move(around)).is_acting(soldier)


def test_the_attacks_of_opportunity_shown_are_those_that_come():
    table = Table({"#": [(0, 3, 20, 3), (0, 7, 20, 7)]})
    soldier = table.army("soldier", (2, 5))
    bugs = [table.monster("bug", at) for at in ((5, 4), (8, 6), (13, 4))]
    moves, way = moves_of(table, soldier), path((2, 5), (12, 5))
    risks, struck = moves.risks(way), []
    table.give(Move(way))
    while isinstance(decision := table.decision, Opportunity):
        struck.append((decision.unit, table.squares(soldier), 0.55))  # It rolls +5 against AC 15.
        table.give(Attack(0, soldier), MISS)
    assert risks == struck
    assert [risk.enemy for risk in risks] == bugs[:2]


def test_a_waypoint_keeps_the_count_of_diagonals():
    table = Table()
    soldier = table.army("soldier", (2, 2))
    moves = moves_of(table, soldier, moves_of(table, soldier).waypoint((3, 3)))
    assert moves.paths_to((3, 8))[0][:2] == ((2, 2), (3, 3))
    single = set(moves.grid.squares(moves.single))
    assert (4, 7) in single  # It costs 1, and then 3 and a second diagonal.
    assert (4, 8) not in single


@pytest.mark.parametrize(
    ("square", "reason"),
    [((6, 6), "impassable"), ((3, 2), "another figure"), ((20, 2), "it can move 12"), ((-1, 2), "edge")],
)
def test_a_square_that_is_not_lit_says_why(square, reason):
    table = Table({"#": [(6, 6)]})
    table.army("car", (3, 2))
    moves = moves_of(table, table.army("soldier", (2, 2)))
    assert not moves.paths_to(square)
    assert reason in moves.refusal(square)

"""A driven unit takes only steps that the rules allow, and pays no more for them than it must."""

import random

import pytest
from support.city_table import Table

from matinee.play.city.moves import DIRECTIONS
from matinee.play.city.steps import take_step
from matinee.play.city.turn import Turn
from matinee.systems.city.movement.moves import move_refusal
from matinee.systems.city.movement.routes import ENDS_SQUEEZED

NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = range(8)


def moves_of(table, unit):
    return Turn(table.world, unit, {}, begun=False).moves


def driven(moves, *headings):
    path = ()
    for heading in headings:
        step = take_step(moves, path, heading)
        path = path if isinstance(step, str) else step.path
    return path


def test_a_drive_ends_at_a_double_move_and_driving_back_gives_it_back():
    table = Table()
    moves = moves_of(table, table.army("soldier", (2, 10)))
    assert driven(moves, *[EAST] * 15)[-1] == (14, 10)
    assert driven(moves, *[EAST] * 15, WEST, WEST, NORTH)[-1] == (12, 9)
    assert driven(moves, EAST, EAST, WEST, WEST) == ()


def test_a_zigzag_costs_what_the_diagonals_would():
    table = Table()
    moves = moves_of(table, table.army("soldier", (2, 10)))
    path = driven(moves, EAST, NORTH, EAST, NORTH)
    assert (path[-1], moves.cost(path)) == ((4, 8), 3)


def test_a_detour_round_the_garden_is_kept_though_it_costs_more():
    table = Table({"g": [(4, 9, 4, 11)]})
    moves = moves_of(table, table.army("soldier", (3, 10)))
    path = driven(moves, NORTH, NORTH, EAST, EAST, SOUTH, SOUTH)
    assert path[-1] == (5, 10)
    assert (4, 8) in path


def test_it_slides_along_a_wall_and_round_a_corner_but_stops_at_a_blank_one():
    table = Table({"#": [(5, 5, 8, 12)]})
    moves = moves_of(table, table.army("soldier", (4, 10)))
    assert driven(moves, NORTH_EAST, NORTH_EAST) == ((4, 10), (4, 9), (4, 8))
    assert take_step(moves, (), EAST) == "The way is barred."
    assert driven(moves, SOUTH, SOUTH, EAST, EAST)[-2:] == ((4, 13), (5, 13))


def test_a_long_unit_leads_with_the_end_that_is_farther_along():
    table = Table()
    moves = moves_of(table, table.army("truck", (5, 10), (4, 10)))
    assert driven(moves, EAST) == ((5, 10), (6, 10))
    assert driven(moves, WEST) == ((4, 10), (3, 10))
    assert driven(moves, EAST, WEST) == ()


def test_a_large_monster_squeezes_into_a_gap_but_not_into_a_wall():
    table = Table({"#": [(6, 3, 8, 9), (6, 11, 8, 18)]})
    moves = moves_of(table, table.monster("brute", (4, 10)))
    assert move_refusal(moves.world, moves.unit, driven(moves, EAST, EAST)) == ENDS_SQUEEZED
    assert take_step(moves_of(table, table.monster("brute", (4, 14))), (), EAST) == "The way is barred."


def test_friends_are_passed_through_and_enemies_are_not_but_by_a_flier_or_a_trampler():
    table = Table({"#": [(0, 9, 20, 9), (0, 11, 20, 11)]})
    walker = table.monster("bug", (4, 10))
    table.monster("bug", (5, 10)), table.army("soldier", (7, 10))
    moves = moves_of(table, walker)
    assert not moves.is_legal(driven(moves, EAST))
    assert driven(moves, *[EAST] * 4)[-1] == (6, 10)
    figure = {"cost": 5, "ac": 15, "speed": 6, "size": "medium", "travels": "flight"}
    assert driven(moves_of(table, table.monster("bug", (3, 10), figure=figure)), *[EAST] * 5)[-1] == (8, 10)
    table = Table()
    brute, soldier = table.monster("brute", (4, 10), trample={"damage": 5}), table.army("soldier", (7, 10))
    moves = moves_of(table, brute)
    assert moves.trampled(driven(moves, *[EAST] * 4)) == [soldier]


@pytest.mark.parametrize(("kind", "rear"), [("soldier", None), ("truck", (9, 10)), ("brute", None), ("titan", None)])
def test_the_rules_refuse_a_wandering_path_only_for_where_it_ends(kind, rear):
    table = Table({"#": [(5, 4, 12, 6), (14, 8, 16, 14), (5, 9, 6, 15)], "%": [(8, 14, 11, 15)]})
    unit = table.put("army" if kind in ("soldier", "truck") else "monsters", kind, (10, 10), rear)
    table.army("car", (8, 8)), table.monster("bug", (12, 8))
    moves, rng, path, ends = moves_of(table, unit), random.Random(1), (), set()
    for _ in range(50):
        for heading in [rng.randrange(len(DIRECTIONS))] * 3:
            if not isinstance(step := take_step(moves, path, heading), str) and (path := step.path):
                ends.add(path[-1])
                refusal = move_refusal(moves.world, unit, path)
                assert refusal in (None, ENDS_SQUEEZED, "A move cannot end on another figure.")
    assert len(ends) > 10


def test_the_squares_beside_an_enemy_and_the_garden_are_marked_as_dangerous():
    table = Table({"g": [(3, 12)]})
    soldier = table.army("soldier", (4, 10))
    table.monster("bug", (8, 10))
    moves = moves_of(table, soldier)
    beside = {(x, y) for x in (7, 8, 9) for y in (9, 10, 11)} - {(8, 10)}
    assert set(moves.grid.squares(moves.dangerous)) - {(8, 10)} == beside | {(3, 12)}

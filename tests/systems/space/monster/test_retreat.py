from itertools import pairwise

import pytest
from support.space_table import HOME, MONSTER, SHIP, D, Table, ahead, monster

from matinee.boards import hexes


def clawed(direction, settings=None, distance=3):
    table = Table(monster(ahead(distance), "claws") | {"ship.armor": 100} | (settings or {}))
    table.step(distance - 1)
    table.roll(6, direction + 1)
    return table


@pytest.mark.parametrize("direction", range(6))
def test_on_the_impulse_after_the_claw_a_die_picks_its_retreat(direction):
    table = clawed(direction)
    table.run_to(1, 4)
    assert table.times("retreat", roll=direction + 1) == [(1, 4)]
    assert table.at(MONSTER) == hexes.neighbor(HOME, direction)


def test_the_dracolich_retreats_ten_hexes_from_the_claw_hex_and_waits_for_the_turn_to_end():
    table = clawed(D, {"ship.speed": 4})
    table.run_to(1, 32)
    assert table.at(MONSTER) == ahead(-10)
    assert table.times("move", unit=MONSTER)[-1] == (1, 13)
    assert table.world.distance(SHIP, MONSTER) == 14
    table.step()
    assert table.at(MONSTER) == ahead(-9)


def test_a_new_turn_cancels_the_retreat():
    table = clawed(D, distance=28)
    table.run_to(2, 2)
    ranges = [hexes.distance(at, HOME) for at in table.column("at", "move")[27:]]
    assert [after - before for before, after in pairwise(ranges)] == [1, 1, 1, 1, -1, -1]


def test_a_claw_on_impulse_32_has_no_retreat_and_is_followed_by_another():
    table = clawed(D, distance=32)
    table.run_to(2, 2)
    assert table.times("attack", weapon="claw") == [(1, 32), (2, 1)]
    assert table.times("retreat") == [(2, 2)]

import pytest
from support.space_table import HOME, MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.boards import hexes
from matinee.systems.space.bearings import facing_shield
from matinee.systems.space.components import Motion

ON_THE_LINE = (21, 19)  # two hexes away, between shields #1 and #2


@pytest.mark.parametrize("direction", range(6))
def test_shields_count_clockwise_from_the_bow(direction):
    table = Table(dummy(hexes.neighbor(HOME, direction)) | {"ship.heading": "B"})
    assert facing_shield(table.world, SHIP, MONSTER) == (direction - 1) % 6


def test_on_the_line_between_shields_the_next_move_decides():
    assert facing_shield(Table(dummy(ON_THE_LINE) | {"ship.speed": 5}).world, SHIP, MONSTER) == 1
    crossing = monster(ON_THE_LINE) | {"ship.speed": 5, "dracolich.heading": "E"}
    assert facing_shield(Table(crossing).world, SHIP, MONSTER) == 0


def test_the_ship_counts_as_moving_next_when_both_move_in_that_impulse():
    table = Table(dummy(ON_THE_LINE) | {"dracolich.heading": "E", "ship.speed": 5})
    table.world.get(MONSTER, Motion).speed = 5
    assert facing_shield(table.world, SHIP, MONSTER) == 1


def test_if_nothing_moves_the_owner_takes_the_stronger_shield():
    table = Table(dummy(ON_THE_LINE))
    assert facing_shield(table.world, SHIP, MONSTER) == 0
    table.hit(SHIP, 10)
    assert facing_shield(table.world, SHIP, MONSTER) == 1


def test_in_one_hex_the_later_arrival_is_judged_from_where_it_came():
    table = Table(monster(ahead(-1)))
    table.step()
    assert (table.at(MONSTER), facing_shield(table.world, SHIP, MONSTER)) == (HOME, 3)


def test_worked_example_of_two_ships_entering_one_hex():
    """D3.42: X from 1011 facing A and Y from 1111 facing F both enter 1010."""
    y = unit("test-cruiser", "dracolich", (11, 11), heading="F", speed=16)
    table = Table({"ship.at": (10, 11), "ship.speed": 16, "units.y": y})
    table.step(2)
    assert table.at(SHIP) == table.at(3) == (10, 10)
    assert (facing_shield(table.world, SHIP, 3) + 1, facing_shield(table.world, 3, SHIP) + 1) == (2, 6)

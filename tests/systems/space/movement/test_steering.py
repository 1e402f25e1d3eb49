import pytest
from support.space_table import SHIP, A, B, F, Table, ahead, unit

from matinee.systems.space.movement.steering import Steering, turn_mode
from matinee.systems.space.orders import Steer


@pytest.mark.parametrize(
    ("turn_class", "fastest"),  # the top speed of turn mode 1, 2, 3 ...
    [
        ("shuttle", (11, 23)),
        ("AA", (8, 16, 24)),
        ("A", (6, 12, 19, 26)),
        ("B", (5, 10, 15, 21, 28)),
        ("C", (4, 9, 14, 20, 27)),
        ("D", (4, 8, 12, 17, 24)),
        ("E", (3, 6, 10, 14, 20, 29)),
        ("F", (3, 5, 9, 13, 17, 23, 29)),
    ],
)
def test_turn_mode_grows_with_speed(turn_class, fastest):
    assert turn_mode(turn_class, 1) == 1
    for mode, speed in enumerate(fastest, start=1):
        assert (turn_mode(turn_class, speed), turn_mode(turn_class, speed + 1)) == (mode, mode + 1)


@pytest.mark.parametrize(
    ("steer", "at", "heading"),
    [
        (Steer.STRAIGHT, (11, 18), A),
        (Steer.RIGHT, (12, 18), B),
        (Steer.LEFT, (10, 18), F),
        (Steer.SLIP_RIGHT, (12, 18), A),
        (Steer.SLIP_LEFT, (10, 18), A),
    ],
)
def test_worked_example_of_the_moves_from_1119(steer, at, heading):
    table = Table({"ship.at": (11, 20), "ship.speed": 4})
    table.give(Steering, Steer.STRAIGHT)
    table.give(Steering, steer)
    assert (table.at(SHIP), table.heading(SHIP)) == (at, heading)


def test_worked_example_of_a_turn_mode_carried_into_the_next_turn():
    """C3.41: with turn mode 4, a turn that ends one hex after turning leaves three to go."""
    table = Table({"ship.speed": 16})
    table.run_to(1, 31)
    table.give(Steering, Steer.RIGHT)
    for hexes in (3, 2, 1):
        table.refuses(Steering, Steer.RIGHT, f"go straight for {hexes} more")
        table.give(Steering, Steer.STRAIGHT)
    table.give(Steering, Steer.RIGHT)
    assert table.now == (2, 8)


def test_a_sideslip_needs_a_straight_hex_since_the_last():
    table = Table({"ship.speed": 10})
    table.give(Steering, Steer.STRAIGHT)
    table.give(Steering, Steer.SLIP_LEFT)
    table.refuses(Steering, Steer.SLIP_RIGHT, "before a sideslip")


def test_a_sideslip_counts_toward_a_turn_and_a_turn_toward_a_sideslip():
    table = Table({"ship.speed": 8})
    for steer in (Steer.STRAIGHT, Steer.SLIP_LEFT, Steer.RIGHT, Steer.SLIP_LEFT):
        table.give(Steering, steer)
    assert table.heading(SHIP) == B


def test_the_slower_ship_moves_first():
    table = Table({"ship.speed": 20, "units.consort": unit("test-cruiser", "ship", ahead(3), speed=5)})
    table.run_to(1, 32)
    assert table.column("unit", "move", impulse=32) == [3, SHIP]

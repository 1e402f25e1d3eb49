import pytest
from support.space_table import SHIP, Table

from matinee.systems.shield import shield_strength
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.movement.emergency_deceleration import Brake, Deceleration
from matinee.systems.space.orders import EnergyPlan


@pytest.mark.parametrize(("shield", "bow", "stern"), [(0, 34, 20), (None, 32, 22)])
def test_worked_example_of_emergency_deceleration(shield, bow, stern):
    """C8.102: called on 15 at speed 16, it moves on 16 and stops on 17, for 4 specific or 2 general."""
    table = Table({"ship.speed": 16})
    table.run_to(1, 14)
    table.give(Deceleration, Brake(shield))
    table.run_to(1, 32)
    assert table.times("move")[-1] == (1, 16)
    assert table.times("stopped") == [(1, 17)]
    assert (shield_strength(table.world, SHIP, 0), shield_strength(table.world, SHIP, 3)) == (bow, stern)


def test_after_emergency_deceleration_the_ship_loses_its_moves_for_16_impulses():
    table = Table({"ship.speed": 16})
    table.run_to(1, 29)
    table.give(Deceleration, Brake())
    table.refuses(Allocation, EnergyPlan(speed=11), "speed 10")
    table.next_turn(EnergyPlan(speed=10))
    table.run_to(2, 32)
    assert table.column("impulse", "move", turn=2) == [20, 23, 26, 29, 32]


def test_only_a_ship_under_way_can_decelerate():
    table = Table()
    table.run_to(1, 32, {Deceleration: Brake()})
    assert not table.events("braking")

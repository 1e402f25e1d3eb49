import pytest
from support.space_table import SHIP, B, C, D, E, Table

from matinee.systems.boxes import WARP, mark, working
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.orders import EnergyPlan, Face, Steer
from matinee.systems.space.weapons.direct_fire import Firing


def snap(table, heading, *rolls):
    table.until(HighEnergyTurn)
    table.roll(*rolls)
    table.give(HighEnergyTurn, Face(heading))


def with_hets(count):
    return Table({"ship.speed": 8}, plan=EnergyPlan(speed=8, hets=count))


def broken_down():
    """A crippled ship has no bonus for its first."""
    table = with_hets(1)
    mark(table.world, SHIP, "excess_damage")
    snap(table, D, 5, 5, 3, 3, 3, 3)
    return table


def test_a_high_energy_turn_costs_five_hexes_of_warp_and_takes_any_heading():
    table = with_hets(1)
    snap(table, D, 1)
    assert table.column("spent", "energy") == [4 + 8 + 5]
    assert table.heading(SHIP) == D


def test_high_energy_turns_come_after_impulse_1_and_eight_apart_and_only_if_paid_for():
    table = with_hets(2)
    snap(table, D, 1)
    snap(table, B, 1)
    table.next_turn(EnergyPlan(hets=1))
    snap(table, C, 1)
    assert table.times("het") == [(1, 2), (1, 10), (2, 2)]


def test_a_high_energy_turn_restarts_the_turn_and_slip_counts():
    table = with_hets(1)
    table.run_to(1, 20)
    snap(table, D, 1)
    assert table.until(Steering).options(table.world) == [Steer.STRAIGHT]


@pytest.mark.parametrize(("second_roll", "breaks"), [(4, False), (5, True)])
def test_the_first_is_safe_and_later_ones_break_down_on_5_or_6(second_roll, breaks):
    table = with_hets(2)
    snap(table, D, 6)
    assert not table.events("breakdown")
    snap(table, B, second_roll)
    assert bool(table.events("breakdown")) == breaks


def test_a_breakdown_spins_the_ship_and_costs_a_fifth_of_its_warp_and_two_internals():
    table = broken_down()
    table.run_to(1, 32)
    assert table.heading(SHIP) == E
    assert working(table.world, SHIP, *WARP) == 24
    assert table.column("box", "internal", roll=6) == ["forward_hull"] * 2
    assert not table.events("move")


def test_a_breakdown_locks_the_weapons_for_eight_impulses():
    table = broken_down()
    table.until(Firing)
    assert table.now == (1, 11)


def test_a_breakdown_makes_the_next_more_likely():
    table = broken_down()
    table.next_turn(EnergyPlan(hets=1))
    snap(table, B, 4)
    assert len(table.events("breakdown")) == 2

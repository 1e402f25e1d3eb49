import pytest
from space_table import SHIP, B, C, D, E, Table

from matinee.ecs.space.orders import Brake, EnergyPlan, Face, Steer
from matinee.systems.boxes import WARP, mark, working
from matinee.systems.shield import shield_strength
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.emergency_deceleration import Deceleration
from matinee.systems.space.energy import Allocation
from matinee.systems.space.high_energy_turn import HighEnergyTurn
from matinee.systems.space.movement import Steering
from matinee.systems.space.tactical_maneuvers import TacticalManeuver


def snap(table, heading, *rolls):
    table.until(HighEnergyTurn)
    table.roll(*rolls)
    table.give(HighEnergyTurn, Face(heading))


def with_hets(count):
    return Table({"ship.speed": 8}, plan=EnergyPlan(speed=8, hets=count))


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


def broken_down():
    """A crippled ship has no bonus for its first."""
    table = with_hets(1)
    mark(table.world, SHIP, "excess_damage")
    snap(table, D, 5, 5, 3, 3, 3, 3)
    return table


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


def test_tactical_maneuvers_by_warp_come_on_impulses_2_8_16_and_24():
    table = Table(plan=EnergyPlan(warp_tacticals=4))
    for _ in range(4):
        table.give(TacticalManeuver, Steer.RIGHT)
    assert table.column("impulse", "tactical") == [2, 8, 16, 24]
    assert (table.heading(SHIP), table.column("spent", "energy")) == (E, [4 + 4])


def test_impulse_power_gives_one_more_tactical_maneuver():
    table = Table(plan=EnergyPlan(warp_tacticals=1, impulse_tactical=True))
    table.refuses(TacticalManeuver, Steer.SLIP_LEFT, "one turn left or right")
    table.give(TacticalManeuver, Steer.LEFT)
    table.give(TacticalManeuver, Steer.LEFT)
    table.next_turn(EnergyPlan(impulse_tactical=True))
    table.give(TacticalManeuver, Steer.LEFT)
    assert table.times("tactical") == [(1, 2), (1, 3), (2, 2)]


def test_tactical_maneuvers_are_at_most_four_by_warp_and_only_at_speed_0():
    table = Table(start=False)
    table.refuses(Allocation, EnergyPlan(warp_tacticals=5), "at most 4")
    table.refuses(Allocation, EnergyPlan(speed=1, warp_tacticals=1), "speed 0")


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

from support.space_table import SHIP, E, Table

from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.movement.tactical_maneuvers import TacticalManeuver
from matinee.systems.space.orders import EnergyPlan, Steer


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

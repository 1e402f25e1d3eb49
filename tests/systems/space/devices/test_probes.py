from support.space_table import MONSTER, SHIP, Table, ahead, dummy, monster

from matinee.systems.space.damage_allocation import lose_box
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan, Launch

ARM = EnergyPlan(probes=1)
ALWAYS_LAUNCH = {ProbeLaunch: Launch(MONSTER)}


def launches(table, *plans):
    """Play a turn on each plan, launching every probe that is offered."""
    for plan in plans:
        table.next_turn(plan)
        table.run_to(table.now[0], 32, ALWAYS_LAUNCH)
    return table.times("research", source="probe")


def test_a_probe_takes_two_turns_to_arm_and_gives_20_points():
    table = Table(dummy(ahead(6)), start=False)
    assert launches(table, ARM, ARM) == [(2, 1)]
    assert table.column("points", "research", source="probe") == [20]


def test_the_two_turns_must_run_together():
    assert launches(Table(dummy(ahead(6)), start=False), ARM, EnergyPlan(), ARM, ARM) == [(4, 1)]


def test_a_probe_reaches_six_hexes():
    assert launches(Table(monster(ahead(50)), start=False), ARM, ARM) == [(2, 12)]


def test_a_probe_is_no_seeking_weapon_for_the_tail():
    table = Table(dummy(ahead(0)), start=False)
    assert launches(table, ARM, ARM) == [(2, 1)]
    assert not table.events("attack")


def test_a_launcher_has_five_probes():
    table = Table(dummy(ahead(6)), start=False)
    assert len(launches(table, *[ARM] * 10)) == 5
    table.refuses(Allocation, ARM, "Only 0 probes")


def test_a_destroyed_launcher_loses_its_probe():
    table = Table(dummy(ahead(6)), plan=ARM)
    table.next_turn(ARM)
    lose_box(table.world, SHIP, "probe")
    table.run_to(2, 32, ALWAYS_LAUNCH)
    assert not table.events("probe")


def test_a_probe_needs_something_to_study():
    table = Table(dummy(ahead(6)), plan=ARM)
    table.next_turn(ARM)
    table.refuses(ProbeLaunch, Launch(SHIP), "nothing to learn")

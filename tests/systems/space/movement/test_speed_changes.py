import pytest
from support.space_table import SHIP, Table

from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.movement.emergency_deceleration import Brake, Deceleration
from matinee.systems.space.orders import EnergyPlan

AT_TEN = {"ship.speed": 10}


@pytest.mark.parametrize(("before", "limit"), [(0, 10), (4, 14), (10, 20), (13, 26), (20, 31)])
def test_a_ship_may_double_its_speed_or_add_10_up_to_31(before, limit):
    table = Table({"ship.speed": before}, start=False)
    table.refuses(Allocation, EnergyPlan(speed=limit + 1), f"speed {limit} this turn at most")
    table.give(Allocation, EnergyPlan(speed=limit))


def test_slowing_between_turns_has_no_limit():
    table = Table({"ship.speed": 30}, plan=EnergyPlan(speed=0))
    table.run_to(1, 32)
    assert not table.events("move")


def test_speed_8_to_impulse_9_and_then_18_is_15_hexes_and_costs_15():
    """The rulebook's example for C12.10. Life support, fire control and shields cost 4."""
    table = Table(AT_TEN, plan=EnergyPlan(speed=8, speed_changes=((10, 18),)))
    table.run_to(1, 32)
    impulses = [impulse for _, impulse in table.times("move", unit=SHIP)]
    assert (sum(i <= 9 for i in impulses), sum(i >= 10 for i in impulses)) == (2, 13)
    assert table.column("spent", "energy") == [15 + 4]
    assert table.times("speed", speed=18) == [(1, 10)]


@pytest.mark.parametrize(
    ("speed", "changes", "reason"),
    [
        (8, ((10, 19),), "speed 18 at most"),
        (20, ((10, 21),), "speed 20 at most"),  # it was at 10 within the last 32 impulses
        (20, ((10, 9),), "slow to 10"),
        (8, ((3, 9),), "impulses 4 to 28"),
        (8, ((29, 9),), "impulses 4 to 28"),
        (8, ((10, 9), (17, 10)), "8 impulses apart"),
        (8, ((20, 9), (10, 10)), "in order"),
        (8, ((4, 9), (12, 9), (20, 9), (28, 9), (28, 9)), "4 times"),
    ],
)
def test_a_change_of_speed_has_limits(speed, changes, reason):
    Table(AT_TEN, start=False).refuses(Allocation, EnergyPlan(speed=speed, speed_changes=changes), reason)


def test_the_limits_that_no_source_confirms_are_settings():
    rules = {"speed_change_gap": 1, "speed_change_window": [2, 32], "gradual_slowing": False}
    table = Table(AT_TEN | {"rules": rules}, plan=EnergyPlan(speed=20, speed_changes=((2, 0), (3, 1))))
    table.run_to(1, 32)
    assert table.times("move", unit=SHIP) == [(1, 32)]


def test_next_turns_speed_is_limited_by_this_turns_lowest():
    table = Table(AT_TEN, plan=EnergyPlan(speed=8, speed_changes=((10, 18),)))
    table.refuses(Allocation, EnergyPlan(speed=19), "speed 18")


def test_an_emergency_stop_cancels_the_changes_and_saves_their_energy():
    table = Table(AT_TEN, plan=EnergyPlan(speed=8, speed_changes=((10, 18),)))
    table.order(Deceleration, Brake(0), at=(1, 7))
    table.run_to(1, 32)
    assert (len(table.events("move", unit=SHIP)), table.column("energy", "stopped")) == (2, [13 // 2])

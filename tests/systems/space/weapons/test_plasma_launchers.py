import pytest
from support.space_positions import ARMED, damage_of, with_one

from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch


@pytest.mark.parametrize(("kind", "costs"), [("f", [1, 1, 3, 0]), ("g", [2, 2, 3, 1]), ("s", [2, 2, 4, 2])])
def test_plasma_arms_over_three_turns_and_is_then_held(kind, costs):
    table = with_one(f"plasma-{kind}", 5, EnergyPlan())
    for _ in range(2):
        table.next_turn(ARMED)
        assert not table.asked(PlasmaLaunch, (table.now[0], 32))
    table.next_turn(ARMED)
    table.next_turn(ARMED)
    assert [spent - 4 for spent in table.column("spent", "energy")[1:]] == costs
    assert table.asked(PlasmaLaunch, (5, 1))


def test_a_plasma_r_costs_5_on_its_last_turn_and_cannot_be_held():
    table = with_one("plasma-r", 5, status=3)
    table.refuses(Allocation, ARMED, "cannot be held")
    assert table.column("spent", "energy") == [4 + 5]


@pytest.mark.parametrize(("distance", "hits_on", "damage"), [(5, 4, 25), (6, 3, 25), (11, 2, 17), (21, 1, 10)])
def test_a_bolt_does_half_rounded_down(distance, hits_on, damage):
    assert [damage_of("plasma-r", distance, roll) for roll in (hits_on, hits_on + 1)] == [damage, 0]


def test_a_torpedo_is_launched_only_into_its_arc():
    assert with_one("plasma-g", 3).asked(PlasmaLaunch, (1, 32))
    assert not with_one("plasma-g", -3).asked(PlasmaLaunch, (1, 32))

"""Disruptors, and a ship's plasma torpedoes and bolts."""

import pytest
from space_table import MONSTER, SHIP, Table, ahead, dummy

from matinee.ecs.space.components import Position
from matinee.ecs.space.orders import Arming, EnergyPlan, Fire, Launch, Shot
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.energy import Allocation
from matinee.systems.space.plasma_launchers import PlasmaLaunch

ARMED = EnergyPlan(tubes={0: Arming()})


def with_one(weapon, distance, plan=ARMED, status=2):
    mounts = [{"type": weapon, "arc": "FP"}]
    table = Table({"ship.weapons": mounts, "dracolich.tail": False, "ship.weapon_status": status}, plan=plan)
    table.world.get(MONSTER, Position).at = ahead(distance)
    return table


def damage_of(weapon, distance, roll, plan=ARMED):
    table = with_one(weapon, distance, plan)
    table.fire(0, rolls=[roll])
    return sum(table.column("taken", "damage", unit=MONSTER))


@pytest.mark.parametrize(
    ("distance", "hits_on", "damage"),
    [(1, 5, 5), (2, 5, 4), (4, 4, 4), (5, 4, 3), (15, 4, 3), (16, 3, 2), (30, 2, 2), (31, 2, 1), (40, 2, 1)],
)
def test_a_disruptor_follows_its_table(distance, hits_on, damage):
    assert [damage_of("disruptor", distance, roll) for roll in (hits_on, hits_on + 1)] == [damage, 0]


@pytest.mark.parametrize(("distance", "hits_on", "damage"), [(0, 6, 10), (1, 5, 10), (2, 5, 8), (4, 4, 8), (8, 4, 6)])
def test_an_overloaded_disruptor_costs_4_and_feeds_2_back_at_range_0(distance, hits_on, damage):
    table = with_one("disruptor", distance, EnergyPlan(tubes={0: Arming(overload=2)}))
    table.fire(0, rolls=[hits_on])
    assert (table.column("spent", "energy"), table.column("taken", "damage", unit=MONSTER)) == ([4 + 4], [damage])
    assert table.column("amount", "damage", unit=SHIP) == [2] * (distance == 0)


@pytest.mark.parametrize(("distance", "overload"), [(0, 0), (41, 0), (9, 2)])
def test_a_disruptor_has_no_shot_off_its_table(distance, overload):
    table = with_one("disruptor", distance, EnergyPlan(tubes={0: Arming(overload=overload)}))
    table.refuses(Firing, Fire((Shot(0, MONSTER),)), "fires at")


def test_a_disruptor_costs_2_each_turn_and_is_never_held():
    table = with_one("disruptor", 5)
    table.next_turn(ARMED)
    table.next_turn(EnergyPlan())
    table.refuses(Firing, Fire((Shot(0, MONSTER),)), "not armed")
    assert table.column("spent", "energy") == [4 + 2, 4 + 2, 4]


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


WARHEADS = {
    "f": {5: 20, 6: 15, 11: 10, 13: 5, 15: 1, 16: 0},
    "g": {10: 20, 11: 15, 20: 1, 21: 0},
    "s": {10: 30, 11: 22, 16: 15, 21: 10, 24: 5, 25: 1, 26: 0},
    "r": {10: 50, 11: 35, 16: 25, 21: 20, 26: 10, 29: 5, 30: 1, 31: 0},
}


@pytest.mark.parametrize("kind", WARHEADS)
def test_a_torpedo_fades_by_its_table(kind):
    for distance, damage in WARHEADS[kind].items():
        table = with_one(f"plasma-{kind}", distance)
        table.order(PlasmaLaunch, Launch(MONSTER))
        table.run_to(1, 32)
        assert sum(table.column("taken", "damage")) == damage, distance


@pytest.mark.parametrize(("distance", "hits_on", "damage"), [(5, 4, 25), (6, 3, 25), (11, 2, 17), (21, 1, 10)])
def test_a_bolt_does_half_rounded_down(distance, hits_on, damage):
    assert [damage_of("plasma-r", distance, roll) for roll in (hits_on, hits_on + 1)] == [damage, 0]


def test_a_torpedo_is_launched_only_into_its_arc():
    assert not with_one("plasma-g", -3).asked(PlasmaLaunch, (1, 32))


@pytest.mark.parametrize(("tail", "through"), [(3, 2), (4, 1), (0, 5)])
def test_more_seekers_than_the_tail_can_engage_swamp_it(tail, through):
    five = {"ship.weapons": [{"type": "plasma-f"}] * 5, "dracolich.tail_targets": tail}
    table = Table(dummy(ahead(2)) | five, plan=EnergyPlan(tubes=dict.fromkeys(range(5), Arming())))
    for _ in range(5):
        table.give(PlasmaLaunch, Launch(MONSTER))
    table.roll(*[1] * 2 * tail)
    table.run_to(1, 3)
    assert (len(table.events("destroyed")), table.column("taken", "damage")) == (tail, [20] * through)

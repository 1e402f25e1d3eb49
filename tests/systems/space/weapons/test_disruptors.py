import pytest
from support.space_positions import ARMED, damage_of, with_one
from support.space_table import MONSTER, SHIP

from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot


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

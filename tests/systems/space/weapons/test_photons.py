import pytest
from support.space_positions import loaded, plan_for
from support.space_table import MONSTER, OTHER_PHOTON, PHOTON, SHIP

from matinee.systems.shield import shield_boxes
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import Arming
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot

STANDARD = Arming()
PROXIMITY = Arming(proximity=True)
OVERLOAD = Arming(overload=4)
ONE_PHOTON = Fire((Shot(PHOTON, MONSTER),))


@pytest.mark.parametrize(
    ("load", "distance", "hits_on", "damage"),
    [
        (STANDARD, 2, 5, 8),
        (STANDARD, 3, 4, 8),  # the worked example of E4.12
        (STANDARD, 8, 3, 8),
        (STANDARD, 12, 2, 8),
        (STANDARD, 25, 1, 8),  # and those of E4.32
        (PROXIMITY, 25, 3, 4),
        (PROXIMITY, 9, 4, 4),
        (OVERLOAD, 2, 5, 16),
        (Arming(overload=1), 8, 3, 10),
    ],
)
def test_photons_hit_by_their_table(load, distance, hits_on, damage):
    table = loaded(load, distance)
    table.fire(PHOTON, OTHER_PHOTON, rolls=[hits_on, hits_on + 1])
    assert table.column("damage", "attack") == [damage, 0]
    assert table.column("taken", "damage") == [damage]


@pytest.mark.parametrize(("load", "distance"), [(STANDARD, 1), (STANDARD, 31), (PROXIMITY, 8), (OVERLOAD, 9)])
def test_each_load_has_its_ranges(load, distance):
    loaded(load, distance).refuses(Firing, ONE_PHOTON, "That photon fires at")


def test_an_overload_at_one_hex_cannot_miss_and_feeds_back_on_the_facing_shield():
    table = loaded(Arming(overload=3), 1)
    table.fire(PHOTON, rolls=[6])
    assert table.column("taken", "damage", unit=MONSTER) == [14]
    assert shield_boxes(table.world, SHIP, 0) == 27


def test_a_photon_takes_two_turns_to_arm_again():
    table = loaded(STANDARD, 3)
    table.fire(PHOTON)
    table.next_turn(plan_for(STANDARD))
    table.refuses(Firing, ONE_PHOTON, "not armed")
    table.next_turn(plan_for(STANDARD))
    table.fire(PHOTON)
    assert table.times("attack") == [(1, 1), (3, 1)]


@pytest.mark.parametrize(("load", "holding"), [(STANDARD, 1), (OVERLOAD, 2)])
def test_holding_costs_one_or_two_for_an_overload(load, holding):
    table = loaded(load, 3)
    table.next_turn(plan_for(Arming()))
    table.fire(PHOTON, rolls=[1])
    assert table.column("spent", "energy")[-1] == 4 + holding
    assert table.column("damage", "attack") == [8 * holding]


def test_overload_is_four_points_in_all_and_takes_no_proximity_fuse():
    table = loaded(Arming(overload=3), 3)
    table.refuses(Allocation, plan_for(Arming(overload=2)), "4 points of overload in all")
    table.refuses(Allocation, plan_for(PROXIMITY), "proximity fuse")

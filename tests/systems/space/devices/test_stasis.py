import pytest
from support.space_positions import DEVICES, attacks_made, clawed_once, spin_web, still_monster, throw, with_devices
from support.space_table import MONSTER, SHIP, A, B, Table, ahead, dummy, monster, powered, unit

from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.stasis import Freezing
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan, Engage, Launch, Release
from matinee.systems.space.weapons.direct_fire import Firing
from matinee.systems.space.weapons.drones import DroneLaunch

ALL_ATTACKS = ("breath", "eyes", "claws")
DISPLACER = powered(displacer=1)
STASIS = powered(stasis=1)


def raiders(settings=None):
    raider = unit("test-cruiser", "dracolich", ahead(2), heading="D", stasis_field=True, displacer=True)
    table = Table(DEVICES | {"units.raider": raider} | (settings or {}), plan=STASIS, start=False)
    table.give(Allocation, powered(stasis=1, displacer=1))
    return table


def test_a_field_costs_5_and_5_more_each_further_turn_and_ends_unpaid():
    table = still_monster(5, STASIS)
    table.order(Freezing, Engage(MONSTER))
    for plan in (STASIS, STASIS, EnergyPlan()):
        table.next_turn(plan)
    table.step()
    assert (table.column("spent", "energy"), table.times("stasis_off")) == ([4 + 5, 4 + 10, 4 + 15, 4], [(4, 1)])


@pytest.mark.parametrize(("distance", "speed"), [(6, 0), (-2, 0), (5, 1)])
def test_a_field_reaches_5_hexes_ahead_of_a_stopped_ship(distance, speed):
    assert still_monster(5, powered(stasis=1)).asked(Freezing, (1, 31))
    assert not still_monster(distance, powered(speed=speed, stasis=1)).asked(Freezing, (1, 31))


def test_that_the_ship_must_stop_is_a_setting():
    table = with_devices(dummy(ahead(5)) | {"ship.stasis_field": {"ship_speed": 4}}, powered(speed=4, stasis=1))
    table.order(Freezing, Engage(MONSTER))
    table.run_to(1, 32)
    assert table.events("stasis") and not table.events("stasis_off")


def test_in_stasis_the_dracolich_can_be_neither_hurt_nor_displaced():
    table = still_monster(3, powered(stasis=1, displacer=1))
    table.order(Freezing, Engage(MONSTER))
    table.hit(MONSTER, 150)
    assert not table.events("damage") and not table.asked((Firing, Displacing), (1, 32))


def test_stasis_suspends_its_retreat():
    table = clawed_once(STASIS)
    table.order(Freezing, Engage(MONSTER), at=(1, 4))
    table.order(Freezing, Release(MONSTER), at=(1, 14))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 11 + 10))


def test_a_new_turn_cancels_a_suspended_retreat_and_renews_its_attacks_for_when_it_is_let_go():
    table = with_devices(monster(ahead(1), *ALL_ATTACKS), STASIS)
    table.roll(6)
    table.step()
    table.roll(A + 1)
    table.order(Freezing, Engage(MONSTER), at=(1, 3))
    table.next_turn(STASIS)
    table.order(Freezing, Release(MONSTER), at=(2, 10))
    table.run_to(2, 20)
    assert [each for each in attacks_made(table) if each[1] == 2] == [
        ("breath", 2, 11),
        ("claw", 2, 12),
        ("eye", 2, 10),
    ]


def test_in_stasis_the_dracolichs_tail_is_still_and_a_seeker_bursts_for_nothing():
    table = still_monster(3, STASIS)
    table.give(DroneLaunch, Launch(MONSTER))
    table.order(Freezing, Engage(MONSTER))
    table.run_to(1, 10)
    assert [(e["weapon"], e["hit"], e["damage"]) for e in table.events("attack")] == [("drone", False, 0)]


def test_stasis_stops_the_count_to_its_reconstitution():
    table = still_monster(3, STASIS)
    table.hit(MONSTER, 150)
    table.order(Freezing, Engage(MONSTER), at=(1, 5))
    table.order(Freezing, Release(MONSTER), at=(1, 15))
    table.run_to(1, 32)
    assert table.times("reconstituted") == [(1, 9 + 10)]


def test_stasis_does_not_undo_a_struggle_with_a_web():
    table = with_devices(monster(ahead(5)), STASIS)
    spin_web(table, 11, ahead(4))
    table.order(Freezing, Engage(MONSTER), at=(1, 7))  # six moves are spent
    table.next_turn(STASIS)
    table.order(Freezing, Release(MONSTER), at=(2, 20))
    table.run_to(2, 32)
    assert table.times("freed") == [(2, 20 + 4 + 1)]  # a turn's decay leaves 10


def test_a_ship_in_stasis_takes_no_orders_even_one_that_it_was_already_asked_for():
    table = raiders()
    table.give(Freezing, Engage(3))
    table.refuses(Freezing, Engage(SHIP), "cannot act")
    table.next_turn(STASIS)
    assert table.column("unit", "energy", turn=2) == table.column("unit", "lock_on", turn=2) == [SHIP]


def test_a_field_collapses_when_its_ship_is_displaced():
    table = Table(
        DEVICES | dummy(ahead(3)) | {"units.raider": unit("test-cruiser", "dracolich", ahead(2), displacer=True)},
        plan=STASIS,
        start=False,
    )
    table.give(Allocation, DISPLACER)
    table.give(Freezing, Engage(MONSTER))
    throw(table, B, 1, target=SHIP)
    assert table.times("stasis_off") == [(1, 1)]


def test_the_tail_cannot_swat_a_shuttle_in_stasis():
    boat = {
        "units.boat": unit("shuttle", "dracolich", ahead(1)),
        "ship.tail": True,
        "ship.stasis_field": {"ship_speed": 9},
    }
    table = with_devices(boat, powered(speed=8, stasis=1))
    table.order(Freezing, Engage(3))
    table.run_to(1, 4)
    assert table.at(SHIP) == table.at(3) and not table.events("attack")


def test_a_ship_in_stasis_repairs_nothing_and_studies_nothing():
    table = raiders(dummy(ahead(3)))
    table.hit(SHIP, 2)
    table.give(Allocation, EnergyPlan(shield_repairs=(2, 0, 0, 0, 0, 0)))
    table.give(Allocation, STASIS)
    table.order(Freezing, Engage(SHIP))
    table.run_to(2, 32)
    table.give(Allocation, STASIS)
    assert (table.column("turn", "research"), table.column("boxes", "shields", unit=SHIP)[-1][0]) == ([1], 30 - 2)

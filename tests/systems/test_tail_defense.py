import pytest
from support.space_positions import BEARERS, SHUTTLE, with_traits
from support.space_table import HOME, MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.systems.space.orders import Arming, EnergyPlan, Launch
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch
from matinee.systems.space.weapons.seekers import launch
from matinee.systems.wounds import hit_points_left

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


def drones_arrive(count, rolls, settings=None, kind="drone"):
    table = Table(dummy(ahead(1)) | {"year": 180} | (settings or {}))
    drones = [launch(table.world, kind, SHIP, MONSTER) for _ in range(count)]
    table.roll(*rolls)
    table.step()
    return table, drones


@pytest.mark.parametrize(("tail", "through"), [(3, 2), (4, 1), (0, 5)])
def test_more_seekers_than_the_tail_can_engage_swamp_it(tail, through):
    five = {"ship.weapons": [{"type": "plasma-f"}] * 5, "dracolich.tail_targets": tail}
    table = Table(dummy(ahead(2)) | five, plan=EnergyPlan(tubes=dict.fromkeys(range(5), Arming())))
    for _ in range(5):
        table.give(PlasmaLaunch, Launch(MONSTER))
    table.roll(*[1] * 2 * tail)
    table.run_to(1, 3)
    assert (len(table.events("destroyed")), table.column("taken", "damage")) == (tail, [20] * through)


@on_each
def test_a_tail_swats_an_enemy_seeker(bearer):
    table = with_traits(bearer, tail=True)
    drone = launch(table.world, "drone", SHIP if bearer == MONSTER else MONSTER, bearer)
    table.roll(5)
    table.run_to(1, 10)
    assert table.column("unit", "destroyed", by=bearer) == [drone]


def test_what_one_tail_has_swatted_another_leaves_alone():
    table = with_traits(SHUTTLE, {"ship.tail": True}, tail=True)
    launch(table.world, "drone", MONSTER, SHIP)
    table.roll(1)
    table.run_to(1, 10)
    assert table.column("unit", "attack") == [SHIP]


@pytest.mark.parametrize(("roll", "hit_points"), [(1, 150), (5, 150), (6, 138)])
def test_tail_kills_five_times_in_six_before_the_drone_strikes(roll, hit_points):
    table, (drone,) = drones_arrive(1, [roll])
    assert table.column("hit", "attack", weapon="tail", target=drone) == [roll < 6]
    assert hit_points_left(table.world, MONSTER) == hit_points
    assert not table.world.exists(drone)


def test_tail_swats_plasma_too():
    table, (torpedo,) = drones_arrive(1, [5], kind="plasma-g")
    assert table.column("unit", "destroyed") == [torpedo]
    assert not table.events("damage")


def test_tail_engages_three_targets_an_impulse_chosen_by_dice():
    table, drones = drones_arrive(5, [5, 1, 2, 1, 1, 1])
    assert table.column("target", "attack", weapon="tail") == [drones[4], drones[0], drones[2]]
    assert table.column("unit", "attack", weapon="drone") == [drones[1], drones[3]]


def test_tail_is_ready_again_on_the_next_impulse():
    table, _ = drones_arrive(3, [1, 1, 1])
    launch(table.world, "drone", SHIP, MONSTER)
    table.step()
    assert table.times("attack", weapon="tail") == [(1, 1)] * 3 + [(1, 2)]


def test_a_tail_with_no_targets_lets_everything_through():
    table, _ = drones_arrive(2, [], {"dracolich.tail_targets": 0})
    assert not table.events("attack", weapon="tail")
    assert hit_points_left(table.world, MONSTER) == 126


def test_tail_swats_a_shuttle_whose_hex_the_dracolich_enters():
    table = Table(monster(ahead(6)) | {"units.boat": unit("shuttle", "ship", ahead(4), speed=0)})
    table.roll(3)
    table.step(2)
    assert table.times("destroyed", unit=3) == [(1, 2)]
    assert not table.world.over


def test_tail_has_one_try_at_a_shuttle_that_stays():
    table = Table(dummy(ahead(4)) | {"units.boat": unit("shuttle", "ship", ahead(4), speed=0)})
    table.roll(6)
    table.step(5)
    assert table.column("roll", "attack", weapon="tail") == [6]


def test_tail_ignores_ships_and_its_own_breath():
    table = Table(monster(ahead(3), "breath"))
    table.step(5)
    assert table.at(MONSTER) == HOME
    assert table.column("weapon", "attack") == ["plasma-g"]


def test_three_targets_need_no_dice_to_choose_among_them():
    table, drones = drones_arrive(3, [1, 1, 1])
    assert (table.events("choice"), table.column("unit", "destroyed")) == ([], drones)

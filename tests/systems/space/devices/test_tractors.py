"""MXSM1.445."""

import pytest
from support.space_table import HOME, MONSTER, SHIP, A, Table, ahead, dummy, monster, powered, unit

from matinee.systems.space.craft.shuttles import CraftLaunch, Recover, Recovery
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import Engage, Release, Scramble
from matinee.systems.space.weapons.seekers import launch

BOAT = 3


def beside_a_shuttle(distance, plan, **settings):
    return Table({"units.boat": unit("shuttle", "ship", ahead(distance))} | settings, plan=plan)


def test_the_dracolich_cannot_be_held():
    Table(dummy(ahead(1)), plan=powered(tractors=6)).refuses(Tractoring, Engage(MONSTER), r"MXSM1\.445")


def test_a_tractor_cannot_hold_plasma():
    table = Table(monster(ahead(3), "breath", moves=False), plan=powered(tractors=6))
    table.step()
    table.refuses(Tractoring, Engage(3), "only drones and shuttles")


@pytest.mark.parametrize(("distance", "energy"), [(0, 1), (1, 1), (2, 2), (3, 3)])
def test_a_beam_costs_1_within_a_hex_and_then_1_a_hex(distance, energy):
    table = beside_a_shuttle(distance, powered(tractors=energy))
    table.order(Tractoring, Engage(BOAT), at=(1, 1))
    table.run_to(1, 32)
    assert table.at(BOAT) == ahead(distance)
    if energy > 1:
        beside_a_shuttle(distance, powered(tractors=energy - 1)).refuses(Tractoring, Engage(BOAT), f"needs {energy}")


def test_a_held_drone_strikes_only_once_it_is_let_go():
    table = Table(dummy(ahead(3)) | {"year": 180}, plan=powered(tractors=1))
    drone = launch(table.world, "drone", MONSTER, SHIP)
    table.order(Tractoring, Engage(drone), at=(1, 2))
    table.order(Tractoring, Release(drone), at=(1, 20))
    table.step()
    assert table.times("damage", amount=12) == [(1, 21)]


def test_what_is_held_is_towed_until_the_beam_is_not_paid_for():
    table = beside_a_shuttle(1, powered(speed=10, tractors=1))
    table.order(Tractoring, Engage(BOAT), at=(1, 1))
    table.run_to(2, 0)
    assert (table.at(BOAT), table.times("tractor_off")) == (ahead(11), [(2, 0)])


def test_a_beam_ends_with_its_box():
    table = beside_a_shuttle(1, powered(tractors=1), **{"ship.boxes.tractor": 1, "ship.weapons": False})
    table.order(Tractoring, Engage(BOAT))
    assert table.internals(10) == ["tractor"]
    table.step()
    assert table.times("tractor_off") == [(1, 3)]


def test_a_tractor_lands_a_shuttle_on_a_faster_ship():
    table = Table({"ship.hangar": ["shuttle"]}, plan=powered(speed=10, tractors=1))
    table.order(CraftLaunch, Scramble(BOAT, A, 0))
    table.order(Tractoring, Engage(BOAT))
    table.order(Recovery, Recover(BOAT))
    assert table.times("board") == [(1, 3)]


def test_a_beam_ends_with_its_ship():
    consort = {"units.consort": unit("test-cruiser", "ship", HOME)}
    table = Table({"units.boat": unit("shuttle", "ship", ahead(1))} | consort, start=False)
    table.give(Allocation, powered(tractors=1))
    table.order(Tractoring, Engage(BOAT))
    table.hit(SHIP, 400)
    table.run_to(1, 32)
    assert table.at(BOAT) == ahead(7)

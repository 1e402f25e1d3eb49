import pytest
from support.space_positions import BOMBS, mined
from support.space_table import MONSTER, Table, ahead, dummy, monster, powered, unit

from matinee.systems.space.craft.suicide_shuttles import SuicideLaunch
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.orders import Engage, Launch
from matinee.systems.space.weapons.mines import Lay, MineLaying


def test_a_transported_bomb_arms_two_impulses_later_and_does_10_to_the_dracolich_a_hex_away():
    table = mined(monster(ahead(12)))
    table.run_to(1, 12)
    assert table.times("armed") == [(1, 3)]
    assert (table.column("range", "attack"), table.column("taken", "damage", unit=MONSTER, impulse=6)) == ([1], [10])


@pytest.mark.parametrize(("sizes", "goes_off"), [((3,), True), ((1, 2, 4, 5, 6, 7), False)])
def test_the_dracolich_is_size_class_3(sizes, goes_off):
    table = mined(monster(ahead(12)), sizes=sizes)
    table.run_to(1, 12)
    assert bool(table.events("removed", reason="detonated")) == goes_off


def test_a_mine_dropped_from_the_bay_arms_when_the_ship_is_2_away_and_a_large_one_does_35():
    table = Table(BOMBS | monster(ahead(-20)), plan=powered(speed=10))
    table.order(MineLaying, Lay("large-mine"))
    table.run_to(1, 20)
    assert (table.times("armed"), table.column("taken", "damage", unit=MONSTER)) == ([(1, 7)], [35])


def test_plasma_neither_triggers_a_mine_nor_is_hurt_by_it():
    table = mined(monster(ahead(12), "breath", moves=False), sizes=(1, 2, 3, 4, 5, 6, 7))
    table.run_to(1, 13)
    assert (table.events("trigger"), table.column("damage", "attack")) == ([], [15])


@pytest.mark.parametrize(("speed", "roll", "passed"), [(1, 1, True), (4, 3, True), (4, 4, False), (6, 6, False)])
def test_a_slow_ship_triggers_it_on_a_die_below_its_speed_or_a_1(speed, roll, passed):
    table = mined({}, at=ahead(2), plan=powered(speed=speed, transporters=1))
    table.roll(roll)
    table.run_to(1, -(-32 // speed))
    assert table.column("passed", "trigger") == [passed]


def test_a_suicide_shuttle_is_a_shuttle_to_a_mine():
    ready = dummy(ahead(9)) | {"ship.hangar": ["shuttle"], "ship.ready_shuttles": "suicide shuttle"}
    table = mined(ready, at=ahead(2), plan=powered(transporters=1, suicide_shuttle=1), sizes=(6,))
    table.order(SuicideLaunch, Launch(MONSTER))
    table.run_to(1, 6)
    assert table.column("target", "trigger") == [table.newest()]


def test_a_towed_shuttle_meets_a_mine_at_the_ships_speed():
    boat = {"units.boat": unit("shuttle", "ship", ahead(1))}
    table = mined(boat, plan=powered(speed=10, transporters=1, tractors=1), sizes=(6,))
    table.order(Tractoring, Engage(3))
    table.run_to(1, 10)
    assert table.column("roll", "trigger") == [None]

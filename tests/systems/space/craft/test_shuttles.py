import pytest
from support.space_positions import CRAFT, TWO_SHUTTLES, launched
from support.space_table import HOME, MONSTER, SHIP, A, D, Table, ahead, dummy, unit

from matinee.systems.space.craft.shuttles import CraftLaunch, CraftSpeed, Recover, Recovery, Throttle
from matinee.systems.space.orders import Launch, Scramble
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.seekers import launch

UNARMED = {"ship.weapons": False}  # so that only the craft is asked to fire


def test_a_shuttle_flies_at_speed_6():
    table = Table({"units.boat": unit("shuttle", "ship", ahead(3))})
    table.run_to(2, 32)
    assert table.at(3) == ahead(15)


@pytest.mark.parametrize(("kind", "speed", "hit_points"), [("shuttle", 6, 6), ("mrs", 8, 10), ("fighter", 12, 10)])
def test_a_craft_flies_at_its_speed_and_no_faster(kind, speed, hit_points):
    table = Table({"ship.hangar": [kind]})
    table.refuses(CraftLaunch, Scramble(CRAFT, A, speed + 1), f"0 to {speed}")
    table.give(CraftLaunch, Scramble(CRAFT, A, speed))
    table.run_to(1, 32)
    assert (table.at(CRAFT), table.column("hp", "spawn", unit=CRAFT)) == (ahead(speed), [hit_points])


def test_a_shuttle_fires_its_ph_3_from_8_impulses_after_its_launch():
    table = launched(UNARMED | dummy(ahead(2)), speed=0)
    table.give(Firing, Fire((Shot(0, MONSTER),)))
    table.roll(4)
    table.run_to(1, 32)
    assert (table.times("attack"), table.column("damage", "attack", weapon="ph-3")) == ([(1, 9)], [3])


def test_a_shuttle_is_crippled_by_4_and_destroyed_by_6():
    table = launched({})
    table.hit(CRAFT, 3)
    assert not table.events("speed")
    table.hit(CRAFT, 1)
    assert table.column("speed", "speed") == [3]
    table.refuses(CraftSpeed, Throttle(4), "0 to 3")
    table.hit(CRAFT, 1)
    assert not table.events("destroyed")
    table.hit(CRAFT, 1)
    assert table.column("unit", "destroyed") == [CRAFT]


def test_a_shuttle_is_one_lab_at_its_own_closest_range():
    table = launched(dummy(ahead(8)))
    table.run_to(1, 31)
    table.roll(1, 3)
    table.run_to(2, 0)
    found = [(e["unit"], e["labs"], e["range"], e["points"]) for e in table.events("research")]
    assert found == [(SHIP, 4, 8, 4 * (11 - 1 - 8)), (CRAFT, 1, 2, 11 - 3 - 2)]


def test_the_tail_swats_a_shuttle_that_enters_its_hex():
    table = launched(dummy(ahead(1)))
    table.roll(5)
    table.run_to(1, 6)
    assert table.times("destroyed", unit=CRAFT, by=MONSTER) == [(1, 6)]


def test_a_shuttle_lands_from_the_ships_hex_and_can_go_out_a_turn_later():
    table = launched({}, speed=0)
    table.order(Recovery, Recover(CRAFT), at=(1, 3))
    table.refuses(CraftLaunch, Scramble(CRAFT, A, 6), "deck crew")
    table.order(CraftLaunch, Scramble(CRAFT, D, 6), at=(2, 3))
    assert (len(table.events("spawn", unit=CRAFT)), table.column("at", "dismount")) == (1, [HOME, HOME])


def test_a_shuttle_cannot_land_on_a_faster_ship():
    assert not launched({"ship.speed": 1}, speed=0).asked(Recovery, (1, 32))


def test_a_fighter_launches_its_two_drones_a_turn_apart():
    table = launched(UNARMED | dummy(ahead(20)) | {"ship.hangar": ["fighter"]}, speed=0)
    for _ in range(2):
        table.give(DroneLaunch, Launch(MONSTER))
    assert not table.asked(DroneLaunch, (3, 32))
    assert table.times("spawn", kind="drone", launcher=CRAFT) == [(1, 9), (2, 1)]


def test_craft_that_are_out_outlive_their_carrier_and_land_on_another():
    table = Table(TWO_SHUTTLES | {"units.consort": unit("test-cruiser", "ship", HOME)})
    table.order(CraftLaunch, Scramble(4, A, 0))
    table.hit(SHIP, 400)
    assert (table.column("unit", "destroyed"), len(table.events("craft_lost"))) == ([SHIP], 1)
    table.order(Recovery, Recover(4))
    assert table.column("transport", "board") == [3]


def test_shuttles_do_not_keep_a_side_in_the_battle():
    table = launched({})
    table.hit(SHIP, 400)
    assert table.column("winner", "end") == ["dracolich"]


def test_a_fighter_that_lands_loses_the_drones_that_it_guides_and_those_that_chase_it():
    table = launched(UNARMED | dummy(ahead(20)) | {"ship.hangar": ["fighter"]}, speed=0)
    table.order(DroneLaunch, Launch(MONSTER))
    launch(table.world, "drone", MONSTER, CRAFT)
    table.order(Recovery, Recover(CRAFT))
    table.step()
    assert table.column("reason", "removed") == ["guidance lost", "target gone"]

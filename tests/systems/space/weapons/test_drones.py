import pytest
from support.space_positions import with_reloads
from support.space_table import MONSTER, RACK, SHIP, Table, ahead, dummy

from matinee.systems.space.orders import EnergyPlan, Launch
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mounts import WeaponState
from matinee.systems.space.weapons.seekers import launch

ALWAYS = {DroneLaunch: Launch(MONSTER)}
SEEKER = 3


def drone_away(distance, settings=None):
    table = Table(dummy(ahead(distance)) | {"dracolich.tail": False} | (settings or {}))
    table.give(DroneLaunch, Launch(MONSTER))
    return table


@pytest.mark.parametrize(
    ("settings", "turns"),
    [
        ({}, [1, 2, 3, 4, 6, 7, 9, 10]),
        ({"rules.reload_spaces": 4}, [1, 2, 3, 4, 6, 7, 8, 9]),
        ({"ship.weapons.drone": "heavy-drone"}, [1, 2, 4, 6, 8, 10]),
        ({"cards.drone.drone.spaces": 4}, [1, 4, 7, 10]),
    ],
)
def test_a_rack_that_launches_whenever_it_may_pauses_to_reload(settings, turns):
    table = with_reloads(settings)
    table.run_to(12, 0, ALWAYS)
    assert [event["turn"] for event in table.events("spawn", role="drone")] == turns


def test_a_rack_takes_on_no_more_than_it_has_room_for():
    table = with_reloads()
    table.run_to(2, 0, ALWAYS)
    state = table.world.get(SHIP, WeaponState)
    assert (len(state.racks[RACK]), state.reloads) == (3, 4)
    table.run_to(4, 0)
    assert (len(state.racks[RACK]), state.reloads) == (4, 3)


@pytest.mark.parametrize(("year", "speed"), [(166, 8), (167, 20), (170, 20), (180, 32)])
def test_the_year_decides_a_drones_speed(year, speed):
    table = drone_away(35, {"year": year})
    table.run_to(2, 1)
    assert len(table.events("move", unit=SEEKER)) == speed


def test_a_drone_does_12_and_is_destroyed_by_4():
    table = drone_away(5)
    table.run_to(1, 32)
    assert table.column("taken", "damage", unit=MONSTER) == [12]
    table = drone_away(5)
    table.run_to(1, 1)
    table.hit(SEEKER, 3)
    table.hit(SEEKER, 1)
    assert table.times("destroyed") == [(1, 3)]


def test_a_rack_launches_one_drone_a_turn_and_holds_four():
    table = drone_away(5, {"turn_limit": 6})
    for _ in range(3):
        table.give(DroneLaunch, Launch(MONSTER))
    assert table.times("spawn", kind="drone") == [(1, 1), (2, 1), (3, 1), (4, 1)]
    with pytest.raises(AssertionError, match="ended without asking"):
        table.until(DroneLaunch)


def test_a_drone_lasts_three_turns():
    table = drone_away(30, {"year": 160})
    table.run_to(4, 32)
    assert table.times("removed", reason="spent") == [(4, 2)]


def test_drones_are_guided_within_35_hexes_and_as_many_as_the_sensor_rating():
    Table(dummy(ahead(36))).refuses(DroneLaunch, Launch(MONSTER), "within 35")
    table = Table(dummy(ahead(30)) | {"ship.weapons": [{"type": "drone-rack"}] * 7})
    for _ in range(6):
        table.give(DroneLaunch, Launch(MONSTER))
    table.refuses(DroneLaunch, Launch(MONSTER), "guide no more")


def test_a_drone_is_lost_with_its_ships_lock_on():
    table = drone_away(30)
    table.next_turn(EnergyPlan(fire_control=False))
    table.step()
    assert table.times("removed", reason="guidance lost") == [(2, 1)]


def test_a_drone_is_lost_beyond_35_hexes_from_its_ship():
    table = Table(dummy(ahead(50)) | {"year": 180})
    launch(table.world, "drone", SHIP, MONSTER)
    table.run_to(2, 32)
    assert table.column("at", "move")[-1] == ahead(36)
    assert table.column("reason", "removed") == ["guidance lost"]


def test_an_empty_rack_says_that_it_is_reloading():
    table = with_reloads()
    table.run_to(5, 0, ALWAYS)
    assert "reloads" in DroneLaunch("ship", SHIP).unready(table.world)

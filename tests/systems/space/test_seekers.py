import pytest
from space_table import FRONT, LEFT, MONSTER, PH_3, PHOTON, SHIP, D, Table, ahead, dummy, monster, unit

from matinee.ecs.space.components import Position
from matinee.ecs.space.orders import Arming, EnergyPlan, Fire, Launch, Shot
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.drones import DroneLaunch
from matinee.systems.space.seekers import launch

SEEKER = 3


def breathed_from(at, settings=None, **how):
    table = Table(monster(at, "breath", moves=False) | {"dracolich.breath.range": 30} | (settings or {}), **how)
    table.step()
    return table


@pytest.mark.parametrize(
    ("distance", "damage"), [(1, 20), (10, 20), (11, 15), (15, 15), (16, 10), (17, 10), (18, 10), (19, 5), (20, 1)]
)
def test_plasma_fades_with_the_hexes_travelled(distance, damage):
    table = breathed_from(ahead(distance))
    table.run_to(1, 32)
    assert table.column("amount", "damage", impulse=1 + distance) == [damage]


def test_plasma_is_spent_after_20_hexes():
    table = breathed_from(ahead(25))
    table.run_to(1, 32)
    assert table.times("removed", reason="spent") == [(1, 22)]
    assert not table.events("damage")


def test_running_makes_plasma_fade():
    table = breathed_from(ahead(-8), {"ship.speed": 16})
    table.run_to(1, 32)
    assert table.column("amount", "damage", facing=3) == [10]


def test_plasma_hits_the_shield_facing_its_approach():
    table = breathed_from((24, 22))
    table.run_to(1, 32)
    assert table.column("facing", "damage") == [2]


def test_a_ship_that_enters_a_seekers_hex_is_hit_there():
    table = breathed_from(ahead(1), {"ship.speed": 16})
    table.step()
    assert not table.events("move", unit=SEEKER)
    assert table.column("facing", "damage", impulse=2) == [0]


def test_two_points_of_phaser_damage_take_one_off_plasma_and_odd_points_add_up():
    table = breathed_from(ahead(6))
    table.fire(FRONT, target=SEEKER, rolls=[1])  # 5 at five hexes
    table.fire(LEFT, target=SEEKER, rolls=[1])  # 5 at four
    table.fire(PH_3, target=SEEKER, rolls=[1])  # 3 at three
    table.run_to(1, 32)
    assert table.column("amount", "damage", unit=SHIP) == [20 - 13 // 2]


def test_plasma_worn_down_to_nothing_is_destroyed():
    table = breathed_from(ahead(9))
    table.hit(SEEKER, 39)
    assert table.world.exists(SEEKER)
    table.hit(SEEKER, 1)
    assert table.column("unit", "destroyed") == [SEEKER]


def test_only_phasers_weaken_plasma():
    table = breathed_from(ahead(9), plan=EnergyPlan(tubes={PHOTON: Arming()}))
    table.refuses(DroneLaunch, Launch(SEEKER), "that it can hurt")
    table.refuses(Firing, Fire((Shot(PHOTON, SEEKER),)), "Only phasers")


def drone_away(distance, settings=None):
    table = Table(dummy(ahead(distance)) | {"dracolich.tail": False} | (settings or {}))
    table.give(DroneLaunch, Launch(MONSTER))
    return table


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


def test_a_seeker_leaves_play_when_its_target_does():
    table = Table({"units.raider": unit("test-cruiser", "dracolich", ahead(2)), "year": 180})
    incoming = launch(table.world, "drone", 3, SHIP)
    table.step()
    chaser = launch(table.world, "drone", SHIP, incoming)
    second = launch(table.world, "drone", 3, chaser)
    table.step(2)
    removed = [(event["unit"], event["reason"]) for event in table.events("removed")]
    assert removed == [(incoming, "impact"), (chaser, "target gone"), (second, "target gone")]


def test_a_drone_is_lost_beyond_35_hexes_from_its_ship():
    table = Table(dummy(ahead(50)) | {"year": 180})
    launch(table.world, "drone", SHIP, MONSTER)
    table.run_to(2, 32)
    assert table.column("at", "move")[-1] == ahead(36)
    assert table.column("reason", "removed") == ["guidance lost"]


def test_a_seeker_first_moves_straight_and_has_one_high_energy_turn_in_32_impulses():
    table = Table(dummy(ahead(200)) | {"year": 180, "cards.drone.drone.guidance_range": 200})
    drone = launch(table.world, "drone", SHIP, MONSTER)
    for _ in range(40):
        table.world.get(drone, Position).heading = D  # keep turning it away
        table.step()
    assert table.column("at", "move")[0] == ahead(-1)
    assert table.times("het") == [(1, 2), (2, 2)]

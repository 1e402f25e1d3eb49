from support.space_positions import breathed_from
from support.space_table import MONSTER, SHIP, D, Table, ahead, dummy, unit

from matinee.systems.space.components import Position
from matinee.systems.space.weapons.seekers import launch

SEEKER = 3


def test_plasma_hits_the_shield_facing_its_approach():
    table = breathed_from((24, 22))
    table.run_to(1, 32)
    assert table.column("facing", "damage") == [2]


def test_a_ship_that_enters_a_seekers_hex_is_hit_there():
    table = breathed_from(ahead(1), {"ship.speed": 16})
    table.step()
    assert not table.events("move", unit=SEEKER)
    assert table.column("facing", "damage", impulse=2) == [0]


def test_a_seeker_leaves_play_when_its_target_does():
    table = Table({"units.raider": unit("test-cruiser", "dracolich", ahead(2)), "year": 180})
    incoming = launch(table.world, "drone", 3, SHIP)
    table.step()
    chaser = launch(table.world, "drone", SHIP, incoming)
    second = launch(table.world, "drone", 3, chaser)
    table.step(2)
    removed = [(event["unit"], event["reason"]) for event in table.events("removed")]
    assert removed == [(incoming, "impact"), (chaser, "target gone"), (second, "target gone")]


def test_a_seeker_first_moves_straight_and_has_one_high_energy_turn_in_32_impulses():
    table = Table(dummy(ahead(200)) | {"year": 180, "cards.drone.drone.guidance_range": 200})
    drone = launch(table.world, "drone", SHIP, MONSTER)
    for _ in range(40):
        table.world.get(drone, Position).heading = D  # keep turning it away
        table.step()
    assert table.column("at", "move")[0] == ahead(-1)
    assert table.times("het") == [(1, 2), (2, 2)]

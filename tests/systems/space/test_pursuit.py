from itertools import pairwise

import pytest
from space_table import HOME, MONSTER, SHIP, A, D, Table, ahead, monster, new_battle, play, unit

from matinee.ecs.space import hexes
from matinee.ecs.space.components import Position


def test_dracolich_closes_a_hex_every_impulse_and_stops_in_the_ships_hex():
    table = Table(monster(ahead(17)))
    table.run_to(1, 32)
    assert table.column("at", "move", unit=MONSTER) == [ahead(hexes) for hexes in range(16, -1, -1)]
    assert table.times("move", unit=MONSTER)[-1] == (1, 17)


def test_it_moves_after_the_ship():
    table = Table(monster(ahead(17)) | {"ship.speed": 16})
    table.step(2)
    assert table.column("unit", "move", impulse=2) == [SHIP, MONSTER]


def test_it_makes_a_high_energy_turn_when_no_other_move_closes():
    table = Table(monster(ahead(5)) | {"dracolich.heading": "A"})
    table.step()
    assert table.column("heading", "het") == [D]
    assert table.at(MONSTER) == ahead(4)


def test_it_has_one_high_energy_turn_a_turn():
    table = Table(monster(ahead(100)) | {"dracolich.heading": "A"})
    for moment in ((1, 10), (1, 32)):
        table.run_to(*moment)
        table.world.get(MONSTER, Position).heading = A
    table.run_to(2, 2)
    assert table.times("het") == [(1, 1), (2, 1)]


def test_without_its_high_energy_turn_it_comes_about_one_hex_side_a_move():
    table = Table(monster(ahead(100)) | {"dracolich.heading": "A"})
    table.step()
    table.world.get(MONSTER, Position).heading = A
    table.step(3)
    assert table.column("heading", "move")[1:] in ([1, 2, 3], [5, 4, 3])


def test_it_sideslips_but_never_twice_running():
    slips = 0
    for seed in range(4):
        at, heading, may_slip = (13, 21), 1, True
        for event in play(new_battle(seed), "random", seed):
            if event.get("unit") != MONSTER or "heading" not in event:
                continue
            if event["type"] == "move":
                step = next(d for d in range(6) if hexes.neighbor(at, d) == event["at"])
                slipped = step != event["heading"]
                assert (step - heading) % 6 in (0, 1, 5)
                assert not slipped or (may_slip and event["heading"] == heading)
                at, may_slip, slips = event["at"], not slipped, slips + slipped
            heading = event["heading"]
    assert slips


def test_it_chases_the_nearest_ship_and_not_a_shuttle():
    others = {"units.consort": unit("test-cruiser", "ship", ahead(15)), "units.boat": unit("shuttle", "ship", (22, 10))}
    table = Table(monster(ahead(10), "claws") | others)
    table.run_to(1, 32)
    assert table.column("target", "attack", weapon="claw") == [3]
    assert not table.events("choice")


@pytest.mark.parametrize(("roll", "quarry"), [(1, SHIP), (2, 3)])
def test_a_die_breaks_a_tie_between_ships(roll, quarry):
    table = Table(monster(ahead(5), "claws") | {"units.consort": unit("test-cruiser", "ship", ahead(10))}, start=False)
    table.roll(roll)
    table.run_to(1, 32)
    assert table.column("roll", "choice") == [roll]
    assert table.column("target", "attack") == [quarry]


def clawed(direction, settings=None, distance=3):
    table = Table(monster(ahead(distance), "claws") | {"ship.armor": 100} | (settings or {}))
    table.step(distance - 1)
    table.roll(6, direction + 1)
    return table


@pytest.mark.parametrize("direction", range(6))
def test_on_the_impulse_after_the_claw_a_die_picks_its_retreat(direction):
    table = clawed(direction)
    table.run_to(1, 4)
    assert table.times("retreat", roll=direction + 1) == [(1, 4)]
    assert table.at(MONSTER) == hexes.neighbor(HOME, direction)


def test_it_retreats_ten_hexes_from_the_claw_hex_and_waits_for_the_turn_to_end():
    table = clawed(D, {"ship.speed": 4})
    table.run_to(1, 32)
    assert table.at(MONSTER) == ahead(-10)
    assert table.times("move", unit=MONSTER)[-1] == (1, 13)
    assert table.world.distance(SHIP, MONSTER) == 14
    table.step()
    assert table.at(MONSTER) == ahead(-9)


def test_a_new_turn_cancels_the_retreat():
    table = clawed(D, distance=28)
    table.run_to(2, 2)
    ranges = [hexes.distance(at, HOME) for at in table.column("at", "move")[27:]]
    assert [after - before for before, after in pairwise(ranges)] == [1, 1, 1, 1, -1, -1]


def test_a_claw_on_impulse_32_has_no_retreat_and_is_followed_by_another():
    table = clawed(D, distance=32)
    table.run_to(2, 2)
    assert table.times("attack", weapon="claw") == [(1, 32), (2, 1)]
    assert table.times("retreat") == [(2, 2)]

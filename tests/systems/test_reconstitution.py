import pytest
from support.space_positions import BEARERS, with_traits
from support.space_table import FRONT, MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.seekers import launch
from matinee.systems.wounds import hit_points_left

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_reconstitution_makes_it_whole_after_its_delay(bearer):
    table = with_traits(bearer, reconstitution={"data_required": 50, "delay": 3})
    for _ in range(5):
        table.hit(bearer, 400)
    assert (table.times("destroyed", unit=bearer), table.times("reconstituted")) == ([(1, 2), (1, 6)], [(1, 5)])
    assert not table.events("end")


def test_the_dracolich_saves_its_attacks_while_its_quarry_is_bones():
    table = Table(monster(ahead(3), "claws") | {"ship.reconstitution": 50})
    table.hit(SHIP, 400)
    table.run_to(1, 32)
    assert table.times("attack") == [(1, 10)]


def test_the_dracolich_is_immune_for_eight_impulses_and_can_be_hurt_on_the_ninth():
    table = Table()
    table.hit(MONSTER, 400)
    for _ in range(9):
        table.hit(MONSTER, 10)
    assert table.times("reconstituted") == [(1, 9)]
    assert table.times("damage") == [(1, 1), (1, 10)]
    assert hit_points_left(table.world, MONSTER) == 140


def test_bones_cannot_be_shot_at():
    table = Table(dummy(ahead(3)) | {"units.other": unit("dracolich", "dracolich", ahead(150))})
    table.hit(MONSTER, 150)
    table.refuses(Firing, Fire((Shot(FRONT, MONSTER),)), "not an enemy that can be hurt")


def test_once_whole_the_dracolich_waits_for_the_next_turn():
    table = Table(monster(ahead(25), "breath", "eyes", "claws"))
    table.hit(MONSTER, 150)
    table.run_to(2, 4)
    assert table.times("move", unit=MONSTER) == [(1, 1), (2, 1), (2, 2), (2, 3), (2, 4)]
    assert table.times("spawn", kind="plasma-g") == [(2, 4)]


@pytest.mark.parametrize(("killed_on", "whole", "moves"), [(24, (1, 32), (2, 1)), (25, (2, 1), (3, 1))])
def test_a_kill_after_impulse_24_buys_a_whole_quiet_turn(killed_on, whole, moves):
    table = Table(monster(ahead(100)))
    table.run_to(1, killed_on - 1)
    table.hit(MONSTER, 150)
    table.run_to(3, 1)
    assert table.times("reconstituted") == [whole]
    assert table.times("move", unit=MONSTER)[killed_on] == moves


def test_the_dracolichs_tail_works_as_soon_as_it_is_whole():
    table = Table(dummy(ahead(1)) | {"year": 180})
    table.hit(MONSTER, 150)
    table.run_to(1, 9)
    launch(table.world, "drone", SHIP, MONSTER)
    table.step()
    assert table.times("attack", weapon="tail") == [(1, 10)]


def test_there_is_no_limit_to_its_returns():
    table = Table()
    for _ in range(12):
        table.hit(MONSTER, 150)
        table.step(8)
    assert len(table.events("reconstituted")) == 12


@pytest.mark.parametrize(("data", "final"), [(199, False), (200, True)])
def test_200_points_of_data_make_its_death_final(data, final):
    table = Table()
    table.learn(data)
    table.hit(MONSTER, 150)
    assert table.column("winner", "end") == ["ship"] * final


def test_data_that_comes_while_it_reforms_is_too_late_for_that_death():
    table = Table()
    table.hit(MONSTER, 150)
    table.learn(200)
    table.step(8)
    assert table.events("reconstituted")
    table.hit(MONSTER, 150)
    assert table.column("winner", "end") == ["ship"]


def test_with_no_data_required_the_first_death_is_final():
    table = Table({"dracolich.data_required": 0, "dracolich.hit_points": 1})
    table.hit(MONSTER, 1)
    assert table.column("winner", "end") == ["ship"]


def test_a_ship_given_reconstitution_lies_still_and_comes_back():
    table = Table({"ship.hit_points": 5, "ship.reconstitution": 50}, plan=EnergyPlan(speed=10))
    table.hit(SHIP, 40)
    table.until(Firing)
    assert table.now == (2, 1)
    assert table.times("reconstituted", unit=SHIP) == [(1, 9)]
    assert not table.events("move")

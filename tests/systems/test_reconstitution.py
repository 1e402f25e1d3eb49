import pytest
from space_table import FRONT, MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.ecs.space.orders import EnergyPlan, Fire, Shot
from matinee.systems.armor import armor_left
from matinee.systems.shield import shield_boxes
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.seekers import launch
from matinee.systems.wounds import hit_points_left


def test_dracolich_is_destroyed_by_150_points_and_no_fewer():
    table = Table()
    table.hit(MONSTER, 149)
    assert not table.events("destroyed")
    table.hit(MONSTER, 1)
    assert table.times("destroyed", unit=MONSTER) == [(1, 2)]


def test_its_destruction_removes_the_seekers_aimed_at_it():
    table = Table(dummy(ahead(20)))
    drone = launch(table.world, "drone", SHIP, MONSTER)
    table.hit(MONSTER, 150)
    assert table.column("reason", "removed", unit=drone) == ["target destroyed"]


def test_it_is_immune_for_eight_impulses_and_can_be_hurt_on_the_ninth():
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


def test_once_whole_it_waits_for_the_next_turn():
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


def test_its_tail_works_as_soon_as_it_is_whole():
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


def test_it_disregards_damage_of_every_kind():
    table = Table({"dracolich.shields": [10] * 6, "dracolich.armor": 4})
    table.hit(MONSTER, 164)
    table.step(8)
    assert (shield_boxes(table.world, MONSTER, 0), armor_left(table.world, MONSTER)) == (10, 4)


def test_a_ship_given_reconstitution_lies_still_and_comes_back():
    table = Table({"ship.hit_points": 5, "ship.reconstitution": 50}, plan=EnergyPlan(speed=10))
    table.hit(SHIP, 40)
    table.until(Firing)
    assert table.now == (2, 1)
    assert table.times("reconstituted", unit=SHIP) == [(1, 9)]
    assert not table.events("move")

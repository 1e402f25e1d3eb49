from support.space_table import MONSTER, SHIP, Table, ahead, dummy

from matinee.systems.armor import armor_left
from matinee.systems.shield import shield_boxes
from matinee.systems.space.weapons.seekers import launch


def test_dracolich_is_destroyed_by_150_points_and_no_fewer():
    table = Table()
    table.hit(MONSTER, 149)
    assert not table.events("destroyed")
    table.hit(MONSTER, 1)
    assert table.times("destroyed", unit=MONSTER) == [(1, 2)]


def test_the_dracolichs_destruction_removes_the_seekers_aimed_at_it():
    table = Table(dummy(ahead(20)))
    drone = launch(table.world, "drone", SHIP, MONSTER)
    table.hit(MONSTER, 150)
    assert table.column("reason", "removed", unit=drone) == ["target destroyed"]


def test_the_dracolich_disregards_damage_of_every_kind():
    table = Table({"dracolich.shields": [10] * 6, "dracolich.armor": 4})
    table.hit(MONSTER, 164)
    table.step(8)
    assert (shield_boxes(table.world, MONSTER, 0), armor_left(table.world, MONSTER)) == (10, 4)

import pytest
from space_table import MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.systems.boxes import mark


def end_of_turn(table, *rolls):
    table.run_to(table.now[0], 32)
    table.roll(*rolls)
    table.next_turn()
    return table.events("research", source="labs")[-1]


@pytest.mark.parametrize(
    ("distance", "roll", "each"), [(0, 1, 10), (0, 6, 5), (4, 3, 4), (9, 1, 1), (10, 1, 0), (8, 6, 0)]
)
def test_each_lab_gives_11_less_the_die_and_the_range(distance, roll, each):
    research = end_of_turn(Table(dummy(ahead(distance))), roll)
    assert (research["labs"], research["range"], research["roll"], research["points"]) == (4, distance, roll, 4 * each)
    assert (research["turn"], research["impulse"]) == (1, 32)


def test_labs_use_the_closest_approach_of_the_turn():
    table = Table(monster(ahead(5), "claws"))
    assert end_of_turn(table, 2)["range"] == 0
    assert table.world.distance(SHIP, MONSTER) == 10


def test_the_closest_approach_starts_afresh_each_turn_and_the_data_adds_up():
    table = Table(dummy(ahead(-1)) | {"ship.speed": 3})
    end_of_turn(table, 1)
    end_of_turn(table, 1)
    assert table.column("range", "research") == [1, 4]
    assert table.column("total", "research") == [36, 60]


def test_labs_are_counted_at_the_end_of_the_turn():
    table = Table(dummy(ahead(1)))
    table.run_to(1, 31)
    mark(table.world, SHIP, "lab", 3)
    assert end_of_turn(table, 1)["points"] == 9


def test_with_no_labs_one_control_box_stands_in():
    assert end_of_turn(Table(dummy(ahead(1)) | {"ship.labs": 0}), 1)["points"] == 9


def test_with_neither_labs_nor_control_nothing_is_learned():
    gutted = {f"ship.boxes.{box}": 0 for box in ("lab", "bridge", "emergency_bridge", "auxiliary_control")}
    table = Table(dummy(ahead(1)) | gutted)
    table.next_turn()
    assert not table.events("research")


def test_labs_can_study_the_bones():
    table = Table(dummy(ahead(1)))
    table.run_to(1, 31)
    table.hit(MONSTER, 150)
    assert end_of_turn(table, 1)["points"] == 36


def test_a_squadron_pools_its_data():
    table = Table(dummy(ahead(1)) | {"units.consort": unit("test-cruiser", "ship", ahead(3))})
    assert end_of_turn(table, 1, 1)["total"] == 4 * 9 + 4 * 8

import pytest
from support.city_table import HIT, has
from support.city_table import Table as CityTable
from support.space_table import MONSTER, SHIP, Table, ahead, dummy, monster, unit

from matinee.systems.boxes import mark
from matinee.systems.space.energy.allocation import Allocation

UNDEAD = {"reconstitution": {"data_required": 20, "delay": 1}, "hit_points": 10}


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


@pytest.mark.parametrize(("lock_on_roll", "effective"), [(3, 6), (4, 9)])
def test_labs_use_effective_range(lock_on_roll, effective):
    """True range 3 with a scanner of 3 is 6, or 9 without a lock-on (D6.21)."""
    table = Table(dummy(ahead(3)) | {"ship.boxes": {"sensor": [3], "scanner": [3]}}, start=False)
    table.until(Allocation)
    table.roll(lock_on_roll)
    research = end_of_turn(table, 1)
    assert (research["range"], research["points"]) == (effective, 4 * (11 - 1 - effective))


@pytest.mark.parametrize(("away", "roll", "each"), [(1, 1, 9), (4, 3, 4), (9, 1, 1), (8, 6, 0)])
def test_each_lab_gives_11_less_the_die_and_the_range_in_the_city(away, roll, each):
    table = CityTable()
    lab, bug = table.army("car", (5, 10), labs=3), table.monster("bug", (5 + away, 10), **UNDEAD)
    table.activate(lab)
    has(table.next_round(roll).one("research"), unit=lab, target=bug, labs=3, range=away, points=3 * each)


def test_labs_need_line_of_sight():
    table = CityTable({"#": [(7, 5, 7, 15)]})
    table.monster("bug", (9, 10), **UNDEAD)
    table.activate(table.army("car", (5, 10), labs=3))
    assert not table.next_round().all("research")


def test_labs_use_the_closest_look_of_the_round_and_pool_their_data():
    table = CityTable()
    leaving, coming = table.army("car", (8, 10), labs=1), table.army("car", (19, 10), labs=2)
    table.monster("bug", (10, 10), **UNDEAD)
    table.activate(leaving).move(leaving, (1, 10)).activate(coming).move(coming, (13, 10))
    reports = table.next_round(1, 2).all("research")
    assert [(each["range"], each["total"]) for each in reports] == [(2, 8), (3, 8 + 2 * 6)]


def test_a_monsters_labs_study_bones_but_late_data_does_not_stop_the_return():
    table = CityTable()
    car, bug = table.army("car", (10, 10), **UNDEAD), table.monster("bug", (11, 10), labs=5)
    table.attack(bug, car, HIT)
    has(table.next_round(1).one("research"), unit=bug, total=45)
    assert table.next_round(1).all("reconstituted")

"""What the veteran makes of labs, data, bones and tails, on any card."""

from support.city_table import HIT, Table, line

from matinee.bots.city.veteran import CityVeteran
from matinee.systems.city.orders import Attack
from matinee.systems.reconstitution import Studied

UNDEAD = {"reconstitution": {"data_required": 50, "delay": 1}, "hit_points": 10}
LAB = {"labs": 2, "ranged": False}


def order_for(table, unit):
    return CityVeteran().choose(table.activate(unit).decision, table.world)


def test_labs_drive_up_to_bones_and_leave_before_they_rise():
    table = Table()
    lab, bug = table.army("car", (5, 10), **LAB), table.monster("bug", (15, 10), **UNDEAD)
    table.attack(table.army("soldier", (15, 2)), bug, HIT)
    table.give(order_for(table, lab))
    assert table.world.distance(lab, bug) == 1
    table.next_round(1).give(order_for(table, lab))
    assert table.world.distance(lab, bug) > 8


def test_labs_come_within_useful_range_of_a_live_subject_but_not_within_its_reach():
    table = Table()
    lab, bug = table.army("car", (2, 10), **LAB), table.monster("bug", (17, 10), **UNDEAD)
    table.give(order_for(table, lab))
    assert 3 < table.world.distance(lab, bug) < 10


def test_a_monster_goes_for_labs_only_while_they_have_something_to_learn():
    def victim(data):
        table = Table()
        table.army("car", (9, 10), hit_points=50)
        lab, bug = table.army("car", (11, 10), **LAB), table.monster("bug", (10, 10), **UNDEAD)
        table.world.get(bug, Studied).data["army"] = data
        return order_for(table, bug).target == lab

    assert victim(49) and not victim(50)


def test_a_killing_shot_is_held_when_the_data_is_about_to_come_in():
    def shoots(data):
        table = Table()
        soldier, bug = table.army("soldier", (5, 10)), table.monster("bug", (15, 10), **UNDEAD)
        table.army("car", (15, 13), **LAB)
        table.world.get(bug, Studied).data["army"] = data
        return isinstance(order_for(table, soldier), Attack)

    assert [shoots(data) for data in (0, 48, 50)] == [True, False, True]


def test_a_rocket_goes_to_the_target_without_a_tail():
    table = Table()
    soldier = table.army("soldier", (5, 10), ranged=[line("rocket", 10, projectile=True)])
    table.monster("bug", (9, 10), tail=True, wounds=20)
    other = table.monster("bug", (9, 14))
    assert order_for(table, soldier) == Attack(0, other)

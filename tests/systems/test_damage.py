from support.city_table import HIT, has
from support.city_table import Table as CityTable
from support.space_table import MONSTER, SHIP, Table

from matinee.ecs.schedule import schedule_of
from matinee.systems.city import schedule as city
from matinee.systems.city.orders import Attack
from matinee.systems.space import schedule as space
from matinee.systems.wounds import hit_points_left


def systems(sequence):
    return set(schedule_of(sequence).kinds)


def test_a_blow_meets_the_shield_then_the_armor_then_the_hull():
    table = Table({"ship.armor": 5})
    table.hit(SHIP, 28, facing=2)
    (damage,) = table.events("damage")
    assert (damage["absorbed"], damage["taken"]) == ({"shield": 20, "armor": 5, "resistance": 0}, 3)
    assert len(table.events("internal")) == 3


def test_a_monster_given_a_shield_and_armor_has_them():
    table = Table({"dracolich.shields": [10] * 6, "dracolich.armor": 4})
    table.hit(MONSTER, 20)
    assert hit_points_left(table.world, MONSTER) == 144


def test_both_games_run_the_same_system_classes():
    shared = {system.__name__ for system in systems(city.SEQUENCE) & systems(space.SEQUENCE)}
    assert shared >= {
        *("Shield", "ArmorPlating", "Resistance", "TailDefense"),
        *("ClosestApproach", "LabResearch", "FallToBones", "Reconstitute", "Awaken"),
    }


def test_a_blow_meets_shield_then_armor_then_resistance():
    table = CityTable()
    truck = table.army("truck", (10, 10), (9, 10), shields=2, armor=3, damage_resistance=4)
    table.attack(table.monster("bug", (11, 10)), truck, HIT, 11)
    has(table.one("damage"), absorbed={"shield": 2, "armor": 3, "resistance": 4}, taken=1)
    table.give(Attack(1, truck), HIT, 10)
    has(table.one("damage"), absorbed={"shield": 0, "armor": 0, "resistance": 0}, taken=10)

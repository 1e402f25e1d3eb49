import pytest
from support.city_table import HIT, has
from support.city_table import Table as CityTable
from support.space_positions import BEARERS, absorbed, with_traits
from support.space_table import SHIP, Table

from matinee.systems.armor import armor_left

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_armor_is_one_pool(bearer):
    table = with_traits(bearer, armor=3)
    for facing in (0, 1):
        table.hit(bearer, 2, facing=facing, skips=("shield",))
    assert absorbed(table, "armor") == [2, 1]


def test_armor_is_one_pool_for_all_directions():
    table = Table({"ship.armor": 5})
    table.hit(SHIP, 33, facing=0)
    table.hit(SHIP, 23, facing=3)
    assert [absorbed["armor"] for absorbed in table.column("absorbed", "damage")] == [3, 2]
    assert armor_left(table.world, SHIP) == 0


def test_a_shield_and_armor_work_in_the_city_as_they_do_in_space():
    table = CityTable()
    table.attack(table.monster("bug", (5, 5)), table.army("car", (6, 5), shields=[4], armor=3), HIT)
    has(table.one("damage"), absorbed={"shield": 4, "armor": 3, "resistance": 0}, taken=3)

import pytest
from support.city_table import HIT, MISS, Table, has

from matinee.systems.city.orders import Attack


@pytest.mark.parametrize(("first_roll", "same_target", "damage"), [(HIT, True, 25), (MISS, True, 10), (HIT, False, 10)])
def test_rend_adds_to_the_second_hit_on_one_enemy(first_roll, same_target, damage):
    table = Table()
    bug, one, other = table.monster("bug", (5, 5), rend=15), table.army("car", (6, 5)), table.army("car", (4, 5))
    table.attack(bug, one, first_roll)
    has(table.give(Attack(1, one if same_target else other), HIT).one("attack"), damage=damage)

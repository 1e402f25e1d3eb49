import pytest
from support.city_table import Table, has, line


@pytest.mark.parametrize(("roll", "hit"), [(9, False), (10, True)])
def test_a_hit_is_a_d20_and_the_bonus_at_least_equal_to_armor_class(roll, hit):
    table = Table()
    attack = table.attack(table.army("soldier", (2, 5)), table.monster("bug", (25, 5)), roll)
    has(attack, roll=roll, bonus=5, defense=15, range=23, hit=hit, damage=10 * hit)
    assert len(table.all("damage")) == hit


@pytest.mark.parametrize(("roll", "ac", "damage"), [(1, 0, 0), (20, 40, 20)])
def test_a_natural_1_always_misses_and_a_natural_20_always_hits_for_double(roll, ac, damage):
    table = Table()
    attack = table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), figure={"ac": ac}), roll)
    has(attack, hit=roll == 20, critical=roll == 20, damage=damage)


def test_a_critical_with_10_magic_plus_5_fire_deals_25():
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("wand", 10, type="magic", plus=5, plus_type="fire")])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=5), 20)
    has(table.one("damage"), taken=25)

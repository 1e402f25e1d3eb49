from support.city_table import Table, has


def test_a_ray_is_a_ranged_attack():
    table = Table()
    bug = table.monster("bug", (5, 5), ray={"damage": 15, "bonus": 7})
    has(table.attack(bug, table.army("soldier", (25, 5)), 8, slot=2), look="ray", hit=True, damage=15)

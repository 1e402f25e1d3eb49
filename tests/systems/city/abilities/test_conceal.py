from support.city_table import Table, has


def test_a_natural_20_and_then_a_failed_conceal_roll_misses():
    table = Table()
    has(table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), conceal=6), 20, 5), hit=False)
    assert table.story() == ["attack", "conceal"]

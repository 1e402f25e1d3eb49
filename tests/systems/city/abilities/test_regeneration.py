from support.city_table import Table, has


def test_regeneration_heals_at_the_start_of_its_turn_up_to_full():
    table = Table()
    bug = table.monster("bug", (5, 5), regeneration=10, wounds=15)
    has(table.activate(bug).one("heal"), amount=10, hp=95)
    has(table.activate(bug).one("heal"), amount=5, hp=100)
    assert not table.activate(bug).all("heal")

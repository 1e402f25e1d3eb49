from support.bot_trials import veteran
from support.city_table import Table


def test_a_trampler_walks_through_a_crowd():
    table = Table()
    titan, _ = table.monster("titan", (10, 4), trample=20), [table.army("car", (8, y)) for y in (4, 5, 6)]
    assert len(table.give(veteran(table, titan), 1, 1, 1).all("attack")) == 3

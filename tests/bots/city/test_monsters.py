from support.bot_trials import veteran
from support.city_table import Table

from matinee.bots.built_in import make_bot


def test_a_veteran_that_no_squeeze_can_free_gets_out_of_the_line_of_fire():
    table = Table({"#": [(8, 0, 16, 4), (8, 6, 16, 19)]})
    brute, car = table.monster("brute", (6, 5)), table.army("car", (20, 5))
    assert table.world.board.in_sight(table.world, car, brute)
    table.activate(brute).give(make_bot("veteran", "city", "monsters", 1).choose(table.decision, table.world))
    assert not table.world.board.in_sight(table.world, car, brute)


def test_a_monster_breathes_on_a_crowd():
    table = Table()
    bug, _ = table.monster("bug", (10, 5), breath_weapon=15), table.army("soldier", (11, 5))
    crowd = [table.army("soldier", (6, y)) for y in (4, 5, 6)]
    order = veteran(table, bug)
    assert order.slot == 2 and order.target in crowd


def test_a_monster_closes_in_behind_a_building():
    table = Table({"#": [(14, 6, 15, 8)]})
    bug, soldier = table.monster("bug", (28, 5)), table.army("soldier", (2, 5))
    table.give(veteran(table, bug))
    assert table.world.distance(bug, soldier) <= 17
    assert not table.world.board.in_sight(table.world, soldier, bug)


def test_a_monster_with_reach_strikes_twice_rather_than_step_up_to_strike_once():
    table = Table()
    brute = table.monster("brute", (10, 10), reach=2)
    truck = table.army("truck", (13, 10), (14, 10), figure={"ac": 24})
    table.army("soldier", (10, 15), figure={"ac": 5}, hit_points=10)
    assert veteran(table, brute).target == truck

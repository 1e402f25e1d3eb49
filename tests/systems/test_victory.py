import pytest
from support.city_positions import sit_out
from support.city_table import HIT, has
from support.city_table import Table as CityTable
from support.space_table import MONSTER, SHIP, Table, ahead, unit

from matinee.systems.city.orders import Attack

EVERYTHING = 500


def ending(table):
    return [(event["winner"], event["reason"]) for event in table.events("end")]


def test_losing_the_ship_is_defeat():
    table = Table()
    table.hit(SHIP, EVERYTHING)
    assert ending(table) == [("dracolich", "elimination")]
    assert table.battle.next_decision() is None


def test_a_shuttle_does_not_keep_its_side_in_the_battle():
    table = Table({"units.boat": unit("shuttle", "ship", ahead(4))})
    table.hit(SHIP, EVERYTHING)
    assert ending(table) == [("dracolich", "elimination")]


def test_a_squadron_fights_until_its_last_ship_is_gone():
    table = Table({"units.consort": unit("test-cruiser", "ship", ahead(4))})
    table.hit(SHIP, EVERYTHING)
    assert not ending(table)
    table.hit(3, EVERYTHING)
    assert ending(table) == [("dracolich", "elimination")]


def test_both_destroyed_for_good_in_one_step_is_a_draw():
    table = Table({"dracolich.data_required": 0})
    table.hit_later(MONSTER, EVERYTHING)
    table.hit(SHIP, EVERYTHING)
    assert ending(table) == [(None, "draw")]


def test_bones_that_will_reform_outlast_the_ship():
    table = Table()
    table.hit_later(MONSTER, EVERYTHING)
    table.hit(SHIP, EVERYTHING)
    assert ending(table) == [("dracolich", "elimination")]


def test_a_battle_is_unfinished_after_60_turns():
    table = Table({"ship.weapons": False})
    table.run_to(61, 0)
    assert ending(table) == [(None, "unfinished")]
    assert table.now == (60, 32)


@pytest.mark.parametrize(("hit_points", "dice"), [(10, [HIT]), (20, [HIT, 1])])
def test_destroying_or_routing_off_the_last_enemy_wins(hit_points, dice):
    table = CityTable(bystanders=False)
    table.attack(table.army("soldier", (2, 19)), table.monster("bug", (25, 19), hit_points=hit_points), *dice)
    has(table.one("end"), winner="army", reason="elimination")


def test_both_sides_falling_together_is_a_draw():
    table = CityTable(bystanders=False)
    soldier, bug = (
        table.army("soldier", (4, 5), hit_points=10),
        table.monster("bug", (5, 5), hit_points=10, death_burst=10),
    )
    has(table.activate(soldier).give(Attack(0, bug), HIT, 1).one("end"), winner=None, reason="draw")


def test_a_battle_at_its_turn_limit_is_unfinished():
    table = CityTable(turn_limit=3)
    table.army("soldier", (2, 2)), table.monster("bug", (15, 10))
    has(sit_out(table), turn=3, winner=None, reason="unfinished")

from space_table import MONSTER, SHIP, Table, ahead, unit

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

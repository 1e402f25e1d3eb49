from support.city_positions import passing_a_bug, wall
from support.city_table import HIT, MISS, Table, has, path

from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.orders import Attack, Hold

OVER_A_FRIEND = (3, 3), (4, 2), (5, 1), (6, 0)


def test_leaving_a_threatened_square_provokes_one_attack_from_each_enemy_where_it_happens():
    table = Table()
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (6, 6))
    has(table.activate(soldier).move(soldier, (8, 5)).one("move"), at=(5, 5), cost=3, continued=False)
    assert table.give(Attack(0, soldier), HIT).story() == ["attack", "damage", "move"]
    has(table.one("attack"), unit=bug, opportunity=True, range=1)
    has(table.one("move"), path=path((5, 5), (8, 5)), cost=3, continued=True)


def test_three_movers_passing_one_enemy_provoke_three_attacks():
    table = Table()
    bug, soldiers = table.monster("bug", (6, 6)), [table.army("soldier", (5, y)) for y in (5, 6, 7)]
    for soldier in soldiers:
        table.activate(soldier).move(soldier, (2, table.squares(soldier)[0][1]))
        has(table.give(Attack(0, soldier), MISS).one("attack"), unit=bug, turn=1)


def test_an_attack_of_opportunity_is_optional_and_can_stop_the_move():
    table = Table()
    soldier, _ = table.army("soldier", (5, 5), hit_points=10), table.monster("bug", (6, 6))
    assert table.activate(soldier).move(soldier, (9, 5)).give(Hold()).one("move")["at"] == (6, 5)
    assert table.give(Attack(0, soldier), HIT).story() == ["attack", "damage", "destroyed"]


def test_vehicles_reach_and_corners_give_no_attack_of_opportunity():
    table = Table({"#": [(5, 4)]})
    bug = table.monster("bug", (5, 5))
    table.army("car", (4, 6)), table.army("soldier", (3, 5), reach=2), table.army("soldier", (4, 4))
    assert table.activate(bug).move(bug, (9, 5)).one("move")["at"] == (9, 5)


def test_leaving_a_friends_square_provokes_one_attack():
    table, soldier, bug = passing_a_bug()
    assert table.give(Move(OVER_A_FRIEND)).decision == Opportunity("monsters", bug, soldier)
    assert table.give(Attack(0, soldier), HIT).story() == ["attack", "damage", "move"]
    has(table.one("attack"), opportunity=True, range=1, passing=((4, 2),))
    has(table.one("move"), path=OVER_A_FRIEND, cost=4)


def test_an_enemy_that_holds_is_asked_again_at_each_square_that_is_left():
    table = Table()
    soldier, bug = table.army("soldier", (3, 5)), table.monster("bug", (6, 6))
    table.army("car", (5, 5)), table.army("car", (6, 5))
    table.activate(soldier).move(soldier, (9, 5))
    for x in (5, 6, 7):
        assert (table.decision, table.squares(soldier)) == (Opportunity("monsters", bug, soldier), ((x, 5),))
        table.give(Hold())
    assert table.squares(soldier) == ((9, 5),)


def test_a_mover_destroyed_there_falls_on_the_last_square_that_it_held_alone():
    table, soldier, _ = passing_a_bug(hit_points=10, death_burst={"name": "bang", "damage": 10, "radius": 1})
    table.give(Move(OVER_A_FRIEND)).give(Attack(0, soldier), HIT, 20)
    has(table.one("area"), toward=(3, 3))
    assert not table.all("move")


def test_a_mover_routed_there_runs_from_the_last_square_that_it_held_alone():
    table, soldier, _ = passing_a_bug(hit_points=20)
    table.give(Move(OVER_A_FRIEND)).give(Attack(0, soldier), HIT, 1)
    assert (table.one("move")["mode"], table.one("move")["path"][0]) == ("rout", (3, 3))


def test_leaving_a_trampled_victims_square_provokes_an_attack():
    table = Table()
    bug = table.monster("bug", (7, 3), trample={"damage": 10, "dc": 15})
    table.army("car", (6, 3), figure={"size": "small"})
    guard = table.army("soldier", (5, 2))
    table.activate(bug).give(Move(((7, 3), (6, 3), (5, 4), (4, 5))))
    assert table.decision == Opportunity("army", guard, bug)
    table.give(Attack(2, bug), MISS, 20)
    assert [(attack["unit"], attack["opportunity"]) for attack in table.all("attack")] == [(guard, True), (bug, False)]
    assert table.squares(bug) == ((4, 5),)


def test_a_squeezed_figure_provokes_an_attack():
    table = Table(wall(1, thick=2) | {".": [(9, 4)]})
    brute, guard = table.monster("brute", (6, 5)), table.army("soldier", (9, 4))
    assert table.activate(brute).move(brute, (10, 5)).decision == Opportunity("army", guard, brute)
    has(table.give(Attack(2, brute), MISS).one("attack"), passing=((8, 5), (9, 5)), range=1)
    assert table.squares(brute)[0] == (10, 5)

import pytest
from city_table import HIT, MISS, Table, has

from matinee.ecs.city.orders import Attack, Hold
from matinee.systems.city.opportunity import Opportunity


@pytest.mark.parametrize(("wounds", "dice"), [(35, ()), (40, (20,))])
def test_falling_to_exactly_half_hit_points_calls_for_a_morale_save(wounds, dice):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=wounds), HIT, *dice)
    assert len(table.all("morale")) == len(dice)


@pytest.mark.parametrize(("roll", "passed"), [(14, False), (15, True)])
def test_morale_is_a_d20_plus_level_plus_commander_3_against_20(roll, passed):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40), HIT, roll)
    has(table.one("morale"), roll=roll, bonus=5, passed=passed)
    assert len(table.all("routed")) == (not passed)


def test_there_is_one_morale_save_a_battle():
    table = Table()
    bug = table.monster("bug", (9, 5), wounds=40)
    table.attack(table.army("soldier", (2, 5)), bug, HIT, 20)
    assert table.give(Attack(1, bug), HIT).story() == ["attack", "damage"]


def test_the_fearless_never_roll():
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40, fearless=True), HIT)
    assert table.story() == ["attack", "damage"]


@pytest.mark.parametrize(("rating", "bonus"), [(2, 5), (6, 8)])
def test_a_monster_commander_counts_at_any_distance_if_it_is_better_than_3(rating, bonus):
    table = Table()
    table.monster("bug", (28, 18), commander=rating)
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=40), HIT, 20)
    has(table.one("morale"), bonus=bonus)


def test_a_commander_counts_while_it_routs_and_not_once_it_is_gone():
    table = Table()
    soldier, commander = table.army("soldier", (2, 5)), table.monster("bug", (5, 9), commander=6, hit_points=20)
    one, other = table.monster("bug", (9, 3), wounds=40), table.monster("bug", (9, 1), wounds=40)
    table.attack(soldier, commander, HIT, 1)
    has(table.give(Attack(1, one), HIT, 20).one("morale"), bonus=8)
    table.attack(soldier, commander, HIT)
    has(table.give(Attack(1, other), HIT, 20).one("morale"), bonus=5)


def test_the_army_has_commander_3_whoever_else_is_on_the_board():
    table = Table()
    table.army("bug", (2, 2), commander=6)
    table.attack(table.monster("bug", (6, 5), commander=6), table.army("soldier", (5, 5), wounds=40), HIT, 20)
    has(table.one("morale"), bonus=5)


@pytest.fixture
def routed():
    table = Table()
    soldier = table.army("soldier", (26, 0), wounds=40)
    table.attack(table.monster("bug", (27, 0)), soldier, HIT, 1)
    return table, soldier


def test_a_router_runs_twice_its_speed_for_its_own_exit_at_once(routed):
    table, soldier = routed
    assert table.story() == ["attack", "damage", "morale", "routed", "move"]
    has(table.one("move"), unit=soldier, mode="rout", cost=12)
    assert table.squares(soldier)[0][0] == 14


def test_a_router_that_rallies_does_nothing_more_that_turn(routed):
    table, soldier = routed
    assert table.activate(soldier, 15).story() == ["activate", "rally", "rallied"]
    assert not table.is_acting(soldier)
    assert table.activate(soldier).is_acting(soldier)


def test_a_router_that_fails_to_rally_runs_again_and_is_eliminated_at_its_exit(routed):
    table, soldier = routed
    assert table.activate(soldier, 14).story() == ["activate", "rally", "move"]
    assert table.activate(soldier, 14).story() == ["activate", "rally", "move", "fled"]
    has(table.one("move"), at=(0, 0))


def test_a_router_goes_round_buildings_and_does_not_leave_by_the_enemys_exit():
    table = Table({"#": [(25, 16, 29, 17)]})
    soldier = table.army("soldier", (29, 19), wounds=40)
    table.attack(table.monster("bug", (29, 18)), soldier, HIT, 1)
    assert not table.all("fled")
    assert table.squares(soldier)[0][0] < 25


def test_the_enemy_that_causes_a_rout_gets_no_attack_of_opportunity_but_its_ally_does():
    table = Table()
    soldier, cause, ally = (
        table.army("soldier", (26, 5), wounds=40),
        table.monster("bug", (27, 5)),
        table.monster("bug", (27, 6)),
    )
    table.attack(cause, soldier, HIT, 1)
    assert table.decision == Opportunity("monsters", ally, soldier)
    assert table.give(Attack(0, soldier), MISS).story() == ["attack", "move"]


def test_a_unit_routed_on_its_way_turns_back_and_loses_its_turn():
    table = Table()
    soldier, _ = table.army("soldier", (20, 0), wounds=40), table.monster("bug", (22, 1))
    table.activate(soldier).move(soldier, (25, 0)).give(Attack(0, soldier), HIT, 1)
    has(table.one("move"), mode="rout")
    assert table.squares(soldier)[0][0] == 9
    assert not table.is_acting(soldier)


def test_a_router_threatens_nobody(routed):
    table, soldier = routed
    x, y = table.squares(soldier)[0]
    bug = table.monster("bug", (x, y + 1))
    assert table.activate(bug).move(bug, (x, y + 5)).one("move")["at"] == (x, y + 5)


def test_a_router_cut_off_from_its_exit_gets_as_near_as_it_can():
    table = Table({"#": [(0, 1, 9, 1)]})
    soldier, _ = table.army("soldier", (8, 0), wounds=40), table.monster("bug", (3, 0))
    table.attack(table.monster("bug", (9, 0)), soldier, HIT, 1)
    assert table.squares(soldier) == ((4, 0),)
    assert not table.give(Hold()).all("fled")

from support.city_positions import routed_soldier, wall
from support.city_table import HIT, MISS, Table, has

from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.movement.rout import path_to_exit
from matinee.systems.city.orders import Attack, Hold


def test_a_router_runs_twice_its_speed_for_its_own_exit_at_once():
    table, soldier = routed_soldier()
    assert table.story() == ["attack", "damage", "morale", "routed", "move"]
    has(table.one("move"), unit=soldier, mode="rout", cost=12)
    assert table.squares(soldier)[0][0] == 14


def test_a_router_that_rallies_does_nothing_more_that_turn():
    table, soldier = routed_soldier()
    assert table.activate(soldier, 15).story() == ["activate", "rally", "rallied"]
    assert not table.is_acting(soldier)
    assert table.activate(soldier).is_acting(soldier)


def test_a_router_that_fails_to_rally_runs_again_and_is_eliminated_at_its_exit():
    table, soldier = routed_soldier()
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


def test_a_router_cut_off_from_its_exit_gets_as_near_as_it_can():
    table = Table({"#": [(0, 1, 9, 1)]})
    soldier, _ = table.army("soldier", (8, 0), wounds=40), table.monster("bug", (3, 0))
    table.attack(table.monster("bug", (9, 0)), soldier, HIT, 1)
    assert table.squares(soldier) == ((4, 0),)
    assert not table.give(Hold()).all("fled")


def test_a_router_squeezes_toward_its_exit():
    table = Table(wall(1))
    assert path_to_exit(table.world, table.monster("brute", (5, 5)))[-1][0] > 8

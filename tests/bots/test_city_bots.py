import pytest
from city_table import MISS, Table, line, play

from matinee.bots.city.cadet import CadetPlayer
from matinee.bots.city.veteran import VeteranPlayer
from matinee.ecs.city.orders import Attack, Board, Charge, Dismount, Move
from matinee.ecs.city.squares import gap
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.cover import has_ranged_cover

SLOW = {"speed": 3}


def veteran(table, unit):
    return VeteranPlayer().choose(table.activate(unit).decision, table.world)


def test_a_tank_stands_still_and_fires_both_guns():
    table = Table()
    tank, bug = table.army("tank", (5, 5), (4, 5)), table.monster("bug", (9, 5))
    assert veteran(table, tank) == Attack(1, bug)
    assert VeteranPlayer().choose(table.give(Attack(1, bug), MISS).decision, table.world) == Attack(0, bug)


def test_the_veteran_concentrates_on_the_wounded_and_the_cadet_shoots_at_the_nearest():
    table = Table()
    soldier, near, hurt = (
        table.army("soldier", (2, 5)),
        table.monster("bug", (9, 2)),
        table.monster("bug", (12, 9), wounds=40),
    )
    assert veteran(table, soldier).target == hurt
    assert CadetPlayer().choose(table.decision, table.world).target == near


def test_a_mortar_does_not_shell_its_own_side():
    table = Table()
    mortar, _, _ = table.army("mortar", (2, 5)), table.monster("bug", (9, 5)), table.army("car", (9, 6))
    clear = table.monster("bug", (15, 2))
    assert veteran(table, mortar) == Attack(0, clear)


def test_a_short_range_weapon_closes_to_its_longest_range_and_takes_cover_there():
    table = Table()
    soldier, bug = table.army("soldier", (10, 10), ranged=[line("rocket", 10, range=6)]), table.monster("bug", (20, 10))
    table.army("truck", (15, 11), (15, 12))
    table.give(veteran(table, soldier))
    assert gap(table.squares(soldier), table.squares(bug)) == 6
    assert has_ranged_cover(table.world, bug, soldier)


def test_soldiers_with_no_shot_form_a_line_that_covers_the_way_in():
    table = Table({"#": [(14, 0, 20, 14)]})
    soldiers, _ = [table.army("soldier", (x, 12)) for x in (2, 5, 8)], table.monster("bug", (22, 9))
    for soldier in soldiers:
        table.give(veteran(table, soldier))
    places = [table.squares(soldier) for soldier in soldiers]
    assert all(min(gap(place, other) for other in places if other != place) == 1 for place in places)
    assert all(y >= 13 for ((_, y),) in places)


def test_slow_troops_far_from_the_fight_board_are_driven_up_and_get_off():
    table = Table({"#": [(6, 0, 25, 16)]})
    car, soldier = table.army("car", (2, 2), ranged=False), table.army("soldier", (2, 3), figure=SLOW)
    bug, orders = table.monster("bug", (28, 2)), []
    for unit in (soldier, car) * 6:
        table.world.emit("save")  # a fight elsewhere, so that nobody grows restless
        table.give(order := veteran(table, unit))
        orders.append((unit, type(order)))
        if isinstance(order, Dismount):
            break
    assert orders[:2] == [(soldier, Board), (car, Move)]
    assert orders[-1] == (soldier, Dismount)
    assert table.squares(soldier)[0][0] > 15 and table.world.distance(soldier, bug) > 1


def test_a_monster_charges_when_it_can():
    table = Table()
    bug, soldier = table.monster("bug", (15, 5)), table.army("soldier", (4, 5))
    assert veteran(table, bug) == Charge(soldier)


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


def test_a_trampler_walks_through_a_crowd():
    table = Table()
    titan, _ = table.monster("titan", (10, 4), trample=20), [table.army("car", (8, y)) for y in (4, 5, 6)]
    assert len(table.give(veteran(table, titan), 1, 1, 1).all("attack")) == 3


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_the_veteran_seeks_out_an_enemy_that_never_moves(side):
    battle, bot = Battle(load_scenario("manhattan"), "test", 1), VeteranPlayer()
    while decision := battle.next_decision():
        battle.give(bot.choose(decision, battle.world) if decision.side == side else decision.default(battle.world))
    assert (battle.world.events[-1]["winner"], battle.world.events[-1]["reason"]) == (side, "elimination")


@pytest.mark.parametrize("side", ["army", "monsters"])
def test_the_veteran_beats_random(side):
    scenario, bots = load_scenario("manhattan"), {"army": "random", "monsters": "random", side: "veteran"}
    assert sum(play(Battle(scenario, "test", seed), seed, **bots)[-1]["winner"] == side for seed in range(8)) >= 6

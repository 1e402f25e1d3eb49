"""The city shows the threat, asks for no empty orders, and keeps its panels in step with the picture."""

import time
from itertools import combinations

import pytest
from support.city_player import Commander
from support.city_table import HIT, Table, line

from matinee.play.battle_statistics import figures
from matinee.play.city.advice import turn_advice
from matinee.play.city.ground_tips import about_ground
from matinee.play.city.previews import about_unit
from matinee.play.city.reach import reach_of
from matinee.play.city.recap import recap
from matinee.play.city.roster import entries
from matinee.play.city.turn import Turn
from matinee.play.game import Game, humans_for
from matinee.play.hint_settings import hints_are_wanted
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.board import terrain
from matinee.systems.city.components import SIDES, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, Round, UnitChoice
from matinee.systems.unit_names import unit_names

WALL = {"#": [(22, 0, 22, 17)]}  # It hides the east of the map from the north-west.
ARMY_FIRST = (20, 1)


def seated(stage, table, side="army", humans=SIDES):
    table.next_round()
    table.world.resource(Round).side, table.world.decisions[:] = side, [UnitChoice(side)]
    return Commander(stage, Game(table.battle, humans, {}))


def events(player, kind, unit=None):
    return [each for each in player.game.events if each["type"] == kind and unit in (None, each.get("unit"))]


def row(player, unit):
    timeline = player.live.timeline
    return next(each for each in entries(timeline, player.live.now, timeline.actors[unit].side) if each.unit == unit)


def reach(table, enemy, probe):
    table.next_round()
    found, grid = reach_of(table.world.clone(), enemy, probe), terrain(table.world).grid
    return set(grid.squares(found.moves)), set(grid.squares(found.strikes)), found.targets


def test_a_monster_reaches_as_far_as_it_can_move_and_strike_or_charge_the_nearest():
    table = Table(bystanders=False)
    bug, soldier = table.monster("bug", (20, 10)), table.army("soldier", (7, 10))
    table.army("soldier", (1, 1))
    moves, strikes, targets = reach(table, bug, soldier)
    assert ((8, 10) in moves, (6, 10) in moves) == (True, False)  # Its speed is 6, so a double move is 12.
    assert ((7, 10) in strikes, (6, 10) in strikes, targets) == (True, False, [soldier])


def test_a_nearer_unit_screens_the_rest_from_a_charge_but_not_from_a_move_and_a_blow():
    table = Table(bystanders=False)
    bug, soldier = table.monster("bug", (20, 10)), table.army("soldier", (10, 10))
    screen = table.army("soldier", (24, 10))
    _, strikes, targets = reach(table, bug, soldier)
    assert ((13, 10) in strikes, (12, 10) in strikes, targets) == (True, False, [screen])


def test_a_gun_reaches_what_it_can_see_after_a_single_move():
    table = Table({"#": [(10, 0, 12, 12)]}, bystanders=False)
    soldier, hidden, exposed = (
        table.army("soldier", (8, 8)),
        table.monster("bug", (13, 1)),
        table.monster("bug", (20, 14)),
    )
    _, strikes, targets = reach(table, soldier, hidden)
    assert ((13, 1) in strikes, (20, 14) in strikes, targets) == (False, True, [exposed])


def test_the_reach_key_goes_through_the_enemies_from_the_nearest(stage):
    table = Table(bystanders=False)
    table.army("soldier", (4, 10))
    far, near = table.monster("bug", (28, 18)), table.monster("bug", (9, 10))
    player = seated(stage, table)
    player.game_ui.context.camera.close = True
    player.press("v")
    assert not player.game_ui.context.camera.is_low
    threats, name = player.game_ui.threats, player.game_ui.context.names
    for _ in range(500):
        if player.frame().game_ui.threats.reach:
            break
        time.sleep(0.01)
    assert f"It could attack {name[1]}." in player.card
    assert [threats.pinned, player.press("v") and threats.pinned, player.press("v") and threats.pinned] == [
        near,
        far,
        None,
    ]
    assert player.game_ui.context.camera.is_low


def test_the_ground_is_explained_by_the_rules_in_force():
    rules = {"garden_dc": 15, "poison_damage": 10, "circle_bonus": 3}
    table = Table({"g": [(5, 5)], "o": [(6, 5)], "%": [(7, 5)]}, rules=rules)
    soldier = table.army("soldier", (1, 1))
    garden, circle, rubble, street = (
        " ".join(about_ground(table.world, (x, 5), soldier, {soldier: "Able"})) for x in range(5, 9)
    )
    assert all(words in garden for words in ("DC 15", "10 damage", "Able is 60%"))  # At level 2 it needs a 13.
    assert ("+3" in circle, "costs 2, or 3 diagonally" in rubble, street) == (True, True, "")


def test_health_bars_never_overlap_and_every_enemy_has_a_bar_or_a_marker(stage):
    table = Table(WALL, bystanders=False)
    ours = [table.army("soldier", (x, y)) for x in (4, 5) for y in (9, 10)]
    bug = table.monster("bug", (28, 2))
    bars = seated(stage, table).game_ui.bars
    assert set(bars) == {*ours, bug}
    assert all(one.gap(other) > 0 for one, other in combinations(bars.values(), 2))


def test_units_that_are_sent_go_by_double_moves_over_several_rounds(stage):
    table = Table(WALL, bystanders=False)
    sent, left = table.army("soldier", (2, 2)), table.army("soldier", (1, 1))
    table.monster("bug", (28, 1))
    player = seated(stage, table).press("j")
    player.game_ui.group.toggle(left)
    player.game_ui.standing.send(player.game_ui.group.party, (20, 2))
    player.press("escape")
    player.wait()
    assert [move["cost"] for move in events(player, "move")] == [12]
    table.world.dice.scripted.extend(ARMY_FIRST)
    player.press("n", "n", "enter")  # Each side ends its round, and the Army goes first in the next.
    assert player.game.world.get(sent, Place).squares == ((20, 2),)
    assert (events(player, "move", left), player.game_ui.standing.marches) == ([], {})


def test_a_click_sends_everyone_and_undo_takes_the_order_back(stage):
    table = Table(WALL, bystanders=False)
    ours = [table.army("soldier", (4, 10)), table.army("soldier", (4, 11))]
    table.monster("bug", (28, 1))
    player = seated(stage, table)
    before = list(player.game.events)
    player.press("j").click((7, 10))
    assert [move["unit"] for move in events(player, "move")] == ours
    assert events(player, "move")[0]["at"] == (7, 10)
    assert (player.undo().game.events, player.game_ui.standing.marches) == (before, {})


@pytest.mark.parametrize(("armed", "words"), [(True, "it could attack"), (False, "could attack it")])
def test_a_unit_on_its_way_stops_to_ask(stage, armed, words):
    table = Table({"#": [(6, 0, 6, 17)]}, bystanders=False)
    unit = table.army("soldier", (1, 8), **({} if armed else {"ranged": [], "melee": []}))
    table.monster("bug", (16, 19))
    player = seated(stage, table)
    player.game_ui.standing.send([unit], (20, 5))
    player.wait()
    table.world.dice.scripted.extend(ARMY_FIRST)
    player.press("n", "n")  # The monsters could attack, so they are asked twice.
    if isinstance(player.game.decision, FirstOrSecond):
        player.press("enter")
    assert (len(events(player, "move")), player.game.decision) == (1, UnitChoice("army"))
    assert words in player.ui.notice


def test_a_passenger_is_skipped_only_if_it_cannot_get_off(stage):
    for end, asked in (((16, 10), False), ((8, 10), True)):
        table = Table(WALL, bystanders=False)
        car = table.army("car", (4, 10))
        rider, _ = table.passenger(car), table.monster("bug", (28, 1))
        player = seated(stage, table)
        player.game.give(Activate(car))
        player.game.give(Move(tuple((x, 10) for x in range(4, end[0] + 1))))
        assert player.frame().wait().game.decision == UnitChoice("army" if asked else "monsters")
        assert bool(events(player, "activate", rider)) != asked


def test_ending_the_round_asks_again_before_it_wastes_an_attack(stage):
    table = Table(bystanders=False)
    ours = [table.army("soldier", (4, y)) for y in (9, 10)]
    table.monster("bug", (28, 10))
    player = seated(stage, table).press("n")
    assert ("2 units could still attack" in player.ui.notice, events(player, "activate")) == (True, [])
    assert [each["unit"] for each in events(player.press("n"), "activate")] == ours
    assert player.game.decision == UnitChoice("monsters")


def test_the_roster_waits_for_the_blow_and_lists_a_lost_passenger(stage):
    table = Table(bystanders=False)
    car, bug = table.army("car", (5, 10), hit_points=5), table.monster("bug", (6, 10))
    rider, other = table.passenger(car), table.army("soldier", (6, 11))
    player = seated(stage, table, "monsters")
    table.world.dice.scripted.append(HIT)
    player.game.give(Activate(bug))
    player.game.give(Attack(0, car))
    player.frame(0.01)
    assert not player.game.world.exists(car)
    assert (row(player, car).health, row(player, car).lost, row(player, rider).note) == (1, False, "aboard")
    player.wait()
    assert (row(player, car).note, row(player, rider).note) == ("dead", "died aboard")
    assert (row(player, bug).waiting, row(player, other).waiting) == (False, True)
    assert "is lost with" in player.ui.notice
    counted = figures(player.game.events, SIDES)
    assert (counted["Units lost"], counted["Passengers among them"]) == ([2, 0], [1, 0])


def test_moves_out_of_sight_take_under_a_second_together(stage):
    table = Table({"#": [(8, 0, 8, 17)]}, bystanders=False)
    table.army("soldier", (1, 1))
    bugs = [table.monster("bug", (28, y)) for y in (1, 3, 5, 7)]
    player = seated(stage, table, humans=["army"])
    table.world.dice.scripted.extend(ARMY_FIRST)
    player.ui.controls.press("e")
    frames = next(n for n in range(999) if player.frame(1 / 30).game.world.clock.turn == 2 and not player.live.backlog)
    assert {move["unit"] for move in events(player, "move")} == set(bugs)
    assert frames < 30


def test_a_click_while_the_enemy_is_seen_moving_says_to_wait(stage):
    table = Table(bystanders=False)
    table.army("soldier", (1, 1)), table.monster("bug", (28, 10))
    player = seated(stage, table, humans=["army"])
    table.world.dice.scripted.extend(ARMY_FIRST)
    player.ui.controls.press("e")
    while not events(player, "move"):
        player.frame(0.02)
    player.frame(0.5).ui.controls.click(640, 400)
    assert "enemy's turn" in player.frame(0.02).ui.notice
    assert player.live.backlog > 1


def test_advice_gives_the_odds_and_what_a_move_gets_clear_of():
    table = Table({"#": [(3, 11, 12, 11)]}, bystanders=False)
    soldier, bug = table.army("soldier", (5, 10)), table.monster("bug", (16, 10), hit_points=10)
    table.next_round()
    turn = Turn(table.world, soldier, names := unit_names(table.world.events), begun=False)
    words = turn_advice(turn, Attack(0, bug))
    assert "55% to hit" in words and "55% to kill" in words  # It has +5 against armor class 15.
    words = turn_advice(turn, Move(((5, 10), (4, 10), (3, 10), (2, 10))))
    assert f"to attack {names[bug]} from there at 55%" in words and f"clear of {names[bug]}" in words


def test_the_defaults_bring_the_first_chance_to_attack_within_a_minute(stage):
    game = Game.start(load_scenario("manhattan"), "manhattan", 2, ["army"], {})
    game.set_up_by_hand = False
    player, seconds = Commander(stage, game), 2.0
    assert (game.world.clock.turn, game.decision) == (1, UnitChoice("army"))
    chances = ("it could attack", "each can reach an enemy")
    while not events(player, "attack") and not any(chance in player.ui.notice for chance in chances):
        if "Advance" in player.ui.buttons or "Go first" in player.ui.buttons:
            player.ui.controls.press("h" if isinstance(game.decision, UnitChoice) else "enter")
            seconds += 2
        player.frame(0.1)
        seconds += 0.1
        assert seconds < 60


@pytest.mark.parametrize("side", ["army", "monsters", "both"])
def test_a_resumed_game_keeps_who_commands_what(tmp_path, side):
    scenario = load_scenario("manhattan")
    Game.start(scenario, "manhattan", 1, humans_for(scenario, side), {}).save(tmp_path / "a.battle")
    assert Game.resume(tmp_path / "a.battle").humans == (set(SIDES) if side == "both" else {side})


def test_each_side_has_hints_until_it_has_been_played_through(play):
    played = play("manhattan", side="army", settings={"turn_limit": 1})
    assert played.ui.hints
    while not played.game.over:
        played.game.give(played.game.advice())
    played.until(lambda: played.session.end_screen, step=2)
    assert played.window.preferences.hints_off == ["city:army"]
    assert not hints_are_wanted(played.game, played.window.preferences)
    played.game.humans = frozenset(["monsters"])
    assert hints_are_wanted(played.game, played.window.preferences)
    played.window.preferences.hints_off = ["city"]
    assert not hints_are_wanted(played.game, played.window.preferences)


def test_hints_teach_driving_and_then_aiming_by_the_keys_in_force(stage):
    table = Table({"#": [(6, 0, 6, 11)]}, bystanders=False)
    table.army("soldier", (5, 9)), table.monster("bug", (20, 10))
    player, hints = seated(stage, table), []
    player.ui.hint = hints.append
    player.ui.preferences.keys = {"fire": "k"}
    assert player.frame() and hints[-1] == "Hold W A S D to drive until it has a target, or K finds the way."
    player.game_ui.orders.turn.driven = tuple((5, y) for y in range(9, 14))
    assert player.frame() and "K moves here and aims" in hints[-1]
    assert "Enter makes this move" in player.press("n").ui.notice
    assert player.press("k") and hints[-1] == "K attacks."


def test_the_longest_card_stays_on_a_small_screen_and_off_the_panel(stage):
    table = Table(bystanders=False)
    table.army("soldier", (4, 10))
    bug = table.monster("bug", (9, 10), ranged=[line(f"very long gun that is number {n}", 5) for n in range(9)])
    player = seated(stage, table)
    player.ui.preferences.scale = 120
    context = player.frame().frame().game_ui.context
    context.cards = []
    context.show(about_unit(context.world, bug, context.names))
    (card,) = context.cards
    assert card.y >= 0 and card.y + card.height <= 600 and card.x + card.width <= context.right


def test_the_fire_key_drives_to_a_place_with_a_shot_and_orders_nothing(stage):
    table = Table({"#": [(6, 0, 6, 9)]}, bystanders=False)
    table.army("soldier", (5, 7))
    bug = table.monster("bug", (14, 10))
    player = seated(stage, table)
    player.press("f")
    assert (events(player, "move"), bool(player.game_ui.orders.turn.driven)) == ([], True)
    table.world.dice.scripted.extend([2, *ARMY_FIRST])
    player.press("f", "f")
    assert [attack["target"] for attack in events(player, "attack")] == [bug]


def test_a_recap_names_each_of_the_players_units_once_for_the_worst():
    log = [{"type": "damage", "unit": unit, "taken": 5} for unit in (1, 2, 3, 3, 4)]
    log += [{"type": "routed", "unit": 2}, {"type": "destroyed", "unit": 1}, {"type": "destroyed", "unit": 4}]
    told = recap(log, {1, 2, 3}, {1: "Jeep", 2: "Tank", 3: "Mortar", 4: "Mantis"})
    assert told == "You have lost Jeep. Tank lost its nerve and is routing. Mortar took 10 damage."

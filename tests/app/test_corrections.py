"""A corrected die keeps what still fits after it, and drops the rest."""

import pytest

from matinee.ecs.event_checks import as_json
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario

SMALL = {"warbands.army": ["tank"], "warbands.monsters": ["giant-ant"], "turn_limit": 2}


def copied_in(faces, settings=SMALL, name="manhattan"):
    scenario, left = load_scenario(name, settings), iter(faces)
    game = Game.start(scenario, name, 1, scenario.sides, {})
    game.ask_for_dice()
    game.ask = lambda die, world, is_first: next(left, None)
    game.settle(game.ask)
    while not game.over:
        game.let_bot_answer()
    return game


def logged(battle, kind):
    return [event for event in battle.world.events if event["type"] == kind]


def test_a_die_that_changes_nothing_else_drops_nothing():
    game = copied_in([15, 5, 15, 5, 15, 5])
    before, log = as_json(game.events), game.dice_log()
    correction = log.corrected(log.dice[2], 14)
    assert as_json(game.events) == before
    assert (correction.orders_dropped, correction.dice_dropped, correction.unsettled) == (0, [], None)
    assert as_json(correction.battle.world.events) == as_json(copied_in([15, 5, 14, 5, 15, 5]).events)


def test_another_winner_of_the_initiative_drops_all_that_followed():
    log = copied_in([15, 5, 15, 5, 11, 7]).dice_log()
    correction = log.corrected(log.dice[2], 2)
    assert (correction.battle.next_decision().side, correction.battle.world.clock.turn) == ("monsters", 1)
    assert (correction.orders_kept, [roll.face for roll in correction.dice_dropped][:2]) == (0, [11, 7])
    assert correction.orders_dropped > 0


@pytest.mark.parametrize("place", [0, 2])
def test_a_tie_asks_for_more_dice_and_keeps_those_before(place):
    game = copied_in([15, 5, 15, 5])
    log, more = game.dice_log(), iter([3, 18])
    game.correct(log.corrected(log.dice[place], 5))
    game.settle(lambda die, world, is_first: next(more))
    assert [list(each["rolls"].values()) for each in logged(game, "initiative")][-2:] == [[5, 5], [3, 18]]


def test_the_gardens_die_can_be_corrected():
    log = copied_in([1, 15, 5], SMALL | {"variants.garden": True}).dice_log()
    assert log.corrected(log.dice[0], 3).battle.world.events[0]["substitutions"][0]["roll"] == 3


def test_taking_back_an_order_goes_to_before_it():
    log = copied_in([15, 5, 15, 5, 11, 7]).dice_log()
    correction = log.taken_back(log.dice[4])
    assert (correction.battle.world.clock.turn, len(logged(correction.battle, "initiative"))) == (1, 2)


def test_in_space_the_same_face_again_gives_the_same_battle():
    game = copied_in([], {"turn_limit": 3}, "dracolich")
    log = game.dice_log()
    correction = log.corrected(log.dice[0], log.dice[0].roll.face)
    assert as_json(correction.battle.world.events) == as_json(game.events)
    assert len(log.dice) == game.world.dice.rolled

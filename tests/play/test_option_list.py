"""A decision that play has no panel for is asked as a list, in both games."""

import pytest
from support import asking_rules as rules
from support.city_player import Commander
from support.space_player import Captain
from support.space_table import SHIP, ahead, dummy

from matinee.play.battle_statistics import figures
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.components import SIDES
from matinee.systems.space.components import Helm
from matinee.systems.space.energy.allocation import Allocation

QUIET = {"ship.at": ahead(0), "ship.heading": "A"} | dummy(ahead(100))
FEW_UNITS = {"warbands.army": ["tank"], "warbands.monsters": ["giant-ant"]}
ESCORT = 3


def started(name, rule, settings=None):
    scenario = load_scenario(name, (QUIET if name == "dracolich" else FEW_UNITS) | (settings or {}))
    return Game.start(scenario, name, 1, scenario.sides[:1], {}, [rule])


def seated(stage, game):
    return Captain(stage, game=game).wait() if game.scenario.game == "space" else Commander(stage, game)


def at_the_wager(stage, name):
    game = started(name, rules.AskWager)
    while not isinstance(game.decision, rules.Wager):
        game.let_bot_answer()
    return seated(stage, game)


def logged(player, kind, *fields):
    return [tuple(event[field] for field in fields) for event in player.game.events if event["type"] == kind]


both_games = pytest.mark.parametrize("name", ["dracolich", "manhattan"])


@pytest.mark.parametrize(
    ("name", "keys", "stake"),
    [
        ("dracolich", ["arrow_down", "enter"], 14),  # 13 is illegal, so it is not listed.
        ("dracolich", ["arrow_left", "1"], 0),
        ("dracolich", ["arrow_right", "9"], 27),
        ("manhattan", ["enter"], rules.LUCKY),
        ("manhattan", ["arrow_down", "enter"], 14),
        ("manhattan", ["arrow_left", "arrow_left", "2"], 29),
    ],
)
def test_keys_pick_from_the_pages_of_a_list_that_opens_on_the_advice(stage, name, keys, stake):
    player = at_the_wager(stage, name)
    assert logged(player, "wager", "stake") == []
    assert logged(player.press(*keys), "wager", "stake") == [(stake,)]


@both_games
def test_the_mouse_turns_the_page_and_picks(stage, name):
    assert logged(at_the_wager(stage, name).push("Page +").push("21"), "wager", "stake") == [(21,)]


@both_games
def test_advice_goes_back_to_the_veterans_choice(stage, name):
    player = at_the_wager(stage, name).press("arrow_right")
    player.game_ui.advise(player.game.advice())
    assert player.ui.notice == 'The veteran would choose "12". Enter agrees.'
    assert logged(player.press("enter"), "wager", "stake") == [(12,)]


@both_games
def test_a_game_saved_at_a_list_resumes_there(stage, name, tmp_path):
    at_the_wager(stage, name).game.save(tmp_path / "kept.battle")
    player = seated(stage, Game.resume(tmp_path / "kept.battle", rules=[rules.AskWager]))
    assert logged(player.press("2"), "wager", "stake") == [(10,)]


def test_undo_asks_again(stage):
    captain = at_the_wager(stage, "dracolich").press("1").undo()
    assert logged(captain.press("2"), "wager", "stake") == [(10,)]


def test_only_a_commanded_ship_is_asked_and_units_go_by_their_own_names(stage):
    game = started("dracolich", rules.AskGreetings, {"squadron": ["destroyer", "destroyer"]})
    captain = Captain(stage, game=game).press("o").set_out().skip(32)
    assert captain.controller.question == rules.Greeting("ship", SHIP)
    captain.push("Greet: Destroyer 2").wait()
    assert captain.controller.question == Allocation("ship", SHIP)
    assert logged(captain, "greeting", "unit") == [(SHIP,), (ESCORT,), (ESCORT + 1,)]
    assert logged(captain, "greeting", "target")[0] == (ESCORT + 1,)


@pytest.mark.parametrize(("rule", "delay"), [(rules.OfferFlares, 0), (rules.OfferFlaresBeforeTheMoves, 1)])
def test_an_offer_on_every_impulse_is_asked_once_and_then_waits_in_the_equipment_menu(stage, rule, delay):
    captain = Captain(stage, game=started("dracolich", rule)).press("o").set_out().skip(1)
    assert (captain.now, captain.controller.question) == ((1, 1), rules.Flaring("ship", SHIP))
    captain.push("Not now").wait().skip(5)
    impulse = captain.now[1]
    assert (impulse > 5, captain.controller.question, logged(captain, "flare")) == (True, None, [])
    captain.press("i").push("Fire a flare?...", "More...", "Flare: height 17").press("enter").wait()
    assert logged(captain, "flare", "impulse", "height") == [(impulse + delay, 17)]


def test_an_offer_that_is_let_go_raises_one_alert_in_each_later_turn(stage):
    controller = Captain(stage, game=started("dracolich", rules.OfferFlares, {"turn_limit": 3})).controller
    game, asked, alerted = controller.game, [], []
    while not game.over:
        if isinstance(controller.question, rules.Flaring):
            asked.append(game.world.clock.turn)
            controller.answer(rules.Wait())
        elif controller.question:
            controller.answer(game.advice())
        else:
            if controller.pending.waiting_for(rules.Flaring):
                alerted.append(game.world.clock.turn)
            controller.cancel()
            controller.go_on()
    assert (asked, alerted) == ([1], [2, 3])


def test_an_offer_that_comes_now_and_then_is_asked_each_time(stage):
    captain = Captain(stage, game=started("dracolich", rules.OfferFlaresNowAndThen)).press("o").set_out().skip(9)
    assert captain.now == (1, 2)
    assert captain.push("Not now").skip(9).press("enter").column("impulse", "flare") == [5]


def test_a_captain_with_no_ship_left_to_steer_is_still_asked(stage):
    captain = at_the_wager(stage, "dracolich")
    captain.game.world.discard(SHIP, Helm)
    assert logged(captain.press("enter"), "wager", "stake") == [(rules.LUCKY,)]


def test_the_figures_pass_over_a_house_rules_event(stage):
    player = at_the_wager(stage, "manhattan")
    events = player.press("enter").game.events
    without = [event for event in events if event["type"] != "wager"]
    assert len(without) < len(events)
    assert figures(events, SIDES) == figures(without, SIDES)

"""Two people copy a game in from their table: they enter its dice in the window, and correct them."""

from contextlib import suppress

import pytest
from support.offscreen_play import TypingWindow, unseen_session

from matinee.ecs.events import events_of
from matinee.play.game import Game
from matinee.play.progress import counts
from matinee.play.table.dice_prompt import DicePrompt
from matinee.play.window import FrameAbandoned
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.rounds.rounds import InitiativeEvent

SMALL = {"warbands.army": ["tank"], "warbands.monsters": ["giant-ant"], "turn_limit": 3}


def initiatives(game):
    return [list(event["rolls"].values()) for event in events_of(game.events, InitiativeEvent)]


@pytest.fixture
def game():
    game = Game.start(load_scenario("manhattan", SMALL), "manhattan", 1, ("army", "monsters"), {})
    game.difficulty = "easy"
    game.ask_for_dice()
    return game


def test_the_set_up_dice_are_typed_and_a_face_that_is_not_there_is_refused(stage, game):
    window = TypingWindow(stage).typing("2 1 enter . 1 7 enter 4 5 backspace enter")
    assert DicePrompt(window).ask_for_set_up(game)
    assert initiatives(game) == [[17, 4]]
    assert any("from 1 to 20, not 21" in words for words in window.seen)
    assert "Initiative of the army for the set-up" in window.seen[0]
    assert not counts(game)


def test_a_game_left_in_the_middle_of_its_dice_resumes_there_and_can_be_corrected(stage, game, tmp_path):
    window, path = TypingWindow(stage).typing("9 enter 4 enter"), tmp_path / "a.battle"
    DicePrompt(window).ask_for_set_up(game)
    session = unseen_session(window, game, path)
    window.typing("1 2 enter .")
    with suppress(FrameAbandoned):
        while True:
            game.give(game.advice())
    session.save()
    game = Game.resume(path)
    session = unseen_session(window.typing(". 3 enter . ."), game, path)
    session.play()
    assert initiatives(game) == [[9, 4], [12, 3]]
    window.typing("f5 arrow_up arrow_up 8 enter . enter . .")
    session.play()
    assert any("The 4 becomes 8. It keeps 3 later orders. Nothing is dropped." in words for words in window.seen)
    assert initiatives(Game.resume(path)) == [[9, 8], [12, 3]]


@pytest.mark.parametrize(("name", "turns"), [("manhattan", 2), ("dracolich", 1)])
def test_enter_alone_rolls_the_seeds_own_dice_while_the_picture_keeps_up(stage, tmp_path, name, turns):
    scenario = load_scenario(name, {"turn_limit": turns})
    game, plain = (Game.start(scenario, name, 1, scenario.sides[:1], {}) for _ in range(2))
    game.ask_for_dice()
    window = TypingWindow(stage).typing("enter " * 8)
    DicePrompt(window).ask_for_set_up(game)
    session = unseen_session(window, game, tmp_path / "a.battle")
    window.typing("enter . shift-enter . " * 500)
    for each in (game, plain):
        while not each.over:
            each.let_bot_answer()
    assert game.events == plain.events
    assert len(session.live.timeline.events) > len(game.events) / 2

"""Two people copy a game in from their table: they enter its dice in the window, and correct them."""

from collections import deque
from contextlib import suppress

import pytest
from support.offscreen_play import OffscreenWindow

from matinee.ecs.events import events_of
from matinee.play.game import Game
from matinee.play.progress import counts
from matinee.play.saves import SaveFile
from matinee.play.session import Session
from matinee.play.table.dice_prompt import DicePrompt
from matinee.play.window import FrameAbandoned
from matinee.scenarios.loading import load_scenario
from matinee.scenes.render.stage import Stage
from matinee.systems.city.rounds.rounds import InitiativeEvent
from matinee.ui.preferences import Preferences

SMALL = {"warbands.army": ["tank"], "warbands.monsters": ["giant-ant"], "turn_limit": 3}


class TypingWindow(OffscreenWindow):
    """Each frame presses the next of its keys. When they run out, it is as if the window were shut."""

    def __init__(self, stage):
        super().__init__(stage, Preferences(action_shots=False))
        self.keys, self.seen = deque(), []

    def frames(self):
        while self.keys:
            if key := self.keys.popleft():
                self.controls.press(key)
            self.ui.begin(0.2)
            yield 0.2
            self.ui.finish()
            self.seen.append(" ".join(self.ui.canvas.words))

    def typing(self, keys):
        self.keys.extend("" if key == "." else key for key in keys.split())
        return self


def session_of(window, game, path):
    session = Session(window, game, SaveFile(path))
    session.picture.show(session.live.now, session.game_ui.view())
    session.picture.show = lambda *what, **how: None
    return session


def initiatives(game):
    return [list(event["rolls"].values()) for event in events_of(game.events, InitiativeEvent)]


@pytest.fixture(scope="module")
def stage():
    with Stage((320, 180), "low") as stage:
        yield stage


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
    session = session_of(window, game, path)
    window.typing("1 2 enter .")
    with suppress(FrameAbandoned):
        while True:
            game.give(game.advice())
    session.save()
    game = Game.resume(path)
    session = session_of(window.typing(". 3 enter . ."), game, path)
    session.play()
    assert initiatives(game) == [[9, 4], [12, 3]]
    window.typing("f5 arrow_up arrow_up 8 enter . enter . .")
    session.play()
    assert any("The 4 becomes 8. It keeps 3 later orders. Nothing is dropped." in words for words in window.seen)
    assert initiatives(Game.resume(path)) == [[9, 8], [12, 3]]


@pytest.mark.parametrize(("name", "turns"), [("manhattan", 3), ("dracolich", 2)])
def test_enter_alone_rolls_the_seeds_own_dice_while_the_picture_keeps_up(stage, tmp_path, name, turns):
    scenario = load_scenario(name, {"turn_limit": turns})
    game, plain = (Game.start(scenario, name, 1, scenario.sides[:1], {}) for _ in range(2))
    game.ask_for_dice()
    window = TypingWindow(stage).typing("enter " * 8)
    DicePrompt(window).ask_for_set_up(game)
    session = session_of(window, game, tmp_path / "a.battle")
    window.typing("enter . shift-enter . " * 500)
    for each in (game, plain):
        while not each.over:
            each.let_bot_answer()
    assert game.events == plain.events
    assert len(session.live.timeline.events) > len(game.events) / 2

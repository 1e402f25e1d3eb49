"""A whole session of play on an offscreen stage and a simulated clock. It draws only the frames that are asked for."""

from collections import deque
from concurrent.futures import wait
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from matinee.play.game import Game, humans_for
from matinee.play.saves import SaveFile
from matinee.play.session import Session
from matinee.play.sound import Sound
from matinee.scenarios.loading import load_scenario
from matinee.scenes.presentations import PRESENTATIONS
from matinee.ui.controls import Controls
from matinee.ui.preferences import Preferences
from matinee.ui.widgets import Ui


class OffscreenWindow:
    open, quality = True, "low"

    def __init__(self, stage, preferences):
        self.stage, self.preferences, self.controls = stage, preferences, Controls()
        self.sound = Sound(stage.base.sfxManagerList[0], preferences, muted=True)

    def clear_scene(self, game):
        self.stage.clear()
        self.ui = Ui(self.stage, PRESENTATIONS[game].style, self.preferences, self.controls)

    def change_scene(self, game, title):
        self.clear_scene(game)
        return nullcontext()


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


def without_scenery():
    """The scenery is most of the work of building a picture."""
    nothing = SimpleNamespace(show=lambda t: [])
    bare = {game: replace(each, scenery=lambda stage, timeline: nothing) for game, each in PRESENTATIONS.items()}
    return patch.dict(PRESENTATIONS, bare)


def unseen_session(window, game, path):
    """This session poses only its first frame."""
    with without_scenery():
        session = Session(window, game, SaveFile(path))
    session.picture.show(session.live.now, session.game_ui.view())
    session.picture.show = lambda *what, **how: None
    return session


class OffscreenPlay:
    """Preferences are kept in the user's folder, so point that at a scratch one first."""

    def __init__(
        self, stage, folder, scenario, seed=1, side=None, bots=None, *, settings=None, scenery=True, **preferences
    ):
        made = load_scenario(scenario, settings)
        self.game = Game.start(made, scenario, seed, humans_for(made, side), bots or {})
        self.window = OffscreenWindow(stage, Preferences(**preferences))
        file = SaveFile(folder / f"{Path(scenario).stem}-{seed}-{side}.battle")
        with nullcontext() if scenery else without_scenery():
            self.session = Session(self.window, self.game, file)
        self.controls, self.live, self.ui, self.clock = self.window.controls, self.session.live, self.session.ui, 0.0
        self.frame(posed=True)

    def frame(self, seconds=0.05, *, posed=False):
        picture = self.session.picture
        if not posed:
            picture.show = lambda *what, **how: None
        self.ui.begin(seconds)
        self.session.frame(seconds)
        self.ui.finish()
        vars(picture).pop("show", None)
        self.clock += seconds
        self._wait_for_threads()
        return self

    def _wait_for_threads(self):
        """The simulated clock must not run on while a real thread works."""
        session = self.session
        if session.shots.is_planning:
            wait([session.shots._shot.track])
        if session.summary:
            session.summary.result()
        session.autosave.finish()

    def press(self, *keys):
        for key in keys:
            self.controls.press(key)
            self.frame()
        return self

    def push(self, label):
        self.controls.click(*self.frame().ui.buttons[label].middle)
        return self.frame()

    def until(self, is_done, limit=200, step=0.25):
        end = self.clock + limit
        while not is_done():
            assert self.clock < end, "it never happened"
            self.frame(step)
        return self

"""A whole session of play on an offscreen stage and a simulated clock. It draws only the frames that are asked for."""

from concurrent.futures import wait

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

    def change_scene(self, game, title):
        self.stage.clear()
        self.ui = Ui(self.stage, PRESENTATIONS[game].style, self.preferences, self.controls)


class OffscreenPlay:
    """Preferences are kept in the user's folder, so point that at a scratch one first."""

    def __init__(self, stage, folder, scenario, seed=1, side=None, bots=None, **preferences):
        made = load_scenario(scenario)
        self.game = Game.start(made, scenario, seed, humans_for(made, side), bots or {})
        self.window = OffscreenWindow(stage, Preferences(**preferences))
        self.session = Session(self.window, self.game, SaveFile(folder / f"{scenario}-{seed}-{side}.battle"))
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

    def until(self, is_done, limit=200):
        end = self.clock + limit
        while not is_done():
            assert self.clock < end, "it never happened"
            self.frame(0.1)
        return self

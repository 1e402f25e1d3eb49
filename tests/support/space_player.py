"""A captain works the interface in space by key and mouse, on an offscreen stage."""

from matinee.play.game import Game
from matinee.play.markers import on_screen
from matinee.play.space import SpaceUi
from matinee.scenarios.loading import load_scenario
from matinee.scenes.graveyard.captains_log import STYLE
from matinee.scenes.live import live_timeline
from matinee.scenes.space.flight import hex_centre
from matinee.ui.preferences import Preferences
from matinee.ui.widgets import Ui


def new_game(settings=None, seed=1):
    return Game.start(load_scenario("dracolich", settings), "dracolich", seed, ["ship"], {})


class Hands:
    """This sends keys and clicks to whatever `draw` puts on `ui`."""

    def frame(self, seconds=0.02):
        self.ui.begin(seconds)
        self.draw(seconds)
        self.ui.finish()
        return self

    def press(self, *keys):
        for key in keys:
            self.ui.controls.press(key)
            self.frame(0)
        return self

    def push(self, *labels):
        """A label that ends in dots is the start of one."""
        for label in labels:
            buttons = self.frame(0).ui.buttons
            alike = [each for each in buttons if label.endswith("...") and each.startswith(label[:-3])]
            x, y, width, height = buttons[next(iter(alike), label)]
            self.ui.controls.click(x + width / 2, y + height / 2)
            self.frame(0)
        return self


class Captain(Hands):
    """A captain plays the board game, with its stops and panels."""

    flying = False

    def __init__(self, stage, settings=None, seed=1, game=None):
        self.game = game or new_game(settings, seed)
        self.live, self.ui = live_timeline(self.game.events), Ui(stage, STYLE, Preferences(flying=self.flying))
        self.game_ui = SpaceUi(self.game, self.live, self.ui)
        self.controller = self.game_ui.controller
        self.frame()

    @property
    def now(self):
        return self.game.world.clock.turn, self.game.world.clock.impulse

    def draw(self, seconds):
        self.game_ui.update(seconds)

    def click_hex(self, at):
        self.ui.controls.click(*on_screen(self.ui.canvas, self.game_ui.view(), hex_centre(at)))
        return self.frame(0)

    def wait(self):
        """Wait until the game has stopped for the captain, and the picture has caught up."""
        for _ in range(200):
            self.frame(3)
            if not (
                self.controller.flowing and not self.controller.loaded and not self.game_ui.equipment.open
            ) and not (self.live.backlog or self.controller.is_thinking):
                return self
        raise AssertionError("the game never stopped")

    def set_out(self):
        """Take the plan that is shown, and pause on impulse 1 with the helm in hand."""
        return self.press("space", "enter", "w").wait()

    def step(self, impulses=1):
        for _ in range(impulses):
            self.press(".").wait()
        return self

    def skip(self, impulses):
        """Play some impulses as `step` does, with no frames between."""
        until = self.game.world.clock.tick + impulses
        while self.game.world.clock.tick < until and not self.controller.question:
            self.controller.go_on()
        return self.wait()

    def undo(self):
        self.game.undo()
        self.live.restart(self.game.events)
        self.game_ui.forget()
        return self.wait()

    def events(self, kind, /, **fields):
        return [e for e in self.game.events if e["type"] == kind and all(e.get(k) == v for k, v in fields.items())]

    def column(self, field, kind, /, **fields):
        return [event[field] for event in self.events(kind, **fields)]


class Pilot(Captain):
    """A pilot flies, so the game goes on by itself."""

    flying = True

    @property
    def cues(self):
        return {self.ui.key(cue.key): cue.words for cue in self.game_ui.flight.display.cues}

    def fly(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.frame(step)
        return self

    def until(self, is_done, step=0.25):
        for _ in range(2000):
            if is_done():
                return self
            self.frame(step)
        raise AssertionError("it never happened")

"""The bridge on an offscreen stage, worked by key and mouse."""

from matinee.app.play.bridge import Bridge
from matinee.app.play.bridge.markers import on_screen
from matinee.app.play.game import Game
from matinee.app.play.ui import Ui
from matinee.scenarios.loading import load_scenario
from matinee.scenes.graveyard.flight import hex_centre
from matinee.scenes.graveyard.hud import STYLE
from matinee.scenes.live import live_timeline


def new_game(settings=None, seed=1):
    return Game.start(load_scenario("dracolich", settings), "dracolich", seed, ["ship"], {})


class Hands:
    """Keys and clicks for whatever `draw` puts on `ui`."""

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
    def __init__(self, stage, settings=None, seed=1, game=None):
        self.game = game or new_game(settings, seed)
        self.live, self.ui = live_timeline(self.game.events), Ui(stage, STYLE)
        self.bridge = Bridge(self.game, self.live, self.ui)
        self.conn = self.bridge.conn
        self.frame()

    @property
    def now(self):
        return self.game.world.clock.turn, self.game.world.clock.impulse

    def draw(self, seconds):
        self.bridge.update(seconds)

    def click_hex(self, at):
        self.ui.controls.click(*on_screen(self.ui.canvas, self.bridge.view(), hex_centre(at)))
        return self.frame(0)

    def wait(self):
        """Until the game has stopped for the captain, and the picture has caught up."""
        for _ in range(200):
            self.frame(3)
            if not (self.conn.flowing and not self.conn.loaded and not self.bridge.gear.open) and not self.live.backlog:
                return self
        raise AssertionError("the game never stopped")

    def set_out(self):
        """Take the plan that is shown, and pause on impulse 1 with the helm in hand."""
        return self.press("space", "enter", "w").wait()

    def step(self, impulses=1):
        for _ in range(impulses):
            self.press("n").wait()
        return self

    def skip(self, impulses):
        """As `step`, with no frames between."""
        until = self.game.world.clock.tick + impulses
        while self.game.world.clock.tick < until and not self.conn.question:
            self.conn.go_on()
        return self.wait()

    def events(self, kind, /, **fields):
        return [e for e in self.game.events if e["type"] == kind and all(e.get(k) == v for k, v in fields.items())]

    def column(self, field, kind, /, **fields):
        return [event[field] for event in self.events(kind, **fields)]

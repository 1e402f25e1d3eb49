"""A commander works the city's interface by key and mouse, on an offscreen stage."""

from support.city_table import Table

from matinee.play.city import CityUi
from matinee.play.city.marks import middles
from matinee.play.game import Game
from matinee.scenes.live import live_timeline
from matinee.scenes.manhattan.newsreel import STYLE
from matinee.systems.city.components import SIDES, Place
from matinee.systems.city.rounds.rounds import Round, UnitChoice
from matinee.systems.components import Aboard
from matinee.ui.preferences import Preferences
from matinee.ui.widgets import Ui

FRAME = 0.1
DRIVING_FRAME = 0.04


class Commander:
    def __init__(self, stage, game, *, close=False):
        """The map view is the default here, since it has the most squares in the frame to point at."""
        self.game, self.live = game, live_timeline(game.events)
        self.ui = Ui(stage, STYLE, Preferences(reduced_motion=True))
        self.game_ui = CityUi(game, self.live, self.ui)
        self.game_ui.context.camera.close = close
        self.previews = []
        show = self.game_ui.context.show
        self.game_ui.context.show = lambda preview: (self.previews.append(preview), show(preview))
        self.wait()

    def frame(self, seconds=FRAME):
        self.previews.clear()
        self.ui.begin(seconds)
        self.game_ui.update(seconds)
        self.ui.finish()
        return self

    def wait(self):
        """Wait until the interface has asked the same thing for two frames, or the battle is over."""
        for _ in range(2000):
            before = self.game_ui.context.moment, self.live.backlog
            self.frame(max(self.live.backlog, FRAME))
            if before == (self.game_ui.context.moment, 0) and (self.game.yours or self.game.over):
                return self.frame()
        raise AssertionError("the interface never came to rest")

    def press(self, *keys):
        for key in keys:
            self.ui.controls.press(key)
            self.frame().wait()
        return self

    def hold(self, keys, seconds):
        for key in keys:
            self.ui.controls.hold(key)
        for _ in range(round(seconds / DRIVING_FRAME)):
            self.frame(DRIVING_FRAME)
        for key in keys:
            self.ui.controls.release(key)
        return self.frame(DRIVING_FRAME)

    def point(self, *squares):
        """Point at the middle of some squares."""
        self.ui.controls.move(self.game_ui.context.on_screen(middles(squares).mean(axis=0) * (1, 1, 0)))
        return self.frame()

    def click(self, *squares, button="mouse1"):
        self.point(*squares).ui.controls.click(*self.ui.pointer, button)
        return self.frame().wait()

    def push(self, label):
        x, y, width, height = next(area for words, area in self.ui.buttons.items() if words.startswith(label))
        self.ui.controls.click(x + width / 2, y + height / 2)
        return self.frame().wait()

    def undo(self):
        self.game.undo()
        self.live.restart(self.game.events)
        self.game_ui.forget()
        return self.wait()

    def advise(self):
        self.game_ui.advise(self.game.advice())
        return self.frame()

    @property
    def card(self):
        """Give the words and figures of the preview that is on show."""
        (preview,) = self.previews
        return {preview.title: "", **{row.words: row.figure for row in preview.rows}}


def seated(stage, table, side="army", *, close=False):
    """Seat two people at a battle whose dice are scripted, with one side about to choose a unit."""
    table.next_round()
    table.world.resource(Round).side, table.world.decisions[:] = side, [UnitChoice(side)]
    waiting = table.world.resource(Round).waiting
    for units in waiting.values():
        units[:] = [unit for unit in units if table.world.has(unit, Place) or table.world.has(unit, Aboard)]
    return Commander(stage, Game(table.battle, SIDES, {}), close=close)


def far_apart(marks=None):
    table = Table(marks, bystanders=False)
    table.army("soldier", (1, 18)), table.monster("bug", (28, 18))
    return table


def last(player, kind):
    return [event for event in player.game.events if event["type"] == kind][-1]


def choose(player, unit):
    for _ in range(9):
        if player.game_ui.orders.unit == unit:
            return player
        player.press("tab")
    raise AssertionError("Tab never came to it")

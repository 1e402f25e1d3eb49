"""The commander's desk on an offscreen stage, worked by key and mouse."""

from matinee.app.play.command import Command
from matinee.app.play.command.marks import middles
from matinee.app.play.preferences import Preferences
from matinee.app.play.ui import Ui
from matinee.scenes.live import live_timeline
from matinee.scenes.manhattan.hud import STYLE

FRAME = 0.1


class Commander:
    def __init__(self, stage, game):
        self.game, self.live = game, live_timeline(game.events)
        self.ui = Ui(stage, STYLE, Preferences(reduced_motion=True))
        self.desk = Command(game, self.live, self.ui)
        self.previews = []
        show = self.desk.table.show
        self.desk.table.show = lambda preview: (self.previews.append(preview), show(preview))
        self.wait()

    def frame(self, seconds=FRAME):
        self.previews.clear()
        self.ui.begin(seconds)
        self.desk.update(seconds)
        self.ui.finish()
        return self

    def wait(self):
        """Until the desk has asked the same thing for two frames, or the battle is over."""
        for _ in range(2000):
            before = self.desk.table.moment, self.live.backlog
            self.frame(max(self.live.backlog, FRAME))
            if before == (self.desk.table.moment, 0) and (self.game.yours or self.game.over):
                return self.frame()
        raise AssertionError("the desk never came to rest")

    def press(self, *keys):
        for key in keys:
            self.ui.controls.press(key)
            self.frame().wait()
        return self

    def point(self, *squares):
        """At the middle of some squares."""
        self.ui.controls.move(self.desk.table.on_screen(middles(squares).mean(axis=0) * (1, 1, 0)))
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
        self.desk.forget()
        return self.wait()

    def advise(self):
        self.desk.advise(self.game.advice())
        return self.frame()

    @property
    def card(self):
        """The words and figures of the preview that is on show."""
        (preview,) = self.previews
        return {preview.title: "", **{row.words: row.figure for row in preview.rows}}

"""The end screen: the result, the figures, and the film of it."""

import time
from pathlib import Path

from ...ecs.errors import MatineeError
from ...scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE
from ...scenes.hud.colors import GREY
from .figures import figures
from .filming import Filming
from .game import Game
from .menus import TALL
from .saves import shortened, unused
from .window import Window

WIDTH, LINE = 560, 25
RESTING = 0.1  # seconds of each frame that are left to a recording
REASONS = {
    "tie-breaker": "Decided by the tie-breaker",
    "draw": "Neither side has the better of it",
    "unfinished": "The turn limit was reached",
}


class Ending:
    def __init__(self, window: Window, game: Game, path: Path, unsaved: MatineeError | None) -> None:
        self.window, self.game, self.path = window, game, path
        self.figures = figures(game.events, game.scenario.sides)
        self.filming: Filming | None = None
        self.news = str(unsaved) if unsaved else f"Kept as {shortened(path)}"

    def update(self) -> str | None:
        """Returns what the player wants next."""
        ui, canvas = self.window.ui, self.window.ui.canvas
        height = 345 + LINE * len(self.figures)
        x, y, w = (canvas.width - WIDTH) / 2 + 30, (canvas.height - height) / 2, WIDTH - 60
        canvas.box(0, 0, canvas.width, canvas.height, BLACK, 0.25)
        ui.panel(x - 30, y, WIDTH, height, alpha=0.92)
        self._result(x, y, w)
        y = self._table(x, y + 160, w) + 8
        half, busy = w / 2 - 3, "A recording is being made. Stop it first, or wait." if self.filming else None
        wishes = {
            "watch": ui.button("Watch with the director", x, y, half, key="w", h=TALL, chosen=True),
            "title": ui.button("Title menu", x, y + TALL + 4, half, key="t", h=TALL, refusal=busy),
            "quit": ui.button("Quit", x + half + 6, y + TALL + 4, half, key="q", h=TALL, refusal=busy),
        }
        if ui.button("Stop recording" if self.filming else "Record a video", x + half + 6, y, half, key="r", h=TALL):
            self._toggle_filming()
        self._progress(x, y + 2 * TALL + 22, w)
        if ui.pressed("escape") and not self.filming:
            return "title"
        return next((wish for wish, wanted in wishes.items() if wanted), None)

    def close(self) -> None:
        if self.filming:
            self.filming.stop()
            self.filming = None

    def _result(self, x: float, y: float, w: float) -> None:
        canvas, style, end, humans = self.window.ui.canvas, self.window.ui.style, self.game.events[-1], self.game.humans
        winner, middle = end["winner"], x + w / 2
        verdict = "The end" if winner is None or len(humans) > 1 else "You win" if winner in humans else "You lose"
        result = style.result(end)
        facts = f"{style.rounds} {end['turn']}", REASONS.get(end["reason"]), f"Seed {self.game.seed}"
        how = "  ·  ".join(filter(None, facts))
        canvas.text(verdict.upper(), middle, y + 40, 16, style.accent, align=CENTRE, bold=True, spacing=0.25)
        canvas.text(result.upper(), middle, y + 88, 44, align=CENTRE, bold=True, spacing=style.spacing, within=w)
        canvas.text(how, middle, y + 118, 17, style.paper, align=CENTRE, within=w)

    def _table(self, x: float, y: float, w: float) -> float:
        canvas, style = self.window.ui.canvas, self.window.ui.style
        columns = x + w - 130, x + w - 10
        for side, right in zip(self.game.scenario.sides, columns, strict=True):
            canvas.text(side.upper(), right, y, 13, style.accent, align=RIGHT, bold=True, spacing=0.14)
        for number, (row, values) in enumerate(self.figures.items()):
            y += LINE
            canvas.box(x, y - 18, w, LINE, WHITE, 0.05 * (number % 2 == 0))
            canvas.text(row, x + 10, y, 17, GREY)
            for value, right in zip(values, columns, strict=True):
                canvas.text(str(value), right, y, 17, align=RIGHT, bold=True)
        return y + LINE

    def _toggle_filming(self) -> None:
        if self.filming:
            self.close()
            self.news = "The recording was stopped, and nothing was kept of it."
        else:
            quality = None if self.window.quality == "auto" else self.window.quality
            self.filming = Filming(self.game.replay(), unused(self.path.with_suffix(".mp4")), quality)

    def _progress(self, x: float, y: float, w: float) -> None:
        ui = self.window.ui
        if filming := self.filming:
            filming.keep_up()
            self.news = filming.outcome or filming.progress
            ui.canvas.bar(x, y - 8, w, 5, filming.done / max(filming.due, 1), ui.style.accent)
            time.sleep(RESTING)
            if filming.outcome:
                self.close()
        for number, line in enumerate(ui.canvas.wrapped(self.news, 15, w)[:3]):
            ui.canvas.text(line, x + w / 2, y + 17 + 17 * number, 15, GREY, align=CENTRE, within=w)

"""The end screen gives the result, what decided it and the figures, and offers the film and another game."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.play.background_recording import FilmOrder
from matinee.play.game import Game
from matinee.play.next_game import Offer
from matinee.play.progress import counts, medals_won
from matinee.play.saves import shortened
from matinee.play.summary import Summary
from matinee.play.window import Window
from matinee.scenarios.serials import medals_of
from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE
from matinee.scenes.hud.colors import GREY
from matinee.scenes.presentations import style_of
from matinee.systems.events import side_name, start_of
from matinee.systems.victory import end_of
from matinee.ui.widgets import Area

from .film_menu import GAP
from .medals import medal_list, medal_list_height
from .parts import TALL
from .recorder import Recorder

WIDTH = 900
STORY = 17
GUTTER = 30
LINE = 25
STATUS_LINE = 17
USUAL_STATUS_LINES = 2
MOST_STATUS_LINES = 8
RECORDING_PAUSE = 0.1  # Each frame sleeps this many seconds, to leave time for a recording.


class EndScreen:
    def __init__(self, window: Window, game: Game, summary: Summary, path: Path, unsaved: MatineeError | None) -> None:
        self.window, self.game, self.path = window, game, path
        self.figures, self.decided, self._sequels = summary.figures, summary.decided, summary.sequels
        self.sequel: Callable[[], Game] | None = None  # The player has chosen this game to follow.
        self._offers = self._sequels.next_episode(), self._sequels.harder()
        self.recorder = Recorder(str(unsaved) if unsaved else f"Kept as {shortened(path)}")

    def update(self) -> str | None:
        """Draw the screen, and return what the player wants next."""
        ui, canvas = self.window.ui, self.window.ui.canvas
        width = min(WIDTH, canvas.width - 20)
        w, half = width - 60, (width - 60 - GUTTER) / 2
        status = canvas.wrapped(self.recorder.status, 15, w)[:MOST_STATUS_LINES]
        rest = 320 + STATUS_LINE * max(len(status) - USUAL_STATUS_LINES, 0)
        line = min(LINE, (canvas.height - rest) / (len(self.figures) + 1))
        middle = max(line * (len(self.figures) + 1), self._story_height(half))
        x, y = (canvas.width - w) / 2, (canvas.height - rest - middle) / 2
        canvas.box(0, 0, canvas.width, canvas.height, BLACK, 0.25)
        ui.panel(x - 30, y, width, rest + middle, alpha=0.92)
        self._result(x, y, w)
        self._story(x, y + 160, half)
        self._table(x + half + GUTTER, y + 160, half, line)
        y += 168 + middle
        self._progress(status, x, y + 2 * TALL + 22, w)
        if not self.recorder.film_menu.is_open:
            return self._buttons(x, y, w)
        if order := self.recorder.film_menu.update(ui, x, y, w):
            self._record(order)
        return None

    def _buttons(self, x: float, y: float, w: float) -> str | None:
        ui, quarter, below = self.window.ui, (w + GAP) / 4, y + TALL + 4
        busy = self.recorder.busy
        self.sequel = self._sequel_buttons(x, y, w, busy)
        actions = {
            "sequel": self.sequel,
            "watch": ui.button("Watch with the director", x, below, quarter - GAP, key="w", h=TALL),
            "title": ui.button("Title menu", x + 2 * quarter, below, quarter - GAP, key="t", h=TALL, refusal=busy),
            "quit": ui.button("Quit", x + 3 * quarter, below, quarter - GAP, key="q", h=TALL, refusal=busy),
        }
        if ui.button(self.recorder.button_label, x + quarter, below, quarter - GAP, key="r", h=TALL):
            self.recorder.toggle()
        if ui.pressed("escape") and not busy:
            return "title"
        return next((action for action, wanted in actions.items() if wanted), None)

    def _sequel_buttons(self, x: float, y: float, w: float, busy: str | None) -> Callable[[], Game] | None:
        """No button here has Enter for its key, since the player may still be pressing that from the battle."""
        (following, harder), is_won = self._offers, self._sequels.is_won
        goes_on = is_won and callable(following)
        offers: list[tuple[str, str, Offer, bool]] = [("Play again", "a", self._sequels.again, not goes_on)]
        if self.game.scenario.episode:
            offers.append(("Next episode", "n", following, goes_on))
        offers.append(("Harder", "h", harder, False))
        pitch, chosen = (w + GAP) / len(offers), None
        for number, (label, key, offer, is_lit) in enumerate(offers):
            refusal, left = busy or (offer if isinstance(offer, str) else None), x + number * pitch
            if self.window.ui.button(label, left, y, pitch - GAP, key=key, h=TALL, chosen=is_lit, refusal=refusal):
                chosen = offer if callable(offer) else None
        return chosen

    def _story_height(self, w: float) -> float:
        ui, medals = self.window.ui, medals_of(self.game.scenario)
        height = 16 + 1.2 * STORY * len(ui.canvas.wrapped(self.decided, STORY, w))
        return height + (44 + medal_list_height(ui, medals, w)) * bool(self.game.scenario.episode)

    def _story(self, x: float, y: float, w: float) -> None:
        ui, game = self.window.ui, self.game
        ui.heading("What decided it", x, y, w)
        y = ui.paragraph(self.decided, x, y + 12, w, STORY, WHITE)
        if episode := game.scenario.episode:
            ui.heading("Medals" if counts(game) else "Medals, not kept in a changed game", x, y + 28, w)
            medal_list(ui, medals_of(game.scenario), medals_won(game.events, episode.side), x, y + 38, w)

    def close(self) -> None:
        self.recorder.close()

    def _result(self, x: float, y: float, w: float) -> None:
        canvas, style, humans = self.window.ui.canvas, self.window.ui.style, self.game.humans
        end = end_of(self.game.events)
        winner, middle = end["winner"], x + w / 2
        verdict = "The end" if winner is None or len(humans) > 1 else "You win" if winner in humans else "You lose"
        start = start_of(self.game.events)
        result = style_of(start).result(end)
        level = self.game.difficulty and self.game.difficulty.capitalize()
        facts = f"{style.rounds} {end['turn']}", level, f"Seed {self.game.seed}"
        how = "  ·  ".join(filter(None, facts))
        canvas.text(verdict.upper(), middle, y + 40, 16, style.accent, align=CENTRE, bold=True, spacing=0.25)
        canvas.text(result.upper(), middle, y + 88, 44, align=CENTRE, bold=True, spacing=style.spacing, within=w)
        canvas.text(how, middle, y + 118, 17, style.paper, align=CENTRE, within=w)

    def _table(self, x: float, y: float, w: float, line: float) -> None:
        canvas, style = self.window.ui.canvas, self.window.ui.style
        columns = x + w - 116, x + w - 10
        for side, right in zip(self.game.scenario.sides, columns, strict=True):
            name = side_name(start_of(self.game.events), side).upper()
            canvas.text(
                name, right, y, 14, style.accent, align=RIGHT, bold=True, spacing=0.14 * (len(name) < 10), within=100
            )
        for number, (row, values) in enumerate(self.figures.items()):
            y += line
            canvas.box(x, y - 18, w, line, WHITE, 0.05 * (number % 2 == 0))
            canvas.text(row, x + 10, y, 17, GREY, within=w - 170)
            for value, right in zip(values, columns, strict=True):
                canvas.text(str(value), right, y, 17, align=RIGHT, bold=True)

    def _record(self, order: FilmOrder) -> None:
        quality = None if self.window.quality == "auto" else self.window.quality
        self.recorder.start(self.game.replay(), self.path, quality, order)

    def _progress(self, status: Sequence[str], x: float, y: float, w: float) -> None:
        ui = self.window.ui
        self.recorder.update(ui, Area(x, y - 8, w, 5))
        if self.recorder.recording:
            time.sleep(RECORDING_PAUSE)
        for number, line in enumerate(status):
            ui.canvas.text(line, x + w / 2, y + STATUS_LINE * (number + 1), 15, GREY, align=CENTRE, within=w)

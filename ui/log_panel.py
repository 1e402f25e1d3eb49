"""The log lists what has happened so far, with each roll and the rule behind it. The viewer and the games share it."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from matinee.app.commentary import commentary
from matinee.scenes.hud.canvas import BLACK, RIGHT, WHITE, Canvas, Color
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.scenes.timeline.timeline import Timeline

LOG_WIDTH = 440
LINE = 19
TEXT = 16
MOST_ROWS = 20


class Row(NamedTuple):
    margin: str
    words: str
    color: Color
    size: float = TEXT


class LogPanel:
    """It tells the events that its timeline has now. For a timeline that has grown, make another."""

    def __init__(self, canvas: Canvas, timeline: Timeline, accent: Color) -> None:
        self.canvas, self.accent = canvas, accent
        self.lines = list(commentary(timeline.events))
        self.line_times = list(accumulate((timeline.times[line.events[-1]] for line in self.lines), max))

    def draw(self, t: float, left: float, top: float, bottom: float, opacity: float = 0.75) -> float:
        """Draw the latest lines that fit, and give the panel's height."""
        canvas, rows = self.canvas, self._rows(t, min(int((bottom - top - 14) / LINE), MOST_ROWS))
        canvas.box(left, top, LOG_WIDTH, height := len(rows) * LINE + 16, BLACK, opacity)
        canvas.box(left, top, LOG_WIDTH, 2, self.accent)
        for number, row in enumerate(rows):
            y = top + 22 + number * LINE
            canvas.text(row.margin, left + 28, y, 14, GREY, align=RIGHT)
            canvas.text(row.words, left + 36, y, row.size, row.color, within=LOG_WIDTH - 44)
        return height

    def _rows(self, t: float, room: int) -> list[Row]:
        """A rule is given above the first of the rolls that it governs."""
        latest, rows, rule = bisect_right(self.line_times, t), list[Row](), ""
        colors = {"bold": self.accent, "bold red": ALARM, "dim": GREY}
        for line in self.lines[max(latest - room, 0) : latest]:
            if line.rule and line.rule != rule:
                rows.append(Row("", line.rule, self.accent, 14))
            rule, color = line.rule, colors.get(line.style, WHITE)
            first, *rest = self.canvas.wrapped(line.text, TEXT, LOG_WIDTH - 48)
            rows += [Row(line.margin.strip(), first, color), *(Row("", words, color) for words in rest)]
        return rows[-room:]

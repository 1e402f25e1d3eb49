"""The viewer draws these over the film: the log, a unit's card and notices."""

from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE, Canvas, Color
from matinee.scenes.hud.colors import GREY
from matinee.scenes.hud.style import Style
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.unit_names import unit_names
from matinee.ui.log_panel import LOG_WIDTH, LogPanel

from .bar import MARGIN

LOG_TOP = 170
CAPTION_ROOM = 150  # This much is kept clear below the log, or TITLE_ROOM while a title is shown.
TITLE_ROOM = 290
NOTICE_TOP = 124
NOTICE_TEXT = 20
NOTICE_WIDTH = 900
NOTICE_LINES = 5


class Panels:
    def __init__(self, canvas: Canvas, timeline: Timeline, style: Style) -> None:
        self.canvas, self.style = canvas, style
        self._log, self.names = LogPanel(canvas, timeline, style.accent), unit_names(timeline.events)
        self.line_times = self._log.line_times

    def log(self, t: float, *, under_title: bool) -> None:
        canvas, below = self.canvas, TITLE_ROOM if under_title else CAPTION_ROOM
        self._log.draw(t, canvas.width - LOG_WIDTH - MARGIN, LOG_TOP, canvas.height - below)

    def card(self, actor: Actor, t: float, x: float, y: float, *, beside_log: bool) -> None:
        canvas, facts = self.canvas, actor.facts(t)
        width, height = 250, 44 + 19 * len(facts)
        right = canvas.width - 8 - (LOG_WIDTH + MARGIN) * beside_log
        x = x + 18 if x + 18 + width < right else max(min(x - 18, right) - width, 8)
        y = max(min(y - height / 2, canvas.height - height - CAPTION_ROOM + 40), 8)
        self._panel(x, y, width, height, 0.88)
        canvas.text(self.names[actor.unit], x + 12, y + 26, 18, self.style.accent, bold=True, within=width - 24)
        for number, (what, value) in enumerate(facts.items()):
            canvas.text(what, x + 12, y + 49 + 19 * number, 15, GREY)
            canvas.text(value, x + width - 12, y + 49 + 19 * number, 15, align=RIGHT, within=width - 100)

    def notice(self, words: str, color: Color = WHITE) -> None:
        lines = self.canvas.balanced(words, NOTICE_TEXT, min(self.canvas.width - 40, NOTICE_WIDTH))
        for number, line in enumerate(lines[:NOTICE_LINES]):
            self._tag(line, self.canvas.width / 2, NOTICE_TOP + number * (NOTICE_TEXT + 10), NOTICE_TEXT, color)

    def tooltip(self, words: str, x: float) -> None:
        self._tag(words, x, self.canvas.height - 46, 16)

    def _tag(self, words: str, x: float, top: float, size: float, color: Color = WHITE) -> None:
        canvas = self.canvas
        width = min(canvas.measure(words, size) + 20, canvas.width - 16)
        left = min(max(x - width / 2, 8), canvas.width - width - 8)
        canvas.box(left, top, width, size + 10, BLACK, 0.9)
        canvas.text(words, left + width / 2, top + 5 + 0.82 * size, size, color, align=CENTRE, within=width - 19)

    def _panel(self, x: float, y: float, width: float, height: float, alpha: float = 0.75) -> None:
        self.canvas.box(x, y, width, height, BLACK, alpha)
        self.canvas.box(x, y, width, 2, self.style.accent)

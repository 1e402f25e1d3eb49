"""What the viewer draws over the film: the timeline bar, the log, a unit's card and the help."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from ...scenes.director.film import Film
from ...scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE, Canvas, Color, Outline
from ...scenes.hud.colors import ALARM, GREY
from ...scenes.hud.titles import Style, gauges_opacity
from ...scenes.timeline.actor import Actor
from ...scenes.timeline.timeline import Moment
from ..commentary import commentary
from ..commentary.commentator import unit_names
from ..wording import clock_time
from .playhead import Playhead
from .viewpoint import Viewpoint

BAR_MARGIN, BAR_HEIGHT, BAR_REACH = 22, 14, 34  # the last is how far up the frame a click still finds the bar
MARKED_FROM, MARK_REACH = 35, 8
DIAMOND: Outline = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
LOG_WIDTH, LOG_TOP, LOG_LINE, LOG_TEXT, LOG_ROWS = 440, 170, 19, 16, 20
CAPTION_ROOM, TITLE_ROOM = 150, 290  # kept clear below the log
KEYS = (
    ("Space", "Pause or play"),
    ("Up, Down", "Faster, slower: 0.25x to 8x"),
    ("Left, Right", "Back or on by 5 seconds"),
    ("Comma, Period", "Step by event"),
    ("R, Home, End", "Rewind; go to the start or the end"),
    ("Drag the bar", "Go to any time"),
    ("C", "Camera: director, follow, orbit, overhead"),
    ("Tab, click a unit", "Follow it"),
    ("Drag, wheel", "Orbit and zoom"),
    ("D", "Give the camera back to the director"),
    ("Hover", "A unit's card and state"),
    ("L", "The log, with every roll"),
    ("H, G, M", "HUD, grid, sound"),
    ("F11, F12", "Full screen (or Alt+Enter), screenshot"),
    ("F1, Esc", "This help; quit"),
)


class Row(NamedTuple):
    margin: str
    words: str
    color: Color
    size: float = LOG_TEXT


class Panels:
    def __init__(self, canvas: Canvas, film: Film, style: Style) -> None:
        self.canvas, self.film, self.style = canvas, film, style
        timeline = film.timeline
        self.lines, self.names = list(commentary(timeline.events)), unit_names(timeline.events)
        self.line_times = list(accumulate((timeline.times[line.events[-1]] for line in self.lines), max))
        self.marks = [(film.reel.film_time(m.time) or 0, m) for m in timeline.moments if m.score >= MARKED_FROM]

    def on_bar(self, y: float) -> bool:
        return y > self.canvas.height - BAR_REACH

    def time_under(self, x: float) -> float:
        return (x - BAR_MARGIN) / (self.canvas.width - 2 * BAR_MARGIN) * self.film.duration

    def place_on_bar(self, time: float) -> float:
        return BAR_MARGIN + (self.canvas.width - 2 * BAR_MARGIN) * time / self.film.duration

    def bar(self, playhead: Playhead, viewpoint: Viewpoint) -> None:
        canvas, duration, y = self.canvas, self.film.duration, self.canvas.height - BAR_HEIGHT
        canvas.shade(canvas.height, -46, 0.6)
        canvas.bar(BAR_MARGIN, y, canvas.width - 2 * BAR_MARGIN, 4, playhead.time / duration, self.style.accent)
        for time, _ in self.marks:
            canvas.shape(DIAMOND, self.place_on_bar(time) - 5, y - 3, 10, WHITE)
        canvas.box(self.place_on_bar(playhead.time) - 2, y - 6, 4, 16, WHITE)
        state = f"{'paused, ' if playhead.paused else 'rewinding, ' if playhead.backward else ''}{playhead.speed:g}x"
        canvas.text(f"{clock_time(playhead.time)} / {clock_time(duration)}    {state}", BAR_MARGIN, y - 11, 16)
        camera = f"following {self.names[viewpoint.followed.unit]}" if viewpoint.mode == "follow" else viewpoint.mode
        camera += "" if viewpoint.ready else "..."
        canvas.text(f"{camera}    F1 help", canvas.width - BAR_MARGIN, y - 11, 16, align=RIGHT, within=400)

    def signpost(self, x: float) -> None:
        """The time under the pointer, and what a mark there stands for."""
        words = clock_time(min(max(self.time_under(x), 0), self.film.duration))
        near = [mark for mark in self.marks if abs(self.place_on_bar(mark[0]) - x) < MARK_REACH]
        if near:
            time, moment = min(near, key=lambda mark: abs(self.place_on_bar(mark[0]) - x))
            words = f"{clock_time(time)}  {self._headline(moment)}"
        self._tag(words, x, self.canvas.height - BAR_HEIGHT - 36, 16)

    def _headline(self, moment: Moment) -> str:
        what = moment.type.replace("_", " ")
        return what if moment.unit is None else f"{self.names[moment.unit]}: {what}"

    def log(self, t: float) -> None:
        canvas = self.canvas
        below = CAPTION_ROOM if gauges_opacity(self.film.timeline, t) else TITLE_ROOM
        rows = self._log_rows(t, min(int((canvas.height - LOG_TOP - below - 14) / LOG_LINE), LOG_ROWS))
        left = canvas.width - LOG_WIDTH - BAR_MARGIN
        self._panel(left, LOG_TOP, LOG_WIDTH, len(rows) * LOG_LINE + 16)
        for number, row in enumerate(rows):
            y = LOG_TOP + 22 + number * LOG_LINE
            canvas.text(row.margin, left + 28, y, 13, GREY, align=RIGHT)
            canvas.text(row.words, left + 36, y, row.size, row.color, within=LOG_WIDTH - 44)

    def _log_rows(self, t: float, room: int) -> list[Row]:
        """The latest lines. A rule is given above the first of the rolls that it governs."""
        latest, rows, rule = bisect_right(self.line_times, t), list[Row](), ""
        colors = {"bold": self.style.accent, "bold red": ALARM, "dim": GREY}
        for line in self.lines[max(latest - room, 0) : latest]:
            if line.rule and line.rule != rule:
                rows.append(Row("", line.rule, self.style.accent, 13))
            rule, color = line.rule, colors.get(line.style, WHITE)
            first, *rest = self.canvas.wrapped(line.text, LOG_TEXT, LOG_WIDTH - 48)
            rows += [Row(line.margin.strip(), first, color), *(Row("", words, color) for words in rest)]
        return rows[-room:]

    def card(self, actor: Actor, t: float, x: float, y: float, *, beside_log: bool) -> None:
        canvas, facts = self.canvas, actor.facts(t)
        width, height = 250, 44 + 19 * len(facts)
        right = canvas.width - 8 - (LOG_WIDTH + BAR_MARGIN) * beside_log
        x = x + 18 if x + 18 + width < right else max(min(x - 18, right) - width, 8)
        y = max(min(y - height / 2, canvas.height - height - CAPTION_ROOM + 40), 8)
        self._panel(x, y, width, height, 0.88)
        canvas.text(self.names[actor.unit], x + 12, y + 26, 18, self.style.accent, bold=True, within=width - 24)
        for number, (what, value) in enumerate(facts.items()):
            canvas.text(what, x + 12, y + 49 + 19 * number, 15, GREY)
            canvas.text(value, x + width - 12, y + 49 + 19 * number, 15, align=RIGHT, within=width - 100)

    def help(self) -> None:
        canvas = self.canvas
        middle, top = canvas.width / 2, canvas.height / 2 - 13 * len(KEYS) + 38
        self._panel(middle - 290, top - 66, 580, 26 * len(KEYS) + 62, 0.92)
        canvas.text("CONTROLS", middle, top - 34, 20, self.style.accent, align=CENTRE, bold=True, spacing=0.2)
        for number, (keys, action) in enumerate(KEYS):
            canvas.text(keys, middle - 110, top + 26 * number, 19, bold=True, align=RIGHT)
            canvas.text(action, middle - 88, top + 26 * number, 19, GREY)

    def notice(self, words: str) -> None:
        self._tag(words, self.canvas.width / 2, 124, 20)

    def _tag(self, words: str, x: float, top: float, size: float) -> None:
        canvas = self.canvas
        width = min(canvas.measure(words, size) + 20, canvas.width - 16)
        left = min(max(x - width / 2, 8), canvas.width - width - 8)
        canvas.box(left, top, width, size + 10, BLACK, 0.9)
        canvas.text(words, left + width / 2, top + 5 + 0.82 * size, size, align=CENTRE, within=width - 19)

    def _panel(self, x: float, y: float, width: float, height: float, alpha: float = 0.75) -> None:
        self.canvas.box(x, y, width, height, BLACK, alpha)
        self.canvas.box(x, y, width, 2, self.style.accent)

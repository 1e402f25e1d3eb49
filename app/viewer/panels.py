"""What the viewer draws over the film: the timeline bar, the log, a unit's card and the help."""

from bisect import bisect_right
from itertools import accumulate

from ...scenes.director.film import Film
from ...scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE, Canvas, Outline
from ...scenes.hud.titles import Style
from ...scenes.timeline.actor import Actor
from ..commentary import commentary
from .playhead import Playhead

GREY = (0.72, 0.74, 0.78)
BAR_MARGIN, BAR_HEIGHT, BAR_REACH = 22, 14, 34  # the last is how far up the frame a click still finds the bar
MARKED_FROM = 35
DIAMOND: Outline = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
LOG_WIDTH, LOG_TOP, LOG_LINE = 430, 140, 18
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
    ("F11, F12", "Full screen, screenshot"),
    ("F1, Esc", "This help; quit"),
)


class Panels:
    def __init__(self, canvas: Canvas, film: Film, style: Style) -> None:
        self.canvas, self.film, self.style = canvas, film, style
        timeline = film.timeline
        self.lines = list(commentary(timeline.events))
        self.line_times = list(accumulate((timeline.times[line.event] for line in self.lines), max))
        self.marks = [film.reel.film_time(m.time) or 0 for m in timeline.moments if m.score >= MARKED_FROM]

    def time_under(self, x: float) -> float:
        return (x - BAR_MARGIN) / (self.canvas.width - 2 * BAR_MARGIN) * self.film.duration

    def bar(self, playhead: Playhead, camera: str) -> None:
        canvas, duration = self.canvas, self.film.duration
        y, width = canvas.height - BAR_HEIGHT, canvas.width - 2 * BAR_MARGIN
        canvas.bar(BAR_MARGIN, y, width, 4, playhead.time / duration, self.style.accent)
        for mark in self.marks:
            canvas.shape(DIAMOND, BAR_MARGIN + width * mark / duration - 5, y - 3, 10, WHITE)
        canvas.box(BAR_MARGIN + width * playhead.time / duration - 2, y - 6, 4, 16, WHITE)
        state = "paused" if playhead.paused else f"{'rewinding ' * playhead.backward}{playhead.speed:g}x"
        canvas.text(f"{_minutes(playhead.time)} / {_minutes(duration)}    {state}", BAR_MARGIN, y - 11, 16)
        canvas.text(f"{camera}    F1 help", canvas.width - BAR_MARGIN, y - 11, 16, GREY, align=RIGHT)

    def log(self, t: float) -> None:
        canvas, latest = self.canvas, bisect_right(self.line_times, t)
        room, rows = max(int((canvas.height - LOG_TOP - 130) / LOG_LINE), 1), []
        for line in self.lines[max(latest - room, 0) : latest]:
            color = self.style.accent if "bold" in line.style else GREY if line.style == "dim" else WHITE
            wrapped = canvas.wrapped(line.text, 15, LOG_WIDTH - 36)
            rows += [(words, 14 * bool(number), color) for number, words in enumerate(wrapped)]
        left = canvas.width - LOG_WIDTH - 14
        canvas.box(left, LOG_TOP, LOG_WIDTH, room * LOG_LINE + 14, BLACK, 0.68)
        for number, (words, indent, color) in enumerate(rows[-room:]):
            canvas.text(words, left + 10 + indent, LOG_TOP + 20 + number * LOG_LINE, 15, color)

    def card(self, actor: Actor, t: float, x: float, y: float) -> None:
        canvas, facts = self.canvas, actor.facts(t)
        width, height = 250, 42 + 19 * len(facts)
        x, y = min(x + 16, canvas.width - width - 8), min(y + 16, canvas.height - height - 40)
        canvas.box(x, y, width, height, BLACK, 0.78)
        canvas.text(actor.name, x + 12, y + 24, 18, self.style.accent, bold=True, within=width - 24)
        for number, (what, value) in enumerate(facts.items()):
            canvas.text(what, x + 12, y + 47 + 19 * number, 15, GREY)
            canvas.text(value, x + width - 12, y + 47 + 19 * number, 15, align=RIGHT, within=width - 100)

    def help(self) -> None:
        canvas = self.canvas
        middle, top = canvas.width / 2, canvas.height / 2 - 14 * len(KEYS)
        canvas.box(middle - 290, top - 70, 580, 28 * len(KEYS) + 84, BLACK, 0.85)
        canvas.text("CONTROLS", middle, top - 34, 20, self.style.accent, align=CENTRE, bold=True, spacing=0.2)
        for number, (keys, action) in enumerate(KEYS):
            canvas.text(keys, middle - 110, top + 28 * number, 19, bold=True, align=RIGHT)
            canvas.text(action, middle - 88, top + 28 * number, 19, GREY)

    def notice(self, words: str) -> None:
        self.canvas.text(words, self.canvas.width / 2, 110, 20, align=CENTRE, within=self.canvas.width - 40)


def _minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"

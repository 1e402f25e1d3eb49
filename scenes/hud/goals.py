"""Each goal has a line under the turn's number, with pips or a bar for how it stands."""

from collections.abc import Collection

from matinee.scenes.timeline.goals import Goal, Standing
from matinee.scenes.timeline.timeline import Timeline

from .canvas import RIGHT, Canvas, Color
from .colors import ALARM, GHOST, GREY
from .layout import PLAYERS_PANELS, Box, Layout
from .style import Style

WIDEST = 540
NARROWEST = 250
TEXT = 16
ROW = 21
PADDING = 8
GAP = 4
EMBLEM = 14
MOST_GOALS = 4
MOST_LINES = 2
MOST_PIPS = 8
PIP = 12
BAR = 44


def show_goals(layout: Layout, style: Style, timeline: Timeline, t: float) -> None:
    """Those that can win the battle come first. The panel goes under whichever gauges are in the way."""
    canvas, safe = layout.canvas, layout.safe
    goals = sorted(timeline.goals, key=lambda goal: goal.terms["optional"])[:MOST_GOALS]
    widest = min(safe.width, WIDEST, max(canvas.width - 2 * PLAYERS_PANELS, NARROWEST) if layout.steady else WIDEST)
    around = 2 * PADDING + EMBLEM + 16 + max(_gauge_width(canvas, goal) for goal in goals)
    texts = [_lines(canvas, _words(goal, timeline.players), widest - around) for goal in goals]
    width = min(around + max(canvas.measure(line, TEXT) for lines in texts for line in lines) + 1, widest)
    box = Box.sized(safe.middle[0] - width / 2, safe.top, width, ROW * sum(map(len, texts)) + 6)
    for other in sorted(layout.reserved, key=lambda other: other.top):
        if box.gap(other) < 0:
            box = Box.sized(box.left, other.bottom + GAP, box.width, box.height)
    if not layout.panel(box):
        return
    baseline = box.top + ROW - 2
    for goal, lines in zip(goals, texts, strict=True):
        standing, (emblem, color) = goal.standing.at(t), style.emblems[goal.side]
        canvas.shape(emblem, box.left + PADDING, baseline - EMBLEM + 1, EMBLEM, color)
        _gauge(canvas, goal, standing, box.right - PADDING, baseline, color)
        for line in lines:
            ink = GREY if standing.state == "failed" else style.paper
            canvas.text(line, box.left + PADDING + EMBLEM + 6, baseline, TEXT, ink, within=width - around + 1)
            baseline += ROW


def _words(goal: Goal, players: Collection[str]) -> str:
    is_enemys = bool(players) and goal.side not in players
    return "Enemy: " * is_enemys + "Optional: " * goal.terms["optional"] + goal.terms["text"]


def _lines(canvas: Canvas, words: str, width: float) -> list[str]:
    """What does not fit is left on the last line, which the canvas cuts short."""
    lines = canvas.wrapped(words, TEXT, width)
    return [*lines[: MOST_LINES - 1], *filter(None, [" ".join(lines[MOST_LINES - 1 :])])]


def _gauge_width(canvas: Canvas, goal: Goal) -> float:
    needed = goal.terms["needed"]
    counted = PIP * needed if needed <= MOST_PIPS else BAR + 6 + canvas.measure(f"{needed}/{needed}", TEXT)
    return max(counted, canvas.measure("FAILED", TEXT, True))


def _gauge(canvas: Canvas, goal: Goal, standing: Standing, right: float, baseline: float, color: Color) -> None:
    needed = goal.terms["needed"]
    if standing.state != "open":
        ink = GHOST if standing.state == "met" else ALARM
        canvas.text(standing.state.upper(), right, baseline, TEXT, ink, align=RIGHT, bold=True)
    elif needed <= MOST_PIPS:
        for pip in range(needed):
            canvas.bar(right - PIP * (needed - pip) + 3, baseline - 11, PIP - 3, 11, float(pip < standing.done), color)
    else:
        canvas.text(f"{standing.done}/{needed}", right - BAR - 6, baseline, TEXT, color, align=RIGHT)
        canvas.bar(right - BAR, baseline - 9, BAR, 7, standing.done / needed, color)

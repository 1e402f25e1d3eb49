"""Each goal has a line under the turn's number, with pips or a bar for how it stands."""

from collections.abc import Callable, Collection, Mapping, Sequence

from matinee.scenes.timeline.goals import Goal, Standing
from matinee.scenes.timeline.timeline import Timeline

from .canvas import CENTRE, POINTS, RIGHT, Canvas, Color
from .colors import ALARM, GHOST, GREY
from .layout import PLAYERS_PANELS, Box, Layout, safe_area
from .style import Style
from .typesetting import set_line

Measure = Callable[[str, int, bool], float]  # It takes words, their size and whether they are bold.

WIDEST = 540
NARROWEST = 250
TEXT = 16
ROW = 21
PADDING = 8
GAP = 4
EMBLEM = 14
MOST_GOALS = 4  # More than this many are shown a page at a time.
PAGE_SECONDS = 4.0
NEWS_SECONDS = 2.0  # A goal that has changed keeps its page on show for this long.
MOST_LINES = 2
MOST_PIPS = 8
PIP = 12
BAR = 44


def show_goals(layout: Layout, style: Style, timeline: Timeline, t: float) -> None:
    """The panel goes under whichever gauges are in the way. It has the same size for every page."""
    canvas, safe, pages = layout.canvas, layout.safe, _pages(timeline.goals)
    widest = min(safe.width, WIDEST, max(canvas.width - 2 * PLAYERS_PANELS, NARROWEST) if layout.steady else WIDEST)
    around = _beside_the_words(timeline.goals, canvas.measure)
    texts = {goal: _lines(canvas, _words(goal, timeline.players), widest - around) for goal in timeline.goals}
    width = min(around + max(canvas.measure(line, TEXT) for lines in texts.values() for line in lines) + 1, widest)
    height = _height(pages, {goal: len(lines) for goal, lines in texts.items()})
    box = Box.sized(safe.middle[0] - width / 2, safe.top, width, height)
    for other in sorted(layout.reserved, key=lambda other: other.top):
        if box.gap(other) < 0:
            box = Box.sized(box.left, other.bottom + GAP, box.width, box.height)
    if not layout.panel(box):
        return
    page, baseline = _page_on_show(pages, t, layout.overlay.film_time), box.top + ROW - 2
    for goal in pages[page]:
        standing, (emblem, color) = goal.standing.at(t), style.emblems[goal.side]
        canvas.shape(emblem, box.left + PADDING, baseline - EMBLEM + 1, EMBLEM, color)
        _gauge(canvas, goal, standing, box.right - PADDING, baseline, color)
        for line in texts[goal]:
            ink = GREY if standing.state == "failed" else style.paper
            canvas.text(line, box.left + PADDING + EMBLEM + 6, baseline, TEXT, ink, within=width - around + 1)
            baseline += ROW
    if len(pages) > 1:
        count = f"{len(timeline.goals)} goals, page {page + 1} of {len(pages)}"
        canvas.text(count, box.middle[0], box.bottom - PADDING, TEXT, GREY, align=CENTRE, within=width - 2 * PADDING)


def goals_height(timeline: Timeline, aspect: float) -> float:
    """Give the panel's height in a film. The director has no canvas, so this measures the words in our own font."""
    room = min(safe_area(POINTS * aspect, POINTS).width, WIDEST) - _beside_the_words(timeline.goals, _measure)
    fits = {goal: _measure(_words(goal, timeline.players), TEXT) <= room for goal in timeline.goals}
    return _height(_pages(timeline.goals), {goal: 1 if fits[goal] else MOST_LINES for goal in fits})


def _measure(words: str, size: int, bold: bool = False) -> float:
    return set_line(words, size, bold).width


def _pages(goals: Sequence[Goal]) -> list[list[Goal]]:
    """Those that can win the battle come first. If there are several pages, the last row gives the page's number."""
    ordered = sorted(goals, key=lambda goal: goal.terms["optional"])
    size = MOST_GOALS if len(ordered) <= MOST_GOALS else MOST_GOALS - 1
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]


def _page_on_show(pages: list[list[Goal]], t: float, film_time: float) -> int:
    """The pages take turns, but a goal that has just changed is shown at once."""
    changes = [
        (when, number)
        for number, page in enumerate(pages)
        for goal in page
        for when in goal.standing.times
        if t - NEWS_SECONDS < when <= t
    ]
    return max(changes)[1] if changes else int(film_time // PAGE_SECONDS) % len(pages)


def _height(pages: list[list[Goal]], lines: Mapping[Goal, int]) -> float:
    return ROW * (max(sum(lines[goal] for goal in page) for page in pages) + (len(pages) > 1)) + 6


def _words(goal: Goal, players: Collection[str]) -> str:
    is_enemys = bool(players) and goal.side not in players
    return "Enemy: " * is_enemys + "Optional: " * goal.terms["optional"] + goal.terms["text"]


def _lines(canvas: Canvas, words: str, width: float) -> list[str]:
    """What does not fit is left on the last line, which the canvas cuts short."""
    lines = canvas.wrapped(words, TEXT, width)
    return [*lines[: MOST_LINES - 1], *filter(None, [" ".join(lines[MOST_LINES - 1 :])])]


def _beside_the_words(goals: Sequence[Goal], measure: Measure) -> float:
    """Give the width that the padding, the emblem and the widest gauge take."""
    counts = {goal.terms["needed"] for goal in goals}
    gauges = [PIP * n if n <= MOST_PIPS else BAR + 6 + measure(f"{n}/{n}", TEXT, False) for n in counts]
    return 2 * PADDING + EMBLEM + 16 + max(*gauges, measure("FAILED", TEXT, True))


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

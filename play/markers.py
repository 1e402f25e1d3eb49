"""Labels are pinned to things on the board, or to the edge of the screen for things out of sight."""

import math
from functools import cache

from matinee.models.geometry.vectors import Array
from matinee.scenes.hud.canvas import CENTRE, Canvas, Color, Outline
from matinee.scenes.render.view import View
from matinee.ui.widgets import PLATE, Area

TOP = 138  # The gauges are above this.
CAPTIONS = 104  # The captions take this much of the foot.
POINTERS = 24
ARROW = 26
CLEAR_OF_THE_SHIP = 190


def projected(canvas: Canvas, view: View, point: Array) -> tuple[float, float, float]:
    """Give a point's place on the canvas, which may be beyond its edges, and its depth."""
    across, up, depth = view.project(point, canvas.width / canvas.height).tolist()
    return (1 + across) * canvas.width / 2, (1 - up) * canvas.height / 2, depth


def on_screen(canvas: Canvas, view: View, point: Array) -> tuple[float, float] | None:
    x, y, depth = projected(canvas, view, point)
    return (x, y) if depth > 1 and 0 < x < canvas.width and 0 < y < canvas.height else None


def label(canvas: Canvas, view: View, point: Array, words: str, color: Color, size: float = 14) -> None:
    if at := on_screen(canvas, view, point):
        canvas.text(words, at[0], at[1] + size / 3, size, color, align=CENTRE, bold=True)


def plated(canvas: Canvas, words: str, x: float, baseline: float, size: float, color: Color) -> Area:
    """Write on a dark plate, so that the words can be read over bones and fire."""
    width = canvas.measure(words, size, bold=True) + 10
    area = Area(x - width / 2, baseline - size, width, size + 5)
    canvas.box(*area, PLATE, 0.7)
    canvas.text(words, x, baseline, size, color, align=CENTRE, bold=True)
    return area


def marker(
    canvas: Canvas, view: View, point: Array, radius: float, words: str, color: Color, row: int, side: float
) -> Area:
    """Draw a name over a unit or, if it is within `side` of the screen's sides, an arrow toward it."""
    at = on_screen(canvas, view, point)
    if at and side < at[0] < canvas.width - side:
        lift = radius / math.dist(view.eye, point) / view.spread(canvas.width / canvas.height)[1] * canvas.height / 2
        above = at[1] - min(lift, 90) - 4
        y = at[1] + min(lift, 60) + 22 if row or above < TOP + 16 else above  # Gauges take up the top.
        return plated(canvas, words, at[0], y, 14, color)
    right, forward, up = ((point - view.eye) @ view.axes).tolist()
    # What is behind the camera is shown at the bottom, as on a chart.
    across, down = right, -up if forward > 0 else -forward
    top, bottom = TOP + 90, canvas.height - CAPTIONS - 100
    reach = min((canvas.width / 2 - side - 30) / (abs(across) + 1e-9), (bottom - top) / 2 / (abs(down) + 1e-9))
    x, y = canvas.width / 2 + across * reach, (top + bottom) / 2 + down * reach + 40 * row
    if y > bottom - 50 and abs(x - canvas.width / 2) < CLEAR_OF_THE_SHIP:
        x = canvas.width / 2 + math.copysign(CLEAR_OF_THE_SHIP, across)
    turn = round(math.atan2(across, -down) / math.tau * POINTERS) % POINTERS
    canvas.shape(_arrow(turn), x - ARROW / 2, y - ARROW / 2, ARROW, color)
    room = side + canvas.measure(words, 14, bold=True) / 2
    return plated(canvas, words, min(max(x, room), canvas.width - room), y - ARROW / 2 - 6, 14, color)


@cache
def _arrow(turn: int) -> Outline:
    corners = ((0, 0.5), (2.5, 0.5), (math.pi, 0.2), (-2.5, 0.5))
    angles = ((turn * math.tau / POINTERS + angle, reach) for angle, reach in corners)
    return tuple((0.5 + reach * math.sin(angle), 0.5 - reach * math.cos(angle)) for angle, reach in angles)

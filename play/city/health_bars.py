"""Every figure in the frame has a small bar over it, and each enemy outside it a marker at the edge."""

import math
from collections.abc import Iterator

from matinee.models.geometry.vectors import UP, vector
from matinee.scenes.city.badges import BADGES, CREAM, defenses
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.tags import DISC, has_a_tag
from matinee.scenes.hud.canvas import BLACK, CENTRE, Outline
from matinee.scenes.hud.layout import Box
from matinee.scenes.render.view import View

from .context import TOP, Context
from .roster import figures_of

EMBLEM = 11
HEIGHT = 13
SHORTEST = 22
LONGEST = 52
FAR = 55  # Beyond this many metres, or twice as many from above, a figure has only its emblem over a short bar.
STACKED = 2  # A bar moves up by this many rows at most, to get clear of nearer ones.
MARKER = 22
EDGE = 24
FOOT = 46  # Markers keep this many points above the bottom of the frame.
WAYS = 16
ALONG = (0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3)  # A marker may be this many radians off its true direction.


def _arrow(angle: float) -> Outline:
    tips = ((0, 0.5), (0.42, 0.31), (-0.42, 0.31))
    return tuple((0.5 + far * math.cos(angle + off), 0.5 + far * math.sin(angle + off)) for off, far in tips)


ARROWS = tuple(_arrow(math.tau * way / WAYS) for way in range(WAYS))


def health_bars(context: Context, view: View, side: str) -> dict[int, Box]:
    """Draw the bars and markers, and return where each unit's is. Call this after the panels, to keep clear of them."""
    canvas, timeline, t = context.ui.canvas, context.live.timeline, context.live.now
    figures = [each for each in figures_of(timeline) if each.health.at(t) and not each.carrier.at(t)]
    figures = [each for each in figures if each.born <= t < each.saved]
    if not figures:
        return {}
    feet = vector([context.place(each.unit) for each in figures])
    tops = feet + vector([UP * each.top for each in figures])
    heads, bases = (view.project(points, canvas.width / canvas.height).tolist() for points in (tops, feet))
    drawn: dict[int, Box] = {}
    outside: list[tuple[Figure, float]] = []
    for figure, (across, up, depth), base in sorted(zip(figures, heads, bases, strict=True), key=lambda it: it[1][2]):
        if depth > 1 and abs(across) < 1 and up > -1 and base[1] < 1:
            at = (1 + across) / 2 * canvas.width, max((1 - up) / 2 * canvas.height - 8, TOP + 48)
            far = depth > FAR + min(view.eye[2], FAR)
            if not has_a_tag(timeline, figure, t) and (box := _place(context, at, _width(figure, far=far), drawn)):
                drawn[figure.unit] = box
                _bar(context, figure, box, at[1], far=far)
        elif figure.side != side:
            outside.append((figure, _bearing(view, context, figure)))
    return drawn | _markers(context, outside)


def _is_clear(context: Context, box: Box) -> bool:
    corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    taken = [*context.ui.written, *context.cards]
    return not any(context.ui.is_covered(at) or any(area.holds(at) for area in taken) for at in corners)


def _place(context: Context, at: tuple[float, float], width: float, drawn: dict[int, Box]) -> Box | None:
    """Find room over a figure. A bar moves up to clear nearer ones, or else toward the middle."""
    inward = math.copysign(width, context.ui.canvas.width / 2 - at[0])
    for shift in (0, inward):
        for row in range(STACKED + 1):
            box = Box.sized(at[0] - width / 2 + shift, at[1] - HEIGHT - row * (HEIGHT + 1), width, HEIGHT)
            if all(box.gap(other) > 0 for other in drawn.values()) and _is_clear(context, box):
                return box
    return None


def _width(figure: Figure, *, far: bool) -> float:
    return EMBLEM + 2 if far else EMBLEM + 7 + min(max(5 * math.sqrt(figure.full_health), SHORTEST), LONGEST)


def _bar(context: Context, figure: Figure, box: Box, head: float, *, far: bool) -> None:
    canvas, t, (_, badge, color) = context.ui.canvas, context.live.now, BADGES[figure.side]
    left, width, health = box.left + EMBLEM + 4, box.width - EMBLEM - 7, figure.health.eased(t) / figure.full_health
    if far:
        canvas.shape(badge, box.left + 1.5, box.top, EMBLEM - 1, color, 0.85)
        canvas.bar(box.left, box.bottom - 3, box.width, 3, health, color)
        return
    canvas.box(box.middle[0], box.bottom, 1, head - box.bottom + 5, color, 0.6)
    canvas.box(box.left, box.top, box.width, HEIGHT, BLACK, 0.6)
    canvas.shape(badge, box.left + 1.5, box.top + 1, EMBLEM, color)
    canvas.bar(left, box.top + 4, width, 5, health, color)
    defenses(canvas, figure, t, left, box.top + 9.5, width, 1.5)


def _bearing(view: View, context: Context, figure: Figure) -> float:
    """Give the angle on the screen toward a figure, as on a map whose top is straight ahead."""
    right = view.axes[:, 0]
    way = context.place(figure.unit) - view.target
    return math.atan2(float(way[0] * right[1] - way[1] * right[0]), float(way[:2] @ right[:2]))


def _edge_places(context: Context, angle: float) -> Iterator[Box]:
    """Yield places for a marker: on the edge, a little along it, and then inward, past whatever panel is there."""
    canvas, top = context.ui.canvas, TOP + 60
    wide, high = canvas.width / 2 - EDGE, (canvas.height - FOOT - top) / 2
    for turn, inset in (*((turn, 0) for turn in ALONG), *((0, inset) for inset in range(12, 400, 12))):
        east, south = math.cos(angle + turn), math.sin(angle + turn)
        length = 1 / max(abs(east) / wide, abs(south) / high) - inset
        x, y = canvas.width / 2 + east * length, top + high + south * length
        yield Box.sized(x - MARKER / 2, y - MARKER / 2, MARKER, MARKER)


def _markers(context: Context, outside: list[tuple[Figure, float]]) -> dict[int, Box]:
    """Enemies in one direction share a marker, which counts them."""
    canvas, groups = context.ui.canvas, dict[Box, list[tuple[Figure, float]]]()
    for figure, angle in outside:
        if box := next((box for box in _edge_places(context, angle) if _is_clear(context, box.grown(8))), None):
            groups.setdefault(next((it for it in groups if it.gap(box) < MARKER), box), []).append((figure, angle))
    for box, ((figure, angle), *others) in groups.items():
        (x, y), (_, badge, color) = box.middle, BADGES[figure.side]
        canvas.shape(ARROWS[round(angle / math.tau * WAYS) % WAYS], x - MARKER, y - MARKER, 2 * MARKER, color)
        canvas.shape(DISC, box.left, box.top, MARKER, BLACK, 0.75)
        canvas.shape(badge, x - 7, y - 7, 14, color)
        if others:
            beside = x + (-25 if math.cos(angle) > 0.3 else 25)
            canvas.text(f"\N{MULTIPLICATION SIGN}{len(others) + 1}", beside, y + 5, 14, CREAM, align=CENTRE, bold=True)
    return {figure.unit: box for box, group in groups.items() for figure, _ in group}

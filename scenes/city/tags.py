"""A figure in action has a tag, with its name, its health and what has just happened to it."""

import math
from bisect import bisect_right
from collections.abc import Iterator

from matinee.models.geometry.shapes import circle
from matinee.models.geometry.vectors import vector
from matinee.scenes.hud.canvas import CENTRE, WHITE, Canvas, Outline
from matinee.scenes.hud.colors import ALARM
from matinee.scenes.hud.layout import BACKING, Box, Layout
from matinee.scenes.timeline.obstacles import together, upright
from matinee.scenes.timeline.timeline import Label, Timeline

from .badges import BADGES, CREAM, defenses
from .figure import Figure

TAG_SECONDS = 2.0
LABEL_SECONDS = 1.3
MOST_LABELS = 3
NAME_SIZE = 17
NAME_ROW = 30
LONGEST_NAME = 190
LABEL_SIZE = 23
LABEL_ROW = 25
PIN = 17
DISC: Outline = tuple((0.5 + x / 2, 0.5 + y / 2) for x, y in circle(20).tolist())
SLIVER = 6  # A figure that shows fewer points than this gets no tag.
POINTER = 11  # This is the length of the arrow from a tag to its figure.
DOWN: Outline = ((0, 0), (1, 0), (0.5, 0.8))
UP: Outline = ((0, 1), (1, 1), (0.5, 0.2))
TO_LEFT: Outline = ((1, 0), (1, 1), (0.2, 0.5))
TO_RIGHT: Outline = ((0, 0), (0, 1), (0.8, 0.5))

Place = tuple[Box, Outline, float, float]  # A tag has this box, and this arrow with its corner here.


def tags(layout: Layout, timeline: Timeline, t: float) -> None:
    labels = _labels_at(timeline, t)
    struck, allowed, named = {label.unit for label in labels}, layout.overlay.tagged, layout.overlay.named
    figures = [each for each in layout.posed if isinstance(each, Figure) and (allowed is None or each.unit in allowed)]
    tagged = [each for each in figures if each.unit in struck or each.unit in named or _is_in_action(each, t)]
    if layout.overlay.pins:
        _pins(layout, t)
    else:
        tagged = _in_sight(layout, timeline, tagged, t)
    bodies = {figure: body for figure in tagged if (body := layout.body(figure))}
    # Whoever has just been hit chooses first.
    for figure in sorted(bodies, key=lambda figure: figure.unit not in struck):
        own = [label for label in labels if label.unit == figure.unit]
        # Beside news of a hit, a miss would only confuse.
        news = [label for label in own if label.words != "miss"] or own[-1:]
        _tag(layout, figure, bodies, news[-MOST_LABELS:], t)


def _pins(layout: Layout, t: float) -> None:
    """From high up a figure is a speck, and may be behind a building, so its side's emblem stands in for it."""
    layout.canvas.opacity = 1
    for figure in layout.posed:
        if figure.health.at(t) and figure.is_in_the_open(t) and (body := layout.body(figure)):
            (x, y), (_, badge, color), size = body.middle, BADGES[figure.side], PIN * (1 + min(figure.radius, 12) / 24)
            layout.canvas.shape(DISC, x - 0.7 * size, y - 0.7 * size, 1.4 * size, BACKING, 0.75)
            layout.canvas.shape(badge, x - size / 2, y - size / 2, size, color)


def _tag(layout: Layout, figure: Figure, bodies: dict[Figure, Box], labels: list[Label], t: float) -> None:
    canvas, body = layout.canvas, bodies[figure]
    body = body.grown(PIN / 2) if layout.overlay.pins else body
    if min(body.within(layout.safe).width, body.within(layout.safe).height) < SLIVER:
        return
    lines = [label.words.upper() if label.loud else label.words for label in labels]
    named = min(canvas.measure(figure.name, NAME_SIZE, True), LONGEST_NAME) + 34
    width = max([named, *(canvas.measure(line, LABEL_SIZE, True) + 16 for line in lines)])
    width, height = min(width, layout.safe.width), NAME_ROW + LABEL_ROW * len(lines) + 3 * bool(lines)
    face = None if layout.overlay.pins else layout.faces.get(figure)
    anchors = [body] if face is None or figure.is_team else [face, body]
    places = [place for anchor in anchors for place in _places(anchor, layout.safe, width, height)]
    free, others = (
        [place for place in places if layout.is_free(place[0])],
        [bodies[each] for each in bodies if each is not figure],
    )
    if not free:
        return
    # On another tagged body it would seem to name that one.
    place = min(free, key=lambda place: any(place[0].gap(other) < 0 for other in others))
    (box, arrow, x, y), (_, badge, color) = place, BADGES[figure.side]
    canvas.opacity = 1
    layout.back(box)
    canvas.shape(arrow, x, y, POINTER, color)
    left = box.middle[0] - min(named, width) / 2
    canvas.shape(badge, left + 6, box.bottom - 25, 15, color)
    canvas.text(figure.name, left + 26, box.bottom - 12, NAME_SIZE, CREAM, bold=True, within=min(named, width) - 33)
    canvas.box(box.left, box.bottom - 6, width * figure.health.eased(t) / figure.full_health, 3, color)
    defenses(canvas, figure, t, box.left, box.bottom - 3, width, 1.5)
    _labels(canvas, box, labels, lines)


def _labels(canvas: Canvas, box: Box, labels: list[Label], lines: list[str]) -> None:
    for row, (label, line) in enumerate(zip(labels, lines, strict=True)):
        baseline, color = box.top + LABEL_ROW * (row + 1) - 2, ALARM if label.loud else WHITE
        canvas.text(line, box.middle[0], baseline, LABEL_SIZE, color, align=CENTRE, bold=True, within=box.width - 8)


def _places(anchor: Box, safe: Box, width: float, height: float) -> Iterator[Place]:
    """Yield the places that touch a figure's box: above it, beside it, and below it."""
    seen, reach = anchor.within(safe), POINTER + 3
    if seen.width <= 0 or seen.height <= 0:
        return
    x, y = seen.middle
    left = min(max(x - width / 2, safe.left), safe.right - width)
    yield Box.sized(left, anchor.top - reach - height, width, height), DOWN, x - POINTER / 2, anchor.top - reach
    for level in (y, seen.bottom - NAME_ROW / 2):
        top = min(max(level - height / 2, safe.top), safe.bottom - height)
        arrow = min(max(level, top + POINTER), top + height - POINTER) - POINTER / 2
        yield Box.sized(anchor.right + reach, top, width, height), TO_LEFT, anchor.right + 3, arrow
        yield Box.sized(anchor.left - reach - width, top, width, height), TO_RIGHT, anchor.left - reach, arrow
    yield Box.sized(left, anchor.bottom + reach, width, height), UP, x - POINTER / 2, anchor.bottom + 3


def _in_sight(layout: Layout, timeline: Timeline, figures: list[Figure], t: float) -> list[Figure]:
    """Leave out the figures whose heads are behind a building or another body."""
    if not figures:
        return []
    eye, tops = layout.view.eye, vector([_top(figure, t) for figure in figures])
    between = timeline.obstacles.near(eye, max(math.dist(eye, top) for top in tops.tolist()), t)
    standing = [each for each in layout.posed if t < each.died + each.falls_for]
    rows = vector([each.path.at(t) for each in standing]).reshape(-1, 7)
    middles = rows[:, :3] + vector([(0, 0, each.middle.item(2)) for each in standing]).reshape(-1, 3)
    between = together([between, upright(middles, rows[:, 3], vector([each.half * each.bulk for each in standing]))])
    return [figure for figure, hidden in zip(figures, between.cross(eye, tops).tolist(), strict=True) if not hidden]


def _top(figure: Figure, t: float) -> tuple[float, float, float]:
    x, y, z = figure.place(t).tolist()
    return x, y, z + (figure.middle.item(2) + 0.45 * figure.half.item(2)) * (0.25 + 0.75 * figure.wholeness(t))


def has_a_tag(timeline: Timeline, figure: Figure, t: float) -> bool:
    """Tell whether a figure is named just now, because it acts or has been struck."""
    return _is_in_action(figure, t) or any(label.unit == figure.unit for label in _labels_at(timeline, t))


def _labels_at(timeline: Timeline, t: float) -> list[Label]:
    first, last = (bisect_right(timeline.labels, when, key=lambda label: label.time) for when in (t - LABEL_SECONDS, t))
    return timeline.labels[first:last]


def _is_in_action(figure: Figure, t: float) -> bool:
    return bisect_right(figure.tagged_at, t - TAG_SECONDS) < bisect_right(figure.tagged_at, t)

"""The newsreel's score: the round, both forces, and tags over those in the thick of it."""

import math
from bisect import bisect_right
from typing import cast

from ...ecs.city.state import MONSTERS
from ...models.vectors import ease, vector
from ..hud.canvas import BLACK, CENTRE, LEFT, RIGHT, WHITE, Canvas, Outline
from ..hud.colors import ALARM, GHOST, ICE, STEEL
from ..hud.titles import Style
from ..timeline.timeline import Timeline
from ..view import View
from .figure import Figure

CREAM, GOLD, VIOLET = (1.0, 0.95, 0.82), (1.0, 0.78, 0.22), (0.82, 0.55, 1.0)
STYLE = Style(
    accent=GOLD,
    paper=CREAM,
    spacing=0.02,
    voice="Newsreel",
    rounds="Round",
    sides={"army": "The Army of 1952", "monsters": "the monsters"},
    victories={"army": "The city is saved!", "monsters": "Manhattan has fallen!"},
)
STAR: Outline = tuple(
    (0.5 + reach * math.sin(math.pi * point / 5), 0.54 - reach * math.cos(math.pi * point / 5))
    for point, reach in enumerate((0.52, 0.21) * 5)
)
FANGS: Outline = ((0.02, 0.14), (0.98, 0.14), (0.8, 0.98), (0.63, 0.46), (0.5, 0.66), (0.37, 0.46), (0.2, 0.98))
BADGES = {"army": ("THE ARMY", STAR, GOLD), "monsters": ("THE MONSTERS", FANGS, VIOLET)}
MARGIN, PANEL, MOST_ROWS, WIDE = 24, 230, 3, 1120
HIGHEST_TAG, SLIDE, FARTHEST_ASIDE, TAG_ROOM = 135, 3, 150, 100  # points, but for the second, which is a ratio
TAG_SECONDS, LABEL_SECONDS = 2.0, 1.3


def gauges(canvas: Canvas, timeline: Timeline, t: float, view: View) -> None:
    figures = cast(list[Figure], list(timeline.actors.values()))
    _tags(canvas, timeline, figures, t, view)
    canvas.shade(0, 130, 0.65)
    round_number = timeline.clock.at(t)[0]
    canvas.text(
        "ROUND" if round_number else "SET-UP", canvas.width / 2, 28, 12, GOLD, align=CENTRE, bold=True, spacing=0.25
    )
    canvas.text(str(round_number or ""), canvas.width / 2, 60, 34, CREAM, align=CENTRE, bold=True)
    for side, align in zip(timeline.sides, (LEFT, RIGHT), strict=True):
        _force(canvas, [figure for figure in figures if figure.side == side], t, side, align)


def _force(canvas: Canvas, force: list[Figure], t: float, side: str, align: float) -> None:
    """One bar for each unit, as long as its hit points."""
    if not force:  # it has yet to set up
        return
    (name, badge, color), left = BADGES[side], MARGIN + align * (canvas.width - 2 * MARGIN - PANEL)
    canvas.shape(badge, left + align * (PANEL - 22), 17, 22, color)
    canvas.text(name, left + 29 + align * (PANEL - 58), 35, 19, CREAM, align=align, bold=True, spacing=0.06)
    standing = f"{sum(figure.health.at(t) > 0 or figure.is_down(t) for figure in force)} of {len(force)}"
    canvas.text(standing, left + PANEL * (1 - align), 35, 15, color, align=1 - align)
    if canvas.width >= WIDE:  # beside it, where a player's panels don't cover them
        _wonders(canvas, force, t, left + (1 - 2 * align) * (PANEL + MARGIN), 30)
    else:
        _wonders(canvas, force, t, left, 82)
    gap = min(4, PANEL / 3 / len(force))
    scale = (PANEL - gap * (len(force) - 1)) / sum(figure.full_health for figure in force)
    for figure in force:
        width, tint = figure.full_health * scale, ALARM if figure.state.at(t) == "routed" else color
        canvas.bar(left, 46, width, 9, figure.health.eased(t) / figure.full_health, tint)
        _defenses(canvas, figure, t, left, 57, width)
        left += width + gap


def _defenses(canvas: Canvas, figure: Figure, t: float, left: float, top: float, width: float) -> None:
    """Thin bars for whichever of a shield and armor it has."""
    if figure.full_shield:
        canvas.bar(left, top, width, 3, figure.shield.eased(t) / figure.full_shield * (t < figure.died), ICE)
        top += 4
    if full := figure.spawn.get("armor"):
        canvas.bar(left, top, width, 3, figure.armor.eased(t) / full * (t < figure.died), STEEL)


def _wonders(canvas: Canvas, force: list[Figure], t: float, left: float, top: float) -> None:
    """What is known of those that re-form, and the swings that each tail has left."""
    wonders = [figure for figure in force if "data_required" in figure.spawn or "tail" in figure.spawn]
    alive = [figure for figure in wonders if t < min(figure.died + 3, figure.gone)]
    for figure in [figure for figure in alive if figure.spawn.get("data_required")][:MOST_ROWS]:
        needed = figure.spawn["data_required"]
        known = figure.data.at(t) >= needed
        label = "DATA COMPLETE" if known else "RE-FORMING" if figure.is_down(t) else f"DATA: {figure.name.upper()}"
        canvas.text(label, left, top, 12, GHOST, bold=True, spacing=0.12, within=PANEL - 75)
        canvas.text(f"{min(figure.data.at(t), needed):.0f} / {needed}", left + PANEL, top, 15, CREAM, align=RIGHT)
        canvas.bar(left, top + 5, PANEL, 6, min(figure.data.eased(t, 0.8) / needed, 1), GHOST)
        top += 29
    for figure in [figure for figure in alive if figure.spawn.get("tail")][:MOST_ROWS]:
        swings, ready = figure.spawn["tail"], figure.swings.at(t) * (t < figure.died and not figure.is_down(t))
        canvas.text(f"TAIL: {figure.name.upper()}", left, top, 12, ICE, bold=True, spacing=0.12, within=PANEL - 75)
        for swing in range(swings):
            canvas.bar(left + PANEL - 66 * (1 - swing / swings), top - 8, 54 / swings, 6, float(swing < ready), ICE)
        top += 18


def _tags(canvas: Canvas, timeline: Timeline, figures: list[Figure], t: float, view: View) -> None:
    overall, taken = canvas.opacity, list[tuple[float, float]]()
    first, last = (bisect_right(timeline.labels, when, key=lambda label: label.time) for when in (t - LABEL_SECONDS, t))
    labels = timeline.labels[first:last]
    named = {label.unit for label in labels}
    tagged = [f for f in figures if f.present(t) and (f.unit in named or _ages(f, t))]
    for figure, across, up in _in_sight(timeline, tagged, t, view, canvas.width / canvas.height):
        ages, own = _ages(figure, t), [label for label in labels if label.unit == figure.unit]
        x, y = _clear_of_the_face(canvas, figure, (1 + across) / 2 * canvas.width, (1 - up) / 2 * canvas.height)
        if ages and not any(abs(x - other_x) < 130 and abs(y - other_y) < 28 for other_x, other_y in taken):
            taken.append((x, y))
            canvas.opacity = overall * max(
                ease(age, 0, 0.2) - ease(age, TAG_SECONDS - 0.3, TAG_SECONDS) for age in ages
            )
            _, badge, color = BADGES[figure.side]
            width = min(canvas.measure(figure.name, 15, True), 170) + 28
            left = x - width / 2
            canvas.box(left, y - 25, width, 23, BLACK, 0.6)
            canvas.shape(badge, left + 5, y - 21, 13, color)
            canvas.text(figure.name, left + 22, y - 10, 15, CREAM, bold=True, within=170)
            canvas.box(left, y - 5, width * figure.health.eased(t) / figure.full_health, 3, color)
            _defenses(canvas, figure, t, left, y - 1, width)
        for row, label in enumerate(reversed(own[-3:])):
            age = t - label.time
            canvas.opacity = overall * (1 - ease(age, LABEL_SECONDS - 0.4, LABEL_SECONDS))
            words, color = (label.words.upper(), ALARM) if label.loud else (label.words, WHITE)
            canvas.text(words, x, y - 31 - 10 * age - 22 * row, 23, color, align=CENTRE, bold=True)
    canvas.opacity = overall


def _in_sight(
    timeline: Timeline, figures: list[Figure], t: float, view: View, aspect: float
) -> list[tuple[Figure, float, float]]:
    """Those whose heads can be seen, and where in the frame."""
    if not figures:
        return []
    tops = vector([_top(figure, t) for figure in figures])
    spots = view.project(tops, aspect).tolist()
    framed = [n for n, (across, up, depth) in enumerate(spots) if depth >= 2 and abs(across) <= 0.97 and up >= -0.75]
    if not framed:
        return []
    tops, eye = tops.take(framed, axis=0), view.eye.tolist()
    between = timeline.obstacles.near(view.eye, max(math.dist(eye, top) for top in tops.tolist()), t)
    hidden = between.cross(view.eye, tops).tolist()
    return [(figures[n], spots[n][0], spots[n][1]) for n, behind in zip(framed, hidden, strict=True) if not behind]


def _top(figure: Figure, t: float) -> tuple[float, float, float]:
    x, y, z = figure.place(t).tolist()
    return x, y, z + (figure.middle.item(2) + figure.half.item(2)) * (0.25 + 0.75 * figure.wholeness(t)) + 0.5


def _clear_of_the_face(canvas: Canvas, figure: Figure, x: float, y: float) -> tuple[float, float]:
    """A tag that the gauges push down onto its figure slides aside, each side's always the same way."""
    aside = min(SLIDE * max(HIGHEST_TAG - y, 0), FARTHEST_ASIDE) * (1 if figure.side == MONSTERS else -1)
    return min(max(x + aside, min(x, TAG_ROOM)), max(x, canvas.width - TAG_ROOM)), max(y, HIGHEST_TAG)


def _ages(figure: Figure, t: float) -> list[float]:
    """How long ago each of its turns in the spotlight began, of those that still last."""
    last = bisect_right(figure.spotlit, t)
    if not last or figure.spotlit[last - 1] <= t - TAG_SECONDS:
        return []
    first = bisect_right(figure.spotlit, t - TAG_SECONDS)
    return [t - when for when in figure.spotlit[first:last]]

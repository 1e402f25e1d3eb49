"""Goals are marked in the scene. An area has a border with posts, a building a frame, and a named unit a ring.

A target's marks have ticks or stripes besides their colour, which those of something to keep safe do not.
"""

import math

import numpy as np

from matinee.ecs.events import is_a
from matinee.models.geometry.vectors import UP, Array, ease, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import glow
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.goals import Goal, Site
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.terrain.collapse import CollapseEvent

COLORS = {
    "hold": (1.0, 0.72, 0.16),
    "escort": (0.15, 1.0, 0.5),
    "survive": (0.15, 1.0, 0.5),
    "destroy": (1.0, 0.2, 0.08),
}
PATTERNS = {"hold": Shape.DIAMOND, "escort": Shape.DOT}
TICKS = vector([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
FLARE_SECONDS = 1.4  # Marks are brighter for this long after a goal has changed.
MOST_POSTS = 24


def goal_marks(timeline: Timeline, t: float) -> list[Array]:
    rows, marked = list[Array](), {timeline.featured}  # A player's own ship has rings enough.
    for goal in timeline.goals:
        if goal.standing.at(t).state == "failed":
            continue
        since = min((t - when for when in goal.standing.times if when <= t), default=math.inf)
        color = vector(COLORS[goal.kind]) * (0.8 + 0.12 * math.sin(2.4 * t) + 1.2 * ease(since, FLARE_SECONDS, 0))
        for site in standing_sites(timeline, goal, t):
            rows += _building(site, color, t) if site.squares else _area(site, goal, color, t, bool(timeline.map))
        for unit in timeline.units() if goal.is_open(t) else ():
            if goal.names(unit) and unit.present(t) and t < min(unit.died, unit.saved):
                seen = unit.seen_as(t)
                rows += _ring(seen, goal, color, t) if seen.unit not in marked else []
                marked.add(seen.unit)
    return rows


def standing_sites(timeline: Timeline, goal: Goal, t: float) -> list[Site]:
    """List a goal's area, or those of its buildings that have not fallen."""
    if not goal.terms["buildings"]:
        return list(goal.sites)
    timed = zip(timeline.events, timeline.times, strict=False)
    fallen = {(x, y) for event, when in timed if when <= t and is_a(event, CollapseEvent) for x, y in event["squares"]}
    return [site for site in goal.sites if not site.squares & fallen]


def _lines(t: float, starts: Array, spans: Array, width: float, color: Array) -> Array:
    return glow(t, starts, width, color, Shape.BEAM, span=spans, opacity=0.4)


def _area(site: Site, goal: Goal, color: Array, t: float, has_squares: bool) -> list[Array]:
    starts, ends = site.edges[:, 0], site.edges[:, 1]
    side = math.dist(starts[0], ends[0])
    if has_squares:
        fill = glow(t, site.cells, side / 2, color * 0.22, PATTERNS[goal.kind], opacity=0.22)
    else:
        fill = glow(t, site.cells, side * 0.94, color * 0.07, Shape.HEX)
    posts = starts[:: math.ceil(len(starts) / MOST_POSTS)]
    return [
        fill,
        _lines(t, starts, ends - starts, 0.045 * side, color * 0.8),
        glow(t, posts, 0.03 * side, color * 0.6, Shape.STREAK, span=UP * 0.6 * side),
    ]


def _building(site: Site, color: Array, t: float) -> list[Array]:
    """Brackets stand at the corners of the roof, and stripes run round the foot."""
    (middle, half), (starts, ends) = site.box, site.edges.transpose(1, 0, 2)
    middle, half = vector((*middle[:2], site.eaves / 2)), vector((*half[:2], site.eaves / 2))
    signs = vector([(x, y, 1) for x in (-1, 1) for y in (-1, 1)])
    arms = (-signs[:, None] * np.eye(3) * min(3, *half)).reshape(-1, 3)
    return [
        glow(t, site.cells, math.dist(starts[0], ends[0]) / 2, color * 0.45, Shape.STRIPES, opacity=0.45),
        _lines(t, starts, ends - starts, 0.28, color),
        _lines(t, np.repeat(middle + signs * (half + UP), 3, axis=0), arms, 0.5, color * 1.5),
    ]


def _ring(unit: Actor, goal: Goal, color: Array, t: float) -> list[Array]:
    radius, place = 1.15 * float(unit.half[:2].max()) + 0.7, unit.place(t)
    place = place + UP * (-1.2 * unit.half[2] if unit.role else 0.35)
    rows = [glow(t, place, radius, color * 0.4, Shape.RING, opacity=0.25)]
    if goal.kind == "destroy":
        rows.append(_lines(t, place + TICKS * 0.7 * radius, TICKS * 0.4 * radius, 0.1 + 0.015 * radius, color * 0.7))
    return rows

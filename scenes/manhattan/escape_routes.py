"""Each civilian runs from a door, along the middle of the streets, to a shelter north or south of the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from matinee.models.city import layout
from matinee.models.city.fixtures import Kind
from matinee.models.city.grid import grown
from matinee.models.city.waterways import water_beyond
from matinee.models.geometry.vectors import Array, rotation, vector
from matinee.scenes.timeline.tracks import smoothed

from .damage.record import fixtures_of

RUNNERS = 440
FIRST_OUT = 0.25  # This share of them starts close to the monsters, and all at once.
CELL = layout.SQUARE / 2
ASIDE = int(layout.PITCH // CELL)  # The plan reaches this many cells north and south of the board.
SHELTERS = 13  # They are in the side streets, this many cells from the board.
MOST_STEPS = 76
INDOORS = 1.5 * CELL + layout.SETBACK + 0.8  # A route begins and ends this far from the street, behind a wall.
DETOUR = 0.9  # A step may be this many cells worse than the best, so that runners fan out across a street.
WANDER = 0.9  # A runner keeps up to this far from the middles of the cells.
NEIGHBOURS = np.array([(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y])
STEP_LENGTHS = np.hypot(*NEIGHBOURS.T)
SPACING = 1.0  # A route's points are this far apart.
POINTS = 170
PERIOD = 36.0  # Each route may be run once in this many seconds.
LEAST_GAP = 0.5
SPEEDS = (4.0, 5.2)
FIRST_OUT_TIMES = (1.0, 9.0)


@dataclass(frozen=True)
class Routes:
    points: Array  # Its shape is runners x POINTS x 2.
    lengths: Array
    speeds: Array
    starts: Array  # Each is run at this time, and at every PERIOD before and after it.

    def along(self, runners: Array, distances: Array) -> Array:
        steps = np.clip(distances / SPACING, 0, POINTS - 1.001)
        whole = steps.astype(int)
        before, after = self.points[runners, whole], self.points[runners, whole + 1]
        return vector(before + (after - before) * (steps - whole)[..., None])


@lru_cache(maxsize=4)
def escape_routes(rows: tuple[str, ...], threat: tuple[float, float]) -> Routes:
    """Plan routes that lead away from a point. A map with no way through has none."""
    rng, (plots, houses) = np.random.default_rng(1952), _plan(rows)
    ys, xs = np.indices(plots.shape)
    places = np.stack([(xs - 0.5) * CELL, (ASIDE - ys - 0.5) * CELL], axis=-1)
    blocked = _blocked(rows, places)
    free = ~grown(plots) & ~blocked  # Lamp posts stand along the kerbs.
    free[[0, -1]] = free[:, [0, -1]] = False
    doors, ways_in = _doors(free, houses, blocked)
    outside = np.maximum(ASIDE - doors[:, 0], doors[:, 0] + 1 + ASIDE - len(free))
    shelters = np.flatnonzero(outside == SHELTERS)
    fields = _distances(free, doors[shelters], 1 + 12 / (4 + np.linalg.norm(places - threat, axis=-1)))

    spans, from_threat = fields[:, doors[:, 0], doors[:, 1]], places[*doors.T] - threat
    danger = np.linalg.norm(from_threat, axis=1)
    away = ((from_threat[shelters, None] - from_threat) * from_threat).sum(axis=-1) > 0
    # Long runs are preferred, because they cross the board.
    suits = (spans < MOST_STEPS) * (danger[shelters, None] > danger + 20) * away * spans.clip(max=MOST_STEPS) ** 2
    if not suits.any():
        return Routes(np.zeros((0, POINTS, 2)), *np.zeros((3, 0)))
    first_out, chosen = rng.random(RUNNERS) < FIRST_OUT, np.zeros(RUNNERS, int)
    # The first out make one throng, down the street that runs inland from the monsters' corner.
    inland = 1e-3 + (abs(from_threat[shelters, 1:]) < 1.5 * SHELTERS * CELL + layout.QUAY)
    for group, weights in ((first_out, inland * np.exp(-danger / 8)), (~first_out, 0.1 + (outside <= 0))):
        odds = (suits * weights).ravel()
        chosen[group] = rng.choice(odds.size, group.sum(), p=odds / odds.sum())
    shelter, door = np.divmod(chosen, len(doors))

    cells = _descend(fields, shelter, doors[door], rng)
    street = smoothed(places[cells[..., 0], cells[..., 1]], 0.8) + rng.uniform(-WANDER, WANDER, (RUNNERS, 2))
    indoors = places[*doors.T] + ways_in[:, ::-1] * (1, -1) * INDOORS
    points, lengths = _evenly(np.stack([indoors[door], *street, indoors[shelters[shelter]]], axis=1))
    speeds = np.maximum(rng.uniform(*SPEEDS, RUNNERS), lengths / PERIOD)
    starts = np.where(first_out, rng.uniform(*FIRST_OUT_TIMES, RUNNERS), rng.uniform(0, PERIOD, RUNNERS))
    return _apart(Routes(points, lengths, speeds, starts))


def _apart(routes: Routes) -> Routes:
    """Of two who would run inside each other for more than a moment, keep only the first."""
    numbers, meetings = np.arange(RUNNERS), np.zeros((RUNNERS, RUNNERS), int)
    for t in np.arange(PERIOD):
        distances = (t - routes.starts) % PERIOD * routes.speeds
        x, y = np.where(distances < routes.lengths, routes.along(numbers, distances).T, np.nan).astype(np.float32)
        meetings += (abs(x[:, None] - x) < LEAST_GAP) & (abs(y[:, None] - y) < LEAST_GAP)
    kept = np.ones(RUNNERS, bool)
    for number in numbers:
        kept[number] = not (kept[:number] & (meetings[number, :number] > 1)).any()
    return Routes(routes.points[kept], routes.lengths[kept], routes.speeds[kept], routes.starts[kept])


def _plan(rows: Sequence[str]) -> tuple[Array, Array]:
    """Mark the cells that nobody crosses, and those with houses. There is a spare cell to the west and the east."""
    margin = ASIDE // 2
    plots, houses = (
        np.pad(layout.marked(rows, kinds), ((margin, margin), (0, 0))) for kinds in (layout.PLOTS + "%", layout.BUILT)
    )
    plots |= water_beyond(rows, margin, 0)
    for block in layout.blocks(rows, 1):
        plots[slice(*np.add(block.down, margin)), slice(*block.across)] = True
        houses[slice(*np.add(block.down, margin)), slice(*block.across)] = True
    fine = [np.pad(mask.repeat(2, axis=0).repeat(2, axis=1), ((0, 0), (1, 1))) for mask in (plots, houses)]
    return fine[0], fine[1]


def _blocked(rows: Sequence[str], places: Array) -> Array:
    """Mark the cells that are too close to a car, a bus or a sawhorse."""
    blocked = np.zeros(places.shape[:2], bool)
    for thing in fixtures_of(tuple(rows)):
        if thing.kind in (Kind.CAR, Kind.BUS, Kind.CLUTTER):
            local = (places - thing.place[:2]) @ rotation(thing.yaw)[:2, :2]
            blocked |= (abs(local) < np.add(thing.half[:2], WANDER + 0.4)).all(axis=-1)
    return blocked


def _doors(free: Array, houses: Array, blocked: Array) -> tuple[Array, Array]:
    """Give the free cells that face a house across the sidewalk, and the step from each toward its house."""
    cells, ways, deep = [], [], ~grown(~houses)  # Nobody comes out of the very corner of a house.
    for way in NEIGHBOURS[STEP_LENGTHS == 1]:
        cells.append(
            np.argwhere(free & np.roll(deep, tuple(-3 * way), (0, 1)) & ~np.roll(blocked, tuple(-way), (0, 1)))
        )
        ways.append(np.tile(way, (len(cells[-1]), 1)))
    return np.concatenate(cells), np.concatenate(ways)


def _distances(free: Array, goals: Array, costs: Array) -> Array:
    """Give the cost of the way from each cell to each goal, as far as anybody runs."""
    fields = np.full((len(goals), *free.shape), np.inf, np.float32)
    for field, goal in zip(fields, goals, strict=True):
        field[*goal] = 0
    (high, wide), inner = free.shape, fields[:, 1:-1, 1:-1]
    steps = [(np.where(free, costs, np.inf)[1:-1, 1:-1] * length).astype(np.float32) for length in STEP_LENGTHS]
    for _ in range(MOST_STEPS):
        for (y, x), step in zip(NEIGHBOURS, steps, strict=True):
            np.minimum(inner, fields[:, 1 + y : high - 1 + y, 1 + x : wide - 1 + x] + step, out=inner)
    return fields


def _descend(fields: Array, goals: Array, cells: Array, rng: np.random.Generator) -> Array:
    """Walk everybody down to their goal, and give steps x runners x (row, column)."""
    trail, bias = [cells], rng.uniform(0, DETOUR, (len(cells), len(NEIGHBOURS)))
    for _ in range(MOST_STEPS):
        here, options = fields[goals, *cells.T], cells[:, None] + NEIGHBOURS
        left = fields[goals[:, None], options[..., 0], options[..., 1]]
        best = np.where(left < here[:, None] - 0.5, left + STEP_LENGTHS + bias, np.inf).argmin(axis=1)
        cells = np.where(here[:, None] > 0, cells + NEIGHBOURS[best], cells)
        trail.append(cells)
    return np.stack(trail)


def _evenly(routes: Array) -> tuple[Array, Array]:
    """Space each route's points evenly, and give its length."""
    marks = np.cumsum(np.linalg.norm(np.diff(routes, axis=1, prepend=routes[:, :1]), axis=-1), axis=1)
    wanted = np.arange(POINTS) * SPACING
    points = [[np.interp(wanted, mark, line) for line in route.T] for route, mark in zip(routes, marks, strict=True)]
    return vector(points).swapaxes(1, 2), np.minimum(marks[:, -1], wanted[-1])

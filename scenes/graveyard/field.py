"""Colossal hulks lie in a field that repeats in every direction, so a battle can never leave it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, normalized, rotation, vector
from matinee.models.space.hulks import DESIGNS, hulks
from matinee.scenes.render.cache import cached_meshes
from matinee.scenes.timeline.obstacles import Boxes

CLEAR_ABOVE = 62.0  # Hulks keep this far above the map, which leaves room for the fliers and the cameras.
CLEAR_BELOW = 95.0  # They keep farther below it, because most shots look down.
CELLS = 4  # The field repeats after this many hulks each way.
CELL = 950.0
WIDTH = CELLS * CELL
SLICES = 8  # To plan cameras, a hulk is treated as this many boxes.
PLANET_DIRECTION = normalized((-0.75, 0.62, 0.06))
SUN_DIRECTION = normalized((0.72, 0.5, 0.48))
# The first hulk lies across the way ahead of the first ship, which glides in under its ribs.
GATE_AHEAD = 70.0
GATE_YAW = 100.0


class Hulk(NamedTuple):
    design: int
    place: Array
    turn: Array
    size: float


@cache
def outline(design: int) -> Array:
    """Return all the points of a design."""
    bulk, trim = cached_meshes(hulks)[2 * design : 2 * design + 2]
    return np.concatenate([bulk.points, trim.points])


@cache
def _slices(design: int) -> tuple[Array, Array]:
    """Return the middles and half-sizes of boxes that together hold a design."""
    points = outline(design)
    edges = np.linspace(points[:, 1].min(), points[:, 1].max(), SLICES + 1)
    step = edges[1] - edges[0]
    groups = [points[abs(points[:, 1] - edge - step / 2) <= 0.6 * step] for edge in edges[:-1]]
    low, high = vector([group.min(axis=0) for group in groups]), vector([group.max(axis=0) for group in groups])
    return (low + high) / 2, (high - low) / 2


def _clear_of_the_map(design: int, where: Array, turn: Array, size: float, gap: float) -> Hulk:
    """Lay a hulk with its nearest point `gap` above the map, or below it if that is negative."""
    heights = outline(design) @ turn[2] * size
    return Hulk(design, vector((*where, gap - (heights.min() if gap > 0 else heights.max()))), turn, size)


def _layout() -> list[Hulk]:
    """Lay the field out round a ship at the origin that faces along Y."""
    rng = np.random.default_rng(4)
    field = [_clear_of_the_map(0, vector((0, GATE_AHEAD)), rotation(GATE_YAW), 1.0, CLEAR_ABOVE)]
    for column, row in np.mgrid[:CELLS, :CELLS].reshape(2, -1).T[1:].tolist():
        where = (vector((column, row)) + rng.uniform(-0.16, 0.16, 2)) * CELL
        above = (column + 2 * row) % 3 == 0
        turn = rotation(rng.uniform(0, 360), rng.uniform(-9, 9), rng.uniform(-28, 28))
        gap = CLEAR_ABOVE + rng.uniform(0, 40) if above else -CLEAR_BELOW - rng.uniform(0, 30)
        field.append(
            _clear_of_the_map((column + 2 * row + row // 2) % len(DESIGNS), where, turn, rng.uniform(0.95, 1.15), gap)
        )
    return field


class WreckField:
    floor = -1e4

    def __init__(self, start: Array, yaw: float) -> None:
        """The first ship begins the battle at `start`, facing `yaw`."""
        self.start, heading = start, rotation(yaw)
        self._heading = heading
        self.hulks = [hulk._replace(turn=heading @ hulk.turn) for hulk in _layout()]
        self._places = vector([hulk.place for hulk in self.hulks])
        self.radii = vector([np.linalg.norm(outline(hulk.design), axis=1).max() * hulk.size for hulk in self.hulks])
        self._middles = vector([_slices(hulk.design)[0] @ hulk.turn.T * hulk.size for hulk in self.hulks])
        self._halves = vector([_slices(hulk.design)[1] * hulk.size for hulk in self.hulks])
        self._axes = vector([[hulk.turn] * SLICES for hulk in self.hulks])
        self._reaches = np.linalg.norm(self._halves, axis=-1)

    def around(self, point: Array) -> Array:
        """Return the place of each hulk's copy that is nearest to a point."""
        offsets = self._places - (point - self.start) @ self._heading
        offsets[:, :2] = (offsets[:, :2] + WIDTH / 2) % WIDTH - WIDTH / 2
        return vector(point + offsets @ self._heading.T)

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        middles = self.around(point)[:, None] + self._middles
        close = np.linalg.norm(middles - point, axis=-1) < reach + self._reaches
        return Boxes(middles[close], self._axes[close], self._halves[close])

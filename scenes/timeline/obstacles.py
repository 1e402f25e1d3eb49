"""The scenery is modelled as boxes, to keep cameras out of it and to tell what it hides."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

import numpy as np

from matinee.models.geometry.vectors import Array

# A line that ends on the far face of a box must count as ending in it, however the rounding falls.
ALMOST_WHOLE = 0.9999


class Boxes(NamedTuple):
    middles: Array  # Its shape is boxes x 3.
    axes: Array  # Its shape is boxes x 3 x 3, with a column for each of a box's own axes.
    halves: Array  # Its shape is boxes x 3.

    def only(self, keep: Array) -> "Boxes":
        """Select boxes by a mask, or by their numbers."""
        numbers = keep.nonzero()[0] if keep.dtype == bool else keep
        return Boxes(*(part.take(numbers, axis=0) for part in self))

    def grown(self, margin: float) -> "Boxes":
        return self._replace(halves=self.halves + margin)

    def _local(self, *groups: Array) -> list[Array]:
        """Return each group of points as axes x points x boxes, where each box runs from -1 to 1.

        With the axes outermost and in single precision, all that follows is several times as fast.
        """
        scaled = self.axes / self.halves[:, None, :]
        into = np.concatenate([scaled, -self.middles[:, None] @ scaled], axis=1).T.astype(np.float32, order="C")
        local = []
        for points in groups:
            rows = np.ones((points.size // 3, 4), np.float32)
            rows[:, :3] = points.reshape(-1, 3)
            local.append((rows @ into).reshape(3, *points.shape[:-1], len(scaled)))
        return local

    def contain(self, points: Array) -> Array:
        (local,) = self._local(points)
        return np.asarray((np.abs(local, out=local).max(axis=0) < 1).any(axis=-1))

    def cross(self, starts: Array, ends: Array) -> Array:
        """Tell whether each line passes through a box on its way. A box that the line ends in does not count."""
        return np.asarray(self.crossings(starts, ends).any(axis=-1))

    def crossings(self, starts: Array, ends: Array) -> Array:
        """Tell which boxes each line passes through, as an array of lines x boxes."""
        enters: Array | float = -np.inf
        leaves: Array | float = np.inf
        for start, end in zip(*self._local(starts, ends), strict=True):
            run = start - end
            run += 1e-9
            near, far = (start - 1) / run, (start + 1) / run
            enters = np.maximum(enters, np.minimum(near, far, out=run), out=run)
            leaves = np.minimum(leaves, np.maximum(near, far, out=far), out=far)
        return np.asarray((enters < leaves) & (leaves > 0) & (leaves < ALMOST_WHOLE))


class Obstacles(Protocol):
    floor: float  # No camera may be lower than this.

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        """Return the boxes that stand within reach of a point at a time."""


def upright(middles: Array, yaws: Array, halves: Array) -> Boxes:
    cos, sin = np.cos(np.radians(yaws)), np.sin(np.radians(yaws))
    zero = np.zeros_like(cos)
    axes = np.stack([cos, -sin, zero, sin, cos, zero, zero, zero, zero + 1], axis=-1)
    return Boxes(middles.reshape(-1, 3), axes.reshape(-1, 3, 3), halves.reshape(-1, 3))


def together(groups: Iterable[Boxes]) -> Boxes:
    return Boxes(*(np.concatenate(parts) for parts in zip(*groups, strict=True)))

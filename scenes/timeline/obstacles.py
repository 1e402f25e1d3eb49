"""The scenery as boxes, for keeping cameras out of it and telling what it hides."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

import numpy as np

from ...models.vectors import Array

ALL_BUT = 0.9999  # of a line: one that ends on the far face of a box ends in it, however the rounding falls


class Boxes(NamedTuple):
    middles: Array  # boxes x 3
    axes: Array  # boxes x 3 x 3, a column for each of a box's own axes
    halves: Array  # boxes x 3

    def only(self, keep: Array) -> "Boxes":
        """Takes a mask, or the numbers of those to keep."""
        numbers = keep.nonzero()[0] if keep.dtype == bool else keep
        return Boxes(*(part.take(numbers, axis=0) for part in self))

    def grown(self, margin: float) -> "Boxes":
        return self._replace(halves=self.halves + margin)

    def _local(self, *groups: Array) -> list[Array]:
        """Each group of points as axes x points x boxes, where each box runs from -1 to 1.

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
        """Whether each line passes through a box on its way. One that the line ends in does not count."""
        return np.asarray(self.crossings(starts, ends).any(axis=-1))

    def crossings(self, starts: Array, ends: Array) -> Array:
        """Lines x boxes."""
        enters: Array | float = -np.inf
        leaves: Array | float = np.inf
        for start, end in zip(*self._local(starts, ends), strict=True):
            run = start - end
            run += 1e-9
            near, far = (start - 1) / run, (start + 1) / run
            enters = np.maximum(enters, np.minimum(near, far, out=run), out=run)
            leaves = np.minimum(leaves, np.maximum(near, far, out=far), out=far)
        return np.asarray((enters < leaves) & (leaves > 0) & (leaves < ALL_BUT))


class Obstacles(Protocol):
    floor: float  # the lowest that a camera may be

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        """Those that stand within reach of a point at a time."""


def upright(middles: Array, yaws: Array, halves: Array) -> Boxes:
    cos, sin = np.cos(np.radians(yaws)), np.sin(np.radians(yaws))
    zero = np.zeros_like(cos)
    axes = np.stack([cos, -sin, zero, sin, cos, zero, zero, zero, zero + 1], axis=-1)
    return Boxes(middles.reshape(-1, 3), axes.reshape(-1, 3, 3), halves.reshape(-1, 3))


def together(groups: Iterable[Boxes]) -> Boxes:
    return Boxes(*(np.concatenate(parts) for parts in zip(*groups, strict=True)))

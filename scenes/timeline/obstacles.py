"""The scenery as boxes, for keeping cameras out of it and telling what it hides."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

import numpy as np

from ...models.vectors import Array


class Boxes(NamedTuple):
    middles: Array  # boxes x 3
    axes: Array  # boxes x 3 x 3, a column for each of a box's own axes
    halves: Array  # boxes x 3

    def only(self, keep: Array) -> "Boxes":
        return Boxes(*(part[keep] for part in self))

    def grown(self, margin: float) -> "Boxes":
        return self._replace(halves=self.halves + margin)

    def _local(self, points: Array) -> Array:
        """Points x boxes x 3, where each box runs from -1 to 1."""
        scaled = self.axes / self.halves[:, None, :]
        flat = scaled.transpose(1, 0, 2).reshape(3, -1)
        shifts = np.einsum("bi,bij->bj", self.middles, scaled)
        return np.asarray((points @ flat).reshape(*points.shape[:-1], len(shifts), 3) - shifts, np.float32)

    def contain(self, points: Array) -> Array:
        x, y, z = np.moveaxis(np.abs(self._local(points)), -1, 0)
        return np.asarray(((x < 1) & (y < 1) & (z < 1)).any(axis=-1))

    def cross(self, starts: Array, ends: Array) -> Array:
        """Whether each line passes through a box on its way. One that the line ends in does not count."""
        return np.asarray(self.crossings(starts, ends).any(axis=-1))

    def crossings(self, starts: Array, ends: Array) -> Array:
        """Lines x boxes."""
        start = self._local(starts)
        rate = 1 / (self._local(ends) - start + np.float32(1e-9))
        middle, half = -start * rate, np.abs(rate)
        near, far = middle - half, middle + half
        enters = np.maximum(np.maximum(near[..., 0], near[..., 1]), near[..., 2])
        leaves = np.minimum(np.minimum(far[..., 0], far[..., 1]), far[..., 2])
        return np.asarray((enters < leaves) & (leaves > 0) & (leaves < 1))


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

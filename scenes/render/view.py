"""A `View` is a camera at one instant."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from matinee.models.geometry.vectors import Array, vector


def spread(fov: Array | float, aspect: float) -> Array:
    """Return half the frame's width and height at a distance of 1. `fov` is across the frame's shorter side."""
    return vector(np.tan(np.radians(vector(fov) / 2))[..., None] * (max(aspect, 1), max(1 / aspect, 1)))


@dataclass(frozen=True)
class View:
    eye: Array
    target: Array
    fov: float = 40  # It is in degrees.
    roll: float = 0

    @cached_property
    def axes(self) -> Array:
        """The columns are right, forward and up."""
        x, y, z = (self.target - self.eye).tolist()
        level, length = math.hypot(x, y) + 1e-9, math.hypot(x, y, z) + 1e-9
        east, north, rise, run = x / level, y / level, z / length, level / length
        return np.array([[north, east * run, -east * rise], [-east, north * run, -north * rise], [0, rise, run]])

    def spread(self, aspect: float) -> Array:
        half = math.tan(math.radians(self.fov / 2))
        return np.array([half * max(aspect, 1), half * max(1 / aspect, 1)])

    def project(self, points: Array, aspect: float) -> Array:
        """Return rows of x and y, each from -1 to 1 across the frame, and depth."""
        local = (points - self.eye) @ self.axes
        depth = local[..., 1:2]
        return np.concatenate([local[..., ::2] / np.maximum(depth, 1e-3) / self.spread(aspect), depth], axis=-1)

    def sees(self, points: Array, radii: Array, aspect: float) -> Array:
        across, depth, up = ((points - self.eye) @ self.axes).T
        across, up, (wide, high) = abs(across), abs(up), (self.spread(aspect) * 1.05).tolist()
        return np.asarray((across < depth * wide + radii * (1 + wide)) & (up < depth * high + radii * (1 + high)))

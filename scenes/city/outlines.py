"""Seen from above, a body or a building is a rounded box. A point on the street is a complex number, x + iy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import Array


def flat(points: Array) -> Array:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def raised(points: ArrayLike, height: ArrayLike = 0) -> Array:
    """Turn points on the street back into rows of x, y and z."""
    points = np.asarray(points)
    return np.stack(np.broadcast_arrays(points.real, points.imag, height), axis=-1)


def turned(yaws: ArrayLike) -> Array:
    """Return the factors that turn a point by yaws in degrees."""
    return np.asarray(np.exp(1j * np.radians(yaws)))


class Outlines(NamedTuple):
    """The fields broadcast against each other. A disc is a box of no size with a rim."""

    places: Array
    turns: Array
    across: Array  # This is half of the box's width.
    along: Array
    rim: Array  # The outline lies this far outside the box.

    def depth(self, other: "Outlines") -> Array:
        """Say how far outlines reach into others. It is negative where they are apart."""
        line, twist = other.places - self.places, other.turns * self.turns.conj()
        cos, sin, apart = np.abs(twist.real), np.abs(twist.imag), np.abs(line) + 1e-6
        depth, toward = np.full(1, np.inf), -apart
        for one, two in ((self, other), (other, self)):
            seen = line * one.turns.conj()
            x, y = np.abs(seen.real), np.abs(seen.imag)
            depth = np.minimum(depth, one.across + two.across * cos + two.along * sin - x)
            depth = np.minimum(depth, one.along + two.across * sin + two.along * cos - y)
            toward = toward + (one.across * x + one.along * y) / apart
        return np.asarray(np.minimum(depth, toward) + self.rim + other.rim)

    def toward(self, points: ArrayLike) -> Array:
        """Return the line from each point to the nearest point of the box, which leaves out the rim."""
        seen = (np.asarray(points) - self.places) * self.turns.conj()
        nearest = np.clip(seen.real, -self.across, self.across) + 1j * np.clip(seen.imag, -self.along, self.along)
        return np.asarray((nearest - seen) * self.turns)

"""These are the faces of a d6 and a d20, and the way that a thrown die comes to rest on one of them."""

import math
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, normalized, spin, vector

PHI = (1 + math.sqrt(5)) / 2
BOUNCES = (0.0, 0.3, 0.56, 0.74, 0.86)  # A die strikes the table at each of these shares of its throw but the first.
BOUNCE_HEIGHTS = (1.0, 0.5, 0.2, 0.06)
TILTS = {6: 24.0, 20: 7.0}  # The table is seen from this many degrees off the vertical, so that a cube shows its sides.
SKEWS = {6: 24.0, 20: 9.0}  # A die at rest is turned by up to this many degrees.


class Pose(NamedTuple):
    turn: Array  # This matrix leads from the die's axes to the viewer's, which are right, up and toward the eye.
    behind: float  # It has this share of its way still to go.
    height: float  # It is this share of its greatest height above the table.


@cache
def faces(sides: int) -> Array:
    """Give a matrix for each value from 1, whose rows are its face's right, up and normal.

    As on real dice, opposite faces add up to one more than the number of sides.
    """
    pairs = _icosahedron() if sides == 20 else [(np.eye(3)[axis], np.eye(3)[axis - 1]) for axis in range(3)]
    pairs += [(-normal, -up) for normal, up in reversed(pairs)]
    return vector([(np.cross(up, normal), up, normal) for normal, up in pairs])


def _icosahedron() -> list[tuple[Array, Array]]:
    """Give one face of each opposite pair, with the way from its middle to a corner."""
    corners = [np.roll((0, a, b * PHI), shift) for a, b, shift in product((-1, 1), (-1, 1), range(3))]
    triangles = [each for each in combinations(corners, 3) if all(math.dist(*e) < 2.1 for e in combinations(each, 2))]
    middles = [(np.mean(each, axis=0), each[0]) for each in triangles]
    half = [(normalized(middle), normalized(corner - middle)) for middle, corner in middles if middle @ (1, 3, 9) > 0]
    # Every other one is swapped for its opposite, which mixes high and low numbers.
    return [(normal * (-1) ** number, up * (-1) ** number) for number, (normal, up) in enumerate(half)]


def thrown(sides: int, value: int, share: float, seed: str) -> Pose:
    """Pose a die at a share of its throw. From 1 on, it lies with its value upright and facing the viewer."""
    rng, left = Random(seed), 1 - min(max(share, 0), 1)
    skew = rng.choice((-1, 1)) * rng.uniform(0.45, 1) * SKEWS[sides]
    rolling = _about((rng.uniform(0.2, 0.8), 1, 0), -rng.uniform(620, 800) * left**1.7)
    rocking = _about((1, 0.4, 0), 50 * left * math.sin(26 * left))
    spinning = _about((0, 0, 1), skew + rng.uniform(-160, 160) * left**2)
    turn = _about((1, 0, 0), -TILTS[sides]) @ rolling @ rocking @ spinning @ faces(sides)[value - 1]
    return Pose(turn, left**2, _height(1 - left))


def _height(share: float) -> float:
    for start, end, height in zip(BOUNCES, BOUNCES[1:], BOUNCE_HEIGHTS, strict=False):
        if share < end:
            along = (share - start) / (end - start)
            return height * (4 * along * (1 - along) if start else 1 - along**2)
    return 0.0


def _about(axis: tuple[float, float, float], degrees: float) -> Array:
    return spin(axis, math.radians(degrees))

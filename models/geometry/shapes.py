"""Parts are made from these shapes."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.paint import Paint

from .mesh import Mesh, join
from .vectors import FORWARD, UP, Array, cross, normalized, spline, vector


def sheet(grid: ArrayLike, paint: Paint, *, closed: bool = False) -> Mesh:
    """Build a surface over rows x columns of points. With columns running right and rows up, it faces the viewer."""
    grid = vector(grid)
    index = np.arange(grid.size // 3).reshape(grid.shape[:2])
    if closed:
        index = np.column_stack([index, index[:, 0]])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return Mesh.of(grid, np.stack([a, b, c, a, c, d], axis=-1), paint)


def polygon(corners: ArrayLike, paint: Paint) -> Mesh:
    """Build a flat face, counter-clockwise from outside. Every corner must be in sight of the first."""
    corners = vector(corners)
    return Mesh.of(corners, [(0, i, i + 1) for i in range(1, len(corners) - 1)], paint)


def loft(rings: ArrayLike, paint: Paint, *, sharp: bool = False, capped: bool = True) -> Mesh:
    """Build a solid skinned over rings of points, which may wind either way. `sharp` keeps its edges hard."""
    rings = vector(rings)
    centres = rings.mean(axis=1, keepdims=True)
    areas = cross(rings - centres, np.roll(rings, -1, axis=1) - centres).sum(axis=1)
    if np.sum((areas[:-1] + areas[1:]) * np.diff(centres[:, 0], axis=0)) < 0:
        rings = rings[:, ::-1]
    if sharp:
        corners = np.stack([rings[:-1], np.roll(rings[:-1], -1, 1), np.roll(rings[1:], -1, 1), rings[1:]], axis=2)
        quads = np.arange(corners.size // 3).reshape(-1, 4)
        skin = Mesh.of(corners, quads[:, [0, 1, 2, 0, 2, 3]], paint)
    else:
        skin = sheet(rings, paint, closed=True)
    ends = [ring for ring in (rings[0, ::-1], rings[-1]) if capped and np.ptp(ring, axis=0).max() > 1e-6]
    return join([skin, *(_cap(ring, paint) for ring in ends)])


def _cap(ring: Array, paint: Paint) -> Mesh:
    return polygon(ring if len(ring) <= 4 else [ring.mean(axis=0), *ring, ring[0]], paint)


def circle(sides: int) -> Array:
    """Give points round a unit circle, with a flat side at the bottom."""
    angles = (np.arange(sides) + 0.5) / sides * 2 * np.pi
    return np.column_stack([np.sin(angles), -np.cos(angles)])


def box(size: ArrayLike, paint: Paint, *, taper: ArrayLike = 1, bevel: float = 0) -> Mesh:
    """A box is centred on the origin. `taper` scales its top (one value, or X and Y), and `bevel` cuts its edges."""
    half = vector(size) / 2
    signs = vector([(-1, -1), (1, -1), (1, 1), (-1, 1)])

    def ring(height: float, inset: float) -> Array:
        reach = half[:2] * (1 + (vector(taper) - 1) * (height / half[2] + 1) / 2) - inset
        outline = signs * reach
        if bevel:
            cuts = vector([(0, 1), (1, 0), (-1, 0), (0, 1), (0, -1), (-1, 0), (1, 0), (0, -1)])
            outline = np.repeat(outline, 2, axis=0) + cuts * bevel
        return np.column_stack([outline, np.full(len(outline), height)])

    shoulders = [ring(bevel - half[2], 0), ring(half[2] - bevel, 0)] if bevel else []
    return loft([ring(-half[2], bevel), *shoulders, ring(half[2], bevel)], paint, sharp=True)


def prism(outline: ArrayLike, width: float, paint: Paint, *, sharp: bool = True) -> Mesh:
    """Pull a side view out to a width. It is given as (forward, up) points in sight of their own centre."""
    outline = vector(outline)
    rings = [np.column_stack([np.full(len(outline), x), outline]) for x in (-width / 2, width / 2)]
    return loft(rings, paint, sharp=sharp)


def lathe(profile: ArrayLike, paint: Paint, *, sides: int = 12, sharp: bool = False) -> Mesh:
    """Turn (radius, height) points about Z. Repeat a point for a crease."""
    rings = [np.column_stack([circle(sides) * radius, np.full(sides, height)]) for radius, height in vector(profile)]
    return loft(rings, paint, sharp=sharp)


def ball(radii: ArrayLike, paint: Paint, *, sides: int = 10) -> Mesh:
    """Build a sphere of one radius, or an ellipsoid of three."""
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe(np.column_stack([np.sin(angles), -np.cos(angles)]), paint, sides=sides).scaled(radii)


def tube(
    path: ArrayLike,
    radii: ArrayLike,
    paint: Paint,
    *,
    rings: int = 0,
    sides: int = 6,
    flatten: float = 1,
    sharp: bool = False,
) -> Mesh:
    """Build a sweep along a smooth curve through `path`, with the radii spread evenly along it.

    `flatten` scales its height against its width. Bones, horns, legs, barrels and pipes are all tubes.
    """
    path, radii = vector(path), np.atleast_1d(vector(radii))
    centres = spline(path, rings or max(3 * len(path) - 4, len(radii)))
    widths = np.interp(np.linspace(0, 1, len(centres)), np.linspace(0, 1, len(radii)), radii)
    tangents = normalized(np.gradient(centres, axis=0))
    up = UP if abs(tangents[0, 2]) < 0.95 else FORWARD
    ups = []
    for tangent in tangents:  # Carrying "up" along keeps the tube from twisting.
        up = normalized(up - tangent * (up @ tangent))
        ups.append(up)
    axes = np.stack([cross(tangents, ups), vector(ups) * flatten], axis=1)
    return loft(centres[:, None] + widths[:, None, None] * (circle(sides) @ axes), paint, sharp=sharp)


def hull(outline: ArrayLike, stations: ArrayLike, paint: Paint, *, sharp: bool = True) -> Mesh:
    """Skin a cross-section of (right, up) points over (forward, half width, half height, lift) stations."""
    across, up = vector(outline).T
    rings = [
        np.column_stack([across * width, np.full(len(up), forward), up * height + lift])
        for forward, width, height, lift in vector(stations)
    ]
    return loft(rings, paint, sharp=sharp)

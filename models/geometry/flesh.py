"""Organic shapes are tapered capsules melted together, with hollows carved out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.paint import Paint

from .mesh import Mesh
from .vectors import Array, vector


@dataclass(frozen=True)
class Limb:
    """A limb is a capsule from one point and radius to another."""

    start: ArrayLike
    end: ArrayLike
    start_radius: float
    end_radius: float
    bone: int = 0

    def mirrored(self) -> "Limb":
        return replace(self, start=vector(self.start) * (-1, 1, 1), end=vector(self.end) * (-1, 1, 1))

    def distance(self, points: Array) -> Array:
        offsets, axis = points - vector(self.start), vector(self.end) - vector(self.start)
        along = np.clip(offsets @ axis / (axis @ axis + 1e-9), 0, 1)
        radius = self.start_radius + (self.end_radius - self.start_radius) * along
        return vector(np.linalg.norm(offsets - along[..., None] * axis, axis=-1) - radius)


def flesh(limbs: Sequence[Limb], paint: Paint, *, cell: float, blend: float, hollows: Sequence[Limb] = ()) -> Mesh:
    """Build one skin over the limbs, weighted to their bones.

    `cell` sets the detail, and `blend` how far joints melt.
    """
    margin = blend + 2 * cell
    boxes = np.array([_bounds(limb, margin) for limb in limbs])
    origin = boxes[:, 0].min(axis=0)
    field = np.full(np.ceil((boxes[:, 1].max(axis=0) - origin) / cell).astype(int) + 1, 1e3)
    for sign, group, softness in ((1, limbs, blend), (-1, hollows, blend / 2)):
        for limb in group:
            low, high = np.clip((_bounds(limb, margin) - origin) / cell, 0, field.shape).astype(int)
            region = tuple(map(slice, low, high))
            points = np.moveaxis(np.mgrid[region], 0, -1) * cell + origin
            field[region] = sign * _soft_minimum(sign * field[region], limb.distance(points), softness)
    points, triangles = _surface(field)
    return _weighted(Mesh.of(points * cell + origin, triangles, paint), limbs, blend)


def _bounds(limb: Limb, margin: float) -> Array:
    ends, reach = np.array([limb.start, limb.end]), max(limb.start_radius, limb.end_radius) + margin
    return np.array([ends.min(axis=0) - reach, ends.max(axis=0) + reach])


def _soft_minimum(a: Array, b: Array, softness: float) -> Array:
    overlap = np.maximum(softness - np.abs(a - b), 0)
    return vector(np.minimum(a, b) - overlap**2 / (4 * softness))


def _surface(field: Array) -> tuple[Array, Array]:
    """The method is surface nets: a point in each cell that the surface cuts, and a quad round each edge it crosses."""
    cells, crossings = [], []
    for axis in range(3):
        step, across, over = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        starts = np.argwhere(np.diff(field < 0, axis=axis))
        here, there = field[tuple(starts.T)], field[tuple((starts + step).T)]
        around = np.stack([starts, starts - across, starts - across - over, starts - over], axis=1)
        around[here >= 0] = around[here >= 0, ::-1]
        cells.append(np.ravel_multi_index(tuple(around.reshape(-1, 3).T), field.shape))
        crossings.append(np.repeat(starts + np.outer(here / (here - there), step), 4, axis=0))
    _, corners, counts = np.unique(np.concatenate(cells), return_inverse=True, return_counts=True)
    points = np.zeros((len(counts), 3))
    np.add.at(points, corners, np.concatenate(crossings))
    return points / counts[:, None], corners.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]]


def _weighted(mesh: Mesh, limbs: Sequence[Limb], blend: float) -> Mesh:
    bones = np.unique([limb.bone for limb in limbs])
    if len(bones) == 1:
        return mesh.on(bones[0])
    distances = np.array([limb.distance(mesh.points) for limb in limbs])
    by_bone = np.array([distances[[limb.bone == bone for limb in limbs]].min(axis=0) for bone in bones])
    order = np.argsort(by_bone, axis=0)[:2]
    nearest, second = np.take_along_axis(by_bone, order, axis=0)
    return mesh.on(bones[order[0]], bones[order[1]], np.clip(1 - (second - nearest) / (1.5 * blend), 0, 1) / 2)

"""A mesh is made of triangles. Every method returns a new mesh, so parts can be reused and chained."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.paint import Paint, linear

from .vectors import Array, cross, normalized, rotation, vector

# A vertex is one row of floats, in the order that the shaders read it.
POSITION = slice(0, 3)
NORMAL = slice(3, 6)
COLOR = slice(6, 9)
OPENNESS = 9  # This is how much of the sky reaches it. In a veil, it is the opacity.
PATTERN = 10
TILE = 11
GLOSS = 12
GLOW = 13
BONE = 14
SECOND_BONE = 15
SECOND_WEIGHT = 16
LIVERY = 17
COLUMNS = 18


@dataclass(frozen=True)
class Mesh:
    vertices: Array
    triangles: Array  # They wind counter-clockwise, seen from outside.

    @staticmethod
    def of(points: ArrayLike, triangles: ArrayLike, paint: Paint) -> "Mesh":
        """Build a smooth-shaded mesh."""
        points, triangles = vector(points).reshape(-1, 3), np.asarray(triangles, np.uint32).reshape(-1, 3)
        vertices = np.zeros((len(points), COLUMNS), np.float32)
        vertices[:, POSITION] = points
        vertices[:, NORMAL] = _vertex_normals(points, triangles)
        vertices[:, OPENNESS] = 1
        return Mesh(vertices, triangles).painted(paint)

    @property
    def points(self) -> Array:
        return self.vertices[:, POSITION]

    @property
    def normals(self) -> Array:
        return self.vertices[:, NORMAL]

    def __add__(self, other: "Mesh") -> "Mesh":
        return join([self, other])

    def changed(self, columns: int | slice, values: ArrayLike) -> "Mesh":
        vertices = self.vertices.copy()
        vertices[:, columns] = values
        return Mesh(vertices, self.triangles)

    def moved(self, offset: ArrayLike) -> "Mesh":
        return self.changed(POSITION, self.points + vector(offset))

    def mapped(self, matrix: Array) -> "Mesh":
        """Map the mesh through any 3 x 3 matrix, mirrors included."""
        vertices = self.vertices.copy()
        vertices[:, POSITION] = self.points @ matrix.T
        vertices[:, NORMAL] = normalized(self.normals @ np.linalg.inv(matrix))
        return Mesh(vertices, self.triangles if np.linalg.det(matrix) > 0 else self.triangles[:, ::-1])

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Mesh":
        return self.mapped(rotation(yaw, pitch, roll))

    def scaled(self, factors: ArrayLike) -> "Mesh":
        return self.mapped(np.eye(3) * vector(factors))

    def mirrored(self) -> "Mesh":
        return self.scaled((-1, 1, 1))

    def paired(self) -> "Mesh":
        """Give this part and its twin on the other side."""
        return self + self.mirrored()

    def warped(self, points: ArrayLike) -> "Mesh":
        """Give a copy with its points moved anywhere, and its normals worked out again."""
        return self.changed(POSITION, points).changed(NORMAL, _vertex_normals(vector(points), self.triangles))

    def faceted(self) -> "Mesh":
        """Give a flat-shaded copy, with every edge sharp."""
        corners = self.vertices[self.triangles.ravel()]
        apart = Mesh(corners, np.arange(len(corners), dtype=np.uint32).reshape(-1, 3))
        return apart.warped(apart.points)

    def only(self, keep: Array) -> "Mesh":
        """Give the triangles for which `keep` is true."""
        used, triangles = np.unique(self.triangles[keep], return_inverse=True)
        return Mesh(self.vertices[used], triangles.reshape(-1, 3).astype(np.uint32))

    def painted(self, paint: Paint, where: Array | slice = slice(None)) -> "Mesh":
        vertices = self.vertices.copy()
        vertices[where, COLOR] = linear(paint.color)
        vertices[where, PATTERN : GLOW + 1] = paint.pattern, paint.tile, paint.gloss, paint.glow
        vertices[where, LIVERY] = paint.livery
        return Mesh(vertices, self.triangles)

    def stained(self, color: str, amount: ArrayLike) -> "Mesh":
        """Blend toward a colour, by one amount or one for each vertex. This makes bellies, stripes and soot."""
        share = np.clip(vector(amount), 0, 1).reshape(-1, 1)
        return self.changed(COLOR, self.vertices[:, COLOR] * (1 - share) + linear(color) * share)

    def in_livery(self, color: str) -> "Mesh":
        """Give a copy with its livery in another colour, keeping the light and dark of the original."""
        colors, marked = self.vertices[:, COLOR].copy(), self.vertices[:, LIVERY] > 0
        if marked.any():
            brightness = colors[marked].sum(axis=1, keepdims=True)
            colors[marked] = np.minimum(linear(color) * brightness / np.median(brightness), 1)
        return self.changed(COLOR, colors)

    def on(self, bone: ArrayLike, second: ArrayLike = 0, weight: ArrayLike = 0) -> "Mesh":
        """Attach it to a bone, and by `weight` to a second one. Each is one value, or one for each vertex."""
        skin = np.stack(np.broadcast_arrays(vector(bone), vector(second), vector(weight)), axis=-1)
        return self.changed(slice(BONE, SECOND_WEIGHT + 1), skin)


def join(parts: Iterable[Mesh]) -> Mesh:
    parts = [Mesh(np.zeros((0, COLUMNS), np.float32), np.zeros((0, 3), np.uint32)), *parts]
    firsts = np.cumsum([0] + [len(part.vertices) for part in parts], dtype=np.uint32)
    triangles = [part.triangles + first for part, first in zip(parts, firsts, strict=False)]
    return Mesh(np.concatenate([part.vertices for part in parts]), np.concatenate(triangles))


def _vertex_normals(points: Array, triangles: Array) -> Array:
    a, b, c = points[triangles.T]
    faces = cross(b - a, c - a)
    sums = [np.bincount(triangles.ravel(), np.repeat(faces[:, axis], 3), len(points)) for axis in range(3)]
    return normalized(np.stack(sums, axis=1))

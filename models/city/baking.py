"""Light that never moves is worked out once for each vertex."""

from collections.abc import Sequence

import numpy as np

from matinee.models.geometry.mesh import COLOR, GLOW, Mesh
from matinee.models.geometry.vectors import Array, smoothstep, vector
from matinee.models.paint import linear

from .fixtures import Lamp
from .layout import Lot
from .parts import LAMPLIT, SUNLIT

CELL = 1.0  # This is the size of a cell in the map of shadows.
MARGIN = 60.0
PENUMBRA = 1.5
FOOT_OF_WALL = 0.6  # A wall is this bright at the ground, and clean from the height below.
GRIME_HEIGHT = 9.0


class LotShadows:
    """This says how high the lots' shadow lies over each spot of ground. It stands in where no shadow map reaches."""

    def __init__(self, lots: Sequence[Lot], sun: tuple[float, float, float]) -> None:
        boxes = vector([(0, 0, 0, 0, 0), *((lot.west, lot.south, lot.east, lot.north, lot.height) for lot in lots)])
        self.origin = boxes[:, :2].min(axis=0) - MARGIN
        roofs = np.zeros(self._cells(boxes[:, 2:4].max(axis=0) + MARGIN), np.float32)
        for box in boxes:
            (west, south), (east, north) = self._cells(box[:2] + CELL / 2), self._cells(box[2:4] + CELL / 2)
            roofs[west:east, south:north] = box[4]
        toward = vector(sun) / np.hypot(*sun[:2])
        self.heights = np.full(roofs.shape, -PENUMBRA, np.float32)
        for distance in np.arange(CELL, min(MARGIN, boxes[:, 4].max() / toward[2]), CELL):
            cast = np.roll(roofs, tuple(np.round(-toward[:2] * distance / CELL).astype(int)), axis=(0, 1))
            self.heights = np.maximum(self.heights, np.where(cast > 0, cast - distance * toward[2], -PENUMBRA))

    def _cells(self, points: Array) -> Array:
        return np.asarray((points - self.origin) // CELL, int)

    def sunlit(self, mesh: Mesh) -> Array:
        points = mesh.points + mesh.normals * CELL
        x, y = np.clip(self._cells(points[:, :2]), 0, np.subtract(self.heights.shape, 1)).T
        return smoothstep(points[:, 2] - self.heights[x, y], -PENUMBRA, PENUMBRA)


class Lamplight:
    def __init__(self, lamps: Sequence[Lamp], strength: float) -> None:
        self.places = vector([lamp.position for lamp in lamps]).reshape(-1, 3)
        self.reaches = vector([lamp.reach for lamp in lamps])
        self.colors = vector([linear(lamp.color) * lamp.power * strength for lamp in lamps]).reshape(-1, 3)

    def on(self, mesh: Mesh) -> Array:
        """The light is summed a district at a time, over the lamps that reach it."""
        light, district = np.zeros_like(mesh.points), 32.0
        homes = mesh.points[:, :2] // district @ (1, 4096)
        order = np.argsort(homes, kind="stable")
        for members in np.split(order, np.flatnonzero(np.diff(homes[order])) + 1):
            light[members] = self.at(mesh.points[members].astype(float), mesh.normals[members])
        return light

    def at(self, points: Array, normals: Array) -> Array:
        gaps = np.maximum(points.min(axis=0) - self.places, self.places - points.max(axis=0)).max(axis=1)
        near = gaps < self.reaches
        places = self.places[near]
        squared = (points**2).sum(axis=1)[:, None] + (places**2).sum(axis=1) - 2 * points @ places.T
        facing = (normals @ places.T - (normals * points).sum(axis=1)[:, None]) / np.sqrt(squared + 0.1)
        fall = np.maximum(1 - squared / self.reaches[near] ** 2, 0) ** 3
        return vector((fall * np.clip(0.85 * facing + 0.15, 0, 1)) @ self.colors[near])


def baked(mesh: Mesh, shade: LotShadows, lamplight: Lamplight) -> Mesh:
    if not len(mesh.points):
        return mesh
    vertices = mesh.vertices.copy()
    upright = (1 - abs(mesh.normals[:, 2])) * (vertices[:, GLOW] == 0)
    vertices[:, COLOR] *= 1 - ((1 - FOOT_OF_WALL) * upright * smoothstep(mesh.points[:, 2], GRIME_HEIGHT, 0))[:, None]
    vertices[:, SUNLIT] = shade.sunlit(mesh)
    vertices[:, LAMPLIT] = lamplight.on(mesh)
    return Mesh(vertices, mesh.triangles)

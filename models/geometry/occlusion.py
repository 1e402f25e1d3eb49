"""Ambient occlusion is baked in, since creases and undersides see less of the sky."""

import numpy as np

from .mesh import OPENNESS, Mesh
from .vectors import normalized

RAYS = 12
STEPS = 4
CELLS_IN_REACH = 6
SPECKS = 60_000


def occluded(mesh: Mesh, reach: float, strength: float = 0.9) -> Mesh:
    """Darken each vertex by how much of the mesh stands within `reach` in front of it."""
    rng = np.random.default_rng(0)
    cell = reach / CELLS_IN_REACH
    origin = mesh.points.min(axis=0) - 2 * reach
    solid = np.zeros(((mesh.points.max(axis=0) + 2 * reach - origin) / cell).astype(int) + 1, bool)

    corners = mesh.points[mesh.triangles].astype(float)
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
    chosen = corners[rng.choice(len(corners), SPECKS, p=areas / areas.sum())]
    specks = np.einsum("nk,nkd->nd", rng.dirichlet(np.ones(3), SPECKS), chosen)
    solid[tuple(((specks - origin) / cell).astype(int).T)] = True

    directions = normalized(mesh.normals[:, None] * 1.2 + normalized(rng.normal(size=(RAYS, 3))))
    starts = (mesh.points + mesh.normals * cell * 1.5 - origin)[:, None]
    blocked = np.zeros(directions.shape[:2], bool)
    for distance in np.linspace(cell, reach, STEPS):
        blocked |= solid[tuple(np.moveaxis(((starts + directions * distance) / cell).astype(int), -1, 0))]
    return mesh.changed(OPENNESS, mesh.vertices[:, OPENNESS] * (1 - strength * blocked.mean(axis=1)))

"""This module builds the crystal of a stasis field: a rough-cut ball of radius about 1."""

from itertools import combinations

import numpy as np

from matinee.models.geometry.mesh import NORMAL, Mesh
from matinee.models.paint import Paint

CORNERS = 30


def crystal() -> Mesh:
    """Each facet's corners have the three axes for normals, by which a shader finds its edges."""
    rng, steps = np.random.default_rng(4), np.arange(CORNERS)
    heights, turns = 1 - (2 * steps + 1) / CORNERS, 2.4 * steps + rng.uniform(-0.3, 0.3, CORNERS)
    across = np.sqrt(1 - heights**2)
    points = np.column_stack([across * np.cos(turns), across * np.sin(turns), heights])
    points *= rng.uniform(1.0, 1.14, (CORNERS, 1))

    # Its facets are the triangles that have every other corner on one side.
    triples = points[list(combinations(steps, 3))]
    normals = np.cross(triples[:, 1] - triples[:, 0], triples[:, 2] - triples[:, 0])
    sides = ((points - triples[:, :1]) * normals[:, None]).sum(axis=-1)
    facets = triples[(sides.min(axis=1) > -1e-9) | (sides.max(axis=1) < 1e-9)]
    mesh = Mesh.of(facets, np.arange(3 * len(facets)), Paint("#a8dcf0"))
    return mesh.changed(NORMAL, np.tile(np.eye(3), (len(facets), 1)))

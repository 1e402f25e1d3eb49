"""Boxes round the treetops, toadstools and other tall props, so that a camera can keep clear of them."""

from collections.abc import Sequence

import numpy as np

from ..vectors import Array, vector
from .city import open_ground
from .grid import groups

HEAD_HEIGHT, CELL, NARROWEST = 2.6, 1.0, 1.3


def canopies(rows: Sequence[str]) -> Array:
    """Boxes x (low, high) x 3. Poles are too thin to hide anything, and are left out."""
    points = open_ground(rows)[1].piece().solid.points
    points = points[points[:, 2] > HEAD_HEIGHT]
    if not len(points):
        return np.zeros((0, 2, 3))
    cells = ((points[:, :2] - points[:, :2].min(axis=0)) / CELL).astype(int)
    taken = np.zeros(cells.max(axis=0) + 1, bool)
    taken[tuple(cells.T)] = True
    clumps = (points[group[tuple(cells.T)]] for group in groups(taken))
    boxes = vector([(clump.min(axis=0), clump.max(axis=0)) for clump in clumps])
    return vector(boxes[(boxes[:, 1, :2] - boxes[:, 0, :2]).min(axis=1) > NARROWEST])

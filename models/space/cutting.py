"""This module tears holes in a mesh without leaving the staircase of its grid."""

import numpy as np

from matinee.models.geometry.mesh import BONE, SECOND_WEIGHT, Mesh
from matinee.models.geometry.vectors import Array


def trimmed(mesh: Mesh, margin: Array) -> Mesh:
    """Keep the part of a mesh where `margin`, one value a vertex, is positive. It is cut where that is zero."""
    kept = margin[mesh.triangles] > 0
    count = kept.sum(axis=1)
    vertices, triangles = [mesh.vertices], [mesh.triangles[count == 3]]

    def crossings(inside: Array, outside: Array) -> Array:
        share = (margin[inside] / (margin[inside] - margin[outside]))[:, None]
        rows = mesh.vertices[inside] + (mesh.vertices[outside] - mesh.vertices[inside]) * share
        rows[:, BONE:SECOND_WEIGHT] = mesh.vertices[inside, BONE:SECOND_WEIGHT]  # Bone numbers don't blend.
        vertices.append(rows.astype(np.float32))
        return sum(map(len, vertices[:-1])) + np.arange(len(rows))

    def odd_corner_first(cut: Array, odd: Array) -> Array:
        order = (odd[cut].argmax(axis=1)[:, None] + np.arange(3)) % 3
        return np.take_along_axis(mesh.triangles[cut], order, axis=1).T

    a, b, c = odd_corner_first(count == 1, kept)
    triangles.append(np.column_stack([a, crossings(a, b), crossings(a, c)]))
    a, b, c = odd_corner_first(count == 2, ~kept)
    first, second = crossings(b, a), crossings(c, a)
    triangles += [np.column_stack([first, b, c]), np.column_stack([first, c, second])]
    whole = Mesh(np.concatenate(vertices), np.concatenate(triangles))
    return whole.only(np.ones(len(whole.triangles), bool))

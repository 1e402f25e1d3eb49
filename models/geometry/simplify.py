"""This module makes coarser copies of a mesh, for drawing it from afar or into a shadow map."""

import numpy as np

from .mesh import BONE, COLOR, POSITION, SECOND_WEIGHT, Mesh
from .vectors import Array, cross, normalized

PASSES = 12
SKIN = slice(BONE, SECOND_WEIGHT + 1)
TINT = 0.35  # A whole change of colour, or of bone below, counts as an error of this share of an edge's length.
BEND = 0.2


def simplified(mesh: Mesh, tolerance: float) -> Mesh:
    """Collapse every edge that moves the surface by less than a distance.

    Vertices in one place on one bone move as one point, so that creases and borders of paint do not split.
    """
    if not len(mesh.triangles):
        return mesh
    vertices, triangles = mesh.vertices.copy(), mesh.triangles.astype(np.intp)
    keys = np.column_stack([np.round(mesh.points * 1e3), vertices[:, BONE]]).astype(np.int32)
    _, firsts, point_of = np.unique(keys.view("V16").ravel(), return_index=True, return_inverse=True)
    places, tones = mesh.points[firsts].astype(float), np.sqrt(vertices[:, COLOR].clip(0))
    triangles = triangles[_whole(point_of[triangles])]
    quadrics, terms = _quadrics(places, point_of[triangles]), _products(np.column_stack([places, np.ones(len(places))]))
    terms *= 2 - _products(np.eye(4)).sum(axis=0)  # A symmetric matrix has each term off its diagonal twice.
    rng = np.random.default_rng(0)
    for _ in range(PASSES):
        tails, heads = triangles.ravel(), triangles[:, [1, 2, 0]].ravel()
        tails, heads = np.concatenate([tails, heads]), np.concatenate([heads, tails])
        start, end = point_of[tails], point_of[heads]
        errors = np.einsum("ij,ij->i", quadrics[start], terms[end])
        tails, heads, start, end, errors = (each[errors < tolerance**2] for each in (tails, heads, start, end, errors))
        change = TINT * abs(tones[tails] - tones[heads]).max(axis=1)
        change += BEND * (abs(vertices[tails, SKIN] - vertices[heads, SKIN]).max(axis=1) > 0.15)
        errors += change**2 * ((places[start] - places[end]) ** 2).sum(axis=1)

        least, targets = np.full(len(places), tolerance**2), np.arange(len(places))
        np.minimum.at(least, start, errors)
        best = errors == least[start]
        targets[start[best]] = end[best]
        targets = _apart(_sound(targets, places, point_of[triangles], tolerance), point_of[triangles], rng)

        moved = targets != np.arange(len(places))
        np.add.at(quadrics, targets[moved], quadrics[moved])
        merged, collapsed = np.arange(len(vertices)), targets[start] == end
        merged[tails[collapsed]] = heads[collapsed]
        triangles, point_of = merged[triangles], targets[point_of]
        triangles = triangles[_whole(point_of[triangles])]
    vertices[:, POSITION], vertices[:, SKIN] = places[point_of], vertices[firsts[point_of], SKIN]
    return Mesh(vertices, triangles).only(np.ones(len(triangles), bool))


def _whole(corners: Array) -> Array:
    return np.asarray((corners != corners[:, [1, 2, 0]]).all(axis=1))


def _faces(places: Array, corners: Array) -> Array:
    a, b, c = places[corners.T]
    return cross(b - a, c - a)


def _products(rows: Array) -> Array:
    """Give the upper half of each row's outer product with itself."""
    first, second = np.triu_indices(4)
    return np.asarray(rows[:, first] * rows[:, second])


def _quadrics(places: Array, corners: Array) -> Array:
    """For each point, give the form that sums squared distances to its faces' planes, and to walls along open edges."""
    start, end = corners.ravel(), corners[:, [1, 2, 0]].ravel()
    normals = normalized(_faces(places, corners)).repeat(3, axis=0)
    border = ~np.isin(start * len(places) + end, end * len(places) + start)
    walls = normalized(cross(places[end[border]] - places[start[border]], normals[border]))
    owners = np.concatenate([start, start[border], end[border]])
    normals = np.concatenate([normals, walls, walls])
    planes = _products(np.column_stack([normals, -(normals * places[owners]).sum(axis=1)]))
    sums = np.column_stack([np.bincount(owners, column, len(places)) for column in planes.T])
    return sums / 3  # Faces that meet at a point mostly share a few planes.


def _sound(targets: Array, places: Array, corners: Array, tolerance: float) -> Array:
    """Keep only moves that turn no triangle over and lose little area. An aerial is thin, but it would be missed."""
    still = np.arange(len(places))
    rows, columns = np.nonzero(targets[corners] != corners)
    movers, moved = corners[rows, columns], corners[rows]
    moved[np.arange(len(rows)), columns] = targets[movers]
    before, after = _faces(places, corners)[rows], _faces(places, moved)
    was, now = np.linalg.norm(before, axis=1), np.linalg.norm(after, axis=1)
    # A triangle flattened to a line counts too.
    turned = _whole(moved) & ((before * after).sum(axis=1) < was * (0.3 * now + 1e-3 * was))
    harm = np.bincount(movers, np.where(turned, np.inf, (was - now) / 2), len(places))
    return np.where(harm < 2 * tolerance**2, targets, still)


def _apart(targets: Array, corners: Array, rng: np.random.Generator) -> Array:
    """Choose at random, so that no triangle has more than one move."""
    still = np.arange(len(targets))
    lots = (targets != still) * (1 + rng.permutation(len(targets)))
    best = np.zeros_like(lots)
    np.maximum.at(best, corners.ravel(), lots[corners].max(axis=1).repeat(3))
    return np.where(lots == best, targets, still)

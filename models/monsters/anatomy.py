"""Many monsters have these parts and markings."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import (
    BONE,
    COLOR,
    GLOW,
    LIVERY,
    NORMAL,
    OPENNESS,
    POSITION,
    SECOND_WEIGHT,
    Mesh,
    join,
)
from matinee.models.geometry.shapes import lathe, sheet, tube
from matinee.models.geometry.vectors import UP, Array, facing, lerp, normalized, smoothstep, spline, vector
from matinee.models.paint import Paint

FILL_LIGHT = 0.24


def pod(path: ArrayLike, radii: ArrayLike, paint: Paint, rings: int, sides: int, flatten: float = 1) -> Mesh:
    """Build a tube that swells smoothly from radius to radius."""
    return tube(path, np.maximum(spline(radii, rings), 0.004), paint, rings=rings, sides=sides, flatten=flatten)


def thorn(root: ArrayLike, tip: ArrayLike, radius: float, paint: Paint, bow: ArrayLike = 0, sides: int = 4) -> Mesh:
    """Build a spike, tooth or talon, with its middle pushed aside by `bow`."""
    path = [vector(root), lerp(root, tip, 0.5) + vector(bow), vector(tip)]
    return tube(path, [radius, 0.68 * radius, 0], paint, rings=5 if sides > 4 else 3, sides=sides)


def spike(radius: float, length: float, paint: Paint, sides: int = 3) -> Mesh:
    """Build an open cone, standing on the origin: the cheapest bristle."""
    cone = lathe([(radius, -0.1 * length), (0, length)], paint, sides=sides)
    return cone.only(np.arange(len(cone.triangles)) < 2 * sides).only(np.arange(2 * sides) % 2 == 0)


def stud(radius: float, paint: Paint, sides: int = 6) -> Mesh:
    """Build a low boss, standing on the origin: a light, a wart, a rivet."""
    return spike(radius, 0.6 * radius, paint, sides)


def comb(roots: ArrayLike, tips: ArrayLike, count: int, girth: float, paint: Paint, bow: ArrayLike = 0) -> Mesh:
    """Build a row of thorns between two curves, each `girth` times as thick as it is long."""
    pairs = zip(spline(roots, count), spline(tips, count), strict=True)
    return join(thorn(root, tip, girth * float(np.linalg.norm(tip - root)), paint, bow, 3) for root, tip in pairs)


def along(mesh: Mesh, path: ArrayLike) -> Array:
    """For each vertex, say how far along a curve it lies, from 0 to 1."""
    samples = spline(path, 97)
    return vector(np.argmin(np.sum(samples**2, axis=1) - 2 * mesh.points @ samples.T, axis=1) / 96)


def skinned_to_chain(mesh: Mesh, path: ArrayLike) -> Mesh:
    """Make a mesh bend smoothly with a chain of bones, one at each point of the path but the last."""
    spans = len(vector(path)) - 1
    place = np.clip(along(mesh, path) * spans - 0.5, 0, spans - 1)
    return mesh.on(np.floor(place), np.ceil(place), place % 1)


def lumps(points: Array, size: float, seed: int = 0) -> Array:
    """Give smooth noise through space, mostly between -1 and 1, with blotches about `size` across."""
    rng = np.random.default_rng(seed)
    directions = normalized(rng.normal(size=(12, 3))) * rng.uniform(0.7, 1.4, (12, 1))
    return vector(np.sin(points @ directions.T * np.pi / size + rng.uniform(0, 2 * np.pi, 12)).sum(axis=1) / 4)


def embossed(mesh: Mesh, height: ArrayLike) -> Mesh:
    return mesh.warped(mesh.points + mesh.normals * vector(height).reshape(-1, 1))


def faded(mesh: Mesh, color: str, start: ArrayLike, end: ArrayLike) -> Mesh:
    """Turn a mesh to another colour on the way from one point to another."""
    line = vector(end) - vector(start)
    return mesh.stained(color, smoothstep((mesh.points - vector(start)) @ line / (line @ line)))


def lit(mesh: Mesh, light: Paint, amount: ArrayLike) -> Mesh:
    """Make a mesh glow from within, by an amount for each vertex. A card's livery leaves the light alone."""
    share = np.clip(vector(amount), 0, 1)
    mesh = mesh.stained(light.color, share).changed(GLOW, lerp(mesh.vertices[:, GLOW], light.glow, share))
    return mesh.changed(LIVERY, mesh.vertices[:, LIVERY] * (share < 0.3))


def weathered(mesh: Mesh, size: float) -> Mesh:
    """Blotch a mesh and dirty its creases, since clean paint looks like a toy. What glows is left alone.

    The rest gets a little fill light of its own, or it would be lost in a street in shadow.
    """
    blotches = 0.6 * lumps(mesh.points, size, 1) + 0.5 * lumps(mesh.points, size / 2.5, 2)
    tone = (0.5 + 0.5 * smoothstep(blotches, -0.7, 0.5)) * (0.35 + 0.65 * mesh.vertices[:, OPENNESS])
    glow = mesh.vertices[:, GLOW]
    fill = FILL_LIGHT * mesh.vertices[:, OPENNESS] * (0.7 + 0.3 * mesh.normals[:, 2])
    mesh = mesh.changed(COLOR, mesh.vertices[:, COLOR] * lerp(tone, 1, glow > FILL_LIGHT)[:, None])
    return mesh.changed(GLOW, np.maximum(glow, fill))


def barnacle(radius: float, sides: int = 5) -> Mesh:
    cone = lathe([(1, -0.3), (0.55, 1.1), (0, 0.5)], Paint("#b8b4a0"), sides=sides)
    height = cone.points[:, 2]
    return (
        cone.stained("#0d1c26", np.isclose(height, 0.5) + 0.6 * (height < 0))
        .only(np.arange(len(cone.triangles)) < 4 * sides)
        .scaled(radius)
    )


def with_opacity(mesh: Mesh, opacity: ArrayLike) -> Mesh:
    """Give a mesh its opacity, for a model's see-through parts."""
    return mesh.changed(OPENNESS, opacity)


def dotted(part: Mesh, skin: Mesh, spots: Array, sizes: ArrayLike = 1, lean: ArrayLike = 0) -> Mesh:
    """Stand copies of a part on some of a skin's vertices, so that they move with them."""
    turns = facing(skin.normals[spots] + vector(lean), (0.3, 0.1, 1)) @ facing(UP).T
    vertices = np.tile(part.vertices, (len(spots), 1, 1))
    offsets = part.points @ turns.swapaxes(1, 2) * vector(sizes).reshape(-1, 1, 1)
    vertices[..., POSITION] = skin.points[spots, None] + offsets
    vertices[..., NORMAL] = part.normals @ turns.swapaxes(1, 2)
    vertices[..., BONE : SECOND_WEIGHT + 1] = skin.vertices[spots, None, BONE : SECOND_WEIGHT + 1]
    firsts = np.arange(len(spots), dtype=np.uint32)[:, None, None] * len(part.vertices)
    return Mesh(vertices.reshape(-1, vertices.shape[-1]), (part.triangles + firsts).reshape(-1, 3))


def strewn(part: Mesh, skin: Mesh, count: int, where: ArrayLike = True, lean: ArrayLike = 0, seed: int = 0) -> Mesh:
    """Scatter copies of many sizes over the part of a skin where `where` is true."""
    rng = np.random.default_rng(seed)
    spots = rng.permutation(np.flatnonzero(np.broadcast_to(where, len(skin.points))))[:count]
    return dotted(part, skin, spots, rng.uniform(0.55, 1.25, len(spots)), lean)


def webbing(rays: ArrayLike, paint: Paint, scallop: float = 0.2, rows: int = 5, pleats: int = 4) -> tuple[Mesh, Array]:
    """Stretch skin between curved rays, sagging between their tips. Also give how far out each vertex is, 0 to 1."""
    curves = vector([spline(ray, 33) for ray in vector(rays)])
    across = np.linspace(0, len(curves) - 1, (len(curves) - 1) * pleats + 1)
    outward = np.linspace(0, 1, rows)
    samples = np.rint(32 * np.outer(outward, 1 - scallop * np.abs(np.sin(np.pi * across)))).astype(int)
    before, after = np.floor(across).astype(int), np.ceil(across).astype(int)
    grid = lerp(curves[before, samples], curves[after, samples], (across % 1)[:, None])
    return sheet(grid, paint), np.repeat(outward, len(across))


def jointed_leg(joints: ArrayLike, girth: float, paint: Paint, bow: float = 0.12, sides: int = 6) -> Mesh:
    """Build an armoured thigh on bone 0, and on bone 1 a shin that bows outward through an ankle to a point."""
    hip, knee, foot = vector(joints)
    outward = normalized((foot - hip) * (1, 1, 0)) * np.linalg.norm(foot - knee) * bow
    ankle = lerp(knee, foot, 0.6) + outward
    overlap = normalized(knee - hip) * girth * 0.7
    thigh = pod([hip, knee + overlap], girth * vector([0.6, 1, 1.05, 0.8, 0.62, 0.85, 0.3]), paint, 8, sides, 1.25)
    shin_path = [knee, lerp(knee, ankle, 0.5) + 0.2 * outward, ankle]
    shin = pod(shin_path, girth * vector([0.6, 0.85, 0.7, 0.5, 0.45, 0.62]), paint, 7, sides)
    toe = pod([ankle, lerp(ankle, foot, 0.5) + 0.15 * outward, foot], girth * vector([0.4, 0.42, 0]), paint, 4, sides)
    return thigh.on(0) + (shin + toe).on(1)


def nearest(skin: Mesh, points: ArrayLike) -> Array:
    """Give the skin's vertex that is closest to each point."""
    return np.asarray(np.linalg.norm(skin.points - vector(points)[:, None], axis=-1).argmin(axis=1))

"""This module builds the Dracolich's head. Parts are drawn for the right side, from the back of the skull."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import GLOSS, Mesh, join
from matinee.models.geometry.shapes import ball, loft, tube
from matinee.models.geometry.vectors import UP, Array, normalized, smoothstep, spline, vector
from matinee.models.model import Rig

from .dracolich_bone import BLACK, ENAMEL, IVORY, SIDES, SOULFIRE, STAIN, firelit, horn, sided, thorn

# Each is forward, half width, top and bottom, from the nape to the hooked beak.
STATIONS = (
    (-0.45, 0.35, 0.45, -0.25),
    (-0.1, 1.15, 1.15, -0.65),
    (0.8, 1.6, 1.55, -0.85),
    (1.7, 1.7, 1.55, -0.75),
    (2.6, 1.4, 1.25, -0.62),
    (3.5, 0.98, 0.82, -0.7),
    (4.5, 0.84, 0.5, -0.88),
    (5.4, 0.66, 0.42, -0.68),
    (6.2, 0.7, 0.42, -0.72),
    (6.85, 0.42, 0.0, -0.85),
    (7.2, 0.02, -0.95, -1.25),
)
# This is half of a slice, from the palate round to the crest, in shares of the width and the height.
SLICE = ((0, 0.22), (0.88, 0), (1, 0.2), (0.95, 0.42), (0.85, 0.64), (0.7, 0.86), (0.32, 0.9), (0, 1))

# The openings are convex outlines seen from the side, clockwise in (forward, up).
ORBIT = ((1.35, 0.3), (1.5, 1.15), (2.4, 1.0), (3.3, 0.3), (2.7, -0.25), (1.8, -0.3))
TEMPLE = ((0.15, 0.0), (0.35, 0.85), (0.95, 1.0), (1.05, 0.1), (0.7, -0.35))
SINUS = ((3.25, -0.25), (3.75, 0.3), (5.1, -0.1), (4.3, -0.45))
NOSTRIL = ((5.55, 0.15), (6.25, 0.22), (6.75, -0.25), (6.2, -0.25))

EYE = vector((1.08, 2.4, 0.4))
HINGE = vector((0, 0.45, -0.85))
THROAT = vector((0, 1.6, -0.95))
MOUTH = vector((0, 5.2, -1.5))
JAW_LINE = ((1.5, 0.2, -0.95), (1.42, 1.5, -1.5), (1.0, 3.2, -1.5), (0.62, 4.8, -1.6), (0.16, 6.45, -1.55))


@dataclass(frozen=True)
class Head:
    mesh: Mesh
    jaw: int
    eyes: list[int]


def _depth_inside(outline: ArrayLike, points: Array) -> Array:
    corners = vector(outline)
    inward = normalized(np.roll(corners, -1, axis=0) - corners)[:, ::-1] * (1, -1)
    return vector(np.sum((points[:, None, 1:] - corners) * inward, axis=-1).min(axis=1))


def cranium() -> Mesh:
    """Build one lofted shell, with its openings pressed in and darkened."""
    half = spline(SLICE, 22)
    across, up = np.concatenate([half, half[-2:0:-1] * (-1, 1)]).T
    rings = [
        np.column_stack([across * width, np.full(len(up), forward), bottom + up * (top - bottom)])
        for forward, width, top, bottom in spline(STATIONS, 52)
    ]
    shell = loft(rings, IVORY)
    depth = np.max([_depth_inside(opening, shell.points) for opening in (ORBIT, TEMPLE, SINUS, NOSTRIL)], axis=0)
    points = shell.points.copy()
    points[:, 0] *= 1 - 0.6 * smoothstep(depth, -0.08, 0.22)
    lip = np.interp(points[:, 1], *vector(STATIONS)[:, [0, 3]].T)
    shell = shell.warped(points).changed(GLOSS, IVORY.gloss * (depth < -0.05))
    shell = shell.stained(STAIN, 0.6 * smoothstep(depth, -0.3, 0))
    return shell.stained(STAIN, smoothstep(points[:, 2] - lip, 0.35, -0.2)).stained(
        BLACK, smoothstep(depth, -0.08, 0.02)
    )


def ridges() -> Mesh:
    """Build the scowling brow, the cheek arch that flares into a spike, and the bars of bone between."""
    brow = [(0.55, 4.0, 0.42), (1.0, 3.1, 0.62), (1.42, 2.2, 1.12), (1.6, 1.2, 1.5), (2.0, -0.1, 2.2)]
    cheek = [(0.85, 4.2, -0.58), (1.35, 2.9, -0.35), (1.85, 1.7, -0.35), (2.05, 0.5, -0.45), (2.75, -1.2, -0.1)]
    bar = [(1.45, 1.35, 1.35), (1.72, 1.2, 0.5), (1.8, 1.5, -0.35)]
    nose = [(0.3, 6.85, -0.15), (0.5, 6.2, 0.36), (0.42, 5.3, 0.36), (0.5, 4.3, 0.75)]
    return join(
        [
            tube(brow, [0.08, 0.26, 0.36, 0.32, 0], IVORY, sides=5, flatten=0.8),
            tube(cheek, [0.06, 0.2, 0.3, 0.3, 0], IVORY, sides=5),
            tube(bar, [0.28, 0.15, 0.28], IVORY, sides=5),
            tube(nose, [0.05, 0.15, 0.13, 0], IVORY, sides=4),
        ]
    )


def crown() -> Mesh:
    """Build lesser horns: a fan behind the cheeks, and a crest up the snout."""
    fan = [
        horn([(1.3, 0.3, 0.5), (2.1, -0.9, 0.7), (2.55, -2.7, 1.3)], 0.4, rings=9, sides=6, ridges=0.1),
        horn([(0.35, 0.7, 1.3), (0.45, -0.2, 2.0), (0.5, -1.3, 2.45)], 0.25),
    ]
    crest = [
        horn([(0, forward, up - 0.15), (0, forward - 0.1, up + 0.45 * size), (0, forward - 0.6 * size, up + size)], 0.2)
        for forward, up, size in ((6.3, 0.35, 1.0), (3.3, 0.9, 0.5), (2.4, 1.3, 0.7), (1.5, 1.55, 0.9))
    ]
    return join(fan).paired() + join(crest)


def upper_teeth() -> Mesh:
    stations = vector(STATIONS)
    lengths = (0.35, 0.45, 0.55, 0.7, 0.8, 1.45, 0.7, 0.45, 0.6, 1.15, 0.55)
    teeth = []
    for forward, length in zip(np.linspace(2.4, 6.7, len(lengths)), lengths, strict=True):
        width, lip = (np.interp(forward, stations[:, 0], stations[:, column]) for column in (1, 3))
        root = vector((0.88 * width, forward, lip + 0.15))
        tip = root + vector((0.08, -0.2 * length, -length - 0.15))
        teeth.append(thorn(root, tip, 0.11 + 0.09 * length, (0.03, 0.12 * length, 0), ENAMEL, sides=5))
    return join(teeth)


def mandible() -> Mesh:
    ramus = tube(JAW_LINE, [0.16, 0.3, 0.21, 0.17, 0.19], IVORY, rings=12, flatten=1.9)
    lengths = (0.3, 0.4, 0.5, 0.55, 0.5, 0.45, 0.6, 1.1, 0.5, 0.6)
    teeth = [
        thorn(root, root + vector((0.05, -0.1 * length, length + 0.3)), 0.1 + 0.08 * length, (0.04, 0.08, 0), ENAMEL)
        for root, length in zip(spline(JAW_LINE, 17)[-len(lengths) :] + 0.1 * UP, lengths, strict=True)
    ]
    barbs = [
        thorn(root, root + vector((0.3, -1.3, -0.75)) * size, 0.26 * size**0.5, (0, 0.1, -0.1))
        for root, size in zip(vector(JAW_LINE[1:]), (1.5, 0.8, 0.6, 0.9), strict=True)
    ]
    return join([ramus.stained(STAIN, 0.7 * smoothstep(ramus.normals[:, 2], 0.3, 1)), *teeth, *barbs])


def head(rig: Rig, skull: int) -> Head:
    nape = rig.pivots[skull]
    face = cranium() + (ridges() + upper_teeth()).paired() + crown()
    jaw = rig.bone(nape + HINGE, skull)
    parts, eyes = [firelit(mandible().paired(), THROAT, 2.6).on(jaw)], []
    for side in SIDES:
        eyes.append(rig.bone(nape + sided(EYE, side), skull))
        flame = ball((0.17, 0.36, 0.15), SOULFIRE).turned(yaw=28 * side, pitch=-24)
        parts.append(flame.moved(sided(EYE, side)).on(eyes[-1]))
        sweep = sided([(0.9, 0.9, 1.1), (1.35, -0.7, 2.0), (1.9, -2.6, 2.3), (1.85, -4.3, 3.0), (1.3, -5.4, 4.3)], side)
        great_horn = horn(sweep, 0.58, rings=21, sides=7, ridges=0.12)
        parts.append(great_horn.on(rig.bone(nape + sweep[2], skull)))
        rig.socket("eye", nape + sided(EYE, side), eyes[-1])
    rig.socket("mouth", nape + MOUTH, skull)
    return Head(join([firelit(face, THROAT - UP, 2.4).on(skull), *parts]).moved(nape), jaw, eyes)

"""This module builds the Dracolich from the neck to the tail: spine, ribs, heart and legs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, tube
from matinee.models.geometry.vectors import FORWARD, UP, Array, facing, normalized, rotation, smoothstep, spline, vector
from matinee.models.model import Rig
from matinee.models.paint import Paint

from .dracolich_bone import BLACK, HORN, IVORY, SIDES, SOULFIRE, STAIN, firelit, horn, long_bone, sided, thorn

# Each vertebra begins at one of these. The neck runs forward from the withers to the skull, and the rest run aft.
NECK = spline([(0, 2.6, 2.3), (0, 5.1, 2.3), (0, 7.0, 3.7), (0, 8.2, 5.8), (0, 10.4, 6.7)], 9)
BACK = spline([(0, 2.6, 2.3), (0, -0.6, 2.7), (0, -3.8, 2.4), (0, -7.0, 1.9)], 10)
TAIL = spline([(0, -7.0, 1.9), (0, -14.4, 1.2), (0, -20.6, 1.0), (0, -25.8, 1.0)], 21)
BLADE_LENGTH = 3.8
RIB_SIZES = (0.72, 0.92, 1.0, 1.0, 0.92, 0.76, 0.52)
JOINED_RIBS = 5  # This many reach the breastbone.

# The points are shoulder or hip, elbow or knee, wrist or hock, and the ball of the foot.
FORELEG = ((2.1, 2.9, 0.0), (3.2, 0.9, -3.0), (2.8, 4.1, -4.4), (2.8, 5.1, -4.9))
HIND_LEG = ((1.3, -6.6, 1.0), (2.7, -4.2, -2.1), (2.5, -7.8, -3.5), (2.6, -7.0, -5.7))


@dataclass(frozen=True)
class Spine:
    mesh: Mesh
    neck: list[int]
    skull: int
    back: list[int]
    tail: list[int]


@dataclass(frozen=True)
class Leg:
    mesh: Mesh
    side: int
    joints: list[int]
    toes: list[int]


def vertebra(front: Array, rear: Array, girth: float, crest: float) -> Mesh:
    """Build a waisted drum with a swept spine above, a barb on each side and a keel below."""
    half = float(np.linalg.norm(front - rear)) / 2
    drum = tube([FORWARD * half, -FORWARD * half], girth * vector([0.6, 1.05, 0.68, 1.0, 0.6]), IVORY)
    drum = drum.stained(STAIN, smoothstep(abs(drum.points[:, 1]), 0.3 * half, half))
    spine = horn(
        [(0, 0.1, 0), (0, -0.1 * crest, girth + 0.45 * crest), (0, -0.65 * crest, girth + crest)],
        0.62 * girth,
        rings=5,
        sides=4,
    )
    barb = thorn((0, 0.1, 0), (2.3 * girth, -1.2 * girth, 0.2 * girth), 0.55 * girth, (0.15, 0.15, 0), sides=3)
    keel = thorn((0, 0, 0), (0, -1.3 * girth, -2 * girth), 0.5 * girth, (0, 0.1, -0.1), sides=3)
    spine = spine.scaled((0.6, 1, 1)).painted(IVORY, spine.points[:, 2] < girth + 0.4 * crest)
    return join([drum, spine, barb.paired(), keel]).mapped(facing(front - rear)).moved((front + rear) / 2)


def tail_blade() -> Mesh:
    """Build a spearhead between two scythes."""
    spear = tube([(0, 0, 0), (0, -BLADE_LENGTH, 0)], [0.15, 0.2, 0.7, 0.5, 0.25, 0], HORN, sides=4, sharp=True)
    spear = spear.turned(roll=45).scaled((1, 1, 0.3))
    scythe = horn([(0, -0.2, 0), (1.1, -0.5, 0), (1.6, -1.5, 0), (1.45, -2.7, 0)], 0.36).scaled((1, 1, 0.4))
    fin = horn([(0, -0.2, 0), (0, -0.7, 0.9), (0, -2.2, 1.3)], 0.32).scaled((0.4, 1, 1))
    return spear.stained(BLACK, smoothstep(-spear.points[:, 1], 0.5, BLADE_LENGTH)) + scythe.paired() + fin


def spine(rig: Rig) -> Spine:
    back = rig.chain(BACK[:-1])
    *neck, skull = rig.chain(NECK, back[0])
    tail = rig.chain(TAIL, back[-1])
    bones = [*neck[::-1], *back, *tail[:-1]]
    joints = np.concatenate([NECK[:0:-1], BACK[:-1], TAIL])
    landmarks = [0, len(neck) + 1, len(neck) + len(back), len(bones)]  # These are nape, withers, hips and tip.
    parts = [tail_blade().moved(TAIL[-1]).on(tail[-1])]
    for number, bone in enumerate(bones):
        girth = float(np.interp(number, landmarks, [0.55, 0.7, 0.62, 0.2]))
        crest = float(np.interp(number, landmarks, [0.9, 2.5, 1.5, 0.35])) * (1 - 0.3 * (number % 2))
        parts.append(vertebra(joints[number], joints[number + 1], girth, crest).on(bone))
    rig.groups["spine"] = [skull, *bones, tail[-1]]
    rig.socket("tail", TAIL[-1] - FORWARD * BLADE_LENGTH, tail[-1])
    return Spine(join(parts), neck, skull, back, tail)


def ribcage(rig: Rig, back: list[int]) -> Mesh:
    hoop = vector([(0.3, 0, 0), (1.7, -0.2, -0.3), (2.55, -0.6, -2.0), (1.9, -0.6, -4.0), (0.2, 0.3, -5.2)])
    parts, feet = [], []
    for number, size in enumerate(RIB_SIZES):
        joined = number < JOINED_RIBS
        path = (BACK[number] + BACK[number + 1]) / 2 + hoop[: None if joined else -1] * size
        feet.append(path[-1] * (0, 1, 1))
        rib = tube(path, [0.3, 0.26, 0.21, 0.17, 0.11 * joined], IVORY, rings=10, sides=5, flatten=0.62)
        rib = rib.stained(STAIN, 0.8 * smoothstep(rib.points[:, 0], 1.2, 0.2))
        for side in SIDES:
            parts.append(rib.scaled((side, 1, 1)).on(rig.bone(sided(path[2], side), back[number])))
    prow = feet[0] + vector((0, 1.7, 1.3))
    breastbone = tube([prow, *feet[:JOINED_RIBS]], [0, 0.34, 0.36, 0.3, 0.22, 0.05], IVORY, sides=5, flatten=1.8)
    parts.append(breastbone.on(rig.bone(feet[2], back[2])))
    return firelit(join(parts), (0, 0, 0), 5.5)


def heart(bone: int) -> Mesh:
    """Build a rough gem of soulfire, held in black tendrils."""
    gem = ball((1.15, 1.35, 1.5), SOULFIRE, sides=7).turned(pitch=-25).faceted()
    facets = np.repeat(np.random.default_rng(2).uniform(0, 0.85, len(gem.triangles)), 3)
    tendril = horn([(0, 0, 2.3), (0.75, 0.2, 1.3), (1.35, 0.5, 0), (0.5, 0.7, -1.3)], 0.2, sides=4)
    cage = [tendril.painted(Paint(BLACK, gloss=0.6)).turned(yaw=yaw) for yaw in range(0, 360, 72)]
    return join([gem.stained("#04604f", facets), *cage]).on(bone)


def pelvis(rig: Rig, hips: int) -> Mesh:
    socket = vector(HIND_LEG[0])
    crest = tube(
        [(0.7, -4.4, 2.9), (1.0, -5.8, 2.1), (1.0, -7.2, 1.9), (1.3, -9.2, 2.6)], [0, 0.36, 0.34, 0], IVORY, flatten=2.2
    )
    fore = thorn(socket, (0.2, -5.0, -1.2), 0.42, (0.2, -0.2, -0.2))
    aft = thorn(socket, (0.3, -9.0, -0.6), 0.42, (0.2, 0.2, -0.2))
    return join([crest, fore, aft]).paired().on(rig.bone(socket * (0, 1, 1), hips))


def toe(size: float) -> Mesh:
    """Build two knuckles and a sickle, along Y."""
    knuckle, nail = vector((0, 0.9, 0.15)), vector((0, 1.6, -0.1))
    bones = tube([np.zeros(3), knuckle, nail], [0.24, 0.14, 0.24, 0.14, 0.25], IVORY, sides=5)
    talon = horn([nail, nail + vector((0, 0.8, -0.35)), nail + vector((0, 1.05, -1.45))], 0.28, rings=6)
    return (bones + talon).scaled(size)


def leg(rig: Rig, plan: ArrayLike, side: int, parent: int, girth: float) -> Leg:
    hip, knee, ankle, sole = sided(plan, side)
    joints = rig.chain([hip, knee, ankle], parent)
    outward = normalized(normalized(knee - hip) + normalized(knee - ankle))
    spur = horn([knee, knee + outward * 0.9, knee + outward * 1.6 + UP * 0.5], 0.7 * girth, rings=5)
    parts = [
        long_bone(hip, knee, girth, bow=(0.15 * side, 0, 0)).on(joints[0]),
        (long_bone(knee, ankle, 0.72 * girth) + spur).on(joints[1]),
        long_bone(knee, ankle, 0.36 * girth, bow=(0.55 * side, 0, 0), sides=4).on(joints[1]),
        long_bone(ankle, sole, 0.65 * girth, sides=5).on(joints[2]),
    ]
    toes = []
    for spread, size in ((-34, 1.0), (0, 1.2), (34, 1.0), (150 * side, 0.75)):
        toes.append(rig.bone(sole, joints[2]))
        parts.append(toe(size).mapped(rotation(spread, -15)).moved(sole).on(toes[-1]))
    return Leg(join(parts), side, joints, toes)


def shoulder_blade(rig: Rig, side: int, withers: int) -> Mesh:
    path = sided([FORELEG[0], (2.2, 2.4, 1.5), (1.6, 1.2, 2.9), (1.3, -0.6, 3.7)], side)
    return tube(path, [0.4, 0.36, 0.6, 0], IVORY, flatten=0.8).on(rig.bone(path[1], withers))

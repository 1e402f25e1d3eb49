"""This module builds one soldier, 2.2 m to the top of his helmet, and bends him into stances."""

import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import BONE, SECOND_BONE, Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.shapes import hull, lathe, polygon, tube
from matinee.models.geometry.skeleton import Pose, Skeleton
from matinee.models.geometry.vectors import UP, Array, carried, lerp, rotation, smoothstep, vector
from matinee.models.paint import Paint, Pattern

from .equipment import CANVAS, OLIVE, block, rod

JACKET = Paint("#606647", Pattern.MOTTLED, tile=1.1, gloss=0.05, livery=True)
TROUSERS = Paint("#59553c", Pattern.MOTTLED, tile=1.1, gloss=0.05)

LEATHER = Paint("#33271f", gloss=0.4)
COMPLEXIONS = ("#b08a70", "#664a3a", "#9c785c")

# He is built at attention, with straight limbs, so that each one is a plain hinge.
THIGH = 0.5  # The shin and the forearm match the thigh and the upper arm.
UPPER_ARM = 0.36
HIPS = (0, 0, 1.12)
WAIST = (0, 0, 1.28)
NECK = (0, 0.01, 1.86)
HIP = vector((0.125, 0, 1.12))
SHOULDER = vector((0.27, 0, 1.74))
PELVIS = 0  # These are a man's own bones, counted from his first.
CHEST = 1
HEAD = 2
LEGS = {1: 3, -1: 6}  # This is the first bone of each limb, right and left.
ARMS = {1: 9, -1: 11}
BONES_A_MAN = 15  # These include his root and his weapon.


class Stance(NamedTuple):
    """Points are in the man's own frame, with the ground at 0. Turns are yaw, pitch and roll."""

    hips: ArrayLike = (0, 0, 1.08)
    right_foot: ArrayLike = (0.24, -0.2, 0.12)
    left_foot: ArrayLike = (-0.18, 0.24, 0.12)
    toes: ArrayLike = (0, 0, 0)  # The right toes and the left point up this far.
    pelvis: ArrayLike = (-20, 0, 0)
    chest: ArrayLike = (-5, -7, 0)
    head: ArrayLike = (22, 10, 0)
    weapon: ArrayLike = (0.2, 0.2, 1.28)
    aim: ArrayLike = (42, 26, 0)
    right_hand: ArrayLike = (0.36, 0, 1.1)
    left_hand: ArrayLike = (-0.36, 0.15, 1.1)
    grasp: ArrayLike = (1, 1, 0)  # Each hand leaves its point this far for the weapon.

    def toward(self, other: "Stance", share: float) -> "Stance":
        return Stance(*lerp(np.array(self), np.array(other), share)) if share else self

    def over(self, legs: "Stance") -> "Stance":
        """Give this stance from the waist up, on another's legs."""
        drop = vector(legs.hips) - vector(self.hips)
        return Stance(*legs[:4], *self[4:]).nudged(weapon=drop, right_hand=drop, left_hand=drop)

    def nudged(self, **changes: ArrayLike) -> "Stance":
        return self._replace(**{name: vector(getattr(self, name)) + vector(by) for name, by in changes.items()})


def face(complexion: str) -> Mesh:
    skin = Paint(complexion, gloss=0.2)
    skull = lathe([(0.075, 1.8), (0.075, 1.87), (0.112, 1.9), (0.128, 2.0), (0.125, 2.1)], skin, sides=8).scaled(
        (0.95, 1.1, 1)
    )
    nose = tube([(0, 0.125, 2.03), (0, 0.14, 1.96)], [0, 0.034], skin, sides=3)
    eye = polygon([(0.085, 0.112, 2.03), (0.025, 0.136, 2.005), (0.025, 0.136, 2.03)], LEATHER)
    mouth = polygon([(0.04, 0.122, 1.925), (-0.04, 0.122, 1.925), (0, 0.126, 1.94)], LEATHER)
    return join([skull, nose, eye.paired(), mouth])


def head(complexion: str) -> Mesh:
    pot = lathe([(0.192, 0), (0.168, 0.035), (0.155, 0.11), (0.1, 0.18), (0, 0.205)], OLIVE.shaded(0.8), sides=10)
    helmet = pot.scaled((0.95, 1.12, 1)).turned(pitch=14).moved((0, -0.02, 2.015))
    return (face(complexion) + helmet).moved((0, 0.02, 0))


def torso(*, pack: bool) -> Mesh:
    chest = lathe([(0.2, 1.22), (0.235, 1.48), (0.28, 1.68), (0.3, 1.78), (0.08, 1.88)], JACKET, sides=8)
    brace = tube(
        [(0.1, 0.125, 1.28), (0.13, 0.172, 1.68), (0.15, 0, 1.85), (0.12, -0.2, 1.66)], 0.035, CANVAS, rings=4, sides=3
    )
    load = [
        block((0.36, 0.18, 0.36), (0, -0.23, 1.52), CANVAS, taper=0.88),
        rod((-0.25, -0.24, 1.75), (0.25, -0.24, 1.75), 0.08, TROUSERS, 5),
    ]
    return join([chest.scaled((1, 0.62, 1)), brace.paired(), *(load if pack else [])])


def belt() -> Mesh:
    skirt = lathe([(0.25, 1.02), (0.21, 1.32)], JACKET, sides=8).scaled((1, 0.72, 1))
    pouches = block((0.15, 0.09, 0.13), (0.02, 0.17, 1.22), CANVAS).turned(yaw=-32)
    return join([skirt, pouches.paired(), block((0.12, 0.13, 0.2), (0.2, -0.13, 1.12), CANVAS, taper=0.7)])


def leg(first: int) -> Mesh:
    trouser = lathe(
        [(0.075, 0.27), (0.108, 0.35), (0.1, 0.55), (0.112, 0.67), (0.138, 0.92), (0.125, 1.16)], TROUSERS, sides=6
    )
    below_knee = smoothstep(trouser.points[:, 2], 0.7, 0.52)
    cuff = tube([(0, 0, 0.08), (0, 0, 0.3)], [0.07, 0.082], LEATHER, sides=4)
    sole = [(-1, -1), (1, -1), (0.7, 1), (-0.7, 1)]
    boot = hull(sole, [(-0.09, 0.065, 0.08, 0.08), (0.1, 0.078, 0.07, 0.07), (0.25, 0.055, 0.035, 0.035)], LEATHER)
    return join([trouser.on(first, first + 1, below_knee), cuff.on(first + 1), boot.on(first + 2)]).moved(
        HIP * (1, 1, 0)
    )


def arm(first: int, complexion: str) -> Mesh:
    sleeve = lathe([(0.058, -0.65), (0.08, -0.43), (0.085, -0.3), (0.104, -0.04), (0.06, 0.045)], JACKET, sides=5)
    below_elbow = smoothstep(sleeve.points[:, 2], -0.27, -0.45)
    fist = block((0.09, 0.12, 0.14), (0, 0, -2 * UPPER_ARM + 0.01), Paint(complexion), taper=0.75)
    return (sleeve.on(first, first + 1, below_elbow) + fist.on(first + 1)).moved(SHOULDER)


@cache
def body(complexion: str, *, pack: bool) -> Mesh:
    parts = [belt().on(PELVIS), torso(pack=pack).on(CHEST), head(complexion).on(HEAD)]
    parts += [(leg(LEGS[side]) + arm(ARMS[side], complexion)).scaled((side, 1, 1)) for side in (1, -1)]
    return occluded(join(parts), reach=0.2, strength=0.5)


@dataclass(frozen=True)
class Soldier:
    """These are a man's bones in a skeleton. `root` stands at his post, and his stances are measured from there."""

    root: int
    first: int
    weapon: int

    @staticmethod
    def add_to(skeleton: Skeleton, post: ArrayLike) -> "Soldier":
        post = vector(post)
        root = skeleton.bone(post)
        pelvis, chest, _ = skeleton.chain(post + vector([HIPS, WAIST, NECK]), root)
        for side in LEGS:
            skeleton.chain(post + HIP * (side, 1, 1) - np.outer(range(3), THIGH * UP), pelvis)
        for side in ARMS:
            skeleton.chain(post + SHOULDER * (side, 1, 1) - np.outer(range(2), UPPER_ARM * UP), chest)
        return Soldier(root, pelvis, skeleton.bone(post + WAIST, root))

    def skinned(self, mesh: Mesh) -> Mesh:
        """Move a mesh that is skinned to a man's own bone numbers onto this man's bones."""
        bones = slice(BONE, SECOND_BONE + 1)
        return mesh.changed(bones, mesh.vertices[:, bones] + self.first)

    def take(self, pose: Pose, stance: Stance, grips: ArrayLike = ((0, 0, 0), (0, 0, 0))) -> None:
        """`grips` are where the right and the left hand hold the weapon."""
        hips, right_foot, left_foot, toes, pelvis, chest, gaze, weapon, aim, *hands, grasp = np.array(stance, float)
        for bone, turn in ((PELVIS, pelvis), (CHEST, chest), (HEAD, gaze)):
            pose.turn(self.first + bone, *turn)
        pose.shift(self.first + PELVIS, hips - HIPS)
        pose.turn(self.weapon, *aim)
        pose.shift(self.weapon, weapon - WAIST)

        # A point or a direction times a rotation is that point as the turned part sees it.
        pelvis_axes, chest_axes = rotation(*pelvis), rotation(*chest)
        holds = lerp(hands, weapon + vector(grips) @ rotation(*aim).T, grasp[:2, None])
        holds = ((holds - hips) @ pelvis_axes + HIPS - WAIST) @ chest_axes + WAIST
        feet = (vector([right_foot, left_foot]) - hips) @ pelvis_axes + HIPS
        for side, foot, toe, hold in zip((1, -1), feet, toes, holds, strict=False):
            thigh = self.first + LEGS[side]
            shin_pitch = _hinge(pose, thigh, foot - HIP * (side, 1, 1), THIGH, bend=1, swivel=-pelvis[0] / 2 - 8 * side)
            pose.turn(thigh + 2, pitch=toe - shin_pitch - pelvis[1])
            _hinge(pose, self.first + ARMS[side], hold - SHOULDER * (side, 1, 1), UPPER_ARM, bend=-1, swivel=35 * side)


def _hinge(pose: Pose, upper: int, reach: Array, length: float, *, bend: int, swivel: float) -> float:
    """Put the end of a hanging limb at `reach` from its root, and return the pitch of its lower half.

    `Pose.reach` would do, but a team bakes thousands of limbs and this is several times as quick.
    """
    span = math.hypot(*reach)
    angle = bend * math.degrees(math.acos(min(span / (2 * length), 1)))
    swing = math.degrees(math.atan2(reach[1], -reach[2]))
    pose.turn(upper, yaw=swivel, pitch=angle)
    pose.turn(upper, pitch=swing, roll=-math.degrees(math.asin(reach[0] / span)))
    pose.turn(upper + 1, pitch=-2 * angle)
    return swing - angle


def frozen_crewman(stance: Stance, figure: Mesh, *, above: float = -1) -> Mesh:
    """Build a crewman frozen in a stance, for a vehicle. What is lower than `above` is left out."""
    skeleton = Skeleton()
    man, pose = Soldier.add_to(skeleton, (0, 0, 0)), Pose(skeleton)
    man.take(pose, stance._replace(grasp=(0, 0, 0)))
    mesh, matrices = man.skinned(figure), pose.matrices()
    first, second, weight = mesh.vertices[:, BONE : BONE + 3].T
    blended = lerp(matrices[first.astype(int)], matrices[second.astype(int)], weight[:, None, None])
    posed = mesh.warped(carried(blended, mesh.points))
    return posed.only(posed.points[posed.triangles, 2].max(axis=1) > above).on(0)

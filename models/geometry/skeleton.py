"""A skeleton is a tree of bones, and a pose turns them."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .vectors import Array, cross, facing, normalized, rotation, transform, vector

ROOT = 0
UNMOVED = np.eye(4)


@dataclass
class Skeleton:
    """Bones are numbers, each with a parent and the point that it turns about in the model as built."""

    parents: list[int] = field(default_factory=lambda: [ROOT])
    pivots: list[Array] = field(default_factory=lambda: [np.zeros(3)])

    def bone(self, pivot: ArrayLike, parent: int = ROOT) -> int:
        self.parents.append(parent)
        self.pivots.append(vector(pivot))
        return len(self.parents) - 1

    def chain(self, pivots: ArrayLike, parent: int = ROOT) -> list[int]:
        """Add bones that each hang from the one before, as in a leg, a neck or a tail."""
        bones = [parent]
        for pivot in vector(pivots):
            bones.append(self.bone(pivot, bones[-1]))
        return bones[1:]


class Pose:
    """This is a skeleton being posed. Angles are in degrees about the model's axes, and children follow parents."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self._local: dict[int, Array] = {}

    def turn(self, bone: int, yaw: float = 0, pitch: float = 0, roll: float = 0) -> None:
        turn, pivot, matrix = rotation(yaw, pitch, roll), self.skeleton.pivots[bone], UNMOVED.copy()
        # `transform` does the same, but is slower on only one.
        matrix[:3, :3], matrix[:3, 3] = turn, pivot - turn.dot(pivot)
        self._apply(bone, matrix)

    def shift(self, bone: int, offset: ArrayLike) -> None:
        self._apply(bone, transform(np.eye(3), offset))

    def swell(self, bone: int, factors: ArrayLike) -> None:
        self._apply(bone, transform(np.eye(3) * vector(factors), about=self.skeleton.pivots[bone]))

    def reach(self, limb: list[int], target: ArrayLike) -> None:
        """Bend a chain of hip, knee and foot to put the foot, level, on a point. Pose the body first.

        The knee bends the way that it does in the model as built, so build it a little bent.
        """
        hip, knee, foot = (self.skeleton.pivots[bone] for bone in limb)
        thigh, shin = float(np.linalg.norm(knee - hip)), float(np.linalg.norm(foot - knee))
        to_body = np.linalg.inv(self.matrix(self.skeleton.parents[limb[0]]))
        wanted = (to_body @ np.append(vector(target), 1))[:3] - hip
        span = float(np.clip(np.linalg.norm(wanted), abs(thigh - shin) + 1e-4, thigh + shin - 1e-4))
        line, hinge = normalized(wanted), normalized(cross(knee - hip, foot - hip))
        along = (thigh**2 - shin**2 + span**2) / (2 * span)
        new_knee = hip + line * along + normalized(cross(line, hinge)) * np.sqrt(max(thigh**2 - along**2, 0))
        new_foot = hip + line * span
        upper = transform(facing(new_knee - hip, hinge) @ facing(knee - hip, hinge).T, about=hip)
        lower = transform(facing(new_foot - new_knee, hinge) @ facing(foot - knee, hinge).T, new_knee - knee, knee)
        level = transform(to_body[:3, :3], new_foot - foot, foot)
        self._local |= {limb[0]: upper, limb[1]: np.linalg.inv(upper) @ lower, limb[2]: np.linalg.inv(lower) @ level}

    def matrix(self, bone: int) -> Array:
        local = self._local.get(bone, UNMOVED)
        return local if bone == ROOT else self.matrix(self.skeleton.parents[bone]) @ local

    def matrices(self) -> Array:
        """For each bone, give the transform from the model as built to the model as posed."""
        matrices = np.tile(np.eye(4), (len(self.skeleton.parents), 1, 1))
        for bone, parent in enumerate(self.skeleton.parents):
            matrices[bone] = matrices[parent].dot(self._local[bone]) if bone in self._local else matrices[parent]
        return matrices

    def _apply(self, bone: int, matrix: Array) -> None:
        self._local[bone] = matrix.dot(self._local[bone]) if bone in self._local else matrix

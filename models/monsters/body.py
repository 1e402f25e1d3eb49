"""A body is a monster under construction, with its poses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import BONE, SECOND_BONE, SECOND_WEIGHT, Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.skeleton import ROOT, Skeleton
from matinee.models.geometry.vectors import (
    FORWARD,
    RIGHT,
    UP,
    Array,
    carried,
    facing,
    normalized,
    spin,
    transform,
    vector,
)
from matinee.models.model import FRAMES, Model, Rig

from .action_timing import REPERTOIRE, ActionCurves, xyz
from .anatomy import weathered


class Poses:
    """This is `Pose` for all frames at once, since eight legs solved a frame at a time would take a second to bake.

    Each angle, offset and factor is one number, or one for each frame.
    """

    def __init__(self, skeleton: Skeleton, frames: int) -> None:
        self.skeleton = skeleton
        self._local = np.tile(np.eye(4), (len(skeleton.parents), frames, 1, 1))

    def turn(self, bone: int, yaw: ArrayLike = 0, pitch: ArrayLike = 0, roll: ArrayLike = 0) -> None:
        for axis, degrees in ((FORWARD, roll), (RIGHT, pitch), (UP, yaw)):
            if np.any(degrees):
                self.hinge(bone, axis, degrees)

    def hinge(self, bone: int, axis: ArrayLike, degrees: ArrayLike) -> None:
        self._apply(bone, transform(spin(axis, np.radians(degrees)), about=self.skeleton.pivots[bone]))

    def shift(self, bone: int, x: ArrayLike = 0, y: ArrayLike = 0, z: ArrayLike = 0) -> None:
        self._local[bone, :, :3, 3] += xyz(x, y, z)

    def swell(self, bone: int, x: ArrayLike, y: ArrayLike | None = None, z: ArrayLike | None = None) -> None:
        factors = xyz(x, x if y is None else y, x if z is None else z)
        self._apply(bone, transform(np.eye(3) * factors[..., None], about=self.skeleton.pivots[bone]))

    def put(self, bone: int, matrices: Array) -> None:
        self._local[bone] = matrices

    def reach(self, limb: Sequence[int], target: ArrayLike) -> None:
        """Bend a hip and a knee to put the foot, level, on a point. Pose the body first."""
        hip, knee, foot = (self.skeleton.pivots[bone] for bone in limb[:3])
        thigh, shin = float(np.linalg.norm(knee - hip)), float(np.linalg.norm(foot - knee))
        to_body = np.linalg.inv(self.matrix(self.skeleton.parents[limb[0]]))
        wanted = carried(to_body, target) - hip
        span = np.clip(np.linalg.norm(wanted, axis=1, keepdims=True), abs(thigh - shin) + 1e-4, thigh + shin - 1e-4)
        line, built_line = normalized(wanted), normalized(foot - hip)
        built_hinge = normalized(np.cross(knee - hip, foot - hip))
        # The knee's hinge swings with the leg, so that a leg splayed to the side does not twist as it steps.
        swing = spin(np.cross(built_line, line), np.arccos(np.clip(line @ built_line, -1, 1)))
        hinge = swing @ built_hinge
        along = (thigh**2 - shin**2 + span**2) / (2 * span)
        new_knee = hip + line * along + np.cross(line, hinge) * np.sqrt(np.maximum(thigh**2 - along**2, 0))
        new_foot = hip + line * span
        upper = transform(facing(new_knee - hip, hinge) @ facing(knee - hip, built_hinge).T, about=hip)
        shin_turn = facing(new_foot - new_knee, hinge) @ facing(foot - knee, built_hinge).T
        lower = transform(shin_turn, new_knee - knee, knee)
        level = transform(to_body[:, :3, :3], new_foot - foot, foot)
        self._local[list(limb[:3])] = upper, np.linalg.inv(upper) @ lower, np.linalg.inv(lower) @ level

    def place(self, bone: int, point: ArrayLike) -> Array:
        """Say where a bone, as posed so far, carries a point."""
        return carried(self.matrix(bone), point)

    def matrix(self, bone: int) -> Array:
        local = self._local[bone]
        return vector(local if bone == ROOT else self.matrix(self.skeleton.parents[bone]) @ local)

    def matrices(self) -> Array:
        """The result is frames x bones x 4 x 4."""
        matrices = self._local.copy()
        for bone, parent in enumerate(self.skeleton.parents[1:], start=1):
            matrices[bone] = matrices[parent] @ matrices[bone]
        return np.ascontiguousarray(matrices.swapaxes(0, 1), np.float32)

    def _apply(self, bone: int, matrices: Array) -> None:
        self._local[bone] = matrices @ self._local[bone]


class PairedLimb(NamedTuple):
    """This is one of a pair of legs, jaws or wings."""

    side: int  # This is 1 on the right, and -1 on the left.
    bones: list[int]
    tip: Array  # This is its last pivot.


@dataclass
class Body(Rig):
    parts: list[Mesh] = field(default_factory=list)
    veils: list[Mesh] = field(default_factory=list)

    def part(self, mesh: Mesh, pivot: ArrayLike, parent: int = ROOT) -> int:
        """Add a rigid part on a bone of its own."""
        bone = self.bone(pivot, parent)
        self.parts.append(mesh.on(bone))
        return bone

    def limb(self, mesh: Mesh, pivots: ArrayLike, parent: int = ROOT, veil: Mesh | None = None) -> list[int]:
        """Add a chain of bones, with a mesh whose own bones are numbered from 0 along it."""
        bones = self.chain(pivots, parent)
        self.parts.append(_renumbered(mesh, bones))
        if veil is not None:
            self.veils.append(_renumbered(veil, bones))
        return bones

    def pair(self, mesh: Mesh, pivots: ArrayLike, parent: int = ROOT, veil: Mesh | None = None) -> list[PairedLimb]:
        """Add a limb drawn for the right side, and its twin."""
        right = self.limb(mesh, pivots, parent, veil)
        left = self.limb(mesh.mirrored(), vector(pivots) * (-1, 1, 1), parent, veil and veil.mirrored())
        return [PairedLimb(side, bones, self.pivots[bones[-1]]) for side, bones in ((1, right), (-1, left))]

    def legs(self, mesh: Mesh, joints: ArrayLike, parent: int) -> list[PairedLimb]:
        """Add a pair of legs to stand on, from the hip, knee and ankle of the right one."""
        pair = self.pair(mesh, joints, parent)
        for limb in pair:
            self.leg(limb.bones)
        return pair

    def bake(self, perform: Callable[[Poses, ActionCurves], None], *extras: str, stride: float, shade: float) -> Model:
        """Bake its actions, and its occlusion out to a distance of `shade`."""
        names = (*REPERTOIRE, *extras)
        poses = Poses(self, len(names) * FRAMES)
        perform(poses, ActionCurves.of(names))
        skin = weathered(occluded(join(self.parts), shade, 0.8), shade)
        model = self.finish(skin, veil=join(self.veils), stride=stride)
        return replace(model, actions=dict(zip(names, np.split(poses.matrices(), len(names)), strict=True)))


def _renumbered(mesh: Mesh, bones: list[int]) -> Mesh:
    first, second = np.array(bones)[mesh.vertices[:, [BONE, SECOND_BONE]].astype(int).T]
    return mesh.on(first, second, mesh.vertices[:, SECOND_WEIGHT])

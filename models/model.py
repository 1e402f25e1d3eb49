"""A finished model has a mesh, baked actions and the points where effects attach."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.skeleton import Pose, Skeleton
from matinee.models.geometry.vectors import Array, vector

from .texturing import Texturing

FRAMES = 33
BLOW = 0.5  # This is the phase of an attack at which it lands or leaves the muzzle.

Action = Callable[[Pose, float], None]
"""Poses a skeleton for a phase from 0 to 1."""


@dataclass(frozen=True)
class Model:
    mesh: Mesh
    veil: Mesh  # These are its see-through parts, such as membranes, glass and jelly.
    pivots: Array
    actions: dict[str, Array]  # Each is frames x bones x 4 x 4.
    sockets: dict[str, Array]  # Each has rows of bone, x, y and z.
    groups: dict[str, Array]  # These are bones that a scene moves by itself, such as a turret.
    stride: float  # One cycle of "move" carries it this far.
    texturing: Texturing | None = None

    def pose(self, action: str, phase: float) -> Array:
        """Give bone matrices at a phase of an action. A model that lacks the action stands idle."""
        frames = self.actions.get(action, self.actions["idle"])
        position = min(max(phase, 0.0), 1.0) * (FRAMES - 1)
        frame = min(int(position), FRAMES - 2)
        blended: Array = frames[frame] + (frames[frame + 1] - frames[frame]) * (position - frame)
        return blended


@dataclass
class Rig(Skeleton):
    """A rig is a model under construction."""

    sockets: dict[str, list[Array]] = field(default_factory=dict)
    groups: dict[str, list[int]] = field(default_factory=dict)

    def socket(self, name: str, point: ArrayLike, bone: int = 0) -> None:
        """Mark a point for effects. A name may be given to several."""
        self.sockets.setdefault(name, []).append(np.append(bone, vector(point)))

    def leg(self, bones: list[int]) -> None:
        """Mark a hip, a knee and a foot, so that a scene can plant it. Its socket is on the ground, under the ankle."""
        self.groups.setdefault("legs", []).extend(bones)
        self.socket("foot", self.pivots[bones[-1]] * (1, 1, 0), bones[-1])

    def finish(
        self, mesh: Mesh, actions: Mapping[str, Action] | None = None, *, veil: Mesh | None = None, stride: float = 1
    ) -> Model:
        """Bake the actions to frames, so that showing one costs a single blend."""
        poses: dict[str, Action] = {"idle": lambda pose, phase: None, **(actions or {})}
        return Model(
            mesh=mesh,
            veil=veil or join([]),
            pivots=np.array(self.pivots),
            actions={name: self._baked(action) for name, action in poses.items()},
            sockets={name: np.array(points) for name, points in self.sockets.items()},
            groups={name: np.array(bones, int) for name, bones in self.groups.items()},
            stride=stride,
        )

    def _baked(self, action: Action) -> Array:
        frames = []
        for phase in np.linspace(0, 1, FRAMES):
            pose = Pose(self)
            action(pose, float(phase))
            frames.append(pose.matrices())
        return np.array(frames, np.float32)

"""A model on the stage, posed bone by bone."""

import math

import numpy as np
from panda3d import core

from ..models.mesh import BONE, SECOND_WEIGHT
from ..models.model import Model
from ..models.vectors import Array
from . import gpu
from .detail import Levels, Slot, level_within
from .lighting import CASTS_SHADOW, SEEN, SKIN_TAG
from .stage import Stage
from .timeline.actor import Condition

UNHURT = Condition()
SIDES = np.vstack([np.eye(3, 4), -np.eye(3, 4)], dtype=np.float32)  # of a box
SWELL = 1.25  # how much a bone may grow, or drag skin along, past its size as built


class Costume:
    """A model in one colour: all that its puppets have in common."""

    def __init__(self, model: Model, color: str | None = None) -> None:
        self.body, self.veil = (Levels(mesh.in_livery(color) if color else mesh) for mesh in (model.mesh, model.veil))
        self.bones = len(model.pivots)
        vertices = np.concatenate([model.mesh.vertices, model.veil.vertices])
        self.skin = "SUPPLE" if vertices[:, SECOND_WEIGHT].any() else "RIGID"

        # A ball round what each bone carries, so that a pose is quickly bounded.
        owners = vertices[:, BONE].astype(int)
        counts = np.bincount(owners, minlength=self.bones).clip(1)
        middles = np.column_stack([np.bincount(owners, axis, self.bones) / counts for axis in vertices[:, :3].T])
        self.middles = np.column_stack([middles, np.ones(self.bones)]).astype(np.float32)[:, :, None]
        self.radii = np.full(self.bones, -np.inf)
        np.maximum.at(self.radii, owners, np.linalg.norm(vertices[:, :3] - middles[owners], axis=1))


class Puppet:
    def __init__(self, stage: Stage, costume: Costume, scale: float = 1) -> None:
        self.stage, self.costume, self.scale = stage, costume, scale
        self.node = stage.root.attach_new_node("puppet")
        self.node.set_tag(SKIN_TAG, costume.skin)
        self.node.set_shader(stage.shader("surface", "surface", costume.skin))
        self._bounded = self.node.node()
        self._bounded.set_final(True)
        self._hidden = False
        self._bones = gpu.Table(16 * costume.bones)
        self.node.set_shader_input("bones", self._bones.texture)
        self._condition: Condition | None = None
        self._reaches = (costume.radii * scale * SWELL).astype(np.float32)
        self._body, self._shadow, self._veil = (Slot(self.node, x) for x in (costume.body, costume.body, costume.veil))
        self._shadow.node.hide(SEEN)
        self._body.node.hide(CASTS_SHADOW)
        self._veil.node.hide(CASTS_SHADOW)
        self._veiled = len(costume.veil.mesh.triangles) > 0
        if self._veiled:
            self._veil.node.set_shader(stage.shader("surface", "surface", costume.skin, "VEIL"))
            gpu.see_through(self._veil.node, order=1)

    def show(self, bones: Array, condition: Condition = UNHURT) -> None:
        """Pose it with one matrix a bone, from the model as built to the world. Aim the camera and the sun first."""
        if self._hidden:
            self._hidden = False
            self.node.show()
        bones = bones.astype(np.float32)
        self._bones.write(bones)
        extents = SIDES.dot((bones @ self.costume.middles)[..., 0].T)
        extents += self._reaches
        east, north, top, west, south, bottom = np.maximum.reduce(extents, axis=1).tolist()
        self._bounded.set_bounds(core.BoundingBox((-west, -south, -bottom), (east, north, top)))

        x, y, z = self.stage.view.eye.tolist()
        nearest = math.hypot(max(x - east, -west - x, 0), max(y - north, -south - y, 0), max(z - top, -bottom - z, 0))
        level = level_within(self.stage.unseen_error * nearest / self.scale)
        self._body.show(level)
        if self._veiled:
            self._veil.show(level)
        if self.stage.quality.shadow_size:
            self._shadow.show(level_within(self.stage.unseen_in_shadow / self.scale))
        if condition != self._condition:
            self._condition = condition
            gpu.reveal(self._veil.node, condition.veil > 0)
            self.node.set_shader_inputs(condition=core.Vec4(*condition[:4]), veil=float(condition.veil))

    def hide(self) -> None:
        if not self._hidden:
            self._hidden = True
            self.node.hide()

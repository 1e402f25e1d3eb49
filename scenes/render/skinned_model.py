"""A `SkinnedModel` is a model on the stage that is posed bone by bone."""

import math

import numpy as np
from panda3d import core

from matinee.models.geometry.mesh import BONE, SECOND_WEIGHT
from matinee.models.geometry.vectors import Array
from matinee.models.model import Model
from matinee.scenes.timeline.actor import MOST_SCARS, Condition

from . import gpu
from .detail import Levels, Slot, level_within
from .lighting import CASTS_SHADOW, IN_KEPT_SHADOW, SEEN, SKIN_TAG
from .matte import MATTE_TAG, matte_tag
from .stage import Stage
from .textured import TexturedLevels

UNHURT = Condition()
SIDES = np.vstack([np.eye(3, 4), -np.eye(3, 4)], dtype=np.float32)  # These are the directions of a box's six sides.
SWELL = 1.25  # A bone may grow, or drag skin along, to this many times its size as built.


class ModelBuffers:
    """All the skinned models of one model and colour share these."""

    def __init__(self, model: Model, color: str | None = None) -> None:
        self.body, self.veil = (Levels(mesh.in_livery(color) if color else mesh) for mesh in (model.mesh, model.veil))
        self.textured = TexturedLevels(model.mesh, model.texturing) if model.texturing else None
        self.bones = len(model.pivots)
        vertices = np.concatenate([model.mesh.vertices, model.veil.vertices])
        self.skin = "SUPPLE" if vertices[:, SECOND_WEIGHT].any() else "RIGID"

        # A sphere round what each bone carries lets a pose be bounded quickly.
        owners = vertices[:, BONE].astype(int)
        counts = np.bincount(owners, minlength=self.bones).clip(1)
        middles = np.column_stack([np.bincount(owners, axis, self.bones) / counts for axis in vertices[:, :3].T])
        self.middles = np.column_stack([middles, np.ones(self.bones)]).astype(np.float32)[:, :, None]
        self.radii = np.full(self.bones, -np.inf)
        np.maximum.at(self.radii, owners, np.linalg.norm(vertices[:, :3] - middles[owners], axis=1))


class SkinnedModel:
    def __init__(self, stage: Stage, buffers: ModelBuffers, scale: float = 1, unit: int = 0) -> None:
        """A matte shows it as `unit`."""
        self.stage, self.buffers, self.scale = stage, buffers, scale
        self.node = stage.root.attach_new_node("skinned model")
        self.node.set_tag(SKIN_TAG, buffers.skin)
        self.node.hide(IN_KEPT_SHADOW)
        self.node.set_shader(stage.shader("surface", "surface", buffers.skin))
        self._bounded = self.node.node()
        self._bounded.set_final(True)
        self._hidden = False
        self._bones = gpu.Table(16 * buffers.bones)
        self.node.set_shader_input("bones", self._bones.texture)
        self._condition: Condition | None = None
        self._emphasis, self._faded = 1.0, 0.0
        self._reaches = (buffers.radii * scale * SWELL).astype(np.float32)
        self._body, self._shadow, self._veil = (
            Slot(self.node, levels, waits=not stage.is_window)
            for levels in (buffers.textured or buffers.body, buffers.body, buffers.veil)
        )
        if buffers.textured:
            self._body.node.set_shader(stage.shader("surface", "surface", buffers.skin, "TEXTURED"))
        self.node.set_shader_input("unit_id", (unit % 256 / 255, unit // 256 % 256 / 255))
        self._body.node.set_tag(MATTE_TAG, matte_tag(buffers.skin, "TEXTURED" if buffers.textured else ""))
        self._veil.node.set_tag(MATTE_TAG, matte_tag(buffers.skin, "VEIL"))
        self._shadow.node.hide(SEEN | gpu.IN_MATTE)
        self._body.node.hide(CASTS_SHADOW)
        self._veil.node.hide(CASTS_SHADOW)
        self._veiled = len(buffers.veil.mesh.triangles) > 0
        if self._veiled:
            self._veil.node.set_shader(stage.shader("surface", "surface", buffers.skin, "VEIL"))
            gpu.see_through(self._veil.node, order=1)
            self._veil.node.show(gpu.IN_MATTE)

    def show(self, bones: Array, condition: Condition = UNHURT, emphasis: float = 1) -> None:
        """Pose it with one matrix a bone, from the model as built to the world. Aim the camera and the sun first."""
        if self._hidden:
            self._hidden = False
            self.node.show()
        bones = bones.astype(np.float32)
        self._bones.write(bones)
        extents = SIDES.dot((bones @ self.buffers.middles)[..., 0].T)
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
        if emphasis != self._emphasis:
            self._emphasis = emphasis
            self.node.set_shader_input("emphasis", float(emphasis))
        if condition != self._condition:
            if condition.scars != (self._condition or UNHURT).scars:
                self._scar(condition.scars)
            self._condition = condition
            gpu.reveal(self._veil.node, condition.veil > 0)
            self.node.set_shader_inputs(condition=core.Vec4(*condition[:4]), veil=float(condition.veil))

    def fade(self, share: float) -> None:
        if share != self._faded:
            self._faded = share
            gpu.fade(self.node, share, 19)

    def _scar(self, scars: tuple[float, ...]) -> None:
        """Only a body that has scars pays for the shader that draws them."""
        defines = ["TEXTURED"] * bool(self.buffers.textured) + [f"SCARS {MOST_SCARS}"] * bool(scars)
        self._body.node.set_shader(self.stage.shader("surface", "surface", self.buffers.skin, *defines))
        rows = core.PTA_LVecBase4f.empty_array(2 * MOST_SCARS)
        np.asarray(rows).reshape(-1)[:] = np.pad(scars, (0, 8 * MOST_SCARS - len(scars)))
        self._body.node.set_shader_input("scars", rows)

    def hide(self) -> None:
        if not self._hidden:
            self._hidden = True
            self.node.hide()

"""This module draws the hulks: those of the field, and a ring of far ones that stand across the horizon."""

import math

import numpy as np
from panda3d import core

from matinee.models.geometry.vectors import Array, ease, rotation, smoothstep, transform
from matinee.models.space.hulks import hulk_silhouettes, hulks
from matinee.scenes.render import gpu
from matinee.scenes.render.cache import cached_meshes
from matinee.scenes.render.lighting import CASTS_SHADOW
from matinee.scenes.render.stage import Stage

from .field import CLEAR_ABOVE, WIDTH, Hulk, WreckField

TRIM_DISTANCE = 0.95  # A hulk shows its trim within this many of its own lengths, or half as far at low quality.
HORIZON_DISTANCE = 7000.0
# Each far hulk has a design, a bearing, a height, a yaw from broadside, a pitch, a roll and a size.
HORIZON = (
    (1, 8, -250, 15, 24, 10, 4.1),
    (3, 82, 150, 0, 58, 25, 4.3),
    (0, 128, -300, -20, -17, -12, 4.6),
    (2, 176, 100, 10, 33, 0, 3.8),
    (1, 222, -350, 170, -12, -15, 4.5),
    (3, 268, -200, 40, -35, 50, 3.8),
    (0, 316, 200, 195, 38, 15, 4.1),
)


class Hulks:
    def __init__(self, stage: Stage, field: WreckField) -> None:
        self.stage, self.field = stage, field
        self._meshes = [gpu.geometry(mesh) for mesh in cached_meshes(hulks)]
        self._root = stage.root.attach_new_node("hulks")
        self._bulks = [self._add(self._root, 2 * hulk.design) for hulk in field.hulks]
        self._trims = [
            self._add(bulk, 2 * hulk.design + 1) for bulk, hulk in zip(self._bulks, field.hulks, strict=True)
        ]
        self._horizon = self._root.attach_new_node("horizon")
        silhouettes = [gpu.geometry(mesh) for mesh in cached_meshes(hulk_silhouettes)]
        for design, bearing, height, yaw, pitch, roll, size in HORIZON:
            place = rotation(bearing) @ (0, HORIZON_DISTANCE, height)
            far = Hulk(design, place, rotation(bearing + 90 + yaw, pitch, roll), size)
            _put(silhouettes[design].copy_to(self._horizon), far, place)
        self._root.set_shader(stage.shader("hulk", "hulk"))
        self._horizon.set_shader(stage.shader("hulk", "hulk", "SILHOUETTE"))
        self._root.hide(CASTS_SHADOW)

    def _add(self, parent: core.NodePath, mesh: int) -> core.NodePath:
        return self._meshes[mesh].copy_to(parent)

    def show(self) -> None:
        stage, field, view = self.stage, self.field, self.stage.view
        self._horizon.set_pos(*view.eye.tolist())
        places = field.around(view.eye)
        level = np.linalg.norm((places - view.eye)[:, :2], axis=1)
        shares = smoothstep(level, 0.5 * WIDTH, 0.42 * WIDTH)  # A hulk fades away before the field repeats.
        shares *= 1 - in_the_way(field, places, view.eye, view.target)
        seen = stage.sees(places, field.radii) & (shares > 0)
        trimmed = level < 2 * field.radii * TRIM_DISTANCE * (1 if stage.quality.bloom else 0.5)
        for number, (bulk, shown) in enumerate(zip(self._bulks, seen.tolist(), strict=True)):
            gpu.reveal(bulk, shown)
            if shown:
                _put(bulk, field.hulks[number], places[number])
                _fade(bulk, round(float(shares[number]), 2))
                gpu.reveal(self._trims[number], bool(trimmed[number]))


def in_the_way(field: WreckField, places: Array, eye: Array, target: Array) -> Array:
    """Say, from 0 to 1, which upper hulks could come between the fight and a camera that has risen among them."""
    gaps = np.linalg.norm((places - target)[:, :2], axis=1) - field.radii - math.dist(eye, target)
    return np.asarray(smoothstep(gaps, 80, 0) * (places[:, 2] > 0) * ease(eye[2], CLEAR_ABOVE - 6, CLEAR_ABOVE))


def _put(node: core.NodePath, hulk: Hulk, place: Array) -> None:
    node.set_mat(core.Mat4(*transform(hulk.turn * hulk.size, place).T.ravel().tolist()))


def _fade(node: core.NodePath, share: float) -> None:
    """A hulk that is fading is drawn after the sky, and mixed with it."""
    blend = core.ColorBlendAttrib
    if share < 1:
        node.set_attrib(
            blend.make(blend.M_add, blend.O_constant_alpha, blend.O_one_minus_constant_alpha, (0, 0, 0, share))
        )
        node.set_bin("fixed", 1)
    else:
        node.clear_attrib(blend)
        node.clear_bin()

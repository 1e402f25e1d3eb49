"""A model on the stage, posed bone by bone."""

import numpy as np
from panda3d import core

from ..models.model import Model
from ..models.vectors import Array, carried
from . import gpu
from .stage import Stage


class Puppet:
    def __init__(self, stage: Stage, model: Model, color: str | None = None) -> None:
        self.model = model
        self.node = stage.root.attach_new_node("puppet")
        self.node.set_tag("skinned", "yes")
        self.node.set_shader(stage.shader("surface", "surface", "SKINNED"))
        self.node.node().set_final(True)
        self._bones = gpu.Table(16 * len(model.pivots))
        self.node.set_shader_input("bones", self._bones.texture)
        self._radius = float(np.linalg.norm(model.mesh.points, axis=1).max())
        stage.add(model.mesh.in_livery(color) if color else model.mesh, self.node)
        if len(model.veil.triangles):
            veil = stage.add(model.veil, self.node, shadow=False)
            veil.set_shader(stage.shader("surface", "surface", "SKINNED", "VEIL"))
            gpu.see_through(veil, order=1)

    def show(self, bones: Array, *, glow: float = 1, char: float = 0, flash: float = 0, embers: float = 0) -> None:
        """Pose it with one matrix a bone, from the model as built to the world."""
        self.node.show()
        self._bones.write(bones)
        self.node.set_shader_input("condition", core.Vec4(glow, char, flash, embers))
        joints = carried(bones, self.model.pivots)
        spread = float(np.abs(joints - joints[0]).max()) + self._radius * float(np.abs(bones[0, :3, :3]).max())
        self.node.node().set_bounds(core.BoundingSphere(core.Point3(*joints[0]), 1.75 * spread))

    def hide(self) -> None:
        self.node.hide()


def sockets(model: Model, name: str, bones: Array) -> Array:
    """Where a posed model's sockets of one name are. Without any, effects come from its middle."""
    rows = model.sockets.get(name)
    if rows is None:
        return carried(bones[0], model.mesh.points.mean(axis=0))[None]
    return carried(bones[rows[:, 0].astype(int)], rows[:, 1:])

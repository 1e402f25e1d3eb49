"""A model on the stage, posed bone by bone."""

from panda3d import core

from ..models.model import Model
from ..models.vectors import Array
from . import gpu
from .stage import Stage
from .timeline.actor import Condition

UNHURT = Condition()


class Puppet:
    def __init__(self, stage: Stage, model: Model, color: str | None = None) -> None:
        self.model = model
        self.node = stage.root.attach_new_node("puppet")
        self.node.set_tag("skinned", "yes")
        self.node.set_shader(stage.shader("surface", "surface", "SKINNED"))
        gpu.never_cull(self.node)  # the scene hides those that are out of view, and spares posing them
        self._bones = gpu.Table(16 * len(model.pivots))
        self.node.set_shader_input("bones", self._bones.texture)
        stage.add(model.mesh.in_livery(color) if color else model.mesh, self.node)
        self._veil = None
        if len(model.veil.triangles):
            self._veil = veil = stage.add(model.veil.in_livery(color) if color else model.veil, self.node, shadow=False)
            veil.set_shader(stage.shader("surface", "surface", "SKINNED", "VEIL"))
            gpu.see_through(veil, order=1)

    def show(self, bones: Array, condition: Condition = UNHURT) -> None:
        """Pose it with one matrix a bone, from the model as built to the world."""
        self.node.show()
        if self._veil is not None:
            gpu.reveal(self._veil, condition.veil > 0)
        self._bones.write(bones)
        self.node.set_shader_inputs(condition=core.Vec4(*condition[:4]), veil=float(condition.veil))

    def hide(self) -> None:
        self.node.hide()

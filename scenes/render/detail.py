"""Levels of detail let a mesh be drawn as coarsely as it can be without that showing."""

from bisect import bisect_right

from panda3d import core

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.simplify import simplified

from . import gpu
from .cache import cached_meshes, load_model

TOLERANCES = (0.0, 0.035, 0.07, 0.14, 0.3, 0.7)  # Each level may stray this far from the true surface.


def level_within(error: float) -> int:
    """Return the coarsest level that strays no more than this."""
    return bisect_right(TOLERANCES, error) - 1


def coarsened(mesh: Mesh, level: int) -> Mesh:
    return cached_meshes(simplified, mesh, TOLERANCES[level])[0] if level else mesh


def build_levels(model: str, color: str | None) -> None:
    """Put every level of a model's body in the cache."""
    mesh = load_model(model).mesh
    for level in reversed(range(len(TOLERANCES))):
        coarsened(mesh.in_livery(color) if color else mesh, level)


class Levels:
    """This holds one mesh at every level. Each is made when it is first wanted, and its copies share their vertices."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh = mesh
        self._made: dict[int, core.NodePath] = {}

    def copy_to(self, parent: core.NodePath, level: int) -> core.NodePath:
        if level not in self._made:
            self._made[level] = gpu.geometry(coarsened(self.mesh, level))
        return self._made[level].copy_to(parent)


class Slot:
    """A slot is a place in the scene that shows one level of a mesh at a time."""

    def __init__(self, parent: core.NodePath, levels: Levels) -> None:
        self.node, self._levels, self._level = parent.attach_new_node("slot"), levels, -1

    def show(self, level: int) -> None:
        if level != self._level:
            self.node.node().remove_all_children()
            self._levels.copy_to(self.node, level)
            self._level = level

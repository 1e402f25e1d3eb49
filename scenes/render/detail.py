"""Levels of detail let a mesh be drawn as coarsely as it can be without that showing."""

from bisect import bisect_right
from concurrent.futures import Future, ThreadPoolExecutor

from panda3d import core

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.simplify import simplified

from . import gpu
from .cache import cached_meshes

TOLERANCES = (0.0, 0.035, 0.07, 0.14, 0.3, 0.7)  # Each level may stray this far from the true surface.
_MAKER = ThreadPoolExecutor(1)


def level_within(error: float) -> int:
    """Return the coarsest level that strays no more than this."""
    return bisect_right(TOLERANCES, error) - 1


def coarsened(mesh: Mesh, level: int) -> Mesh:
    return cached_meshes(simplified, mesh, TOLERANCES[level])[0] if level else mesh


class Levels:
    """This holds one mesh at every level. Each is made when it is first wanted, and its copies share their vertices."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh = mesh
        self._made: dict[int, core.NodePath] = {}
        self._coming: dict[int, Future[Mesh]] = {}

    def ready_level(self, wanted: int) -> int:
        """Give a level that can be shown with no wait. Until another thread has made the wanted one, it is finer."""
        if wanted and wanted not in self._made:
            if wanted not in self._coming:
                self._coming[wanted] = _MAKER.submit(coarsened, self.mesh, wanted)
            if not self._coming[wanted].done():
                return max((level for level in self._made if level < wanted), default=0)
        return wanted

    def copy_to(self, parent: core.NodePath, level: int) -> core.NodePath:
        if level not in self._made:
            coming = self._coming.pop(level, None)
            self._made[level] = gpu.geometry(coming.result() if coming else coarsened(self.mesh, level))
        return self._made[level].copy_to(parent)


class Slot:
    """A slot is a place in the scene that shows one level of a mesh at a time."""

    def __init__(self, parent: core.NodePath, levels: Levels, *, waits: bool) -> None:
        """A recording `waits` for each level, so that its frames never vary. A window must not stall."""
        self.node, self._levels, self._level, self._waits = parent.attach_new_node("slot"), levels, -1, waits

    def show(self, level: int) -> None:
        if level != self._level and not self._waits:
            level = self._levels.ready_level(level)
        if level != self._level:
            self.node.node().remove_all_children()
            self._levels.copy_to(self.node, level)
            self._level = level

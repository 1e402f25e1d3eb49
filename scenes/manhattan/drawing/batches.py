"""The set is drawn in a few big batches, whose vertices are rewritten in the frames in which something changes."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import cast

import numpy as np
from panda3d import core

from matinee.models.geometry.mesh import POSITION, Mesh
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.manhattan.damage.changes import Change, Repaint, Surface
from matinee.scenes.render import gpu
from matinee.scenes.render.matte import with_holes
from matinee.scenes.render.stage import Stage


class Batch(Surface):
    def __init__(
        self, stage: Stage, mesh: Mesh, parent: core.NodePath, defines: tuple[str, ...], *, shadow: bool
    ) -> None:
        super().__init__(mesh)
        self.stage, self.parent, self.defines, self.shadow = stage, parent, defines, shadow
        self.node = stage.add(self.built, parent, shadow=shadow)
        self.node.node().set_bounds_type(core.BoundingVolume.BT_box)
        self.node.set_shader(stage.shader("city_set", "city_set", *defines))
        if self.is_lace:
            gpu.see_through(self.node, 0, sharpens=False)
            with_holes(self.node)
            self.node.set_bin("lace", 0)
        self.is_stale = False

    @property
    def is_lace(self) -> bool:
        return "LACE" in self.defines

    def write(self, which: Array, columns: int | slice, values: Array) -> None:
        self.vertices[which, columns] = values
        self.is_stale = True

    def upload(self) -> None:
        self.is_stale = False
        if self.shadow:
            self.stage.note_moved_scenery()
        geom = cast(core.GeomNode, self.node.node()).modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(self.vertices)
        # Panda3D would take a millisecond to find the bounds by itself.
        points = np.ascontiguousarray(self.vertices[:, POSITION].T)
        geom.set_bounds(core.BoundingBox(tuple(points.min(axis=1).tolist()), tuple(points.max(axis=1).tolist())))


class Repainter:
    """It keeps what each change painted over, so that going back in time is exact and as quick as going on."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.batches = batches
        self._lows = vector([batch.points.min(axis=1) for batch in batches])
        self._highs = vector([batch.points.max(axis=1) for batch in batches])
        self._made: list[tuple[Change, list[tuple[Batch, Repaint]]]] = []

    def show(self, t: float, changes: Sequence[tuple[float, Change]]) -> None:
        due, made = bisect_right(changes, t, key=lambda pair: pair[0]), self._made
        # In play, a change may be put in before some that are made already.
        while made and (len(made) > due or made[-1][0] is not changes[len(made) - 1][1]):
            for batch, earlier in made.pop()[1]:
                batch.write(*earlier)
        for _, change in changes[len(made) : due]:
            made.append((change, []))
            low, high = change.bounds
            for number in np.flatnonzero(((self._lows <= high) & (low <= self._highs)).all(axis=1)).tolist():
                batch = self.batches[number]
                which, columns, values = change.on(batch)
                if len(which):
                    made[-1][1].append((batch, (which, columns, batch.vertices[which, columns])))
                    batch.write(which, columns, values)

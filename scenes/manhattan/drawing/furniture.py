"""`Furniture` poses each prop within its batch, and fades whatever would block the lens."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from panda3d import core

from matinee.models.city.fixtures import NO_FIXTURE, Kind
from matinee.models.geometry.mesh import NORMAL, POSITION, Mesh
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.manhattan.damage.motion import Pose, at_home, posed
from matinee.scenes.manhattan.damage.record import Damage
from matinee.scenes.render import gpu
from matinee.scenes.render.lighting import SEEN
from matinee.scenes.render.stage import Stage

from .batches import Batch
from .lens import fades

SHAPE = slice(POSITION.start, NORMAL.stop)
AFTER_THE_SPRITES = 11  # A fading prop writes its depth, which would cut a hole in any smoke drawn later.


@dataclass
class Share:
    """A share is the part of one fixture that is in one batch. While it fades, it is drawn as a node of its own."""

    batch: Batch
    which: Array
    shape: Array  # These are its points and normals as it is now posed.
    own: core.NodePath | None = None
    opacity: float = 1
    drawn: Array | None = None  # Its own node has these vertices.

    @cached_property
    def triangles(self) -> Array:
        triangles = self.batch.built.triangles
        return np.searchsorted(self.which, triangles[np.isin(triangles[:, 0], self.which)])

    def place(self, *, apart: bool) -> None:
        """Triangles that are pinched to one point are not drawn."""
        self.batch.write(self.which, SHAPE, self.shape[:1] if apart else self.shape)
        if self.own and not apart:
            self.own.remove_node()
            self.own = self.drawn = None

    def show_apart(self, stage: Stage, opacity: float) -> None:
        """It still casts its shadow when it has faded right away, so that the light does not jump."""
        if not (opacity or self.own or (self.batch.shadow and stage.quality.shadow_size)):
            return
        if self.own and not opacity and not self.opacity and not self.batch.is_stale:
            return
        batch, vertices, self.opacity = self.batch, self.batch.vertices[self.which], opacity
        vertices[:, SHAPE] = self.shape
        if not self.own or self.drawn is None or not np.array_equal(vertices, self.drawn):
            if self.own:
                self.own.remove_node()
            self.own, self.drawn = (
                stage.add(Mesh(vertices, self.triangles), batch.parent, shadow=batch.shadow),
                vertices,
            )
            self.own.set_shader(stage.shader("city_set", "city_set", *batch.defines, "FADING"))
            gpu.see_through(self.own, AFTER_THE_SPRITES, sharpens=False)
            self.own.set_two_sided(batch.is_lace)
            self.own.set_depth_write(not batch.is_lace)
        self.own.set_shader_input("opacity", opacity)
        (self.own.show if opacity else self.own.hide)(SEEN)
        (self.own.show if opacity > 0.5 and not batch.is_lace else self.own.hide)(gpu.IN_MATTE)


class Furniture:
    def __init__(self, stage: Stage, batches: Sequence[Batch], damage: Damage) -> None:
        self.stage = stage
        shares = defaultdict(list)
        for batch in batches:
            for number in np.unique(batch.numbers).tolist():
                if number != NO_FIXTURE and damage.fixtures[number].kind is not Kind.FLAT_SIGN:
                    which = np.flatnonzero(batch.numbers == number)
                    shares[number].append(Share(batch, which, batch.vertices[which, SHAPE]))
        self._numbers, self._shares = list(shares), list(shares.values())
        self._slots = {number: slot for slot, number in enumerate(shares)}
        self._solid = np.array([damage.fixtures[number].kind is not Kind.TRUSS for number in shares], bool)
        self._middles, self._halves = np.zeros((2, len(shares), 3))
        for slot in range(len(shares)):
            self._measure(slot)
        self._poses: dict[int, Pose] = {}  # These are the props that are not as they were built.
        self._apart: set[int] = set()
        self._posed_at = 0.0
        self._settled = (0.0, 0.0)  # No prop moves between these times.
        self._laid_down: tuple[Damage, int] | None = None

    def show(self, t: float, damage: Damage) -> None:
        if self._laid_down != (damage, damage.revision) or not self._settled[0] < t < self._settled[1]:
            self._pose(t, damage)
        faded = fades(self.stage.view, self.stage.aspect, self._middles, self._halves, self._solid)
        apart = set(np.flatnonzero(faded).tolist())
        for slot in apart ^ self._apart:
            for share in self._shares[slot]:
                share.place(apart=slot in apart)
        self._apart = apart
        for slot in apart:
            for share in self._shares[slot]:
                share.show_apart(self.stage, 1 - float(faded[slot]))

    def _pose(self, t: float, damage: Damage) -> None:
        if self._laid_down != (damage, damage.revision):
            self._laid_down = damage, damage.revision
            spans = [(number, each.start, each.end) for number, all_ in damage.motions.items() for each in all_]
            self._spans = vector(spans).reshape(-1, 3).T
            stirred = damage.motions.keys() | self._poses.keys()
        else:
            early, late = min(t, self._posed_at), max(t, self._posed_at)
            stirred = set(self._spans[0, (self._spans[1] <= late) & (early <= self._spans[2])].astype(int).tolist())
        _, starts, ends = self._spans
        self._posed_at, moving = t, ((starts <= t) & (t <= ends)).any()
        self._settled = (
            (t, t) if moving else (ends[ends < t].max(initial=-np.inf), starts[starts > t].min(initial=np.inf))
        )
        for number in stirred:
            fixture, pose, slot = damage.fixtures[number], damage.pose(number, t), self._slots[number]
            if pose == self._poses.get(number, at_home(fixture)):
                continue
            self._poses[number] = pose
            for share in self._shares[slot]:
                share.shape = built = share.batch.built.vertices[share.which, SHAPE]
                if pose != at_home(fixture):  # A car's shade and a stone's writing do not go with it.
                    going = pose._replace(size=0) if share.batch.is_lace else pose
                    share.shape = np.hstack(
                        posed(fixture, going, built[:, POSITION], built[:, NORMAL]), dtype=np.float32
                    )
                share.place(apart=slot in self._apart)
            self._measure(slot)

    def _measure(self, slot: int) -> None:
        shares = self._shares[slot]
        solid = [share for share in shares if not share.batch.is_lace] or shares
        points = np.concatenate([share.shape[:, POSITION] for share in solid])
        low, high = points.min(axis=0), points.max(axis=0)
        self._middles[slot], self._halves[slot] = (low + high) / 2, (high - low) / 2

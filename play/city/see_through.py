"""Buildings and bystanders go see-through while they are between the camera and what must be seen."""

import math
from collections.abc import Collection, Hashable, Sequence
from typing import TypeVar

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.city.walker import Walker
from matinee.scenes.live import Live
from matinee.scenes.manhattan.blocks import Blocks
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.obstacles import Boxes, upright

from .camera_poses import outline_of

FADE_SECONDS = 0.14
CUT = 12.0  # A camera that has gone this many metres in one frame has cut, so nothing is seen to fade.
CORE = 0.6  # This share of a subject's box must be clear.
BODY = 0.85  # This share of a bystander's box hides what is behind it.
INSIDE = 1.2  # Whatever is within this many metres of the lens vanishes.
FILLS_THE_FRAME = 4.0  # So does a building in the way that is within this many, since it would dim everything.
SEE_THROUGH = 1.0
GONE = 2.0

Key = TypeVar("Key", bound=Hashable)


def boxes_of(actors: Sequence[Actor], t: float, share: float) -> Boxes:
    rows = vector([actor.path.at(t) for actor in actors]).reshape(-1, 7)
    middles, halves = (vector([getattr(actor, part) for actor in actors]).reshape(-1, 3) for part in ("middle", "half"))
    boxes = upright(rows[:, :3], rows[:, 3], halves * share)
    return boxes._replace(middles=boxes.middles + (boxes.axes @ middles[..., None])[..., 0])


def mount_of(actor: Actor, t: float) -> Actor:
    """A passenger is framed along with its transport."""
    return (actor.carrier.at(t) if isinstance(actor, Walker) else None) or actor


class SeeThrough:
    """Each camera has its own. Whichever is the last to clear its view in a frame decides what is drawn."""

    def __init__(self, live: Live) -> None:
        self.live, self._eye = live, np.full(3, math.inf)
        self._buildings: dict[frozenset[tuple[int, int]], float] = {}
        self._bodies: dict[int, float] = {}

    def clear(self, eye: Array, units: Collection[int], points: Sequence[Array], seconds: float) -> None:
        """Nothing may hide the units, and no building the points."""
        t, actors, blocks = self.live.now, self.live.timeline.actors, self.live.timeline.obstacles
        assert isinstance(blocks, Blocks)
        step, self._eye = GONE if math.dist(eye, self._eye) > CUT else seconds / FADE_SECONDS, eye
        subjects = [actors[unit] for unit in units if unit in actors]
        cores = vector([outline_of(actor, t, CORE) for actor in subjects]).reshape(-1, 3)
        ends = np.vstack([cores, *points])
        buildings = dict.fromkeys(blocks.hiding(eye, ends, t) if len(ends) else (), SEE_THROUGH)
        buildings |= dict.fromkeys(blocks.around(eye, INSIDE, t), GONE)
        buildings |= dict.fromkeys(blocks.around(eye, FILLS_THE_FRAME, t) & buildings.keys(), GONE)
        blocks.faded = self._buildings = _eased(self._buildings, buildings, step)
        bodies = _eased(self._bodies, self._bodies_in_the_way(eye, subjects, cores), step)
        self._bodies = {unit: fade for unit, fade in bodies.items() if unit not in units}
        for unit, actor in actors.items():
            actor.faded = self._bodies.get(unit, 0)

    def _bodies_in_the_way(self, eye: Array, subjects: list[Actor], cores: Array) -> dict[int, float]:
        """A transport and its passengers fade together."""
        t = self.live.now
        mounts = {actor: mount_of(actor, t) for actor in self.live.timeline.actors.values() if actor.present(t)}
        others = [*{*mounts.values()} - {mount_of(each, t) for each in subjects}]
        if not (others and subjects):
            return {}
        boxes = boxes_of(others, t, BODY)
        gaps = np.abs(((eye - boxes.middles)[:, None] @ boxes.axes)[:, 0]) - boxes.halves
        fades = np.where(gaps.max(axis=1) < INSIDE, GONE, SEE_THROUGH * boxes.crossings(eye, cores).any(axis=0))
        fade_of = dict(zip(others, fades.tolist(), strict=True))
        return {actor.unit: fade_of[mount] for actor, mount in mounts.items() if fade_of.get(mount)}


def _eased(fades: dict[Key, float], wanted: dict[Key, float], step: float) -> dict[Key, float]:
    moved = {
        key: min(max(wanted.get(key, 0), fades.get(key, 0) - step), fades.get(key, 0) + step) for key in wanted | fades
    }
    return {key: fade for key, fade in moved.items() if fade > 0}

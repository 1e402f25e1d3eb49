"""What a shot is of, as points to be kept in the frame, and what may get in its way."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from ...models.vectors import Array, vector
from ..timeline.actor import Actor
from ..timeline.obstacles import Boxes, together, upright
from ..timeline.timeline import Moment, Timeline

CORNERS = vector(list(product((-1, 1), repeat=3)))
OUTLINE = np.vstack([1.05 * np.eye(3), -np.eye(3), 0.68 * CORNERS])  # rounder than a box, as bodies are
# The points that are looked for, to call a subject seen.
LANDMARKS = vector([(0, 0, 0.1), (0, 0, 0.8), (0.5, 0.5, 0), (-0.5, -0.5, 0), (0.5, -0.5, -0.5), (-0.5, 0.5, -0.5)])
LEAP = 0.05  # seconds on either side of one
CLEARANCE = 1.0  # what a camera keeps from everything, for the sake of its near plane


@dataclass(frozen=True)
class Subject:
    actor: Actor | None
    half: Array
    middle: tuple[float, ...] = ()  # of one that is no actor
    during: tuple[float, float] = (-math.inf, math.inf)  # outside these times it is held where it was

    @staticmethod
    def of(actor: Actor) -> "Subject":
        return Subject(actor, actor.half)

    def as_at(self, t: float) -> "Subject":
        """A camera never chases a displacement: it keeps to the end of it that its scene is about."""
        leaps = self.actor.leaps if self.actor else ()
        since = max((leap + LEAP for leap in leaps if leap <= t), default=-math.inf)
        return replace(self, during=(since, min((leap - LEAP for leap in leaps if leap > t), default=math.inf)))

    @staticmethod
    def of_moment(moment: Moment, timeline: Timeline) -> "Subject":
        if moment.box:
            return Subject(None, moment.box[1], tuple(moment.box[0]))
        assert moment.unit is not None, "a moment has a unit or a box"
        return Subject.of(timeline.actors[moment.unit])

    @property
    def unit(self) -> int | None:
        return self.actor.unit if self.actor else None

    def place(self, t: float) -> Array:
        return vector(self.boxes(vector([t])).middles[0])

    def boxes(self, times: Array) -> Boxes:
        """One for each time."""
        halves = np.tile(self.half, (len(times), 1))
        if self.actor is None:
            return upright(np.tile(self.middle, (len(times), 1)), 0 * times, halves)
        return upright(*self.actor.boxes(times.clip(*self.during)), halves)

    def points(self, times: Array, pattern: Array) -> Array:
        boxes = self.boxes(times)
        return vector(boxes.middles[:, None] + (pattern * self.half) @ boxes.axes.mT)


@dataclass(frozen=True)
class Way:
    """What stands round about at one time."""

    scenery: Boxes
    bodies: Boxes
    bulk: Array  # the share of each body's box that hides what is behind it
    extras: Array  # which bodies the shot is not of

    @cached_property
    def solid(self) -> Boxes:
        """What a camera must stay out of."""
        return together([self.scenery, self.bodies]).grown(CLEARANCE)

    @cached_property
    def opaque(self) -> Boxes:
        """What it cannot see through."""
        return together([self.scenery, self.bodies._replace(halves=self.bodies.halves * self.bulk[:, None])])

    @cached_property
    def clutter(self) -> Boxes:
        """What it would rather not have in the foreground."""
        return together([self.scenery, self.bodies.only(self.extras)])


def in_the_way(timeline: Timeline, t: float, around: Array, reach: float, cast: Collection[int | None] = ()) -> Way:
    standing = [unit for unit in timeline.units() if unit.present(t) and t < unit.died + unit.in_the_way_for]
    rows = vector([unit.path.at(t) for unit in standing]).reshape(-1, 7)
    boxes = upright(rows[:, :3], rows[:, 3], vector([unit.half for unit in standing]))
    offsets = boxes.axes @ vector([unit.middle for unit in standing]).reshape(-1, 3, 1)
    bodies = boxes._replace(middles=boxes.middles + offsets[..., 0])
    extras = np.array([unit.unit not in cast for unit in standing], bool)
    return Way(timeline.obstacles.near(around, reach, t), bodies, vector([unit.bulk for unit in standing]), extras)

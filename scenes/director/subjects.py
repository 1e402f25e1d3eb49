"""What a shot is of, as points to be kept in the frame, and what may get in its way."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ...models.vectors import Array, vector
from ..timeline.actor import Actor
from ..timeline.obstacles import Boxes, together, upright
from ..timeline.timeline import Moment, Timeline

CORNERS = vector(list(product((-1, 1), repeat=3)))
OUTLINE = np.vstack([np.eye(3), -np.eye(3), 0.6 * CORNERS])  # rounder than a box, as bodies are
LANDMARKS = vector([(0, 0, 0.1), (0, 0, 0.8), (0.45, 0.45, -0.3), (-0.45, -0.45, -0.3)])  # looked for, to call it seen
SOLID = 0.62  # the share of a figure's box that hides what is behind it


@dataclass(frozen=True)
class Subject:
    actor: Actor | None
    half: Array
    middle: tuple[float, ...] = ()  # of one that is no actor

    @staticmethod
    def of(actor: Actor) -> "Subject":
        return Subject(actor, actor.half)

    @staticmethod
    def of_moment(moment: Moment, timeline: Timeline) -> "Subject":
        if moment.box:
            return Subject(None, moment.box[1], tuple(moment.box[0]))
        assert moment.unit is not None, "a moment has a unit or a box"
        return Subject.of(timeline.actors[moment.unit])

    @property
    def unit(self) -> int | None:
        return self.actor.unit if self.actor else None

    def boxes(self, times: Array) -> Boxes:
        """One for each time."""
        halves = np.tile(self.half, (len(times), 1))
        if self.actor is None:
            return upright(np.tile(self.middle, (len(times), 1)), 0 * times, halves)
        return upright(*self.actor.boxes(times), halves)

    def points(self, times: Array, pattern: Array) -> Array:
        boxes = self.boxes(times)
        return vector(boxes.middles[:, None] + (pattern * self.half) @ boxes.axes.transpose(0, 2, 1))


def figures(timeline: Timeline, t: float) -> Boxes:
    """The boxes of the units that are up and about."""
    bodies = [a for a in timeline.actors.values() if a.present(t) and t < a.died + 2 and "launcher" not in a.spawn]
    rows = vector([actor.path.at(t) for actor in bodies]).reshape(-1, 7)
    boxes = upright(rows[:, :3], rows[:, 3], vector([actor.half for actor in bodies]))
    offsets = boxes.axes @ vector([actor.middle for actor in bodies]).reshape(-1, 3, 1)
    return boxes._replace(middles=boxes.middles + offsets[..., 0])


def in_the_way(timeline: Timeline, t: float, around: Array, reach: float) -> tuple[Boxes, Boxes]:
    """What a camera must stay out of, and what it cannot see through."""
    scenery, bodies = timeline.obstacles.near(around, reach, t), figures(timeline, t)
    cores = bodies._replace(halves=bodies.halves * (SOLID if timeline.obstacles.floor > 0 else SOLID / 2))
    return together([scenery.grown(0.9), bodies.grown(1.2)]), together([scenery, cores])

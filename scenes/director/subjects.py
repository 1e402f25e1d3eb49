"""A shot's subject is a set of points to keep in the frame. This module also finds what may get in its way."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from matinee.models.geometry.vectors import Array, normalized, rotation, vector
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.obstacles import Boxes, together, upright
from matinee.scenes.timeline.timeline import Moment, Timeline
from matinee.scenes.timeline.tracks import Curve

CORNERS = vector(list(product((-1, 1), repeat=3)))
OUTLINE = np.vstack([np.eye(3), -np.eye(3), 0.6 * CORNERS])  # It is rounder than a box, as bodies are.
OUTWARD = normalized([way for way in product((-1, 0, 1), repeat=3) if any(way)])
# A subject counts as seen if these points of it are.
SIGHT_POINTS = vector([(0, 0, 0.1), (0, 0, 0.8), (0.5, 0.5, 0), (-0.5, -0.5, 0), (0.5, -0.5, -0.5), (-0.5, 0.5, -0.5)])
LEAP_MARGIN = 0.05  # A subject is held still this many seconds before or after a leap.
POSES = 9  # A subject's pose is measured this many times in a shot.
STRAYS = 1.15  # A part that is more radii than this from the rest of a body has come off it.
SWAY = 0.25  # The camera does not follow a body that sways by fewer radii than this.
KEPT_IN_FRAME = 0.975
SMALLEST_FRAMED = 2.0  # Nothing is framed as if its half-size were less than this.
LYING = (1.15, 1.15, 0.35)  # A body that has fallen fills this much of the box that it stood in.
CLEARANCE = 1.0  # A camera keeps this far from everything, so that its near plane cuts nothing.


@dataclass(frozen=True)
class Subject:
    actor: Actor | None
    hull: Array  # These points, in its own axes, outline all its poses in the shot.
    track: Curve  # Each row has the way from its path to the hull's middle, and then a middle and half-size as posed.
    during: tuple[float, float] = (-math.inf, math.inf)  # Outside these times it is held where it was.

    @staticmethod
    def of(actor: Actor, start: float, end: float, key: float | None = None) -> "Subject":
        """Measure an actor as it is posed. It is held on the key's side of any leap, so no camera chases the leap."""
        key = start if key is None else key
        since = max([actor.born, *(leap + LEAP_MARGIN for leap in actor.leaps if leap <= key)])
        until = max(min([actor.gone, *(leap for leap in actor.leaps if leap > key)]) - LEAP_MARGIN, since)
        times = np.linspace(start, end + 1e-3, POSES if end > start else 1)
        poses = vector([_posed(actor, min(max(t, since), until)) for t in times.tolist()])
        low, high = poses.min(axis=1), poses.max(axis=1)
        # Small sways are absorbed in the hull, so that the camera stays steady. Only large ones are followed.
        offsets = (low + high) / 2
        followed = offsets - (offsets - offsets.mean(axis=0)).clip(-SWAY * actor.radius, SWAY * actor.radius)
        points = (poses - followed[:, None]).reshape(-1, 3)
        # A wing's tip may leave the frame for a moment, but a head may not.
        shares = np.where(OUTWARD[:, 2] > 0.9, 0.998, KEPT_IN_FRAME)
        ranks = np.argsort(points @ OUTWARD.T, axis=0)
        hull = points[ranks[(shares * (len(points) - 1)).round().astype(int), np.arange(len(OUTWARD))]]
        return Subject(
            actor, hull, Curve(times, np.hstack([followed, offsets, (high - low) / 2 + 0.05])), (since, until)
        )

    @staticmethod
    def of_box(middle: Array, half: Array) -> "Subject":
        return Subject(None, OUTWARD * half * 1.1, Curve([0], [np.concatenate([middle, middle, half])]))

    @staticmethod
    def of_moment(moment: Moment, timeline: Timeline) -> "Subject":
        if moment.box:
            return Subject.of_box(*moment.box)
        assert moment.unit is not None, "a moment has a unit or a box"
        return Subject.of(timeline.actors[moment.unit], moment.time, moment.time)

    @property
    def unit(self) -> int | None:
        return self.actor.unit if self.actor else None

    @property
    def half(self) -> Array:
        return vector(np.ptp(self.hull, axis=0) / 2)

    def place(self, t: float) -> Array:
        return vector(self.boxes(vector([t])).middles[0])

    def boxes(self, times: Array, *, posed: bool = False) -> Boxes:
        """Return one box for each time: the steady one round its hull, or the one that fits its pose."""
        rows = self.track.over(times)
        offsets, halves = rows[:, 3:6] if posed else rows[:, :3], rows[:, 6:]
        if self.actor is None:
            return upright(offsets, 0 * times, halves)
        boxes = upright(*self.actor.boxes(times.clip(*self.during)), halves)
        return boxes._replace(middles=boxes.middles + (boxes.axes @ offsets[..., None])[..., 0])

    def outline(self, times: Array) -> Array:
        """Return the points to keep in the frame at each time."""
        boxes = self.boxes(times)
        hull = self.hull * max(SMALLEST_FRAMED / max(float(self.half.max()), 0.1), 1)
        return vector(boxes.middles[:, None] + hull @ boxes.axes.mT)

    def points(self, times: Array, pattern: Array) -> Array:
        """Return a pattern of points in its posed box at each time."""
        boxes = self.boxes(times, posed=True)
        return vector(boxes.middles[:, None] + (pattern * boxes.halves[:, None]) @ boxes.axes.mT)


def _posed(actor: Actor, t: float) -> Array:
    """Return points on an actor's body, in the axes of its path. Parts that fly off are drawn in to the rest."""
    (middle,), (yaw,) = actor.boxes(vector([t]))
    points = actor.outline(actor.bones(t))
    points[:, 2] = np.maximum(points[:, 2], actor.lowest)
    local = (points - middle) @ rotation(yaw)
    spokes = local - np.median(local, axis=0)
    lengths = np.linalg.norm(spokes, axis=1, keepdims=True) + 1e-6
    return vector(local - spokes * np.maximum(1 - STRAYS * actor.radius / lengths, 0))


@dataclass(frozen=True)
class Surroundings:
    """These are the things that stand round about at one time."""

    scenery: Boxes
    bodies: Boxes
    bulk: Array  # This share of each body's box hides what is behind it.
    units: list[int]  # These are the bodies' ids.

    @cached_property
    def solid(self) -> Boxes:
        """A camera must stay out of these."""
        return together([self.scenery, self.bodies]).grown(CLEARANCE)

    @cached_property
    def opaque(self) -> Boxes:
        """A camera cannot see through these."""
        return together([self.scenery, self.bodies._replace(halves=self.bodies.halves * self.bulk[:, None])])


def in_the_way(timeline: Timeline, t: float, around: Array, reach: float) -> Surroundings:
    standing = [unit for unit in timeline.units() if unit.present(t)]
    rows = vector([unit.path.at(t) for unit in standing]).reshape(-1, 7)
    shapes = vector([(unit.middle, unit.half) for unit in standing]).reshape(-1, 2, 3)
    shapes[[t >= unit.died + unit.falls_for for unit in standing]] *= LYING
    boxes = upright(rows[:, :3], rows[:, 3], shapes[:, 1])
    bodies = boxes._replace(middles=boxes.middles + (boxes.axes @ shapes[:, 0, :, None])[..., 0])
    bulks, units = vector([unit.bulk for unit in standing]), [unit.unit for unit in standing]
    return Surroundings(timeline.obstacles.near(around, reach, t), bodies, bulks, units)

"""A prop goes from pose to pose as it is kicked, felled or crushed."""

import math
from typing import NamedTuple

import numpy as np

from matinee.models.city.fixtures import Fixture
from matinee.models.geometry.vectors import UP, Array, ease, normalized, rotation, smoothstep, spin, vector

DENT = 0.16
BEND_LENGTH = 0.5


class Pose(NamedTuple):
    x: float
    y: float
    yaw: float
    roll: float = 0  # It has rolled this many degrees about its own length.
    lift: float = 0
    lean: float = 0  # It has fallen this many degrees from the upright.
    toward: float = 0  # It leans toward this yaw.
    hinge: float = 0  # It bends at this height.
    height: float = 1  # It keeps this share of its height.
    size: float = 1


def at_home(fixture: Fixture) -> Pose:
    return Pose(fixture.place[0], fixture.place[1], fixture.yaw)


class Motion(NamedTuple):
    start: float
    seconds: float
    before: Pose
    after: Pose
    hop: float = 0  # It is thrown this high.

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def at(self, t: float) -> Pose:
        if t >= self.end:
            return self.after
        time = (t - self.start) / self.seconds
        if self.after.lean > self.before.lean:  # It falls faster and faster, and rebounds once.
            share = 0.3 * time / 0.75 + 0.7 * (time / 0.75) ** 2 if time < 0.75 else 1 - 0.07 * _arch(time, 0.75, 1)
        else:
            share = 1 - (1 - time) ** 2
        pose = Pose(*(a + (b - a) * share for a, b in zip(self.before, self.after, strict=True)))
        lift = self.hop * (_arch(time, 0, 0.62) + 0.16 * _arch(time, 0.62, 0.87))
        return pose._replace(lift=pose.lift + lift, toward=self.after.toward, hinge=self.after.hinge)


def _arch(time: float, start: float, end: float) -> float:
    return max(4 * (time - start) * (end - time) / (end - start) ** 2, 0)


def heading(yaw: float) -> Array:
    return vector(rotation(yaw)[:, 1])


def posed(fixture: Fixture, pose: Pose, points: Array, normals: Array) -> tuple[Array, Array]:
    """Carry the points and normals of a prop, as it was built, to a pose."""
    (across, _, up), home = fixture.half, rotation(fixture.yaw)
    local = (points - fixture.place) @ home
    turn, roll = rotation(pose.yaw, 0, pose.roll), math.radians(pose.roll)
    rests_at = abs(math.sin(roll)) * across + abs(math.cos(roll)) * up * (0.92 if math.cos(roll) < 0 else 1)
    placed, normals = (local - UP * up) @ turn.T + UP * rests_at, normals @ home @ turn.T
    if pose.lean:
        bent = smoothstep(placed[:, 2], pose.hinge - BEND_LENGTH, pose.hinge) if pose.hinge else np.ones(len(placed))
        turns = spin(heading(pose.toward + 90), math.radians(pose.lean) * bent)
        placed = (turns @ (placed - UP * pose.hinge)[..., None])[..., 0] + UP * pose.hinge
        normals = (turns @ normals[..., None])[..., 0]
        placed[:, 2] = np.maximum(placed[:, 2] + 0.15 * ease(pose.lean, 40, 90), 0.02 * placed[:, 2])
    if pose.height < 1:
        crumple = np.sin(local @ ((2.9, 1.3, 4.1), (2.3, 3.7, 2.6), (3.1, 2.2, 1.5)) + fixture.yaw) * (1 - pose.height)
        placed = placed * (1, 1, pose.height) + DENT * crumple * np.minimum(placed[:, 2:], 1)
        normals = normalized(normals + 0.8 * crumple)
    return placed * pose.size + (pose.x, pose.y, fixture.place[2] + pose.lift), normals

"""`Footprints` says where on the ground each figure is, and when."""

import math
from enum import IntEnum
from typing import cast

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.city.figure import Figure
from matinee.scenes.timeline.timeline import Timeline

STEP_SECONDS = 0.07
TEAM_HALF = 1.1  # Soldiers pass either side of a post, so a team counts as a little smaller than it is.
LEGS_SHARE = 0.88  # The corners of the box round a monster are empty, so a smaller one is truer.
HEAVY_HALF_WIDTH = 1.15  # A vehicle that is wider than twice this drives over a car.


class Weight(IntEnum):
    SOLDIERS = 0
    LIGHT_VEHICLE = 1
    HEAVY_VEHICLE = 2
    MONSTER = 3


def weight_of(figure: Figure) -> Weight:
    if figure.is_vehicle:
        return Weight.HEAVY_VEHICLE if figure.half[0] > HEAVY_HALF_WIDTH else Weight.LIGHT_VEHICLE
    return Weight.SOLDIERS if figure.is_team else Weight.MONSTER


class Footprints:
    """Each row is a rectangle that a figure covers for a while. The rows are in order of their starts."""

    def __init__(self, timeline: Timeline, since: float, only: int | None = None) -> None:
        figures = cast(list[Figure], [timeline.actors[only]] if only else timeline.units())
        rows = np.concatenate([np.zeros((0, 10)), *(_rows(figure, since) for figure in figures)])
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        self.starts, self.ends, self.x, self.y, yaws, self.across, self.ahead, self.weights = rows.T[:8].copy()
        self.velocities = rows[:, 8:]
        self._cos, self._sin = np.cos(np.radians(yaws)), np.sin(np.radians(yaws))

    def come_near(self, points: Array, radius: float) -> Array:
        """Tell roughly, and quickly, which points any figure comes near."""
        reach = self.across + self.ahead + radius
        return np.asarray(((abs(self.x - points[:, :1]) < reach) & (abs(self.y - points[:, 1:2]) < reach)).any(axis=1))

    def touching(self, points: Array, radius: float, after: float) -> Array:
        """Give the numbers of the rows that last beyond a time and come within a radius of any of some points."""
        middle, span = points.mean(axis=0), np.ptp(points, axis=0).sum() / 2 + radius
        reach = self.across + self.ahead + span
        near = np.flatnonzero(
            (abs(self.x - middle[0]) < reach) & (abs(self.y - middle[1]) < reach) & (self.ends > after)
        )
        east, north = points[:, :1] - self.x[near], points[:, 1:2] - self.y[near]
        aside = abs(east * self._cos[near] + north * self._sin[near]) - self.across[near]
        along = abs(north * self._cos[near] - east * self._sin[near]) - self.ahead[near]
        return np.asarray(near[(np.hypot(aside.clip(0), along.clip(0)) < radius).any(axis=0)])


def _rows(figure: Figure, since: float) -> Array:
    since = max(since, figure.born)
    last = min(max(figure.path.times[-1], since), figure.gone)
    times = np.arange(since, last + STEP_SECONDS, STEP_SECONDS) if since < figure.gone else np.zeros(0)
    if not len(times):
        return np.zeros((0, 10))
    middles, yaws = figure.boxes(times)
    places = np.column_stack([middles[:, :2], yaws])
    velocities = np.diff(places[:, :2], axis=0, append=places[-1:, :2]) / STEP_SECONDS
    moved = np.flatnonzero(abs(np.diff(places, axis=0, prepend=math.inf)).max(axis=1) > 1e-3)
    starts, weight = times[moved], weight_of(figure)
    half = (TEAM_HALF, TEAM_HALF) if weight is Weight.SOLDIERS else figure.half[:2]
    half = vector(half) * (LEGS_SHARE if weight is Weight.MONSTER else 1)
    same = np.tile(vector((*half, weight)), (len(moved), 1))
    rows = np.column_stack([starts, [*starts[1:], figure.gone], places[moved], same, velocities[moved]])
    return rows[[figure.carrier.at(t) is None for t in starts.tolist()]]

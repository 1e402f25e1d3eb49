"""Where a camera must stand to hold a scene's subjects in its frame."""

from dataclasses import dataclass, replace

import numpy as np

from ...models.vectors import Array, facing, vector
from ..timeline.tracks import Curve, smoothed
from ..view import View, spread
from .grammar import Setup
from .staging import Staging
from .subjects import OUTLINE

RATE = 30
SWING = 2.6  # degrees a second that a camera creeps round its subject
PUSH = 0.025  # and the share of the frame that the subject gains
OPENING_SWEEP = 2.8  # the first shot does both this much faster
SAFE = vector((0.98, 0.92))  # the HUD takes some of the frame's height
ELBOW_ROOM = 2.2  # nothing is framed as if it were smaller than this


@dataclass(frozen=True)
class Shot:
    start: float
    end: float
    kind: str
    fov: float
    track: Curve  # eye, then target
    about: str = ""  # the type of moment
    azimuth: float = 0

    def view(self, t: float) -> View:
        row = self.track.at(t)
        return View(row[:3], row[3:], self.fov)


@dataclass(frozen=True)
class Framing:
    staging: Staging
    aspect: float
    floor: float

    def cameras(self, setups: list[Setup], times: Array) -> tuple[Array, Array]:
        """For each setup and time, the nearest eye that keeps the subjects in the frame, and its target."""
        azimuth, elevation, fov, fill, alone = vector([setup[1:6] for setup in setups]).T[..., None]
        late = (times - self.staging.scene.key) * (OPENING_SWEEP if self.staging.scene.start == 0 else 1)
        yaw = np.radians(self.staging.line + azimuth + np.sign(azimuth) * SWING * late)
        pitch = np.radians(elevation) + 0 * late
        axes = facing(np.stack([-np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), -np.sin(pitch)], axis=-1))

        roomy = [replace(subject, half=np.maximum(subject.half, ELBOW_ROOM)) for subject in self.staging.subjects]
        outlines = [subject.points(times, OUTLINE) for subject in roomy]
        everyone = np.concatenate(outlines, axis=1)
        only_main = np.concatenate([outlines[n % self.staging.principals] for n in range(len(roomy))], axis=1)
        points = np.where(alone[..., None, None] > 0, only_main, everyone) @ axes
        eyes = _nearest_eyes(points, spread(fov, self.aspect) * SAFE * (fill * (1 + PUSH * late))[..., None])
        reach = points[:, :, : len(OUTLINE), 1].mean(axis=2) - eyes[..., 1]

        eyes = (axes @ eyes[..., None])[..., 0]
        targets = eyes + axes[..., 1] * reach[..., None]
        eyes[..., 2] = np.maximum(eyes[..., 2], self.floor)
        return eyes, targets

    def shot(self, setup: Setup) -> Shot:
        """The camera goes along with its subjects, but takes its time over changing how it holds them."""
        scene, subjects = self.staging.scene, self.staging.subjects[: self.staging.principals + (not setup.alone)]
        times = np.linspace(scene.start, scene.end, int(scene.seconds * RATE) + 2)
        carried = np.mean([subject.boxes(times).middles for subject in subjects], axis=0)
        holds = [smoothed(rows[0] - carried, 0.42 * RATE) for rows in self.cameras([setup], times)]
        track = np.hstack([smoothed(carried, 0.2 * RATE) + hold for hold in holds])
        track[:, 2] = np.maximum(track[:, 2], self.floor)
        return Shot(scene.start, scene.end, setup.kind, setup.fov, Curve(times, track), scene.about, setup.azimuth)


def _nearest_eyes(points: Array, slopes: Array) -> Array:
    """In a camera's own axes: push the frame's four sides in until they touch the points."""
    aside, depth = points[..., ::2], points[..., 1:2]
    high, low = ((sign * aside - slopes[..., None, :] * depth).max(axis=-2) for sign in (1, -1))
    back, middle = (-(high + low) / (2 * slopes)).min(axis=-1), (high - low) / 2
    ranges = np.maximum(depth - back[..., None, None], 1) + 0 * aside
    for _ in range(2):  # one way there is room to spare, so centre them as they look from there
        seen = (aside - middle[..., None, :]) / ranges
        ends = [np.take_along_axis(ranges, end(seen, axis=-2, keepdims=True), -2) for end in (np.argmax, np.argmin)]
        middle = middle + (seen.max(axis=-2) + seen.min(axis=-2)) / (1 / ends[0] + 1 / ends[1])[..., 0, :]
    return np.stack([middle[..., 0], back, middle[..., 1]], axis=-1)

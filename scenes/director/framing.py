"""This module finds where a camera must stand to hold a take's subjects in its frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from matinee.models.geometry.vectors import Array, facing, smoothstep, vector
from matinee.scenes.hud.canvas import POINTS
from matinee.scenes.hud.layout import TALL
from matinee.scenes.render.view import View, spread
from matinee.scenes.timeline.tracks import Curve, smoothed

from .cut import Keyframe
from .grammar import Setup
from .staging import Staging
from .subjects import OUTWARD

RATE = 20
MOST_STEPS = 600
KEYFRAME_STEPS = 121
ORBIT_SPEED = 2.8  # A camera circles its subject at this many degrees a second.
ZOOM_SPEED = 0.025  # The subject gains this share of the frame a second.
OPENING_SPEED_UP = 2.4  # An establishing shot circles and zooms this much faster.
LONGEST_MOVE = 6.0
PULLING_BACK = ("aftermath", "map")  # These kinds of shot draw away, and all others push in.
# Subjects keep within these shares of the frame's width and height, clear of the gauges and the captions.
USABLE_FRAME = (0.96, 0.8)
USABLE_TALL_FRAME = (1.0, 0.46)
BESIDE_A_CARD = 0.8  # Under a title card, a subject is this much smaller.
CARD_SHIFT = 0.27  # It is also moved this share of half the frame's height away from the card.


@dataclass(frozen=True)
class Track:
    """A track is a camera's way through a shot."""

    kind: str
    rows: Curve  # For each time into the shot, a row has the eye, the target and the angle of view.
    angle: int = 0
    azimuth: float = 0

    def view(self, into: float) -> View:
        row = self.rows.at(into)
        return View(row[:3], row[3:6], float(row[6]))


@dataclass(frozen=True)
class Framing:
    staging: Staging
    aspect: float
    floor: float
    goals_height: float = 0  # The list of goals takes this many points under the gauges.

    def battle_times(self, into: Array) -> Array:
        return vector([self.staging.take.battle_time(each) for each in into.tolist()])

    def cameras(self, setups: list[Setup], into: Array) -> tuple[Array, Array]:
        """For each setup and time, return the nearest eye that keeps the subjects in the frame, and its target."""
        azimuth, elevation, fov, fill, alone = vector([setup[1:6] for setup in setups]).T[..., None]
        times, seconds = self.battle_times(into), self.staging.take.seconds
        # However long a shot is made, the camera goes no farther than it would in a few seconds.
        pace = vector([[OPENING_SPEED_UP if setup.kind == "establishing" else 1] for setup in setups])
        pace *= min(LONGEST_MOVE / seconds, 1)
        late, leaving = (into - seconds / 2) * pace, np.array([[setup.kind in PULLING_BACK] for setup in setups])
        fill = fill / (1 + ZOOM_SPEED * pace * np.where(leaving, into, seconds - into))
        yaw = np.radians(self.staging.line + azimuth + np.sign(azimuth) * ORBIT_SPEED * late)
        pitch = np.radians(elevation) + 0 * late
        axes = facing(np.stack([-np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), -np.sin(pitch)], axis=-1))

        outlines = [subject.outline(times) for subject in self.staging.subjects]
        everyone = np.concatenate(outlines, axis=1)
        only_main = np.concatenate([outlines[n % self.staging.principals] for n in range(len(outlines))], axis=1)
        points = np.where(alone[..., None, None] > 0, only_main, everyone) @ axes
        carded = bool(self.staging.take.shot.title and self.staging.take.subjects)
        room = BESIDE_A_CARD if carded else 1
        shift: Array | float = CARD_SHIFT * (1 if self.aspect <= TALL else -1) * carded
        usable = USABLE_TALL_FRAME if self.aspect <= TALL else USABLE_FRAME
        slopes = spread(fov, self.aspect) * usable * (fill * room)[..., None]
        if self.goals_height:
            height, drop = _under_the_goals(usable[1] * fill, usable[1], self.goals_height)
            slopes[..., 1], shift = spread(fov, self.aspect)[..., 1] * height, drop[..., None]
        eyes = _nearest_eyes(points, slopes)
        reach = points[:, :, : len(OUTWARD), 1].mean(axis=2) - eyes[..., 1]

        eyes = (axes @ eyes[..., None])[..., 0]
        aim = axes[..., 1] + axes[..., 2] * shift * spread(fov, self.aspect)[..., 1:]
        targets = eyes + aim * reach[..., None]
        eyes[..., 2] = np.maximum(eyes[..., 2], self.floor)
        return eyes, targets

    def track(self, setup: Setup, angle: int) -> Track:
        """The camera moves with its subjects at once, but changes its angle and distance slowly."""
        take, subjects = self.staging.take, self.staging.subjects[: self.staging.principals + (not setup.alone)]
        into = np.linspace(0, take.seconds, min(int(take.seconds * RATE), MOST_STEPS) + 2)
        carried = np.mean([subject.boxes(self.battle_times(into)).middles for subject in subjects], axis=0)
        rate = len(into) / take.seconds
        holds = [smoothed(rows[0] - carried, 0.45 * rate) for rows in self.cameras([setup], into)]
        rows = np.hstack(
            [*(smoothed(carried, 0.22 * rate) + hold for hold in holds), np.full((len(into), 1), setup.fov)]
        )
        rows[:, 2] = np.maximum(rows[:, 2], self.floor)
        return Track(setup.kind, Curve(into, rows), angle, setup.azimuth)


def keyframed(keyframes: Sequence[Keyframe], seconds: float) -> Track:
    """The camera eases away from its first keyframe and into its last, and rounds the corners between."""
    ordered = sorted(keyframes, key=lambda keyframe: keyframe.at)
    keys = Curve([each.at + 1e-9 * n for n, each in enumerate(ordered)], [(*k.eye, *k.target, k.fov) for k in ordered])
    shares = np.linspace(0, 1, KEYFRAME_STEPS)
    first, last = ordered[0].at, ordered[-1].at
    straight = keys.over(
        first + (last - first) * smoothstep(shares, first, last + 1e-9) if len(ordered) < 3 else shares
    )
    ends = np.minimum(shares, 1 - shares)[:, None] * 20  # The first and last keyframes are met exactly.
    rows = straight + (smoothed(straight, 2) - straight) * ends.clip(0, 1)
    return Track("keyframes", Curve(shares * seconds, rows))


def _under_the_goals(wanted: Array, usable: float, goals_height: float) -> tuple[Array, Array]:
    """Give the height that subjects may have, and how far down they go. All are shares of half the frame's height."""
    top = usable - 2 * goals_height / POINTS
    height = np.minimum(wanted, (top + np.maximum(wanted, usable)) / 2)
    return height, np.maximum(height - top, 0)


def _nearest_eyes(points: Array, slopes: Array) -> Array:
    """Push the frame's four sides in until they touch the points, which are in the camera's own axes."""
    # With the points on the last axis, numpy searches them several times as fast.
    columns = np.ascontiguousarray(points.mT)
    aside, depth = columns[..., ::2, :], columns[..., 1:2, :]
    edges = slopes[..., None] * depth
    high, low = (aside - edges).max(axis=-1), (-aside - edges).max(axis=-1)
    back, middle = (-(high + low) / (2 * slopes)).min(axis=-1), (high - low) / 2
    ranges = np.maximum(depth - back[..., None, None], 1)
    for _ in range(2):  # One direction has room to spare, so centre the points as they look from the eye.
        seen = (aside - middle[..., None]) / ranges
        ends = np.stack([seen.argmax(axis=-1), seen.argmin(axis=-1)], axis=-1)
        weights = (1 / np.take_along_axis(ranges, ends, -1)).sum(axis=-1)
        middle = middle + np.take_along_axis(seen, ends, -1).sum(axis=-1) / weights
    return np.stack([middle[..., 0], back, middle[..., 1]], axis=-1)

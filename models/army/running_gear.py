"""This module builds wheels and tracks."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import circle, lathe, loft, polygon, prism
from matinee.models.geometry.skeleton import Pose
from matinee.models.geometry.vectors import RIGHT, Array, vector
from matinee.models.model import Rig
from matinee.models.paint import Paint, Pattern

from .equipment import OLIVE, RUBBER

TRACK_STEEL = Paint("#57524a", Pattern.MOTTLED, tile=1.5, gloss=0.4)
SPOKES = 6
SHOE_DEPTH = 0.12


def wheel(radius: float, width: float, *, rim: float = 0.8, paint: Paint = OLIVE) -> Mesh:
    """Build a right-hand wheel about X, with holes that show it turning. `rim` is where the tyre begins."""
    face = width / 2
    profile = [(radius, -face), (radius, 0.6 * face), (rim * radius, face)]
    rings = [np.column_stack([circle(2 * SPOKES) * reach, np.full(2 * SPOKES, height)]) for reach, height in profile]
    tyre = loft(rings, RUBBER, sharp=True, capped=False) + polygon(rings[0][::-1], RUBBER)
    tread = np.arange(len(tyre.vertices)) // 4 < 2 * SPOKES  # The tread is the first quads, of four corners each.
    lugs = tread & (np.arange(len(tread)) // 4 % 2 == 0)
    return (tyre.painted(RUBBER.shaded(1.35), lugs) + _face(rim * radius, face, paint)).turned(roll=90)


def _face(radius: float, height: float, paint: Paint) -> Mesh:
    disc = polygon(np.column_stack([circle(2 * SPOKES) * radius, np.full(2 * SPOKES, height)]), paint)
    hole = polygon(vector([(0, 0.42, 0), (0.17, 0.8, 0), (-0.17, 0.8, 0)]) * radius + (0, 0, height + 0.012), RUBBER)
    hub = lathe([(0.32 * radius, height), (0, height + 0.3 * radius)], paint.shaded(0.8), sides=SPOKES)
    return join([disc, hub, *(hole.turned(yaw=360 * spoke / SPOKES) for spoke in range(SPOKES))])


@dataclass(frozen=True)
class Axle:
    bone: int
    radius: float

    def roll(self, pose: Pose, stride: float, share: float) -> None:
        """A stride turns it by a whole number of spokes, so that the loop closes."""
        spokes = round(stride / (math.tau * self.radius) * SPOKES)
        pose.turn(self.bone, pitch=-share * spokes * 360 / SPOKES)


class Track:
    """A vehicle's two tracks stretch over wheels of (forward, up, radius). A shoe and its twin share a bone."""

    def __init__(self, rig: Rig, wheels: ArrayLike, *, across: float, width: float, shoe_length: float) -> None:
        wheels, angles = vector(wheels), np.linspace(0, math.tau, 97)
        outward = np.column_stack([np.sin(angles), np.cos(angles)])
        outermost = wheels[np.argmax(outward @ wheels[:, :2].T + wheels[:, 2], axis=1)]
        self._course = outermost[:, :2] + outward * outermost[:, 2:]
        self._course[-1] = self._course[0]
        self._distances = np.append(0, np.cumsum(np.linalg.norm(np.diff(self._course, axis=0), axis=1)))
        self._count = round(self._distances[-1] / shoe_length)
        self.shoe_length = float(self._distances[-1] / self._count)

        side_view = [(-0.52 * shoe_length, 0), (0.52 * shoe_length, 0), (0.3 * shoe_length, SHOE_DEPTH)]
        shoe = prism(side_view, width, TRACK_STEEL).moved(across * RIGHT).paired()
        self._middles, self._pitches = self._shoes(0)
        self.bones = [rig.bone(middle) for middle in self._middles]
        self.mesh = join(
            shoe.turned(pitch=pitch).moved(middle).on(bone)
            for bone, middle, pitch in zip(self.bones, self._middles, self._pitches, strict=True)
        )

    def _shoes(self, travel: float) -> tuple[Array, Array]:
        """Give the middle and the pitch of each shoe, once the vehicle has gone some way."""
        pins = (np.arange(self._count + 1) * self.shoe_length + travel) % self._distances[-1]
        ends = np.column_stack([0 * pins, *(np.interp(pins, self._distances, axis) for axis in self._course.T)])
        _, forward, up = np.diff(ends, axis=0).T
        return (ends[:-1] + ends[1:]) / 2, np.degrees(np.arctan2(up, forward))

    def run(self, pose: Pose, travel: float) -> None:
        middles, pitches = self._shoes(travel)
        for bone, offset, turn in zip(self.bones, middles - self._middles, pitches - self._pitches, strict=True):
            pose.turn(bone, pitch=turn)
            pose.shift(bone, offset)

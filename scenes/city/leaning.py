"""A lean moves a whole body from where its path has it, and back: a lunge, a stagger, a sidestep or a rocking hull."""

import math
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import UP, Array, cross, ease, smoothstep, spin, transform

NO_VECTOR = np.zeros(3)
ROCKS_A_SECOND = 2.3


class Lean(NamedTuple):
    start: float
    rise: float  # It takes this many seconds to lean.
    hold: float
    fall: float  # It takes this many seconds to come back.
    shift: Array = NO_VECTOR
    tilt: Array = NO_VECTOR  # Its top tips this way, by as many radians as this is long.
    pivot: Array = NO_VECTOR  # It tips about this point, measured from its place.
    steps: bool = False  # Its feet go with it.
    sprung: bool = False  # Only a vehicle's hull moves, and it swings to and fro.

    @property
    def end(self) -> float:
        return self.start + self.rise + self.hold + self.fall

    def share(self, t: float) -> float:
        share = ease(t, self.start, self.start + self.rise) - ease(t, self.end - self.fall, self.end)
        return share * math.cos(math.tau * ROCKS_A_SECOND * (t - self.start - self.rise)) if self.sprung else share

    def shifts(self, times: Array) -> Array:
        shares = smoothstep(times, self.start, self.start + self.rise) - smoothstep(
            times, self.end - self.fall, self.end
        )
        return np.outer(shares, self.shift)

    def matrix(self, t: float, place: Array) -> Array:
        """Return the transform, in the world, of a body that stands at a place."""
        share = self.share(t)
        turn = spin(cross(UP, self.tilt), share * math.hypot(*self.tilt))
        return transform(turn, share * self.shift, place + self.pivot)

"""The chase camera stays behind the ship for as long as it can, and always holds both the ship and its enemy."""

import math
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.scenes.render.view import View, spread
from matinee.scenes.space.flight import HEX, ahead
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import shortest, yaw_of

from .framing import Frame, nearest_eye

FOV = 54.0
PITCH = 10.0  # The camera looks down by this many degrees, which leaves the horizon under the gauges.
CALM_PITCH = 38.0  # A camera that may not swing looks down on an enemy astern.
BELOW = 0.18  # The ship is this far under the line of sight, for each unit of depth.
FAR_ASIDE = 24.0  # A far enemy is at most this many degrees off the line of sight.
NEAR_ASIDE = 72.0
KEEPS_SIDE = 125.0  # With the enemy more degrees off the bow than this, the camera stays on the side where it is.
LEAN = 7.0  # The camera turns this far into a turn that has been ordered, so that the key is felt at once.
SWING_RATE = 4.0
SETTLE_SECONDS = 0.35
SLACK = 3.0  # The camera makes this much more room round each body than it needs, so that it is seldom pushed.


class Framing(NamedTuple):
    clear: Frame  # No panel covers this part of the picture, which runs from -1 to 1 each way.
    aspect: float
    turning: int = 0  # This is 1 while a turn to the left is ordered, and -1 for one to the right.
    calm: bool = False


class Chase:
    def __init__(self) -> None:
        self.yaw, self.pitch, self._swing = 0.0, PITCH, 0.0
        self._eye: Array | None = None  # It is measured from the ship, along the camera's own axes.
        self._clear = vector((0, 0, 0, 0))

    def follow(self, ship: Actor, enemy: Actor, t: float, seconds: float, framing: Framing, zoom: float) -> View:
        clear, aspect, turning, calm = framing
        here, heading = ship.place(t), float(ship.path.at(t)[3])
        line = enemy.place(t) - here
        apart, aside = math.hypot(line[0], line[1]), shortest(float(yaw_of(line)) - heading)
        yaw = heading if calm else heading + self._swing_for(heading, aside, apart) + LEAN * turning
        pitch = PITCH + (CALM_PITCH - PITCH) * ease(abs(aside), 50, 120) * ease(apart, 0.3 * HEX, 1.3 * HEX) * calm
        share = 1 if self._eye is None else 1 - math.exp(-seconds / SETTLE_SECONDS)
        self._turn_toward(yaw, seconds)
        self.pitch += (pitch - self.pitch) * share
        self._clear += (vector(clear) - self._clear) * share

        forward = ahead(self.yaw) * math.cos(math.radians(self.pitch)) - (0, 0, math.sin(math.radians(self.pitch)))
        axes = View(0 * forward, forward).axes
        frame = Frame(*(self._clear * np.repeat(spread(FOV, aspect), 2)).tolist())
        centres = (np.vstack([_tips(ship, t), _tips(enemy, t)]) - here) @ axes
        radii = np.repeat([0.5 * ship.half[2], enemy.half[2]], len(centres) // 2)
        distance = (2.3 * ship.radius + 8) * zoom * max(1 / aspect, 1)
        behind = vector((-(frame.left + frame.right) / 2, -1, BELOW)) * distance
        wanted = nearest_eye(centres, radii + SLACK, frame, behind)
        eye = wanted if self._eye is None else self._eye + (wanted - self._eye) * share
        self._eye = nearest_eye(centres, radii, frame, eye)
        place = here + axes @ self._eye
        return View(place, place + forward * -self._eye[1], FOV)

    def _swing_for(self, heading: float, aside: float, apart: float) -> float:
        """Swing from dead astern just far enough to see the enemy beyond the ship. One overhead needs no swing."""
        allowed = FAR_ASIDE + (NEAR_ASIDE - FAR_ASIDE) * ease(apart, 6 * HEX, 1.5 * HEX)
        side = math.copysign(1, aside)
        if abs(aside) > KEEPS_SIDE and self._eye is not None:
            side = math.copysign(1, shortest(heading + aside - self.yaw))
        swing = shortest(aside - side * min(allowed, abs(aside)))
        return swing * ease(apart, 0.4 * HEX, 1.5 * HEX)

    def _turn_toward(self, yaw: float, seconds: float) -> None:
        """The swing is a damped spring, so that it starts as gently as it ends."""
        if self._eye is None:
            self.yaw = yaw
            return
        gap, fade = shortest(self.yaw - yaw), math.exp(-SWING_RATE * seconds)
        pull = self._swing + SWING_RATE * gap
        self.yaw += (gap + pull * seconds) * fade - gap
        self._swing = (self._swing - SWING_RATE * pull * seconds) * fade


def _tips(actor: Actor, t: float) -> Array:
    """Give its nose, its tail and the tips of its wings. A sphere round it all would hold the camera too far off."""
    (middle,), (yaw,) = actor.boxes(vector([t]))
    return vector(middle + ahead(yaw + vector((0, 90, 180, 270))) * actor.half[[1, 0, 1, 0], None])

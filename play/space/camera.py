"""The player has three views: from behind the ship, from wherever they drag to, and from above."""

import math

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.director.cameras import orbit_view
from matinee.scenes.render.view import View, spread
from matinee.scenes.space.flight import HEX, ahead
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import shortest, yaw_of

from .chase import FOV, Chase, Framing

MODES = ("chase", "orbit", "overhead")
STRAIGHT_DOWN = 89.0
SETTLE_SECONDS = 0.3  # The camera settles in about this many seconds.
SWOOP_SECONDS = 1.2
CLOSEST = 0.4
FARTHEST = 5.0


class Camera:
    def __init__(self) -> None:
        self.mode, self.zoom = "chase", 1.0
        self.yaw, self.elevation, self.distance = 0.0, 0.0, 100.0
        # The camera moves with the ship, and aims this far off it.
        self._ship, self._aim = vector((0, 0, 0)), vector((0, 0, 0))
        self._chase, self._placed = Chase(), False
        self._chased_for = math.inf  # The chase view has had the screen for this many seconds.
        self.path_end: Array | None = None  # The path being plotted on the energy form ends here.

    def next_mode(self) -> None:
        self.mode, self.zoom = MODES[(MODES.index(self.mode) + 1) % len(MODES)], 1.0

    def handle(self, drag: tuple[float, float], wheel: float) -> None:
        self.zoom = min(max(self.zoom * 0.87**wheel, CLOSEST), FARTHEST)
        if any(drag):
            self.mode = "orbit"
            self.yaw, self.elevation = self.yaw - 0.3 * drag[0], min(max(self.elevation + 0.3 * drag[1], 4), 85)

    def update(self, ship: Actor, enemy: Actor, t: float, seconds: float, framing: Framing) -> None:
        """A calm camera cuts where it would glide, and does not swing to follow the enemy."""
        self._ship = ship.place(t)
        chasing = self.mode == "chase" and self.path_end is None
        self._chased_for = self._chased_for + seconds if chasing else 0
        chase = self._chase.follow(ship, enemy, t, seconds, framing, self.zoom if self.mode == "chase" else 1)
        if self.mode == "orbit":
            yaw, elevation, distance, aim = self.yaw, self.elevation, _orbit_distance(ship) * self.zoom, 0 * self._aim
        elif chasing:
            yaw, elevation = self._chase.yaw, self._chase.pitch
            distance, aim = math.dist(chase.eye, chase.target), chase.target - self._ship
        else:
            yaw, elevation, distance, aim = (
                0.0,
                STRAIGHT_DOWN,
                *_from_above(enemy.place(t) - self._ship, framing.aspect),
            )
            if self.path_end is not None:
                yaw, elevation, distance, aim = _over_the_form(self.path_end - self._ship, framing.aspect)
            distance, aim = distance * self.zoom, aim * min(self.zoom, 1)  # Zooming in centres on the ship.
        cut = not self._placed or (framing.calm and (chasing or abs(elevation - self.elevation) > 1))
        # The chase view is smooth already, so once the camera has come to it, nothing may lag behind it.
        lag = SETTLE_SECONDS * (1 - self._chased_for / SWOOP_SECONDS)
        share = 1 if cut or lag <= 0 else 1 - math.exp(-seconds / lag)
        self.yaw += shortest(yaw - self.yaw) * share
        self.elevation += (elevation - self.elevation) * share
        self.distance += (distance - self.distance) * share
        self._aim, self._placed = self._aim + (aim - self._aim) * share, True

    def view(self) -> View:
        return orbit_view(self._ship + self._aim, self.yaw, self.elevation, self.distance, FOV)


def _orbit_distance(ship: Actor) -> float:
    return 6 * ship.radius + 20


def _from_above(line: Array, aspect: float) -> tuple[float, Array]:
    """Fit both the ship and the enemy between the panels."""
    reach = np.abs(line[:2]) / 2 + 2.5 * HEX
    distance = float(max(*(reach / (spread(FOV, aspect) * (0.54, 0.46))), 16 * HEX))
    return distance, line * (0.5, 0.5, 0)


def _over_the_form(path: Array, aspect: float) -> tuple[float, float, float, Array]:
    """Look from above, with the path running to the right across the band that the form leaves clear."""
    yaw, (wide, high) = float(yaw_of(path)) + 90, spread(FOV, aspect)
    distance = max((math.hypot(path[0], path[1]) / 2 + HEX) / (0.5 * wide), 16 * HEX)
    return yaw, STRAIGHT_DOWN, distance, path * (0.5, 0.5, 0) - ahead(yaw) * 0.26 * high * distance

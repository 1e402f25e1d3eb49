"""The captain's three views: from behind the ship, from wherever they drag to, and from above."""

import math

import numpy as np

from ....models.vectors import UP, Array, ease, vector
from ....scenes.director.cameras import orbit_view
from ....scenes.graveyard.flight import HEX, ahead
from ....scenes.timeline.actor import Actor
from ....scenes.timeline.tracks import shortest, yaw_of
from ....scenes.view import View, spread

MODES = ("chase", "orbit", "overhead")
FOV, CHASE_ELEVATION, STRAIGHT_DOWN = 52.0, 19.0, 89.0
LOOKS_OVER = 0.14  # the ship, by this share of the distance, so that the horizon comes clear of the instruments
MOST_SWING = 80.0  # degrees from dead astern; any more, and left and right are hard to tell
SETTLE, SWING = 0.3, 0.7  # seconds
CLOSEST, FARTHEST = 0.4, 5.0


class Camera:
    def __init__(self, ship: Actor, t: float) -> None:
        self.mode, self.zoom = "chase", 1.0
        self.yaw, self.elevation, self.distance = float(ship.path.at(t)[3]), CHASE_ELEVATION, 100.0
        self._ship, self._aim = ship.place(t), vector((0, 0, 0))  # it rides with the ship, and looks so far off it
        self._placed = False
        self.plot: Array | None = None  # the end of a path that is being plotted on the energy form

    def next_mode(self) -> None:
        self.mode, self.zoom = MODES[(MODES.index(self.mode) + 1) % len(MODES)], 1.0

    def handle(self, drag: tuple[float, float], wheel: int) -> None:
        self.zoom = min(max(self.zoom * 0.87**wheel, CLOSEST), FARTHEST)
        if any(drag):
            self.mode = "orbit"
            self.yaw, self.elevation = self.yaw - 0.3 * drag[0], min(max(self.elevation + 0.3 * drag[1], 4), 85)

    def update(self, ship: Actor, enemy: Actor, t: float, seconds: float, *, aspect: float, calm: bool) -> None:
        """A calm camera cuts where it would glide, and does not swing to follow the enemy."""
        self._ship = ship.place(t)
        line = enemy.place(t) - self._ship
        if self.mode == "overhead":
            yaw, elevation, distance, aim = 0.0, STRAIGHT_DOWN, *_from_above(line, aspect)
        else:
            yaw, elevation, distance, aim = _from_behind(ship, line, t, aspect, calm)
        if self.plot is not None and self.mode != "orbit":
            yaw, elevation, distance, aim = _over_the_form(self.plot - self._ship, aspect)
        if self.mode == "orbit":
            yaw, elevation, distance, aim = self.yaw, self.elevation, 1.3 * distance, 0 * aim
        cut = not self._placed or (calm and abs(elevation - self.elevation) > 1)
        share, swing = (1 if cut else 1 - math.exp(-seconds / lag) for lag in (SETTLE, SWING))
        self.yaw += shortest(yaw - self.yaw) * (share if self.mode == "overhead" else swing)
        self.elevation += (elevation - self.elevation) * share
        self.distance += (distance * self.zoom - self.distance) * share
        zoom = min(self.zoom, 1) if self.mode == "overhead" else self.zoom  # closing in, it settles on the ship
        self._aim, self._placed = self._aim + (aim * zoom - self._aim) * share, True

    def view(self) -> View:
        eye = orbit_view(self._ship + self._aim * (1, 1, 0), self.yaw, self.elevation, self.distance, FOV).eye
        return View(eye, self._ship + self._aim, FOV)


def _from_behind(ship: Actor, line: Array, t: float, aspect: float, calm: bool) -> tuple[float, float, float, Array]:
    heading, apart = float(ship.path.at(t)[3]), math.hypot(line[0], line[1])
    aside = shortest(float(yaw_of(line)) - heading)
    # It gives up on an enemy dead astern, and has no need to swing for one overhead.
    swing = min(max(0.85 * aside, -MOST_SWING), MOST_SWING) * ease(abs(aside), 150, 120) * ease(apart, HEX, 4 * HEX)
    distance = (4.2 * ship.radius + 16) * (1 + 0.45 * ease(apart, 7 * HEX, 2 * HEX)) * max(1 / aspect, 1)
    return heading + swing * (not calm), CHASE_ELEVATION, distance, UP * LOOKS_OVER * distance


def _from_above(line: Array, aspect: float) -> tuple[float, Array]:
    """Both fit between the panels."""
    reach = np.abs(line[:2]) / 2 + 2.5 * HEX
    distance = float(max(*(reach / (spread(FOV, aspect) * (0.54, 0.46))), 16 * HEX))
    return distance, line * (0.5, 0.5, 0)


def _over_the_form(path: Array, aspect: float) -> tuple[float, float, float, Array]:
    """From above, with the path running to the right across the band that the form leaves clear."""
    yaw, (wide, high) = float(yaw_of(path)) + 90, spread(FOV, aspect)
    distance = max((math.hypot(path[0], path[1]) / 2 + HEX) / (0.5 * wide), 16 * HEX)
    return yaw, STRAIGHT_DOWN, distance, path * (0.5, 0.5, 0) - ahead(yaw) * 0.26 * high * distance

"""The user moves these cameras by hand. Each starts from wherever the last camera was."""

import math

import numpy as np

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.scenes.director import cameras
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.tracks import yaw_of

NEAREST = 8.0
FARTHEST = 1500.0
STEEPEST = 85.0
GLIDE = 0.8  # An orbiting camera takes this many seconds to settle on the action.
RISE = 0.12  # It takes this many seconds to rise over a building.
CROSSING_SECONDS = 2.0  # A flying camera takes this long to reach what it first looked at.
SLOWEST = 6.0  # This and the next are in metres a second.
FASTEST = 250.0
LONGEST_LENS = 8.0  # This and the next are angles of view.
WIDEST_LENS = 110.0
LOOK = 1 / 120  # A flying camera turns by this share of a drag for each degree of its lens.


class OrbitingCamera:
    def __init__(self, timeline: Timeline, view: View) -> None:
        line = vector(view.target - view.eye)
        self.timeline, self.fov, self.target = timeline, view.fov, view.target
        self.distance, self.yaw = max(float(np.linalg.norm(line)), NEAREST), float(yaw_of(line))
        self.elevation = min(math.degrees(math.asin(-view.axes[2, 1])), STEEPEST)
        self._first_target, self._age, self._lift = view.target, 0.0, 0.0

    def swing(self, across: float, down: float) -> None:
        lowest = -STEEPEST if self.timeline.obstacles.floor < 0 else 1
        self.yaw -= across
        self.elevation = min(max(self.elevation + down, lowest), STEEPEST)

    def zoom(self, factor: float) -> None:
        self.distance = min(max(self.distance * factor, NEAREST), FARTHEST)

    def update(self, t: float, action: Array | None, seconds: float) -> None:
        if action is not None:
            self._age += seconds
            self.target = self._first_target + (action - self._first_target) * ease(self._age, 0, GLIDE)
        clear = cameras.clear_elevation(self.timeline, t, self.target, self.yaw, self.elevation, self.distance)
        self._lift += (clear - self.elevation - self._lift) * (1 - math.exp(-seconds / RISE))

    def view(self) -> View:
        elevation = min(self.elevation + self._lift, 88)
        return cameras.orbit_view(self.target, self.yaw, elevation, self.distance, self.fov)


class FlyingCamera:
    """It stays focused as far off as the place that it first looked at."""

    def __init__(self, timeline: Timeline, view: View) -> None:
        self.eye, self.fov, self.floor, self._subject = view.eye, view.fov, timeline.obstacles.floor, view.target
        self.yaw = float(yaw_of(vector(view.target - view.eye)))
        self.tilt = math.degrees(math.asin(-view.axes[2, 1]))
        self.speed = min(max(math.dist(view.eye, view.target) / CROSSING_SECONDS, SLOWEST), FASTEST)

    def swing(self, across: float, down: float) -> None:
        self.yaw -= across * self.fov * LOOK
        self.tilt = min(max(self.tilt + down * self.fov * LOOK, -89), 89)

    def zoom(self, factor: float) -> None:
        self.fov = min(max(self.fov * factor, LONGEST_LENS), WIDEST_LENS)

    def fly(self, right: float, ahead: float, up: float, seconds: float) -> None:
        way = self.view().axes @ (right, ahead, 0) + (0, 0, up)
        self.eye = self.eye + way * self.speed * seconds
        self.eye[2] = max(self.eye[2], self.floor)

    def view(self) -> View:
        focus = max(math.dist(self.eye, self._subject), NEAREST)
        behind = cameras.orbit_view(self.eye, self.yaw, self.tilt, focus, self.fov).eye
        return View(self.eye, 2 * self.eye - behind, self.fov)

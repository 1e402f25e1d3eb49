"""The viewer's choice of camera."""

import math

import numpy as np

from ...models.vectors import vector
from ...scenes.director import cameras
from ...scenes.director.film import Film
from ...scenes.timeline.actor import Actor
from ...scenes.timeline.tracks import yaw_of
from ...scenes.view import View

MODES = ("director", "follow", "orbit", "overhead")
NEAREST, FARTHEST = 8.0, 700.0


class Viewpoint:
    def __init__(self, film: Film, name: str) -> None:
        self.film, self.timeline = film, film.timeline
        mode, _, unit = name.partition(":")
        self.mode = mode.strip().lower()
        self.followed = cameras.find_actor(self.timeline, unit) if unit else self.timeline.units()[0]
        self.yaw, self.elevation, self.distance, self.zoom = 0.0, 25.0, 90.0, 1.0
        self._centred_on_unit = False
        self._aspect, self._cameras = film.aspect, {self._name(): film.camera}

    def _name(self) -> str:
        return f"follow:{self.followed.unit}" if self.mode == "follow" or self._centred_on_unit else self.mode

    @property
    def label(self) -> str:
        return f"following {self.followed.name}" if self.mode == "follow" else self.mode

    def reshape(self, aspect: float) -> None:
        """Shots are framed for the window's shape."""
        if abs(math.log(aspect / self._aspect)) > 0.08:
            self._aspect, self._cameras = aspect, {}

    def view(self, t: float) -> View:
        if (name := self._name()) not in self._cameras:
            self._cameras[name] = cameras.camera_named(name, self.timeline, self.film.scenes, self._aspect)
        view = self._cameras[name].view(t)
        if self.mode == "orbit":
            elevation = cameras.clear_elevation(self.timeline, t, view.target, self.yaw, self.elevation, self.distance)
            return cameras.orbit_view(view.target, self.yaw, elevation, self.distance, 45)
        if self.mode == "overhead":
            return View(view.eye, view.target, view.fov * self.zoom)
        return view

    def next_mode(self, t: float) -> None:
        mode = MODES[(MODES.index(self.mode) + 1) % len(MODES)]
        if mode == "orbit":
            self._take_hold(t)
        else:
            self.choose(mode)

    def choose(self, mode: str) -> None:
        self.mode, self._centred_on_unit = mode, False

    def follow(self, actor: Actor) -> None:
        self.choose("follow")
        self.followed = actor

    def follow_next(self, t: float, direction: int) -> None:
        units = [unit for unit in self.timeline.units() if unit.present(t) and t < unit.died] or [self.followed]
        place = units.index(self.followed) + direction * (self.mode == "follow") if self.followed in units else 0
        self.follow(units[place % len(units)])

    def swing(self, t: float, across: float, down: float) -> None:
        self._take_hold(t)
        self.yaw -= across
        self.elevation = min(max(self.elevation + down, -80 if self.timeline.obstacles.floor < 0 else 1), 85)

    def dolly(self, t: float, factor: float) -> None:
        if self.mode == "overhead":
            self.zoom = min(max(self.zoom * factor, 0.25), 2.5)
        else:
            self._take_hold(t)
            self.distance = min(max(self.distance * factor, NEAREST), FARTHEST)

    def _take_hold(self, t: float) -> None:
        """Free orbit starts from wherever the camera is."""
        if self.mode != "orbit":
            view = self.view(t)
            line = vector(view.target - view.eye)
            self.distance = max(float(np.linalg.norm(line)), NEAREST)
            self.yaw, self.elevation = float(yaw_of(line)), min(math.degrees(math.asin(-view.axes[2, 1])), 85)
            self.mode, self._centred_on_unit = "orbit", self.mode == "follow"

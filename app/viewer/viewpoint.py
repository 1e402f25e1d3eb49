"""The viewer's choice of camera."""

import math
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from ...models.vectors import Array, ease, vector
from ...scenes.director import cameras
from ...scenes.director.film import Film
from ...scenes.timeline.actor import Actor
from ...scenes.timeline.timeline import Timeline
from ...scenes.timeline.tracks import yaw_of
from ...scenes.view import View

MODES = ("director", "follow", "orbit", "overhead")
NEAREST, FARTHEST, STEEPEST = 8.0, 1500.0, 85.0
GLIDE, RISE = 0.8, 0.12  # seconds to settle on the action, and to rise over a building
RESHAPED = 0.08  # how much the window's shape may change before the shots are framed again


class Viewpoint:
    """Planning a camera takes a second or so. That is done on another thread, while the last one stays on."""

    def __init__(self, film: Film, name: str) -> None:
        self.film, self.timeline = film, film.timeline
        mode, _, unit = name.partition(":")
        self.mode = mode.strip().lower()
        self.followed = cameras.find_actor(self.timeline, unit) if unit.strip() else self.timeline.units()[0]
        self.grip: Grip | None = None
        self._zoom, self._aspect, self._planner = 1.0, film.aspect, ThreadPoolExecutor(1)
        self._camera, self._plans = film.camera, {self._name: Future[cameras.Camera]()}
        self._plans[self._name].set_result(film.camera)

    @property
    def _name(self) -> str:
        return f"follow:{self.followed.unit}" if self.mode == "follow" else self.mode

    @property
    def ready(self) -> bool:
        """Whether the camera that was asked for is the one on show."""
        plan = self._plans.get(self._name)
        return plan is not None and plan.done() and plan.result() is self._camera

    @property
    def overhead(self) -> bool:
        return self._camera.kind == "overhead" and not self.grip

    def update(self, t: float, aspect: float, seconds: float) -> None:
        if abs(math.log(aspect / self._aspect)) > RESHAPED:
            self._drop_waiting_plans()
            self._aspect, self._plans = aspect, {}
        if self._name not in self._plans:
            self._drop_waiting_plans()
            self._plans[self._name] = self._planner.submit(self._plan, self._name, self._aspect, t)
        if self._plans[self._name].done():
            self._camera = self._plans[self._name].result()
        if self.grip:
            self.grip.update(t, self._camera.view(t).target if self.ready else None, seconds)

    def view(self, t: float) -> View:
        if self.grip:
            return self.grip.view()
        view = self._camera.view(t)
        return View(view.eye, view.target, view.fov * self._zoom) if self.overhead else view

    def close(self) -> None:
        self._planner.shutdown(cancel_futures=True)

    def choose(self, mode: str) -> None:
        self.mode, self.grip, self._zoom = mode, None, 1.0

    def next_mode(self) -> None:
        self.choose(MODES[(MODES.index(self.mode) + 1) % len(MODES)])

    def follow(self, actor: Actor) -> None:
        self.choose("follow")
        self.followed = actor

    def follow_next(self, t: float, direction: int) -> None:
        """Pass over the fallen and those that have left."""
        units = self.timeline.units()
        first = units.index(self.followed) + (direction if self.mode == "follow" else 0)
        in_turn = (units[(first + direction * n) % len(units)] for n in range(len(units)))
        self.follow(next((unit for unit in in_turn if t < min(unit.died, unit.gone)), self.followed))

    def swing(self, t: float, across: float, down: float) -> None:
        self._taken_hold(t).swing(across, down)

    def dolly(self, t: float, factor: float) -> None:
        if self.mode == "overhead":
            self._zoom = min(max(self._zoom * factor, 0.25), 2.5)
        else:
            self._taken_hold(t).dolly(factor)

    def _taken_hold(self, t: float) -> "Grip":
        """A unit that is being followed stays in the middle. Otherwise the action does."""
        if not self.grip:
            self.grip = Grip(self.timeline, self.view(t))
            self.mode = "follow" if self.mode == "follow" else "orbit"
        return self.grip

    def _plan(self, name: str, aspect: float, t: float) -> cameras.Camera:
        camera = cameras.camera_named(name, self.timeline, self.film.scenes, aspect)
        camera.view(t)  # the director works through the shots up to this one
        return camera

    def _drop_waiting_plans(self) -> None:
        self._plans = {name: plan for name, plan in self._plans.items() if not plan.cancel()}


class Grip:
    """The camera in the viewer's own hand. It starts from wherever the camera was."""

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

    def dolly(self, factor: float) -> None:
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

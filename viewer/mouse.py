"""The mouse drags the timeline bar, swings the camera, and points at units."""

import math

import numpy as np

from matinee.scenes.picture import Picture
from matinee.scenes.timeline.actor import Actor
from matinee.ui.controls import CLICK
from matinee.ui.screen import Point, pointer_on

from .bar import Bar
from .playhead import Playhead
from .viewpoint import Viewpoint

SMALLEST_TARGET = 14.0  # A unit can be clicked within this many points, however small it looks.
YAW = 0.3  # The camera turns by these two numbers of degrees for each point dragged.
PITCH = 0.2


class Mouse:
    def __init__(self, picture: Picture, bar: Bar, playhead: Playhead, viewpoint: Viewpoint) -> None:
        self.picture, self.bar, self.playhead, self.viewpoint = picture, bar, playhead, viewpoint
        self.pointer: Point | None = None
        self.scrubbing = False
        self._pressed_at: Point | None = None
        self._dragged = False

    def press(self) -> None:
        self.pointer = self._pressed_at = self._read()
        self._dragged, self.scrubbing = False, self.pointer is not None and self.bar.reaches(self.pointer[1])

    def release(self, t: float) -> None:
        self.track()
        clicked = self._pressed_at is not None and not (self._dragged or self.scrubbing)
        self._pressed_at, self.scrubbing = None, False
        if clicked and not self.viewpoint.flying and (actor := self.pointed_at(t)):
            self.viewpoint.follow(actor)

    def track(self) -> None:
        before, self.pointer = self.pointer, self._read()
        if not (self.pointer and self._pressed_at):
            return
        self._dragged |= math.dist(self.pointer, self._pressed_at) > CLICK
        if self.scrubbing:
            self.playhead.seek(self.bar.time_under(self.pointer[0]))
        elif self._dragged and before:
            self.viewpoint.swing(YAW * (self.pointer[0] - before[0]), PITCH * (self.pointer[1] - before[1]))

    def pointed_at(self, t: float) -> Actor | None:
        """Of the units that the pointer is over, find the one whose middle is nearest."""
        canvas, stage = self.picture.canvas, self.picture.stage
        units = [unit for unit in self.picture.timeline.units() if unit.present(t)]
        if not (self.pointer and units) or self._pressed_at or self.bar.reaches(self.pointer[1]):
            return None
        middles = np.array([unit.place(t) + np.array((0, 0, unit.middle[2])) for unit in units])
        x, y, depth = stage.view.project(middles, stage.aspect).T
        apart = np.hypot((1 + x) / 2 * canvas.width - self.pointer[0], (1 - y) / 2 * canvas.height - self.pointer[1])
        points_a_metre = canvas.height / 2 / stage.view.spread(stage.aspect)[1] / np.maximum(depth, 1)
        sizes = np.maximum(0.75 * points_a_metre * [unit.radius for unit in units], SMALLEST_TARGET)
        within = (apart < sizes) & (depth > 1)
        return units[np.where(within, apart, np.inf).argmin()] if within.any() else None

    def _read(self) -> Point | None:
        return pointer_on(self.picture.stage, dragging=self._pressed_at is not None)

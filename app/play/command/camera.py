"""The camera at a commander's shoulder, and the buildings that fade out of its way."""

import math

import numpy as np

from ....models.city.layout import SQUARE
from ....models.vectors import UP, Array, ease, vector
from ....scenes.director.cameras import orbit_view
from ....scenes.live import Live
from ....scenes.manhattan.blocks import Blocks
from ....scenes.timeline.tracks import yaw_of
from ....scenes.view import View, spread
from ..ui import Ui

FOV, DISTANCE, ELEVATION = 38.0, 78.0, 50.0
NEAREST, FARTHEST, LOWEST, STEEPEST = 14.0, 220.0, 15.0, 88.0
SETTLE, FADE = 0.28, 0.18  # seconds
DEGREES_A_POINT, NOTCH, STRIDE = 0.25, 0.86, 3 * SQUARE
PANELS, BANNERS = 560, 210  # points of the frame's width and height that the whole board must not be under
LOWERED = 60  # points, since the banners are all at the top
OVER_A_GIANT = 20.0  # degrees
PANS = {"arrow_up": (0, 1), "arrow_down": (0, -1), "arrow_left": (-1, 0), "arrow_right": (1, 0)}


class Camera:
    def __init__(self, live: Live, ui: Ui) -> None:
        self.live, self.timeline, self.ui = live, live.timeline, ui
        self.overhead = False
        self.yaw, self.elevation, self._zoom = 0.0, ELEVATION, {False: 1.0, True: 1.0}
        self._pan, self._subject = np.zeros(3), object()
        self._pose = self._from_above()  # x, y, yaw, elevation, distance
        self._view = self._posed()

    def view(self) -> View:
        return self._view

    def _posed(self) -> View:
        x, y, yaw, elevation, distance = self._pose.tolist()
        return orbit_view(vector((x, y, 0)), yaw, elevation, distance, FOV)

    def face(self, start: Array, end: Array) -> None:
        self.yaw = float(yaw_of(end - start))

    def follow(self, subject: object, points: list[Array], seconds: float, near: float, lead: Array) -> None:
        """Hold some points in the frame or, with none, the whole board. A new subject ends any panning."""
        if subject != self._subject and not self.overhead:
            self._subject, self._pan = subject, np.zeros(3)
        above = self.overhead or not points
        self._steer(above)
        wanted = self._from_above() if above else self._at_the_shoulder(vector(points), near, lead)
        self._pose[2] = wanted[2] + (self._pose[2] - wanted[2] + 180) % 360 - 180
        share = 1 - math.exp(-seconds / SETTLE)
        self._pose += (wanted - self._pose) * (1 if self.ui.preferences.reduced_motion else share)
        self._view = self._posed()

    def fade(self, points: list[Array], t: float, seconds: float) -> None:
        blocks = self.blocks
        hiding = blocks.hiding(self.view().eye, vector(points), t) if points else set()
        step = 1 if self.ui.preferences.reduced_motion else seconds / FADE
        fades = {
            squares: min(blocks.faded.get(squares, 0) + (step if squares in hiding else -step), 1)
            for squares in hiding | blocks.faded.keys()
        }
        blocks.faded = {squares: fade for squares, fade in fades.items() if fade > 0}

    @property
    def blocks(self) -> Blocks:
        assert isinstance(self.timeline.obstacles, Blocks)
        return self.timeline.obstacles

    def _steer(self, above: bool) -> None:
        ui, (across, down) = self.ui, self.ui.drag
        if ui.pressed("c"):
            self.overhead, self._pan = not self.overhead, np.zeros(3)
        self._zoom[above] = min(max(self._zoom[above] * NOTCH**ui.wheel, 0.2), 1.3 if above else 3)
        right, _, _ = self.view().axes.T
        ahead = vector((-right[1], right[0], 0))
        for key, (sideways, forward) in PANS.items():
            if ui.pressed(key):
                self._pan += STRIDE * (sideways * right + forward * ahead)
        if above:
            self._pan += (down * ahead - across * right) * self._pose[4] * 2 * spread(FOV, 1)[0] / 720
        elif across or down:
            turn = -across * DEGREES_A_POINT
            self.yaw, self._pose[2] = self.yaw + turn, self._pose[2] + turn
            self.elevation = min(max(self.elevation + down * DEGREES_A_POINT, LOWEST), STEEPEST)
        half = self.timeline.board[1]
        self._pan = np.clip(self._pan, -(2 - above) * half, (2 - above) * half)

    def _from_above(self) -> Array:
        (middle, half), canvas = self.timeline.board, self.ui.canvas
        room = max(canvas.width - PANELS, canvas.width / 2), canvas.height - BANNERS
        distance = max(half[0] / room[0], half[1] / room[1]) * 720 / spread(FOV, 1)[0] * self._zoom[True]
        x, y, _ = middle + self._pan
        return vector((x, y + LOWERED * distance * spread(FOV, 1)[0] / 360, 0, STEEPEST, distance))

    def _rise(self, target: Array) -> float:
        """A giant hides the street behind it, so the camera is steeper near one."""
        t = self.live.now
        giants = [
            actor
            for actor in self.timeline.actors.values()
            if actor.spawn["size"] == "huge" and t < min(actor.died, actor.gone)
        ]
        nearest = min((math.dist(actor.place(t), target) for actor in giants), default=math.inf)
        return OVER_A_GIANT * ease(nearest, 60, 35)

    def _at_the_shoulder(self, points: Array, near: float, lead: Array) -> Array:
        low, high = points.min(axis=0), points.max(axis=0)
        target = ((low + high) / 2 + lead * min(self._zoom[False], 1) + self._pan) * (1, 1, 0)
        distance = max(near * self._zoom[False], 2.3 * math.dist(low[:2], high[:2]))
        distance = min(max(distance, NEAREST), FARTHEST)
        # What stands beyond the board does not fade, so the camera rises over it.
        ends = np.vstack([points, target]) + UP
        for elevation in (*np.arange(self.elevation + self._rise(target), STEEPEST, 4), STEEPEST):
            if not self.blocks.beyond.cross(orbit_view(target, self.yaw, elevation, distance, FOV).eye, ends).any():
                break
        return vector((*target[:2], self.yaw, elevation, distance))

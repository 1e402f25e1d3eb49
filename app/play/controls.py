"""The keys and the mouse, handed out a frame at a time."""

import math
from collections import deque
from typing import NamedTuple

from ..viewer.keys import STANDS_FOR
from ..viewer.mouse import CLICK
from ..viewer.screen import Point

BUTTONS = ("mouse1", "mouse2", "mouse3")
WHEEL = {"wheel_up": 1, "wheel_down": -1, "wheel_left": 0, "wheel_right": 0}  # a trackpad sends all four
MODIFIERS = ("shift", "control", "alt", "meta")
REPEATING = ("arrow_left", "arrow_right", "arrow_up", "arrow_down", ".", ",", "=", "+", "-", "[", "]")


class Stroke(NamedTuple):
    """A key pressed, or a click."""

    name: str
    at: Point | None = None


class Controls:
    """A frame gets one stroke, so that however slow the frames are, each stroke meets what the last one left."""

    def __init__(self) -> None:
        self.pointer: Point | None = None
        self.pressed_at: Point | None = None
        self._strokes: deque[Stroke] = deque()
        self._dragged, self._drag, self._wheel = False, (0.0, 0.0), 0

    def press(self, name: str) -> None:
        bare = name.rpartition("-")[2]
        if bare in BUTTONS:
            self.pressed_at, self._dragged = self.pointer, False
        elif bare in WHEEL:
            self._wheel += WHEEL[bare]
        elif not bare.endswith(MODIFIERS):
            self._strokes.append(Stroke(STANDS_FOR.get(name, name)))

    def repeat(self, name: str) -> None:
        if STANDS_FOR.get(name, name) in REPEATING and not self._strokes:
            self.press(name)

    def release(self, name: str) -> None:
        if name in BUTTONS:
            if self.pressed_at and not self._dragged:
                self._strokes.append(Stroke(name, self.pressed_at))
            self.pressed_at = None

    def move(self, pointer: Point | None) -> None:
        before, self.pointer = self.pointer, pointer
        if pointer and before and self.pressed_at:
            self._dragged |= math.dist(pointer, self.pressed_at) > CLICK
            if self._dragged:
                self._drag = self._drag[0] + pointer[0] - before[0], self._drag[1] + pointer[1] - before[1]

    def click(self, x: float, y: float, button: str = "mouse1") -> None:
        self.move((x, y))
        self.press(button)
        self.release(button)

    def take(self) -> tuple[Stroke | None, Point, int]:
        """The next stroke, and the drag and the wheel since the last frame."""
        taken = self._strokes.popleft() if self._strokes else None, self._drag, self._wheel
        self._drag, self._wheel = (0.0, 0.0), 0
        return taken

"""This collects the keys and the mouse, and hands them out a frame at a time."""

import math
from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from .area import Area
from .gamepad import ACCEPT, DPAD
from .keys import STANDS_FOR
from .screen import Point
from .wheel import Wheel

CLICK = 5.0  # The mouse may slip this many points in a click.
ASIDE = 2.0  # For the gamepad, a button that is off to one side counts as this many times as far.
BUTTONS = ("mouse1", "mouse2", "mouse3")
WHEEL = {"wheel_up": 1, "wheel_down": -1, "wheel_left": 0, "wheel_right": 0}  # A trackpad sends all four.
MODIFIERS = ("shift", "control", "alt", "meta")


class Stroke(NamedTuple):
    """A stroke is a key press or a click."""

    name: str
    at: Point | None = None
    repeated: bool = False  # If true, the key is being held, and was not pressed afresh.


class Controls:
    """A frame gets one stroke, so that however slow the frames are, each stroke sees the effect of the last."""

    def __init__(self) -> None:
        self.pointer: Point | None = None
        self.pressed_at: Point | None = None
        self.wheel = Wheel()
        self.held: set[str] = set()
        self.look = (0.0, 0.0)  # The gamepad's right stick is pushed this far to the right and down.
        self._mouse: Point | None = None
        self._focus: str | None = None  # The gamepad has put the pointer on the button with this label.
        self._strokes: deque[Stroke] = deque()
        self._dragged, self._drag = False, (0.0, 0.0)

    def hold(self, name: str) -> None:
        """A key goes down, and stays down until it is released. With Ctrl or Cmd it is only pressed."""
        self.press(name)
        if not name.startswith(MODIFIERS[1:]):
            self.held.add(_bare(name))

    def press(self, name: str) -> None:
        bare = _bare(name)
        if bare in BUTTONS:
            self.pressed_at, self._dragged = self.pointer, False
        elif bare in WHEEL:
            if WHEEL[bare]:
                self.wheel.turn(WHEEL[bare])
        elif not bare.endswith(MODIFIERS):
            self._strokes.append(Stroke(STANDS_FOR.get(name, name)))

    def repeat(self, name: str) -> None:
        if not (self._strokes or _bare(name).endswith(MODIFIERS)):
            self._strokes.append(Stroke(STANDS_FOR.get(name, name), repeated=True))

    def release(self, name: str) -> None:
        self.held.discard(_bare(name))
        if name in BUTTONS:
            if self.pressed_at and not self._dragged:
                self._strokes.append(Stroke(name, self.pressed_at))
            self.pressed_at = None

    def move(self, pointer: Point | None) -> None:
        if self._focus and pointer == self._mouse:
            return
        before, self.pointer, self._mouse, self._focus = self.pointer, pointer, pointer, None
        if pointer and before and self.pressed_at:
            self._dragged |= math.dist(pointer, self.pressed_at) > CLICK
            if self._dragged:
                self._drag = self._drag[0] + pointer[0] - before[0], self._drag[1] + pointer[1] - before[1]

    def click(self, x: float, y: float, button: str = "mouse1") -> None:
        self.move((x, y))
        self.press(button)
        self.release(button)

    def take(self, buttons: Mapping[str, Area]) -> tuple[Stroke | None, Point]:
        """Take the next stroke, and the drag since the last frame. `buttons` are those that are on screen."""
        stroke, drag, self._drag = self._strokes.popleft() if self._strokes else None, self._drag, (0.0, 0.0)
        if self._focus and self._focus not in buttons:  # A button's label may change while it stays in its place.
            self._focus_on(next((label for label, area in buttons.items() if area.holds(self.pointer)), None), buttons)
        if stroke and stroke.name in DPAD:
            self._focus_on(_next_button(buttons, self._focus, DPAD[stroke.name]), buttons)
            return None, drag
        if stroke and stroke.name == ACCEPT:
            return Stroke("mouse1", self.pointer) if self._focus else Stroke("enter"), drag
        if stroke and self._focus:
            self._focus_on(None, buttons)
        return stroke, drag

    def _focus_on(self, label: str | None, buttons: Mapping[str, Area]) -> None:
        self._focus, self.pointer = label, buttons[label].middle if label else self._mouse


def _next_button(buttons: Mapping[str, Area], label: str | None, way: tuple[int, int]) -> str | None:
    """Find the nearest button that lies some way from another, or the first if there is no other."""
    if label is None:
        return next(iter(buttons), None)
    (x, y), costs = buttons[label].middle, {}
    for other, area in buttons.items():
        across, down = area.middle[0] - x, area.middle[1] - y
        if (along := across * way[0] + down * way[1]) > 1:
            costs[other] = along + ASIDE * abs(across * way[1] + down * way[0])
    return min(costs, key=costs.__getitem__, default=label)


def _bare(name: str) -> str:
    """Take the modifiers off a key's name."""
    return name.rpartition("-")[2] or "-"

"""Widgets in immediate mode: each call draws one and says whether it was used. Lengths are in points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...models.vectors import Array, vector
from ...scenes.hud.canvas import CENTRE, RIGHT, WHITE, Canvas, Color
from ...scenes.hud.colors import ALARM, GREY
from ...scenes.hud.titles import Style
from ...scenes.stage import Stage
from ...scenes.view import View
from ..viewer.screen import Point
from .controls import Controls, Stroke
from .preferences import Preferences

ROW = 26
PLATE, INK, FADED = (0.03, 0.04, 0.06), (0.04, 0.05, 0.07), (0.47, 0.49, 0.53)
TIP_WIDTH, NOTICE_WIDTH, NOTICE_TOP = 340, 560, 136
KEY_NAMES = {"escape": "Esc", "control": "Ctrl", "arrow_left": "Left", "arrow_right": "Right"}
KEY_NAMES |= {"arrow_up": "Up", "arrow_down": "Down"}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def holds(self, point: Point | None) -> bool:
        return point is not None and 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


class Ui:
    """A frame is `begin`, the widgets, and `finish`. A window feeds `controls`, and so may a test."""

    def __init__(
        self,
        stage: Stage,
        style: Style,
        preferences: Preferences | None = None,
        controls: Controls | None = None,
        *,
        hints: bool = True,
    ) -> None:
        self.canvas, self.style, self.hints = Canvas(stage, layer=1), style, hints
        self.preferences, self.controls = preferences or Preferences(), controls or Controls()
        self.pointer: Point | None = None
        self.drag, self.wheel = (0.0, 0.0), 0  # on the board only; the wheel is positive away from the player
        self.notice, self.struck = "", False  # the second: whether this frame has a key or a click
        self.buttons: dict[str, Area] = {}  # this frame's, by label
        self._notice_left, self._notches = 0.0, 0
        self._stroke: Stroke | None = None
        self._plates: list[Area] = []
        self._last_plates: list[Area] = []
        self._tip: Sequence[str] = ()
        self._hint = ""

    def begin(self, seconds: float = 0) -> None:
        self.canvas.begin()
        self._last_plates, self._plates, self.buttons, self._tip, self._hint = self._plates, [], {}, (), ""
        self._stroke, drag, wheel = self.controls.take()
        self.struck = self._stroke is not None
        self.pointer = (self._stroke and self._stroke.at) or self.controls.pointer
        self.drag = (0.0, 0.0) if self._covered(self.controls.pressed_at or self.pointer) else drag
        self.wheel, self._notches = wheel * self.on_board, wheel
        self._notice_left -= seconds
        if self._notice_left < 0:
            self.notice = ""

    def finish(self) -> None:
        self.canvas.opacity, top = 1, float(NOTICE_TOP)
        if self._hint:
            top = self._banner(self._hint, top, 16, self.style.accent)
        if self.notice:
            self._banner(self.notice, top, 18, WHITE)
        if self._tip and self.pointer:
            self._draw_tip(*self.pointer)
        self.canvas.finish()

    # Input

    def pressed(self, *names: str) -> bool:
        if self._stroke and self._stroke.name in names:
            self._stroke = None
            return True
        return False

    @property
    def on_board(self) -> bool:
        return self.pointer is not None and not self._covered(self.pointer)

    def board_click(self) -> bool:
        return self.on_board and self.pressed("mouse1")

    def board_right_click(self) -> bool:
        return self.on_board and self.pressed("mouse3")

    def hovering(self, x: float, y: float, width: float, height: float) -> bool:
        return Area(x, y, width, height).holds(self.pointer)

    def clicked(self, x: float, y: float, width: float, height: float) -> bool:
        return self.hovering(x, y, width, height) and self.pressed("mouse1")

    def ground(self, view: View) -> Array | None:
        """Where the pointer's ray meets the board."""
        if self.pointer is None:
            return None
        canvas = self.canvas
        across, up = 2 * self.pointer[0] / canvas.width - 1, 1 - 2 * self.pointer[1] / canvas.height
        wide, high = view.spread(canvas.width / canvas.height)
        ray = view.axes @ np.array([across * wide, 1, up * high])
        return vector(view.eye - ray * view.eye[2] / ray[2]) if ray[2] * view.eye[2] < 0 else None

    def _covered(self, point: Point | None) -> bool:
        return any(plate.holds(point) for plate in (*self._plates, *self._last_plates))

    # Widgets

    def panel(self, x: float, y: float, w: float, h: float, title: str = "", *, alpha: float = 0.84) -> None:
        """What goes under a title starts 32 below the top."""
        self._plates.append(Area(x, y, w, h))
        self.canvas.box(x, y, w, h, PLATE, alpha)
        self.canvas.box(x, y, w, 2, self.style.accent)
        if title:
            self.heading(title, x + 10, y + 22, w - 20)

    def heading(self, title: str, x: float, baseline: float, w: float) -> None:
        self.canvas.text(title.upper(), x, baseline, 13, self.style.accent, bold=True, spacing=0.16, within=w)

    def button(
        self,
        label: str,
        x: float,
        y: float,
        w: float,
        *,
        key: str | None = None,
        chosen: bool = False,
        refusal: str | None = None,
        tip: str | Sequence[str] | None = None,
        h: float = ROW,
    ) -> bool:
        canvas, area = self.canvas, Area(x, y, w, h)
        self._plates.append(area)
        self.buttons[label] = area
        hovered, lit = area.holds(self.pointer), chosen and not refusal
        canvas.box(x, y + 1, w, h - 2, PLATE, 0.8)  # for one that stands on no panel
        if lit:
            canvas.box(x, y + 1, w, h - 2, self.style.accent, 0.42 if hovered else 0.3)
            canvas.box(x, y + 1, 3, h - 2, self.style.accent)
        else:
            canvas.box(x, y + 1, w, h - 2, WHITE, 0.05 if refusal else 0.24 if hovered else 0.12)
        size, name = 15 + (h - ROW) * 0.4, key_name(key) if key else ""
        color, baseline = FADED if refusal else WHITE if lit or hovered else self.style.paper, y + h / 2 + size * 0.33
        if name:
            canvas.text(name, x + w - 7, baseline, 12, FADED if refusal else self.style.accent, align=RIGHT, bold=True)
            room = w - 22 - canvas.measure(name, 12, bold=True)
            canvas.text(label, x + 9, baseline, size, color, bold=lit, within=max(room, 8))
        else:
            canvas.text(label, x + w / 2, baseline, size, color, align=CENTRE, bold=lit, within=w - 8)
        if hovered and (words := refusal or tip):
            self.tip(words)
        used = (hovered and self.pressed("mouse1")) or (key is not None and self.pressed(key))
        if used and refusal:
            self.say(refusal)
        return used and not refusal

    def stepper(
        self,
        label: str,
        value: str,
        x: float,
        y: float,
        w: float,
        *,
        tip: str | Sequence[str] | None = None,
        wide: bool = False,
    ) -> int:
        """The wheel turns it too. A wide one has room for any value, so its buttons stay put."""
        canvas, step, room = self.canvas, ROW - 2, w if wide else max(w * 0.42 - 2 * ROW, 38)
        room = min(max(room, canvas.measure(value, 15, bold=True) + 10), w * 0.7 - 2 * step)
        left = x + w - 2 * step - room
        self._plates.append(Area(x, y, w, ROW))
        canvas.text(label, x, y + 18, 15, self.style.paper, within=max(left - x - 6, 8))
        canvas.text(value, left + step + room / 2, y + 18, 15, align=CENTRE, bold=True, within=room - 4)
        less, more = self.button("\N{MINUS SIGN}", left, y, step), self.button("+", x + w - step, y, step)
        self.buttons[f"{label} -"], self.buttons[f"{label} +"] = self.buttons["\N{MINUS SIGN}"], self.buttons["+"]
        if tip and self.hovering(x, y, w, ROW):
            self.tip(tip)
        turned = (self._notches > 0) - (self._notches < 0) if self.hovering(x, y, w, ROW) else 0
        return more - less or turned

    def paragraph(self, text: str, x: float, y: float, w: float, size: float = 15, color: Color = GREY) -> float:
        for line in self.canvas.wrapped(text, size, w):
            self.canvas.text(line, x, y + size * 0.9, size, color, within=w)
            y += size * 1.2
        return y

    def tip(self, lines: str | Sequence[str]) -> None:
        """A card by the pointer. Of several lines, the first is its heading."""
        self._tip = [lines] if isinstance(lines, str) else list(lines)

    def say(self, text: str) -> None:
        self.notice, self._notice_left = text, 2.5 + len(text) / 22

    def hint(self, text: str) -> None:
        if self.hints and not self._hint:
            self._hint = text

    def _banner(self, text: str, top: float, size: float, color: Color) -> float:
        canvas = self.canvas
        lines = canvas.wrapped(text, size, min(NOTICE_WIDTH, canvas.width - 50))
        width, height = max(canvas.measure(line, size) for line in lines) + 28, len(lines) * size * 1.2 + 13
        canvas.box((canvas.width - width) / 2, top, width, height, PLATE, 0.9)
        canvas.box((canvas.width - width) / 2, top, 3, height, ALARM if color == WHITE else color)
        for number, line in enumerate(lines):
            canvas.text(line, canvas.width / 2 + 1, top + 7 + size * (0.88 + 1.2 * number), size, color, align=CENTRE)
        return top + height + 6

    def _draw_tip(self, x: float, y: float) -> None:
        canvas, headed = self.canvas, len(self._tip) > 1
        rows = [
            (row, headed and number == 0)
            for number, line in enumerate(self._tip)
            for row in canvas.wrapped(line, 15, TIP_WIDTH)
        ]
        width, height = max(canvas.measure(row, 15, bold) for row, bold in rows) + 20, 18 * len(rows) + 14
        x = x + 20 if x + 28 + width < canvas.width else max(x - 14 - width, 8)
        y = max(min(y + 14, canvas.height - height - 8), 8)
        canvas.box(x - 1, y - 1, width + 2, height + 2, self.style.accent, 0.6)
        canvas.box(x, y, width, height, INK)
        for number, (row, bold) in enumerate(rows):
            canvas.text(row, x + 10, y + 21 + 18 * number, 15, self.style.accent if bold else WHITE, bold=bold)


def key_name(key: str) -> str:
    """Panda3D's "control-z" as it is printed on a keyboard."""
    parts = key.split("-") if len(key) > 1 else [key]
    return "+".join(KEY_NAMES.get(part, part.capitalize()) for part in parts)

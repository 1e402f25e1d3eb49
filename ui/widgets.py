"""These widgets are in immediate mode: each call draws one and says whether it was used. Lengths are in points."""

from collections.abc import Sequence

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.hud.canvas import CENTRE, RIGHT, WHITE, Canvas, Color
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.scenes.hud.style import Style
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

from .actions import Action
from .area import Area
from .banners import PLATE, Banner
from .bindings import Bindings
from .controls import Controls, Stroke
from .keys import ARROWS
from .photos import Photos
from .preferences import Preferences
from .screen import Point

__all__ = ["FADED", "INK", "PLATE", "ROW", "Area", "Ui"]

ROW = 26
INK = (0.04, 0.05, 0.07)
FADED = (0.47, 0.49, 0.53)
LESSON = (1.0, 0.8, 0.25)
TIP_WIDTH = 340
STICK_DRAG = 500  # The right stick at full tilt is a drag of this many points a second.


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
        self.photos = Photos(self.canvas)
        self.bindings = Bindings(self.preferences)
        self.pointer: Point | None = None
        # These count only over the board. The wheel is positive away from the player.
        self.drag, self.wheel = (0.0, 0.0), 0.0
        self.notice, self.struck = "", False  # `struck` says whether this frame has a key or a click.
        self.buttons: dict[str, Area] = {}  # This frame's buttons are kept by label.
        self.last_words: Sequence[str] = ()  # The panels had these words in the frame before.
        self._notice_left, self._wheel_steps = 0.0, 0
        self._stroke: Stroke | None = None
        self._plates: list[Area] = []
        self._last_plates: list[Area] = []
        self._tip: Sequence[str] = ()
        self._hint = ""
        self.hint_banner, self.notice_banner = Banner(self.canvas, 16), Banner(self.canvas, 18)
        self._lesson, self.lesson_banner = ("", ""), Banner(self.canvas, 20)
        self.subjects: Sequence[Area] = ()  # No banner may hide these parts of the picture.
        self.written: Sequence[Area] = ()  # The picture has its own gauges and captions in these.

    def begin(self, seconds: float = 0) -> None:
        self.last_words = self.canvas.words
        self.canvas.stage.panel_scale = self.preferences.scale / 100
        self.canvas.begin()
        self._stroke, drag = self.controls.take(self.buttons)
        self._last_plates, self._plates, self.buttons, self._tip, self._hint = self._plates, [], {}, (), ""
        self._lesson = "", ""
        self.struck = self._stroke is not None and not self._stroke.repeated
        self.pointer = (self._stroke and self._stroke.at) or self.controls.pointer
        across, down = (0.0, 0.0) if self.is_covered(self.controls.pressed_at or self.pointer) else drag
        swing = STICK_DRAG * seconds
        self.drag = across + swing * self.controls.look[0], down + swing * self.controls.look[1]
        notches = self.controls.wheel.take(seconds)
        self.wheel, self._wheel_steps = notches * self.on_board, self.controls.wheel.whole_steps(notches)
        self._notice_left -= seconds
        if self._notice_left < 0:
            self.notice = ""

    def wipe(self) -> None:
        """Take back the panels and the hint that have been drawn in this frame."""
        self.canvas.wipe()
        self._plates, self.buttons, self._tip, self._hint = [], {}, (), ""

    def finish(self) -> None:
        self.canvas.opacity, taken = 1, [*self._plates, *self.written]
        self.lesson_banner.draw(self._lesson[1], WHITE, LESSON, self.subjects, taken, heading=self._lesson[0])
        taken += filter(None, [self.lesson_banner.area])
        self.notice_banner.draw(self.notice, WHITE, ALARM, self.subjects, taken)
        taken += filter(None, [self.notice_banner.area])
        self.hint_banner.draw(
            "" if self._lesson[1] else self._hint, self.style.accent, self.style.accent, self.subjects, taken
        )
        if self._tip and self.pointer:
            self._draw_tip(*self.pointer)
        self.photos.finish()
        self.canvas.finish()

    def pressed(self, *keys: Action | str) -> bool:
        """Take this frame's key or click if it is one of these. A plain name is for a key that cannot be changed."""
        if found := self.is_pressed(*keys):
            self._stroke = None
        return found

    def is_pressed(self, *keys: Action | str) -> bool:
        """Look at this frame's key without taking it."""
        return self._stroke is not None and any(self._is(self._stroke, key) for key in keys)

    def pressed_any(self, but: Sequence[Action | str] = ()) -> str | None:
        """Take this frame's key or click whatever it is, and give its name."""
        stroke = self._stroke
        if stroke is None or stroke.repeated or any(self._is(stroke, key) for key in but):
            return None
        self._stroke = None
        return stroke.name

    def held(self, action: Action) -> bool:
        """Tell whether its key is down. Going down is also a press, and a quick tap may be nothing more."""
        return self.bindings.key_of(action) in self.controls.held

    def key(self, key: Action | str) -> str:
        """Name the key that does something, for the words on screen."""
        return self.bindings.name_of(key)

    def _is(self, stroke: Stroke, key: Action | str) -> bool:
        name, repeats = (self.bindings.key_of(key), key.repeats) if isinstance(key, Action) else (key, key in ARROWS)
        return stroke.name == name and (repeats or not stroke.repeated)

    def row_step(self) -> int:
        """Read the keys that move through a list: 1 for the next row, and -1 for the one before."""
        return self.pressed("arrow_down", "tab") - self.pressed("arrow_up", "shift-tab")

    @property
    def on_board(self) -> bool:
        return self.pointer is not None and not self.is_covered(self.pointer)

    @property
    def clicking(self) -> bool:
        """Tell whether this frame has a click that nothing has taken yet."""
        return self._stroke is not None and self._stroke.at is not None

    def board_click(self) -> bool:
        return self.on_board and self.pressed("mouse1")

    def board_right_click(self) -> bool:
        return self.on_board and self.pressed("mouse3")

    def hovering(self, x: float, y: float, width: float, height: float) -> bool:
        return Area(x, y, width, height).holds(self.pointer)

    def clicked(self, x: float, y: float, width: float, height: float) -> bool:
        return self.hovering(x, y, width, height) and self.pressed("mouse1")

    def ground(self, view: View) -> Array | None:
        """Find where the pointer's ray meets the board."""
        if self.pointer is None:
            return None
        canvas = self.canvas
        across, up = 2 * self.pointer[0] / canvas.width - 1, 1 - 2 * self.pointer[1] / canvas.height
        wide, high = view.spread(canvas.width / canvas.height)
        ray = view.axes @ np.array([across * wide, 1, up * high])
        return vector(view.eye - ray * view.eye[2] / ray[2]) if ray[2] * view.eye[2] < 0 else None

    def is_covered(self, point: Point | None) -> bool:
        return any(plate.holds(point) for plate in (*self._plates, *self._last_plates))

    def cover(self, area: Area) -> None:
        """Say that something is drawn here, so that clicks do not reach the board and banners keep off it."""
        self._plates.append(area)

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
        key: Action | str | None = None,
        chosen: bool = False,
        refusal: str | None = None,
        tip: str | Sequence[str] | None = None,
        h: float = ROW,
    ) -> bool:
        canvas, area = self.canvas, Area(x, y, w, h)
        self._plates.append(area)
        self.buttons[label] = area
        hovered, lit = area.holds(self.pointer), chosen and not refusal
        canvas.box(x, y + 1, w, h - 2, PLATE, 0.8)  # A button may have no panel behind it.
        if lit:
            canvas.box(x, y + 1, w, h - 2, self.style.accent, 0.42 if hovered else 0.3)
            canvas.box(x, y + 1, 3, h - 2, self.style.accent)
        else:
            canvas.box(x, y + 1, w, h - 2, WHITE, 0.05 if refusal else 0.24 if hovered else 0.12)
        size, name = 15 + (h - ROW) * 0.4, self.key(key) if key else ""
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
        """Draw a value between a minus and a plus, which the wheel turns too. A wide one keeps its buttons in place."""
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
        return more - less or self.wheel_over(x, y, w, ROW)

    def wheel_over(self, x: float, y: float, w: float, h: float) -> int:
        """Give 1 if the wheel has been turned away from the player over this area, and -1 if toward."""
        return (self._wheel_steps > 0) - (self._wheel_steps < 0) if self.hovering(x, y, w, h) else 0

    def row(self, label: str, x: float, y: float, w: float, h: float, *, chosen: bool) -> bool:
        """Draw a blank button, for a row of a list that has more on it than a label."""
        used = self.button("", x, y, w, chosen=chosen, h=h)
        self.buttons[label] = self.buttons.pop("")
        return used

    def paragraph(self, text: str, x: float, y: float, w: float, size: float = 15, color: Color = GREY) -> float:
        for line in self.canvas.wrapped(text, size, w):
            self.canvas.text(line, x, y + size * 0.9, size, color, within=w)
            y += size * 1.2
        return y

    def tip(self, lines: str | Sequence[str]) -> None:
        """Show a card by the pointer. Of several lines, the first is its heading."""
        self._tip = [lines] if isinstance(lines, str) else list(lines)

    def say(self, text: str) -> None:
        self.notice, self._notice_left = text, 2.5 + len(text) / 22

    def below_the_gauges(self, area: Area) -> float:
        """Give the top for something in the middle of the screen, which the picture's list of goals may push down."""
        centred = [each for each in self.written if abs(each.middle[0] - self.canvas.width / 2) < 1]
        return max([area.y, *(each.y + each.height + 4 for each in centred if each.overlap(area))])

    def teach(self, heading: str, text: str) -> None:
        """Show a tutorial's step for this frame, in place of any hint."""
        self._lesson = heading, text

    def hint(self, text: str) -> None:
        if self.hints and not self._hint:
            self._hint = text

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

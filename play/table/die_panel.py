"""This panel asks for one die."""

from typing import Literal

from matinee.scenarios.given_dice import Die
from matinee.scenes.hud.canvas import WHITE
from matinee.scenes.hud.colors import GREY
from matinee.ui.widgets import ROW, Ui

from .building_plan import building_plan
from .typed_face import BOX, TypedFace

CORRECT_KEY = "f5"
REST_KEY = "shift-enter"
WIDTH = 660
PAD = 14

Answer = int | Literal["roll", "roll the rest", "correct"]


class DiePanel:
    def __init__(self, die: Die, number: int, before: str) -> None:
        """`number` tells apart dice that have the same purpose, as those of a volley do."""
        self.die, self._typed = die, TypedFace(die)
        self._heading = f"Roll a d{die.sides}" + (f": number {number} of these" if number > 1 else "")
        self._before = before  # This tells of the last die.

    def update(self, ui: Ui) -> Answer | None:
        canvas, typed = ui.canvas, self._typed
        width = min(WIDTH, canvas.width - 16)
        room = width - 2 * PAD
        lines = len(canvas.wrapped(self.die.purpose, 19, room - BOX - PAD))
        words = max(BOX, 23 * lines + 18)
        height = PAD + words + 8 + typed.buttons_height + 6 + ROW + 28
        left, top = (canvas.width - width) / 2, canvas.height - height - 10
        ui.panel(left, top, width, height, alpha=0.94)
        x, y = left + PAD, top + PAD
        typed.read_keys(ui)
        typed.draw_box(ui, x, y)
        ui.heading(self._heading, x + BOX + PAD, y + 10, room - BOX - PAD)
        ui.paragraph(self.die.purpose, x + BOX + PAD, y + 17, room - BOX - PAD, 19, WHITE)
        y += words + 8
        answer: Answer | None = typed.clicked(ui, x, y, room)
        y += typed.buttons_height + 6
        answer = self._buttons(ui, x, y, room) or answer
        canvas.text(
            self._before or "Type the die and press Enter, or click it.", x, y + ROW + 18, 14, GREY, within=room
        )
        if "buildings" in self.die.about:
            answer = building_plan(ui, self.die, top - 10) or answer
        return answer

    def _buttons(self, ui: Ui, x: float, y: float, room: float) -> Answer | None:
        typed, third = self._typed, (room - 8) / 3
        entered = ui.button(f"Use {typed.digits}" if typed.digits else "Roll it", x, y, third, key="enter", chosen=True)
        tip = "Roll this die and all of its kind that follow straight on, such as a volley's internal damage."
        the_rest = ui.button("Roll the rest", x + third + 4, y, third, key=REST_KEY, tip=tip)
        correct = ui.button("Correct a die", x + 2 * third + 8, y, third, key=CORRECT_KEY)
        if entered:
            return typed.accepted(ui) if typed.digits else "roll"
        return "roll the rest" if the_rest else "correct" if correct else None

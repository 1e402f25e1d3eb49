"""A die's face is typed in digits, or clicked."""

from matinee.scenarios.given_dice import Die
from matinee.scenes.hud.canvas import CENTRE, WHITE
from matinee.ui.widgets import FADED, INK, Ui

DIGITS = "0123456789"
FACE = 30  # Each face's button is this tall.
IN_A_ROW = 10
MOST_BUTTONS = 40  # A die with more sides than this can only be typed.
BOX = 58


class TypedFace:
    def __init__(self, die: Die) -> None:
        self.die, self.digits = die, ""

    @property
    def buttons_height(self) -> float:
        return FACE * -(-self.die.sides // IN_A_ROW) if self.die.sides <= MOST_BUTTONS else 0

    def read_keys(self, ui: Ui) -> bool:
        """Tell whether the digits have changed."""
        before = self.digits
        for digit in DIGITS:
            if ui.pressed(digit):
                # One digit too many is kept, so that a slip is refused and not read as some other face.
                self.digits = (self.digits + digit)[: len(str(self.die.sides)) + 1]
        if ui.pressed("backspace"):
            self.digits = self.digits[:-1]
        return self.digits != before

    def accepted(self, ui: Ui) -> int | None:
        """Give the face that has been typed. If the die has none such, say so and start again."""
        face = int(self.digits)
        if refusal := self.die.refusal(face):
            ui.say(refusal)
            self.digits = ""
            return None
        return face

    def draw_box(self, ui: Ui, x: float, y: float) -> None:
        canvas = ui.canvas
        canvas.box(x, y, BOX, BOX, ui.style.accent)
        canvas.box(x + 2, y + 2, BOX - 4, BOX - 4, INK)
        words, size, color = (self.digits, 32, WHITE) if self.digits else (f"d{self.die.sides}", 22, FADED)
        canvas.text(words, x + BOX / 2, y + BOX / 2 + size / 3, size, color, align=CENTRE, bold=True, within=BOX - 8)

    def clicked(self, ui: Ui, x: float, y: float, width: float) -> int | None:
        sides, clicked = self.die.sides, None
        pitch = (width + 4) / min(sides, IN_A_ROW)
        for face in range(1, sides + 1 if self.buttons_height else 0):
            row, column = divmod(face - 1, IN_A_ROW)
            is_typed = self.digits == str(face)
            if ui.button(str(face), x + pitch * column, y + FACE * row, pitch - 4, h=FACE - 1, chosen=is_typed):
                clicked = face
        return clicked

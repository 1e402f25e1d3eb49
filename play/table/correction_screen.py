"""This screen lists a game's dice, takes another face for one, and says what that would drop before it does."""

from matinee.app.corrections import Correction, DiceLog
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import counted
from matinee.play.menus.parts import dialog
from matinee.scenes.hud.canvas import RIGHT, WHITE
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.ui.widgets import ROW, Ui

from .typed_face import BOX, DIGITS, FACE, TypedFace

WIDTH = 820
ROWS = 10
WORDS = 70


class CorrectionScreen:
    def __init__(self, log: DiceLog) -> None:
        self._log = log
        self._first = max(len(log.dice) - ROWS, 0)  # This die is at the top of the list.
        self._choose(len(log.dice) - 1)
        self.is_open = True
        self.confirmed: Correction | None = None

    def _choose(self, number: int) -> None:
        self._chosen = min(max(number, 0), len(self._log.dice) - 1)
        self._first = min(max(self._first, self._chosen - ROWS + 1), self._chosen)
        self._typed = TypedFace(self._log.dice[self._chosen].roll.die)
        self._proposed: Correction | None = None
        self._words = ""

    def update(self, ui: Ui) -> None:
        width, rows = min(WIDTH, ui.canvas.width - 16), min(ROWS, len(self._log.dice))
        faces = max(self._typed.buttons_height, 2 * FACE)
        x, y = dialog(ui, width, 60 + ROW * rows + 14 + faces + WORDS + ROW + 26, "Correct a die")
        room = width - 48
        self._list(ui, x, y, room)
        y += ROW * rows + 14
        if self._proposed and ui.is_pressed(*DIGITS):  # A new digit begins another face.
            self._typed.digits = ""
        if self._typed.read_keys(ui):
            self._proposed = None
        self._typed.draw_box(ui, x, y)
        if face := self._typed.clicked(ui, x + BOX + 12, y, room - BOX - 12):
            self._typed.digits = str(face)
            self._propose(ui, face)
        y += faces + 8
        if proposed := self._proposed:
            loses = proposed.orders_dropped or proposed.dice_dropped
            ui.paragraph(self._words, x, y, room, 16, ALARM if loses else WHITE)
        else:
            words = "Pick the die with Up, Down or the mouse, and give its right face. You then see what would change."
            ui.paragraph(words, x, y, room, 16)
        self._buttons(ui, x, y + WORDS, room)

    def _list(self, ui: Ui, x: float, y: float, room: float) -> None:
        dice, canvas = self._log.dice, ui.canvas
        pages = ui.pressed("page_down") - ui.pressed("page_up")
        if step := ui.row_step() + ROWS * pages - ui.wheel_over(x, y, room, ROW * ROWS):
            self._choose(self._chosen + step)
        canvas.text(f"Die {self._chosen + 1} of {len(dice)}", x + room, y - 10, 14, GREY, align=RIGHT)
        for number, (_, _, roll, turn) in list(enumerate(dice))[self._first : self._first + ROWS]:
            top = y + ROW * (number - self._first)
            if ui.row(f"Die {number + 1}", x, top, room, ROW, chosen=number == self._chosen):
                self._choose(number)
            canvas.text(f"Turn {turn}" if turn else "Set-up", x + 10, top + 18, 14, GREY, within=58)
            canvas.text(roll.die.purpose, x + 74, top + 18, 15, within=room - 166)
            canvas.text("" if roll.given else "rolled", x + room - 40, top + 18, 13, GREY, align=RIGHT)
            canvas.text(str(roll.face), x + room - 10, top + 19, 18, ui.style.accent, align=RIGHT, bold=True)

    def _buttons(self, ui: Ui, x: float, y: float, room: float) -> None:
        typed, third = self._typed, (room - 8) / 3
        refusal = None if self._proposed or typed.digits else "First type the right face, or click it."
        label = "Make the change" if self._proposed else "See what changes"
        if ui.button(label, x, y, third, key="enter", chosen=True, refusal=refusal):
            if self._proposed:
                self.confirmed, self.is_open = self._proposed, False
            elif face := typed.accepted(ui):
                self._propose(ui, face)
        tip = "For a wrong order: go back to before the one that led to this die."
        if ui.button("Take back its order", x + third + 4, y, third, key="delete", tip=tip):
            typed.digits, self._proposed = "", self._log.taken_back(self._log.dice[self._chosen])
            self._words = f"The game goes back to before this die's order. {_dropped(self._proposed)}"
        if ui.button("Change nothing", x + 2 * third + 8, y, third, key="escape"):
            self.is_open = False

    def _propose(self, ui: Ui, face: int) -> None:
        die = self._log.dice[self._chosen]
        try:
            self._proposed = proposed = self._log.corrected(die, face)
        except MatineeError as error:
            self._proposed = None
            ui.say(str(error))
            return
        kept = f"It keeps {counted(proposed.orders_kept, 'later order')}. " if proposed.orders_kept else ""
        then = " You are then asked for the next die." if proposed.unsettled else ""
        self._words = f"The {die.roll.face} becomes {face}. {kept}{_dropped(proposed)}{then}"


def _dropped(correction: Correction) -> str:
    orders, dice = correction.orders_dropped, correction.dice_dropped
    if not (orders or dice):
        return "Nothing is dropped."
    parts = [f"the last {counted(orders, 'order')}"] if orders else []
    if dice:
        many = "1 die" if len(dice) == 1 else f"{len(dice)} dice, the first of them"
        parts.append(f'{many} for "{dice[0].die.purpose}"')
    return f"This drops {', and '.join(parts)}."

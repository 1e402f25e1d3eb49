"""A decision that has no panel of its own is shown as a plain list, in either game."""

from math import ceil
from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.errors import MatineeError
from matinee.ecs.traits import Card
from matinee.ecs.wording import capital
from matinee.ecs.world import World
from matinee.systems.unit_names import unit_names
from matinee.ui.widgets import ROW, Ui

from .game import Game

WIDTH = 300
PAD = 10
PAGE = 9  # Each row of a page has a digit for its key.
QUESTION_SIZE = 17
NOTE_SIZE = 14


def names_in(world: World) -> dict[int, str]:
    """Name every unit. One that the log has not announced, such as a shuttle in its bay, goes by its card."""
    return {unit: card.name for unit, (card,) in world.query(Card)} | unit_names(world.events)


def unit_of(decision: Decision[Any] | None) -> int | None:
    """Find the unit that a decision is about. A house rule's decision need not have one."""
    unit = getattr(decision, "unit", None)
    return unit if isinstance(unit, int) else None


class OptionList:
    """The list opens on the veteran's choice, so Enter takes the advice unless the player picks another row."""

    def __init__(self, game: Game, ui: Ui, decision: Decision[Any]) -> None:
        world, names = game.world, names_in(game.world)
        self.ui, self.decision, self.orders = ui, decision, decision.options(world)
        if not self.orders:
            raise MatineeError(f"The decision {type(decision).__name__} has no legal order among its candidates.")
        if (advice := game.advice()) not in self.orders:
            self.orders.append(advice)
        self.row = self._advised = self.orders.index(advice)
        self.heading = names.get(unit_of(decision) or 0) or decision.side
        self.question = decision.question(world)
        self.labels = [capital(decision.describe(world, order, names)) for order in self.orders]

    @property
    def order(self) -> Any:
        return self.orders[self.row]

    def advise(self) -> None:
        self.row = self._advised
        self.ui.say(f'The veteran would choose "{self.labels[self.row]}". Enter agrees.')

    def draw(self, right: float, top: float, note: str = "") -> bool:
        """Return whether the player has chosen `order`."""
        ui, count, x, w = self.ui, len(self.orders), right - WIDTH + PAD, WIDTH - 2 * PAD
        self.row = (self.row + ui.row_step()) % count
        pages, first = ceil(count / PAGE), self.row // PAGE * PAGE
        texts = (self.question, QUESTION_SIZE), (note, NOTE_SIZE)
        text_height = sum(1.2 * size * len(ui.canvas.wrapped(text, size, w)) for text, size in texts if text)
        ui.panel(x - PAD, top, WIDTH, 50 + text_height + ROW * (min(count, PAGE) + (pages > 1)), self.heading)
        y = ui.paragraph(self.question, x, top + 30, w, QUESTION_SIZE, ui.style.paper) + 6
        chosen = False
        for number, label in enumerate(self.labels[first : first + PAGE]):
            lit, digit = first + number == self.row, str(number + 1)
            key = "enter" if lit else digit
            if ui.button(label, x, y + ROW * number, w, key=key, chosen=lit, tip=label) or ui.pressed(digit):
                self.row, chosen = first + number, True
        y += ROW * min(count, PAGE)
        if pages > 1:
            step = ui.stepper("Page", f"{first // PAGE + 1} of {pages}", x, y, w, tip="Left and Right turn it too.")
            if step := step or ui.pressed("arrow_right", "page_down") - ui.pressed("arrow_left", "page_up"):
                self.row = (first // PAGE + step) % pages * PAGE
            y += ROW
        ui.paragraph(note, x, y + 4, w, NOTE_SIZE)
        return chosen

"""This screen lets the player give any action another key."""

import matinee.play.city.actions
import matinee.play.space.actions
import matinee.viewer.actions  # noqa: F401 - importing these three declares their actions
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GREY
from matinee.ui.actions import ACTIONS, CITY, FLYING, SPACE, VIEWER, Action
from matinee.ui.widgets import ROW, Ui

from .parts import dialog

WIDTH = 980
HEIGHT = 540
ROWS = 14
KEY_WIDTH = 110
PAGES = {"Shared": None, "The city": CITY, "Space": SPACE, "The viewer": VIEWER | FLYING}


class KeyMenu:
    def __init__(self, ui: Ui) -> None:
        self.ui, self.page = ui, next(iter(PAGES))
        self._changing: Action | None = None
        self._said = "Click a key to change it."

    def update(self) -> bool:
        """Draw the screen, and tell whether it has been left."""
        ui = self.ui
        if self._changing and (key := ui.pressed_any()):
            self._change(self._changing, key)
        x, y = dialog(ui, WIDTH, HEIGHT, "Keys")
        column = (WIDTH - 48) / 2
        for number, page in enumerate(PAGES):
            if ui.button(page, x + number * column / 2, y, column / 2 - 6, chosen=page == self.page):
                self.page = page
        for number, action in enumerate(self._actions()):
            self._row(action, x + number // ROWS * column, y + 38 + number % ROWS * ROW, column - 12)
        foot = y + HEIGHT - 104
        ui.canvas.text(self._said, x + WIDTH - 48, foot - 10, 15, GREY, align=RIGHT, within=WIDTH - 48)
        if ui.button("Use the usual keys", x, foot, 220):
            ui.bindings.reset()
            self._said = "Every action has its usual key again."
        return ui.button("Done", x + WIDTH - 268, foot, 220, key="escape", chosen=True)

    def _actions(self) -> list[Action]:
        def page_of(action: Action) -> str:
            return next((page for page, places in PAGES.items() if places and action.places <= places), "Shared")

        return [action for action in ACTIONS.values() if page_of(action) == self.page]

    def _row(self, action: Action, x: float, y: float, width: float) -> None:
        ui, is_changing = self.ui, action == self._changing
        ui.canvas.text(action.words, x + KEY_WIDTH + 10, y + 18, 15, ui.style.paper, within=width - KEY_WIDTH - 10)
        if ui.button("Press a key" if is_changing else ui.key(action), x, y, KEY_WIDTH, chosen=is_changing):
            self._changing, self._said = action, f'Press the new key for "{action.words}", or Esc to leave it.'

    def _change(self, action: Action, key: str) -> None:
        ui, self._changing = self.ui, None
        if key in ("escape", "mouse1"):
            self._said = "It is left as it was."
        elif refusal := ui.bindings.refusal(action, key):
            self._said = refusal
        else:
            swapped = [f' "{rival.words}" is now on {ui.key(rival)}.' for rival in ui.bindings.bind(action, key)]
            self._said = f'"{action.words}" is now on {ui.key(action)}.{"".join(swapped)}'

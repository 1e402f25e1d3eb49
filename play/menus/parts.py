"""The menus share these sizes and frames."""

from collections.abc import Sequence
from typing import TypeVar

from matinee.scenes.hud.canvas import BLACK, CENTRE
from matinee.ui.widgets import Area, Ui

T = TypeVar("T")

TALL = 36  # A menu's main buttons are this tall.
PAGE_WIDTH = 400
INSET = 14


def stepped(choices: Sequence[T], now: T, step: int) -> T:
    return choices[(choices.index(now) + step) % len(choices)]


def dialog(ui: Ui, width: float, height: float, title: str) -> tuple[float, float]:
    """Dim the picture and put a panel in the middle. Return the top left of the room under its title."""
    canvas = ui.canvas
    x, y = (canvas.width - width) / 2, (canvas.height - height) / 2
    canvas.box(0, 0, canvas.width, canvas.height, BLACK, 0.45)
    ui.panel(x, y, width, height, alpha=0.95)
    middle, accent = canvas.width / 2, ui.style.accent
    canvas.text(title.upper(), middle, y + 40, 21, accent, align=CENTRE, bold=True, spacing=0.18, within=width - 40)
    return x + 24, y + 60


def right_hand_panel(ui: Ui, room: Area, height: float, width: float = PAGE_WIDTH) -> tuple[float, float, float]:
    """Draw a panel at the top right, and return the left, the top and the width of what goes in it."""
    width = min(width, room.width)
    left, top = room.x + room.width - width, min(room.y, (ui.canvas.height - height) / 2)
    ui.panel(left, top, width, height)
    return left + INSET, top, width - 2 * INSET

"""Medals are drawn as stars, alike in the menu, the briefing and the end screen."""

import math
from collections.abc import Collection, Sequence

from matinee.scenes.hud.canvas import WHITE, Canvas
from matinee.scenes.hud.colors import GREY
from matinee.ui.widgets import Ui

GOLD = (1.0, 0.8, 0.25)
STAR = tuple(
    (0.5 + radius * math.sin(point * math.pi / 5), 0.54 - radius * math.cos(point * math.pi / 5))
    for point, radius in enumerate((0.52, 0.22) * 5)
)
MOST_SHOWN = 5
TEXT = 16


def star(canvas: Canvas, x: float, y: float, size: float, *, won: bool) -> None:
    canvas.shape(STAR, x, y, size, GOLD if won else WHITE, 1 if won else 0.22)


def medal_list(ui: Ui, medals: Sequence[str], won: Collection[int], x: float, y: float, w: float) -> float:
    """List what each medal is for, and return the foot of the list."""
    for number, words in enumerate(medals[:MOST_SHOWN]):
        star(ui.canvas, x, y, 18, won=number in won)
        y = ui.paragraph(words, x + 26, y + 1, w - 26, TEXT, ui.style.paper if number in won else GREY) + 3
    return y


def medal_list_height(ui: Ui, medals: Sequence[str], w: float) -> float:
    return sum(4 + 1.2 * TEXT * len(ui.canvas.wrapped(words, TEXT, w - 26)) for words in medals[:MOST_SHOWN])

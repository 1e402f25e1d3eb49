"""Each side in the city has a name, an emblem and a colour, which the HUD and the player's panels share."""

import math

from matinee.scenes.hud.canvas import Canvas, Outline
from matinee.scenes.hud.colors import ICE, STEEL
from matinee.systems.events import StartEvent, side_name

from .figure import Figure

CREAM = (1.0, 0.95, 0.82)
GOLD = (1.0, 0.78, 0.22)
VIOLET = (0.82, 0.55, 1.0)
STAR: Outline = tuple(
    (0.5 + reach * math.sin(math.pi * point / 5), 0.54 - reach * math.cos(math.pi * point / 5))
    for point, reach in enumerate((0.52, 0.21) * 5)
)
FANGS: Outline = ((0.02, 0.14), (0.98, 0.14), (0.8, 0.98), (0.63, 0.46), (0.5, 0.66), (0.37, 0.46), (0.2, 0.98))
BADGES = {"army": ("THE ARMY", STAR, GOLD), "monsters": ("THE MONSTERS", FANGS, VIOLET)}


def heading_for(start: StartEvent, side: str) -> str:
    """Name a side as the scenario does, for a heading or the start of a sentence."""
    usual = {"army": "The Army", "monsters": "The monsters"}[side]
    return side_name(start, side) if side in start.get("side_names", {}) else usual


def defenses(canvas: Canvas, figure: Figure, t: float, left: float, top: float, width: float, height: float) -> None:
    """Draw thin bars for a figure's shield and armor, if it has them."""
    for gauge, full, color in (
        (figure.shield, figure.full_shield, ICE),
        (figure.armor, figure.spawn.get("armor"), STEEL),
    ):
        if full:
            canvas.box(left, top, width * gauge.eased(t) / full * (t < figure.died), height, color)
            top += height

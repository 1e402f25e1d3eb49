"""The cards that hold the game up until they are answered."""

from ....ecs.space import hexes
from ....ecs.space.orders import Face, Reinforce
from ....ecs.world import World
from ....scenes.graveyard.hud import PAPER
from ....systems.shield import shield_boxes
from ....systems.space.batteries import ReserveReinforcement, battery_charge
from ..ui import ROW, Ui
from .layout import CAPTIONS, MARGIN, PAD, SIDE
from .words import shield_name

WIDTH, SIZE = 520, 16


def card(ui: Ui, title: str, text: str) -> tuple[float, float, float]:
    """Gives the place and the width of its row of buttons."""
    canvas = ui.canvas
    width = max(min(WIDTH, canvas.width - 2 * (MARGIN + SIDE + 6)), 300)
    height = 38 + 1.2 * SIZE * len(canvas.wrapped(text, SIZE, width - 2 * PAD)) + ROW + PAD
    left, top = (canvas.width - width) / 2, canvas.height - CAPTIONS - height
    ui.panel(left, top, width, height, title, alpha=0.8)
    return left + PAD, ui.paragraph(text, left + PAD, top + 31, width - 2 * PAD, SIZE, PAPER) + 7, width - 2 * PAD


def heading_card(ui: Ui, heading: int, toward: int) -> tuple[int, Face | None]:
    """The heading now picked, and the order once it is settled."""
    text = f"Heading {hexes.DIRECTIONS[toward]} points at the Dracolich. It will find us whichever way we go."
    x, y, w = card(ui, "Choose a starting heading", text)
    pitch = (w - 130) / 6
    for number, letter in enumerate(hexes.DIRECTIONS):
        if ui.button(letter, x + pitch * number, y, pitch - 4, chosen=number == heading):
            heading = number
    heading = (heading + ui.pressed("d", "arrow_right") - ui.pressed("a", "arrow_left")) % 6
    return heading, Face(heading) if ui.button("Set out", x + w - 120, y, 120, key="enter", chosen=True) else None


def battery_card(ui: Ui, world: World, asked: ReserveReinforcement) -> Reinforce | None:
    charge, boxes = int(battery_charge(world, asked.unit)), shield_boxes(world, asked.unit, asked.facing)
    most = min(charge, asked.damage)
    text = f"{asked.damage} damage is about to hit {shield_name(asked.facing)}, which has {boxes} left. "
    x, y, w = card(ui, "Use the batteries?", f"{text}Each point of battery power stops 1, and they hold {charge}.")
    fewer = range(min(most, 10))
    pitch = min((w - 130) / len(fewer), 120)
    for points in fewer:
        if ui.button(f"Use {points}" if points else "Keep them", x + pitch * points, y, pitch - 4, key=str(points)):
            return Reinforce(points)
    spend = ui.button(f"Use {most}", x + w - 120, y, 120, key="enter", chosen=True)
    return Reinforce(most) if spend else Reinforce(0) if ui.pressed("x") else None

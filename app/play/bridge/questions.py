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

WIDTH, SIZE, BUTTON = 600, 16, 116


class Card:
    """Words on the left, and what Enter and X will do on the right. It is low, so as not to hide the ship."""

    def __init__(self, ui: Ui, title: str, text: str, *, choices: bool = False) -> None:
        canvas, self.ui = ui.canvas, ui
        width = max(min(WIDTH, canvas.width - 2 * (MARGIN + SIDE + 6)), 380)
        self.x, self.w = (canvas.width - width) / 2 + PAD, width - 3 * PAD - BUTTON
        height = max(36 + 1.2 * SIZE * len(canvas.wrapped(text, SIZE, self.w)) + (ROW + 4) * choices, 2 * ROW + 20)
        self.top = canvas.height - CAPTIONS - height
        ui.panel(self.x - PAD, self.top, width, height, title, alpha=0.88)
        self.y = ui.paragraph(text, self.x, self.top + 30, self.w, SIZE, PAPER) + 3  # of the row of choices

    def yes(self, label: str) -> bool:
        return self.ui.button(label, self.x + self.w + PAD, self.top + 10, BUTTON, key="enter", chosen=True)

    def no(self, label: str) -> bool:
        return self.ui.button(label, self.x + self.w + PAD, self.top + 12 + ROW, BUTTON, key="x")


def heading_card(ui: Ui, heading: int, toward: int) -> tuple[int, Face | None]:
    """The heading now picked, and the order once it is settled."""
    text = f"Heading {hexes.DIRECTIONS[toward]} points at the Dracolich. It will find us whichever we take."
    card = Card(ui, "Choose a starting heading", text, choices=True)
    pitch = card.w / 6
    for number, letter in enumerate(hexes.DIRECTIONS):
        if ui.button(letter, card.x + pitch * number, card.y, pitch - 4, chosen=number == heading) or ui.pressed(
            letter.lower()
        ):
            heading = number
    heading = (heading + ui.pressed("arrow_right") - ui.pressed("arrow_left")) % 6
    return heading, Face(heading) if card.yes("Set out") else None


def battery_card(ui: Ui, world: World, asked: ReserveReinforcement) -> Reinforce | None:
    charge, boxes = int(battery_charge(world, asked.unit)), shield_boxes(world, asked.unit, asked.facing)
    most = min(charge, asked.damage)
    text = f"{asked.damage} damage is about to hit {shield_name(asked.facing)}, which has {boxes} left. "
    text += f"Each point from the batteries stops 1, and they hold {charge}."
    card, fewer = Card(ui, "Use the batteries?", text, choices=most > 1), range(1, min(most, 10))
    for points in fewer:
        pitch = min(card.w / len(fewer), BUTTON)
        if ui.button(f"Use {points}", card.x + pitch * (points - 1), card.y, pitch - 4, key=str(points)):
            return Reinforce(points)
    spend, keep = card.yes(f"Use {most}"), card.no("Keep them")
    return Reinforce(most) if spend else Reinforce(0) if keep else None

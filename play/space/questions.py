"""These cards hold the game up until they are answered."""

from matinee.ecs.world import World
from matinee.scenes.space.hud import PAPER
from matinee.systems.shield import shield_boxes
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.energy.batteries import Reinforce, ReserveReinforcement, battery_charge
from matinee.systems.space.orders import Face
from matinee.ui.actions import LEFT, RIGHT
from matinee.ui.widgets import ROW, Ui

from .actions import DECLINE
from .layout import CAPTIONS, MARGIN, PAD, SIDE

WIDTH = 600
SIZE = 16
BUTTON = 116
WEAPONS_WIDTH = 310
SHIELDS_MEND_SLOWLY = "A battery costs half as much to recharge as a shield does to mend."
POINTING = (
    "straight at",
    "to the right of",
    "far to the right of",
    "away from",
    "far to the left of",
    "to the left of",
)


class Card:
    """A card has words on the left, and its two answers on the right. It is low, so as not to hide the ship."""

    def __init__(self, ui: Ui, title: str, text: str, *, choices: bool = False) -> None:
        canvas, self.ui = ui.canvas, ui
        right = canvas.width - MARGIN - WEAPONS_WIDTH - 6
        width = max(min(WIDTH, right - MARGIN - SIDE - 6), 380)
        self.x, self.w = max(min((canvas.width - width) / 2, right - width), 0) + PAD, width - 3 * PAD - BUTTON
        height = max(36 + 1.2 * SIZE * len(canvas.wrapped(text, SIZE, self.w)) + (ROW + 4) * choices, 2 * ROW + 20)
        self.top = canvas.height - CAPTIONS - height
        ui.panel(self.x - PAD, self.top, width, height, title, alpha=0.88)
        self.y = ui.paragraph(text, self.x, self.top + 30, self.w, SIZE, PAPER) + 3  # The row of choices goes here.

    def yes(self, label: str) -> bool:
        return self.ui.button(label, self.x + self.w + PAD, self.top + 10, BUTTON, key="enter", chosen=True)

    def no(self, label: str) -> bool:
        return self.ui.button(label, self.x + self.w + PAD, self.top + 12 + ROW, BUTTON, key=DECLINE)


def heading_card(ui: Ui, heading: int, toward: int) -> tuple[int, Face | None]:
    """Return the heading that is now picked, and the order once it is settled."""
    text = f"We point {POINTING[(heading - toward) % 6]} the Dracolich. It will find us whichever way we start."
    card = Card(ui, "Which way do we start?", text, choices=True)
    half = card.w / 2 - 2
    left = ui.button("Turn left", card.x, card.y, half, key=LEFT) or ui.pressed("arrow_left")
    right = ui.button("Turn right", card.x + half + 4, card.y, half, key=RIGHT) or ui.pressed("arrow_right")
    heading = (heading + right - left) % 6
    return heading, Face(heading) if card.yes("Set out") else None


def battery_card(ui: Ui, world: World, asked: ReserveReinforcement) -> Reinforce | None:
    charge, boxes = int(battery_charge(world, asked.unit)), shield_boxes(world, asked.unit, asked.facing)
    most = min(charge, asked.damage)
    text = f"{asked.damage} damage is about to hit the {FACINGS[asked.facing]} shield, which has {boxes} left. "
    text += f"Each point from the batteries stops 1, and they hold {charge}. "
    text += f"Without them, {asked.damage - boxes} gets through." if asked.damage > boxes else SHIELDS_MEND_SLOWLY
    card, fewer = Card(ui, "Use the batteries?", text, choices=most > 1), range(1, min(most, 10))
    for points in fewer:
        pitch = min(card.w / len(fewer), BUTTON)
        if ui.button(f"Use {points}", card.x + pitch * (points - 1), card.y, pitch - 4, key=str(points)):
            return Reinforce(points)
    spend, keep = card.yes(f"Use {most}"), card.no("Keep them")
    return Reinforce(most) if spend else Reinforce(0) if keep else None

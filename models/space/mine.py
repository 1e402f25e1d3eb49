"""This module builds the T-bomb: a horned ball with a red lamp."""

from matinee.models.geometry.shapes import ball, lathe
from matinee.models.geometry.vectors import UP
from matinee.models.model import Model
from matinee.models.paint import Paint

from .assembly import assembled
from .ship_builder import small_craft
from .ship_parts import BRASS, LIVERY, MACHINERY

BEACON = Paint("#ff1408", glow=3)
RADIUS = 0.62
HORN = 0.55


def mine() -> Model:
    horn = lathe([(0.14, RADIUS - 0.08), (0.07, RADIUS + 0.25), (0, RADIUS + HORN)], BRASS, sides=4)
    horns = [
        horn.turned(yaw=yaw + stagger, pitch=pitch)
        for pitch, stagger in ((48, 0), (90, 45), (135, 0))
        for yaw in range(0, 360, 90)
    ]
    belt = lathe([(RADIUS + 0.03, -0.1), (RADIUS + 0.03, 0.1)], LIVERY, sides=10)
    beacon = ball(0.2, BEACON, sides=6).moved(RADIUS * UP)
    return small_craft(assembled(ball(RADIUS, MACHINERY), belt, *horns, beacon, beacon.turned(roll=180)))

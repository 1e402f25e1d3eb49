"""This module builds the buoy that anchors a web: an amber reel between two grapnels."""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.shapes import lathe, tube
from matinee.models.geometry.vectors import UP
from matinee.models.model import Model

from .assembly import assembled
from .ship_builder import small_craft
from .ship_parts import HULL, LIVERY, WEB, lamp

REEL = 0.5
HEIGHT = 2.0


def buoy() -> Model:
    cap = lathe([(REEL + 0.25, 0.4), (REEL + 0.25, 0.6), (0.2, 1.0), (0.05, HEIGHT)], HULL, sides=6, sharp=True)
    fluke = tube(
        [(0.4, 0, 0.7), (1.15, 0, 1.0), (1.3, 0, 1.7)], [0.18, 0.14, 0.02], LIVERY, rings=3, sides=4, sharp=True
    )
    grapnel = join([cap, *(fluke.turned(yaw=yaw) for yaw in (0, 120, 240)), lamp(HEIGHT * UP, WEB, 0.14)])
    reel = lathe([(REEL, -0.4), (REEL + 0.1, 0), (REEL, 0.4)], WEB, sides=8)
    return small_craft(assembled(reel, grapnel, grapnel.turned(roll=180), device=(0, 0, 0)))

"""This module builds the fighter: a needle with forward-swept wings and a drone under each."""

from matinee.models.geometry.shapes import ball
from matinee.models.geometry.vectors import FORWARD, vector
from matinee.models.model import Model

from .armament import long_gun, missile
from .assembly import Assembly, assembled
from .ship_builder import small_craft
from .ship_parts import GLASS, HULL, LIVERY, PORT_LIGHT, STARBOARD_LIGHT, HullLines, fin, lamp, nozzle, symmetric

LINES = HullLines(
    outline=symmetric([(0.5, -1), (1, 0), (0.45, 1)]),
    stations=vector([(-1.4, 0.3, 0.24, 0), (-0.6, 0.38, 0.3, 0), (0.8, 0.26, 0.22, 0), (2.1, 0.03, 0.03, -0.08)]),
)
TAIL = -1.4
NOSE_CONE = 1.2
NOSE = 2.1
WING_ROOT = (0.2, -0.1, -1.4, 0.1)
WING_BAND = (1.2, 0.15, -0.6, 0.05)
WING_TIP = (1.7, 0.55, -0.05, 0.02)


def airframe() -> Assembly:
    """The airframe is unarmed and cold, as it stands on a carrier's deck."""
    wing = (fin([WING_ROOT, WING_BAND], HULL) + fin([WING_BAND, WING_TIP], LIVERY)).turned(roll=90)
    tail = fin([(0.15, -0.6, -1.35, 0.05), (0.85, -1.35, -1.65, 0.015)], LIVERY).turned(roll=28)
    canopy = ball((0.18, 0.5, 0.2), GLASS, sides=6).moved((0, 0.35, 0.22))
    return assembled(
        LINES.section(TAIL, NOSE_CONE, HULL), LINES.section(NOSE_CONE, NOSE, LIVERY), (wing + tail).paired(), canopy
    )


def fighter() -> Model:
    span, tip = WING_TIP[:2]
    drones = missile().scaled(0.5).moved((0.85, -0.2, -0.17)).paired()
    lights = lamp((span, tip, 0), STARBOARD_LIGHT, 0.06) + lamp((-span, tip, 0), PORT_LIGHT, 0.06)
    engine = nozzle(0.28, sides=8).moved(TAIL * FORWARD)
    gun = long_gun(1.1, "phaser").moved((0, 0.8, -0.24))
    return small_craft(assembled(airframe(), drones, gun, lights, engine, engine=(TAIL - 0.4) * FORWARD))

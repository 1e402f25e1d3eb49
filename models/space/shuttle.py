"""This module builds the shuttle: a stubby lifting body in the cruiser's colours."""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model

from .assembly import Assembly, assembled
from .ship_builder import small_craft
from .ship_parts import GLASS, HULL, LIVERY, PORT_LIGHT, STARBOARD_LIGHT, HullLines, fin, lamp, nozzle, symmetric

FLANK = 1  # These are faces of the hull, as girths.
SHOULDER = 2
ROOF = 3
STERN = -1.35
NOSE = 1.75
LINES = HullLines(
    outline=symmetric([(0.6, -1), (1, -0.35), (0.88, 0.4), (0.45, 1)]),
    stations=vector(
        [
            (STERN, 0.6, 0.36, 0.05),
            (-0.6, 0.72, 0.5, 0.05),
            (0.6, 0.62, 0.5, 0.05),
            (1.25, 0.46, 0.3, -0.1),
            (NOSE, 0.16, 0.1, -0.22),
        ]
    ),
)


def lifting_body() -> Assembly:
    side = [
        LINES.decal((STERN, NOSE), (FLANK + 0.15, FLANK + 0.6), LIVERY, proud=0.015),
        LINES.decal((0.66, 1.15), (ROOF + 0.04, ROOF + 0.46), GLASS, proud=0.015),
        *(
            LINES.decal((at, at + 0.28), (SHOULDER + 0.2, SHOULDER + 0.8), GLASS, proud=0.015)
            for at in (-0.4, 0.1, 0.66)
        ),
        fin([(0.55, 0.5, -1.2, 0.09), (1.35, -0.8, -1.45, 0.03)], HULL).turned(roll=102),
        fin([(-0.12, -0.6, -1.5, 0.04), (0.5, -1.3, -1.7, 0.015)], LIVERY).turned(roll=15).moved((1.32, 0, -0.28)),
    ]
    lights = lamp((1.36, -0.62, -0.3), STARBOARD_LIGHT, 0.06) + lamp((-1.36, -0.62, -0.3), PORT_LIGHT, 0.06)
    engines = assembled(nozzle(0.26, sides=8), engine=(0, -0.4, 0)).moved((0.29, STERN, 0.05)).paired()
    return assembled(LINES.section(STERN, NOSE, HULL), join(side).paired(), engines, lights)


def shuttle() -> Model:
    return small_craft(lifting_body())

"""This module builds a prototype tank with a saucer turret, a coil gun and a shield projector at each corner."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, hull, lathe, tube
from matinee.models.geometry.vectors import FORWARD, vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .equipment import GUNMETAL, RUBBER, barrel, block, rod, star
from .running_gear import SHOE_DEPTH
from .vehicle import Vehicle, lights

ALLOY = Paint("#98a1a8", Pattern.PLATING, tile=3, gloss=0.75, livery=True)
WARNING = Paint("#e5a50f", gloss=0.4)
COPPER = Paint("#b8622c", gloss=0.8)
PORCELAIN = Paint("#d9d4c4", gloss=0.7)
CHARGE = Paint("#62c8ff", glow=3.2)
WHEEL = 0.43
TRACK_CENTRE = 1.3
TRACK_WIDTH = 0.66
HALF_WIDTH = 1.78
SKIRT = 0.85
DECK = 1.75
RING = vector((0, 0.1, DECK))
TRUNNION = RING + vector((0, 1.05, 0.62))
GUN_LENGTH = 3.2
HUBS = [(forward, WHEEL + SHOE_DEPTH, WHEEL) for forward in np.linspace(-2.7, 2.7, 6)]
PYLONS = ((1.35, 2.1, 0.75), (1.35, -2.5, 1.5))  # Each is across, forward and height.


def body() -> Mesh:
    section = [(-1, -1), (1, -1), (1, 0.2), (0.8, 1), (-0.8, 1), (-1, 0.2)]
    half, level = (DECK - SKIRT) / 2, (DECK + SKIRT) / 2
    stations = [(-3.5, 1.5, 0.25, 1.15), (-2.9, HALF_WIDTH, half, level), (2.3, HALF_WIDTH, half, level)]
    stripes = [
        block((0.05, 0.4, 0.3), (HALF_WIDTH, -2.7 + 0.4 * n, SKIRT + 0.2), RUBBER if n % 2 else WARNING)
        for n in range(13)
    ]
    cross = join(block((0.05, 0.16, 1.0), (0, 0, 0), WARNING).turned(pitch=lean) for lean in (40, -40))
    return join(
        [
            hull(section, [*stations, (3.6, 1.45, 0.12, 1.0)], ALLOY),
            block((1.9, 6.0, 0.5), (0, 0, 0.7), GUNMETAL),
            join(stripes).paired(),
            cross.turned(roll=90).turned(pitch=-26).moved((0, 2.95, 1.46)),
        ]
    )


def pile() -> Mesh:
    """Build the atomic pile on the rear deck, glowing between its fins."""
    fins = [rod((at - 0.05, 0, 0), (at + 0.05, 0, 0), 0.52, GUNMETAL, 8) for at in np.linspace(-0.8, 0.8, 6)]
    return join([rod((-0.8, 0, 0), (0.8, 0, 0), 0.4, CHARGE, 8), *fins]).moved((0, -2.4, DECK + 0.25))


def pylon(height: float) -> Mesh:
    """Build a stack of insulators under a ball of light."""
    sheds = [(radius, height * (n + rise) / 4) for n in range(4) for radius, rise in ((0.09, 0), (0.24, 0.4))]
    stack = lathe([*sheds, (0.07, height)], PORCELAIN, sides=6)
    return stack + ball(0.26, CHARGE, sides=8).moved((0, 0, height + 0.2))


def turret() -> Mesh:
    saucer = lathe([(0.9, 0), (1.42, 0.35), (1.42, 0.45), (1.05, 0.85), (0.55, 1.05)], ALLOY, sides=14)
    girdle = lathe([(1.45, 0.34), (1.45, 0.46)], CHARGE, sides=14)
    blister = ball((0.55, 0.55, 0.45), Paint("#2a5a72", gloss=1, glow=0.5), sides=10).moved((0, 0, 1.05))
    fin = tube([(0, -0.7, 0.8), (0, -1.6, 1.5)], [0.4, 0.08], WARNING, sides=4, sharp=True).scaled((0.2, 1, 1))
    badge = star(0.26).turned(yaw=90, pitch=47).moved((1.26, 0, 0.66)).paired()
    return join([saucer, girdle, blister, fin, badge]).moved(RING)


def lightning_gun() -> Mesh:
    """Build copper rings that dwindle toward a charged ball."""
    rings = [
        barrel([(radius, at - 0.05), (radius, at + 0.05)], COPPER)
        for radius, at in zip(np.linspace(0.46, 0.24, 5), np.linspace(0.35, 0.8, 5) * GUN_LENGTH, strict=True)
    ]
    breech = barrel([(0.38, 0), (0.34, 0.6), (0.12, 0.85)], GUNMETAL)
    core = barrel([(0.1, 0.8), (0.07, GUN_LENGTH)], CHARGE, 6)
    return join([breech, core, *rings, ball(0.22, CHARGE, sides=8).moved(GUN_LENGTH * FORWARD)])


def experimental_tank() -> Model:
    vehicle = Vehicle(RING)
    shoe = vehicle.tracks(HUBS, across=TRACK_CENTRE, width=TRACK_WIDTH, shoe_length=0.3)
    pylons = join(pylon(height).moved((across, forward, DECK - 0.05)) for across, forward, height in PYLONS)
    vehicle.fit(vehicle.hull, body(), pile(), pylons.paired(), lights((1.1, 3.45, 1.22), (1.1, -3.52, 1.2)))
    vehicle.fit(vehicle.turret, turret())
    vehicle.main_gun(TRUNNION, GUN_LENGTH, lightning_gun())
    vehicle.rig.socket("exhaust", (0, -3.4, 1.2), vehicle.hull)
    for place in ((0, -2.4, DECK), RING):
        vehicle.rig.socket("vent", place, vehicle.hull)
    return vehicle.finish(stride=3 * shoe)

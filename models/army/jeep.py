"""This module builds a jeep with its windscreen folded flat, a driver, and a gunner on a swivel seat."""

import math

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import hull, tube
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model
from matinee.models.paint import Paint

from .equipment import CANVAS, GUNMETAL, OLIVE, aerial, bedroll, block, flank_stars, jerrycan, shovel, star
from .running_gear import wheel
from .vehicle import HITCH_HEIGHT, Vehicle, driver, lights, louvres

GLASS = Paint("#33474f", gloss=1)
HALF_WIDTH = 0.95
FLOOR = 0.62
SILL = 1.25
BONNET = 1.4
TAIL = -1.72
DASH = 0.72
GRILLE = 1.78
TYRE = 0.46
AXLE = 1.22
SEAT = (0, -0.95, 1.08)
FRONT_SEAT = vector((0.46, 0.02, 1.05))


def bonnet() -> Mesh:
    section = [(-1, -1), (1, -1), (1, 0.75), (0.8, 1), (-0.8, 1), (-1, 0.75)]
    wing = [(0.85, 0.55, 0.65), (0.85, 0.85, 1.02), (0.85, 1.2, 1.07), (0.85, GRILLE, 1.05)]
    windscreen = block((1.7, 0.42, 0.05), (0, 0, 0), OLIVE) + block((0.72, 0.3, 0.06), (0.4, 0, 0.005), GLASS).paired()
    return join(
        [
            hull(section, [(DASH - 0.1, 0.78, 0.39, BONNET - 0.39), (GRILLE, 0.62, 0.37, BONNET - 0.39)], OLIVE),
            louvres((0.62, 0.52), (0, 0, 0), slats=5).turned(pitch=-90).moved((0, GRILLE + 0.01, 1.02)),
            star(0.33).turned(yaw=180).moved((0, 1.42, BONNET + 0.005)),
            windscreen.moved((0, DASH + 0.12, BONNET + 0.06)),
            tube(wing, 0.34, OLIVE, rings=4, sides=4, flatten=0.09, sharp=True).paired(),
            block((2.0, 0.1, 0.14), (0, GRILLE + 0.14, FLOOR), OLIVE.shaded(0.8)),
        ]
    )


def tub() -> Mesh:
    height = SILL - FLOOR
    side = [
        block((0.07, 1.5, height), (HALF_WIDTH, TAIL + 0.75, FLOOR + height / 2), OLIVE),
        block((0.07, 1.0, 0.34), (HALF_WIDTH, 0.2, FLOOR + 0.17), OLIVE),
        block((0.26, 1.05, 0.05), (HALF_WIDTH + 0.1, -AXLE, 1.0), OLIVE.shaded(0.85)),
        block((0.55, 0.5, 0.42), FRONT_SEAT - (0, 0, 0.22), CANVAS.shaded(0.8)),
    ]
    return join(
        [
            join(side).paired(),
            block((2 * HALF_WIDTH, DASH - TAIL, 0.08), (0, (DASH + TAIL) / 2, FLOOR), OLIVE.shaded(0.7)),
            block((2 * HALF_WIDTH, 0.07, height), (0, TAIL, FLOOR + height / 2), OLIVE),
            block(
                (2 * HALF_WIDTH, 0.14, BONNET - FLOOR), (0, DASH - 0.05, (BONNET + FLOOR) / 2), OLIVE, taper=(0.88, 1)
            ),
            block((1.2, 3.6, 0.22), (0, 0.05, FLOOR - 0.12), GUNMETAL),
            *(block((1.7, 0.36, 0.42), (0, SEAT[1] + at, FLOOR + 0.23), CANVAS.shaded(0.8)) for at in (0.2, -0.55)),
            flank_stars(0.2, (HALF_WIDTH + 0.045, -0.48, 0.95)),
            wheel(0.42, 0.2, rim=0.55).turned(yaw=-90).moved((0.35, TAIL - 0.09, 1.15)),
            jerrycan((-0.5, TAIL - 0.14, 1.05)),
            bedroll(0.7, 0.12).moved((0.86, 1.35, 1.2)),
            shovel((-HALF_WIDTH - 0.06, 0, 0.8)),
            aerial((-HALF_WIDTH, TAIL + 0.2, SILL), 1.9),
        ]
    )


def jeep() -> Model:
    vehicle = Vehicle(FRONT_SEAT)
    vehicle.wheels([(AXLE, TYRE, TYRE), (-AXLE, TYRE, TYRE)], across=0.98, width=0.34, rim=0.55)
    vehicle.fit(vehicle.hull, bonnet(), tub(), lights((0.46, GRILLE + 0.03, 1.16), (0.82, TAIL - 0.05, 0.78)))
    vehicle.man(driver(FRONT_SEAT * (-1, 1, 1)))
    vehicle.gunner(FRONT_SEAT + vector((0, 0, 0.16)), seated=True)
    sockets = {
        "seat": SEAT,
        "hitch": (0, TAIL - 0.2, HITCH_HEIGHT),
        "exhaust": (0.5, TAIL, 0.5),
        "vent": (0, 1.2, BONNET),
    }
    for name, place in sockets.items():
        vehicle.rig.socket(name, place, vehicle.hull)
    return vehicle.finish(stride=math.tau * TYRE / 3)

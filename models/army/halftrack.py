"""This module builds a halftrack: an armored truck with an open back, and a gunner on a ring beside the driver."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import hull, lathe, tube
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model

from .equipment import CANVAS, GUNMETAL, OLIVE, RUBBER, aerial, bedroll, block, flank_stars, jerrycan, rod, shovel, star
from .running_gear import SHOE_DEPTH
from .vehicle import HITCH_HEIGHT, Vehicle, driver, lights, louvres

HALF_WIDTH = 1.4
FLOOR = 1.3
GUNWALE = 2.2
TAIL = -3.3
DASH = 1.2
TYRE = 0.62
FRONT_AXLE = 2.45
ROLLER = 0.3
SEAT = (0, -2.0, FLOOR + 0.7)
RING = vector((0.65, 0, GUNWALE + 0.2))
HUBS = [(forward, ROLLER + SHOE_DEPTH, ROLLER) for forward in (-2.1, -1.45, -0.8)] + [
    (-2.8, 0.72, 0.41),
    (-0.05, 0.72, 0.41),
]


def bonnet() -> Mesh:
    section = [(-1, -1), (1, -1), (1, 0.6), (0.7, 1), (-0.7, 1), (-1, 0.6)]
    wing = [(1.2, 1.25, 0.85), (1.2, 1.75, 1.3), (1.2, 2.5, 1.42), (1.2, 3.2, 1.25)]
    return join(
        [
            hull(section, [(DASH, 1.05, 0.62, 1.48), (3.1, 0.76, 0.52, 1.42)], OLIVE),
            louvres((1.1, 0.75), (0, 0, 0), slats=5).turned(pitch=-90).moved((0, 3.11, 1.42)),
            star(0.55).turned(yaw=180, pitch=4.8).moved((0, 2.15, 2.035)),
            tube(wing, 0.48, OLIVE, rings=6, sides=4, flatten=0.08, sharp=True).paired(),
            block((2.7, 0.14, 0.2), (0, 3.3, 0.8), OLIVE.shaded(0.8)),
            rod((-0.5, 3.38, 0.82), (0.5, 3.38, 0.82), 0.2, GUNMETAL, 8),
        ]
    )


def troop_bay() -> Mesh:
    length, middle, height = DASH - TAIL, (DASH + TAIL) / 2, GUNWALE - FLOOR
    level = FLOOR + height / 2
    side = [
        block((0.08, length, height), (HALF_WIDTH, middle, level), OLIVE),
        block((0.14, length, 0.07), (HALF_WIDTH, middle, GUNWALE), OLIVE.shaded(0.8)),
        block((0.3, 3.3, 0.06), (HALF_WIDTH + 0.1, -1.6, FLOOR), OLIVE.shaded(0.8)),
        block((0.4, 1.1, 0.06), (HALF_WIDTH - 0.1, 0.85, 0.85), OLIVE.shaded(0.8)),
        *(block((0.04, 0.05, height), (HALF_WIDTH + 0.05, at, level), OLIVE.shaded(0.7)) for at in (-0.35, 0.75)),
        bedroll(1.0, 0.15).moved((HALF_WIDTH + 0.16, -2.65, GUNWALE - 0.25)),
        block((0.2, 0.4, 0.42), (HALF_WIDTH + 0.13, -2.7, FLOOR + 0.24), CANVAS, taper=0.85),
        jerrycan((HALF_WIDTH - 0.2, DASH + 0.15, 1.7)),
        block((0.8, 0.04, 0.12), (0.62, DASH + 0.02, GUNWALE + 0.2), RUBBER),
    ]
    return join(
        [
            join(side).paired(),
            block((2 * HALF_WIDTH, length, 0.12), (0, middle, FLOOR), OLIVE.shaded(0.7)),
            block((2 * HALF_WIDTH, 0.08, height), (0, TAIL, level), OLIVE),
            block((2 * HALF_WIDTH, 0.1, height + 0.42), (0, DASH - 0.03, level + 0.21), OLIVE, taper=(0.96, 1)),
            block((1.7, 6.2, 0.7), (0, -0.05, 0.9), GUNMETAL),
            *(block((2.0, 0.42, 0.66), (0, SEAT[1] + at, FLOOR + 0.35), CANVAS.shaded(0.8)) for at in (0.2, -0.6)),
            flank_stars(0.4, (HALF_WIDTH + 0.05, -1.3, level)),
            star(0.36).turned(pitch=90).moved((0, TAIL - 0.05, level)),
            shovel((-HALF_WIDTH - 0.08, 0.1, FLOOR + 0.2)),
            aerial((-HALF_WIDTH, -0.5, GUNWALE), 1.9),
        ]
    )


def halftrack() -> Model:
    vehicle = Vehicle(RING)
    shoe = vehicle.tracks(HUBS, across=1.15, width=0.52, shoe_length=0.26)
    vehicle.wheels([(FRONT_AXLE, TYRE, TYRE)], across=1.2, width=0.42, rim=0.58)
    vehicle.fit(vehicle.hull, bonnet(), troop_bay(), lights((1.05, 3.05, 1.55), (1.15, TAIL - 0.06, FLOOR + 0.15)))
    vehicle.man(driver((-0.65, 0.3, FLOOR + 0.55)))
    vehicle.fit(
        vehicle.turret,
        lathe([(0.5, -1.1), (0.62, -0.2), (0.62, 0.08), (0.5, 0.08), (0.5, -0.1)], OLIVE, sides=10, sharp=True).moved(
            RING
        ),
    )
    vehicle.gunner(RING)
    sockets = {"seat": SEAT, "hitch": (0, TAIL - 0.1, HITCH_HEIGHT), "exhaust": (0.7, TAIL, 0.8), "vent": (0, 2.1, 2.0)}
    for name, place in sockets.items():
        vehicle.rig.socket(name, place, vehicle.hull)
    return vehicle.finish(stride=5 * shoe)

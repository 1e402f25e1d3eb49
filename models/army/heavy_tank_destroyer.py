"""This module builds a heavy tank destroyer: slab sides, an open turret set well back, and a very long gun."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import hull, loft
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model

from .equipment import BRASS, CANVAS, GUNMETAL, OLIVE, WOOD, aerial, bedroll, block, flank_stars, jerrycan, rod, star
from .running_gear import SHOE_DEPTH, TRACK_STEEL
from .vehicle import Vehicle, lights, louvres

WHEEL = 0.4
TRACK_CENTRE = 1.28
TRACK_WIDTH = 0.76
SPONSON = 1.38
DECK = 2.05
RIM = 1.15
RING = vector((0, -0.9, DECK))
HUBS = [(forward, WHEEL + SHOE_DEPTH, WHEEL) for forward in np.linspace(-2.15, 2.15, 6)]
HUBS += [(-3.0, 0.85, WHEEL), (3.0, 0.85, WHEEL)]


def armored_hull() -> Mesh:
    height, middle = (DECK - SPONSON) / 2, (DECK + SPONSON) / 2
    stations = [
        (-3.55, 1.55, 0.1, SPONSON + 0.1),
        (-3.0, 1.7, height, middle),
        (2.1, 1.7, height, middle),
        (3.55, 1.6, 0.05, SPONSON),
    ]
    upper = hull([(-1, -1), (1, -1), (0.8, 1), (-0.8, 1)], stations, OLIVE)
    tub = hull(
        [(-1, -1), (1, -1), (1, 1), (-1, 1)],
        [(-3.4, 0.9, 0.2, 1.2), (-2.8, 0.9, 0.48, 0.92), (2.6, 0.9, 0.48, 0.92), (3.5, 0.9, 0.1, 1.3)],
        OLIVE,
    )
    skirts = [
        block((0.06, 1.22, 0.5), (1.7, at, SPONSON - 0.22), OLIVE.shaded(0.9)) for at in np.linspace(-2.56, 2.56, 5)
    ]
    spare_shoes = [block((0.5, 0.18, 0.1), (0.9, at, 0), TRACK_STEEL) for at in (-0.3, -0.05, 0.2)]
    glacis = join([star(0.5), join(spare_shoes).paired()]).turned(yaw=180, pitch=23.2).moved((0, 2.83, 1.755))
    stack = rod((1.1, -2.9, DECK - 0.2), (1.1, -3.2, DECK + 0.35), 0.12, WOOD.shaded(0.8), 6)
    side = join([*skirts, stack, louvres((0.9, 1.1), (0.65, 1.4, DECK + 0.01), slats=4)])
    return join([upper, tub, glacis, side.paired(), flank_stars(0.32, (1.545, 1.0, middle), lean=26.9)])


def turret() -> Mesh:
    """Build walls that rise outside and fall again inside, round a dark floor."""
    plan = vector([(0.6, 1.5), (1.4, 0.6), (1.4, -0.9), (0.85, -1.9)])
    plan = np.concatenate([plan, plan[::-1] * (-1, 1)])
    levels = ((0.8, 0), (1, 0.25), (0.85, RIM), (0.76, RIM), (0.76, RIM - 0.45))
    walls = loft([np.column_stack([plan * share, np.full(len(plan), up)]) for share, up in levels], OLIVE, sharp=True)
    shells = [
        rod((across, -1.25, RIM - 0.45), (across, -1.25, RIM + 0.05), 0.08, BRASS, 5) for across in (-0.45, -0.22, 0)
    ]
    return join(
        [
            walls,
            *shells,
            block((1.3, 0.9, 0.75), (0, 1.5, 0.66), OLIVE.shaded(0.9), taper=0.8, bevel=0.1),
            block((0.42, 1.3, 0.4), (-0.1, 0.4, RIM - 0.3), GUNMETAL),
            rod((0.3, 1.8, 0.95), (0.3, 2.6, 0.95), 0.09, OLIVE, 6).paired(),
            block((1.5, 0.6, 0.6), (0, -2.0, 0.6), OLIVE.shaded(0.85), taper=0.9),
            bedroll(1.3, 0.18).turned(yaw=90).moved((0, -2.0, 1.06)),
            flank_stars(0.36, (1.31, -0.1, 0.7), lean=13.1),
            aerial((-0.9, -1.1, RIM), 1.7),
        ]
    ).moved(RING)


def heavy_tank_destroyer() -> Model:
    vehicle = Vehicle(RING)
    shoe = vehicle.tracks(HUBS, across=TRACK_CENTRE, width=TRACK_WIDTH, shoe_length=0.4)
    stowage = [jerrycan((-0.4, -3.35, 1.9)), block((0.7, 0.3, 0.4), (0.35, -3.35, 1.85), CANVAS)]
    vehicle.fit(vehicle.hull, armored_hull(), *stowage, lights((1.35, 3.25, 1.72), (1.3, -3.56, SPONSON + 0.1)))
    vehicle.fit(vehicle.turret, turret())
    vehicle.cannon(RING + vector((0, 1.8, 0.66)), length=5.2, bore=0.15)
    vehicle.gunner(RING + vector((0.6, -0.3, RIM - 0.1)))
    for side in (1, -1):
        vehicle.rig.socket("exhaust", (1.1 * side, -3.2, DECK + 0.35), vehicle.hull)
    for place in ((0, 1.4, DECK), RING + vector((0, 0, RIM))):
        vehicle.rig.socket("vent", place, vehicle.hull)
    return vehicle.finish(stride=2 * shoe)

"""This module builds a medium tank, with a cast turret and its commander at the machine gun."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, lathe, loft, prism
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model

from .equipment import (
    CANVAS,
    GUNMETAL,
    OLIVE,
    WOOD,
    aerial,
    barrel,
    bedroll,
    block,
    flank_stars,
    jerrycan,
    rod,
    shovel,
    star,
)
from .running_gear import SHOE_DEPTH
from .vehicle import Vehicle, lights, louvres

WHEEL = 0.43
TRACK_CENTRE = 1.33
TRACK_WIDTH = 0.66
FENDER = 1.52
DECK = 1.85
RING = vector((0, 0.45, DECK))
CUPOLA = RING + vector((0.45, -0.35, 1.0))
HUBS = [(forward, WHEEL + SHOE_DEPTH, WHEEL) for forward in np.linspace(-2.0, 2.0, 5)]
HUBS += [(-2.95, 0.95, 0.4), (2.95, 0.95, 0.4)]


def hull() -> Mesh:
    side_view = [(-3.0, 0.5), (2.5, 0.5), (3.45, 1.15), (2.1, DECK), (-2.9, DECK), (-3.35, 1.45)]
    glacis = join([star(0.42), block((0.5, 0.22, 0.08), (0.68, -0.1, 0), GUNMETAL).paired()]).turned(
        yaw=180, pitch=27.4
    )
    hatch = lathe([(0.34, 0), (0.3, 0.09), (0, 0.13)], OLIVE, sides=8).moved((0.55, 1.85, DECK - 0.04))
    shackle = block((0.1, 0.26, 0.2), (0.7, 3.36, 1.02), GUNMETAL)
    grille = louvres((0.8, 1.3), (0.5, -2.15, DECK + 0.01), slats=4)
    return join([prism(side_view, 2.1, OLIVE), glacis.moved((0, 2.79, 1.515)), join([hatch, shackle, grille]).paired()])


def fender() -> Mesh:
    """Build the right fender, with its lockers and silencer."""
    guard = [(-3.5, FENDER - 0.3), (-3.1, FENDER), (3.0, FENDER), (3.5, FENDER - 0.28)]
    outer, inner = TRACK_CENTRE + TRACK_WIDTH / 2 + 0.04, 1.0
    rings = [[(inner, y, z), (outer, y, z), (outer, y, z - 0.1), (inner, y, z - 0.1)] for y, z in guard]
    lockers = [
        block((0.56, length, 0.3), (1.36, at, FENDER + 0.15), OLIVE.shaded(0.92), taper=0.94)
        for at, length in ((1.5, 1.3), (-0.1, 1.6))
    ]
    silencer = rod((1.35, -2.9, FENDER + 0.2), (1.35, -1.7, FENDER + 0.2), 0.2, WOOD.shaded(0.85), 6)
    return join([loft(rings, OLIVE, sharp=True), *lockers, silencer])


def turret() -> Mesh:
    plan = vector([(0.45, 1.3), (0.95, 0.85), (1.2, 0.15), (1.2, -0.55), (0.95, -1.3), (0.6, -1.85)])
    plan = np.concatenate([plan, plan[::-1] * (-1, 1)])
    levels = ((0.78, -0.02), (1, 0.18), (0.93, 0.72), (0.8, 0.92), (0.55, 1.0))
    casting = loft([np.column_stack([plan * share, np.full(len(plan), up)]) for share, up in levels], OLIVE)
    searchlight = barrel([(0.12, -0.3), (0.24, -0.15), (0.24, 0.1)], OLIVE) + barrel(
        [(0.2, 0.1), (0.1, 0.14)], GUNMETAL
    )
    return join(
        [
            casting,
            ball((0.62, 0.42, 0.4), CANVAS, sides=8).moved((0, 1.25, 0.5)),
            searchlight.moved((-0.3, 1.2, 1.05)),
            lathe([(0.46, -0.1), (0.46, 0.14), (0.38, 0.2)], OLIVE.shaded(0.85), sides=8).moved(CUPOLA - RING),
            flank_stars(0.28, (1.172, -0.2, 0.45), lean=8.8),
            star(0.36).moved((-0.32, 0, 1.01)),
            bedroll(1.4, 0.2).turned(yaw=90).moved((0, -1.95, 0.62)),
            jerrycan((0, 0, 0)).turned(yaw=68).moved((1.14, -1.05, 0.45)).paired(),
            aerial((-0.5, -1.3, 0.9), 1.9),
        ]
    ).moved(RING)


def tank() -> Model:
    vehicle = Vehicle(RING)
    shoe = vehicle.tracks(HUBS, across=TRACK_CENTRE, width=TRACK_WIDTH, shoe_length=0.3)
    vehicle.fit(
        vehicle.hull,
        hull(),
        fender().paired(),
        shovel((-1.72, 0.6, FENDER + 0.1)),
        lights((1.25, 2.95, FENDER + 0.16), (0.8, -3.3, 1.55)),
    )
    vehicle.fit(vehicle.turret, turret())
    vehicle.cannon(RING + vector((0, 1.3, 0.5)), length=3.4, bore=0.11)
    vehicle.gunner(CUPOLA)
    for side in (1, -1):
        vehicle.rig.socket("exhaust", (1.35 * side, -2.95, FENDER + 0.2), vehicle.hull)
    for place in ((0, -2.1, DECK), RING):
        vehicle.rig.socket("vent", place, vehicle.hull)
    return vehicle.finish(stride=3 * shoe)

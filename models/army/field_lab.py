"""This module builds a laboratory on a six-wheeled truck, with a dish on its roof and a scientist in the hatch."""

import math

import numpy as np

from matinee.models.geometry.mesh import LIVERY, Mesh, join
from matinee.models.geometry.shapes import ball, hull, lathe, polygon, tube
from matinee.models.geometry.vectors import vector
from matinee.models.model import Model
from matinee.models.paint import Paint, Pattern

from .equipment import BRASS, GUNMETAL, OLIVE, WHITE, aerial, block, flank_stars, jerrycan, rod, star
from .jeep import GLASS
from .soldier import COMPLEXIONS, body, frozen_crewman
from .vehicle import GUNNING, Vehicle, lights, louvres

ENAMEL = Paint("#c9c6b4", Pattern.MOTTLED, tile=4, gloss=0.45, livery=True)
STRIPE = Paint("#b3321f", gloss=0.4)
LAMPLIT = Paint("#8fe6ff", glow=1.6)
REAGENT = Paint("#6dff9a", glow=2.2)
HALF_WIDTH = 1.35
FLOOR = 1.25
ROOF = 3.2
TAIL = -3.45
BULKHEAD = 0.55
DASH = 1.85
GRILLE = 3.3
TYRE = 0.58
AXLES = (2.5, -1.15, -2.45)
MAST = vector((0, -2.0, ROOF))
DISH_RADIUS = 1.35
DISH_DEPTH = 0.45
DISH_TILT = 68
DISH_HUB = vector((0, 0.1, 1.45))
FOCUS = 1.15
ROUNDED = [(-1, -1), (1, -1), (1, 0.65), (0.78, 1), (-0.78, 1), (-1, 0.65)]


def cab() -> Mesh:
    wing = [(1.12, 1.55, 0.8), (1.12, 1.9, 1.25), (1.12, 2.55, 1.36), (1.12, 3.25, 1.15)]
    windows = block((0.82, 0.05, 0.48), (0.47, DASH, 2.22), GLASS) + block((0.05, 0.8, 0.44), (1.1, 1.25, 2.1), GLASS)
    return join(
        [
            hull(ROUNDED, [(BULKHEAD + 0.1, 1.1, 0.85, 1.8), (DASH, 1.1, 0.85, 1.8)], OLIVE),
            hull(ROUNDED, [(DASH, 0.85, 0.48, 1.42), (GRILLE, 0.66, 0.44, 1.38)], OLIVE),
            louvres((0.95, 0.66), (0, 0, 0), slats=5).turned(pitch=-90).moved((0, GRILLE + 0.01, 1.38)),
            star(0.42).turned(yaw=180, pitch=3).moved((0, 2.55, 1.875)),
            flank_stars(0.3, (1.11, 1.25, 1.42)),
            join([windows, tube(wing, 0.44, OLIVE, rings=6, sides=4, flatten=0.08, sharp=True)]).paired(),
            lathe([(0.16, 0), (0.14, 0.2), (0, 0.28)], Paint("#ffb02a", glow=3), sides=6).moved((0, 1.3, 2.65)),
            block((2.6, 0.14, 0.2), (0, GRILLE + 0.2, 0.8), OLIVE.shaded(0.8)),
            block((1.5, 6.6, 0.45), (0, -0.05, 0.95), GUNMETAL),
        ]
    )


def atom(radius: float) -> Mesh:
    """Build three orbits round a nucleus, lying flat."""
    angles = np.linspace(0, math.tau, 13)
    rim = np.column_stack([np.cos(angles), 0.36 * np.sin(angles), 0 * angles]) * radius
    outer, inner = rim, rim * (0.87, 0.7, 1)
    orbit = join(polygon([inner[n], outer[n], outer[n + 1], inner[n + 1]], STRIPE) for n in range(12))
    nucleus = lathe([(0.14 * radius, 0), (0, 0.04)], STRIPE, sides=6)
    return join([nucleus, *(orbit.turned(yaw=yaw) for yaw in (0, 60, 120))])


def laboratory() -> Mesh:
    length, middle, half_height = BULKHEAD - TAIL, (BULKHEAD + TAIL) / 2, (ROOF - FLOOR) / 2
    level = FLOOR + half_height
    flask = lathe([(0.15, 0), (0.15, 0.6), (0.06, 0.75)], REAGENT, sides=6) + rod((0, 0, 0.7), (0, 0, 0.9), 0.07, BRASS)
    side = [
        block((0.04, length, 0.2), (HALF_WIDTH, middle, FLOOR + 0.22), STRIPE),
        *(block((0.05, 0.62, 0.46), (HALF_WIDTH, at, level + 0.2), LAMPLIT) for at in (-0.05, -2.85)),
        atom(0.66).turned(yaw=90, pitch=90).moved((HALF_WIDTH + 0.02, middle, level + 0.02)),
        block((0.5, 2.7, 0.06), (HALF_WIDTH - 0.05, -1.8, FLOOR), OLIVE.shaded(0.8)),
        *(flask.moved((across, TAIL - 0.18, FLOOR + 0.1)) for across in (0.72, 1.08)),
        jerrycan((0, 0, 0)).turned(yaw=90).moved((1.05, 0.1, 0.92)),
        aerial((1.0, 0.3, ROOF - 0.1), 1.8),
    ]
    return join(
        [
            hull(ROUNDED, [(at, HALF_WIDTH, half_height, level) for at in (TAIL, BULKHEAD)], ENAMEL),
            join(side).paired(),
            block((0.9, 0.05, 1.6), (0, TAIL, level - 0.1), ENAMEL.shaded(0.75)),
            block((0.5, 0.07, 0.4), (0, TAIL, level + 0.3), LAMPLIT),
            block((2 * HALF_WIDTH, 0.45, 0.08), (0, TAIL - 0.2, FLOOR + 0.05), GUNMETAL),
        ]
    )


def dish() -> Mesh:
    """Build a bowl on a post, tipped toward the horizon, with a lit horn on three struts."""
    face = [(share * DISH_RADIUS, DISH_DEPTH * share**2) for share in (1, 0.7, 0.35, 0)]
    back = [(radius, height - 0.06) for radius, height in face[::-1]]
    lip = lathe([(DISH_RADIUS, DISH_DEPTH - 0.1), (DISH_RADIUS + 0.07, DISH_DEPTH + 0.03), face[0]], STRIPE, sides=14)
    strut = rod((0, 0.9 * DISH_RADIUS, 0.8 * DISH_DEPTH), (0, 0, FOCUS), 0.03, GUNMETAL, 3)
    bowl = join(
        [
            lathe([*back, *face], WHITE, sides=14),
            lip.only(np.arange(len(lip.triangles)) < 2 * 2 * 14),  # The caps would fill the bowl.
            *(strut.turned(yaw=yaw) for yaw in (0, 120, 240)),
            ball(0.17, LAMPLIT, sides=6).moved((0, 0, FOCUS)),
            block((0.5, 0.5, 0.4), (0, 0, -0.22), GUNMETAL),
        ]
    )
    post = lathe([(0.55, 0), (0.5, 0.18), (0.16, 0.3), (0.13, DISH_HUB[2])], OLIVE, sides=8).moved((0, -0.1, 0))
    return (post + bowl.turned(pitch=-DISH_TILT).moved(DISH_HUB)).moved(MAST)


def scientist() -> Mesh:
    figure = frozen_crewman(GUNNING, body(COMPLEXIONS[0], pack=False), above=1.05)
    coat = (figure.vertices[:, LIVERY] > 0) | (figure.points[:, 2] < 1.4)  # This is all that would be uniform.
    return figure.painted(WHITE, coat).moved(vector((0, -0.1, ROOF + 0.05)) - vector(GUNNING.hips))


def field_lab() -> Model:
    vehicle = Vehicle(MAST)
    vehicle.wheels([(axle, TYRE, TYRE) for axle in AXLES], across=1.15, width=0.44, rim=0.56)
    vehicle.fit(vehicle.hull, cab(), laboratory(), lights((0.95, 3.1, 1.5), (1.15, TAIL - 0.42, FLOOR - 0.05)))
    vehicle.fit(vehicle.turret, dish())
    vehicle.man(scientist())
    tilt = math.radians(DISH_TILT)
    vehicle.rig.socket("dish", MAST + DISH_HUB + FOCUS * vector((0, math.sin(tilt), math.cos(tilt))), vehicle.turret)
    for name, place in {"exhaust": (0.7, TAIL, 0.8), "vent": (0, -1.0, ROOF)}.items():
        vehicle.rig.socket(name, place, vehicle.hull)
    return vehicle.finish(stride=math.tau * TYRE / 3)

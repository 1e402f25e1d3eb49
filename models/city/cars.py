"""This module builds a sedan of about 1950, the cab that is built on it, and a bus."""

from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box, circle, hull, loft, polygon, sheet
from matinee.models.geometry.vectors import vector
from matinee.models.paint import Paint

from .parts import AS_PAINTED, Faces, pictured
from .pictures import grille, picture, whitewall
from .walls import Wall, divided, walls_round

CAB = "#e0a410"
COLORS = (CAB, "#8c1c24", "#3c8c88", CAB, "#20284c", "#b8b090", "#2c5c3c", "#7ca4c4")
CHROME = Paint("#c8d0d8", gloss=1)
GLASS = Paint("#1c2838", gloss=1)
RUBBER = Paint("#18181a")
LENGTH = 4.7
WIDTH = 1.8
AXLES = (-1.3, 1.4)
WHEEL_RADIUS = 0.37
CHASSIS = Paint("#5c5048")
BUS_LENGTH = 9.4
BUS_HALF_WIDTH = 1.2
BUS_AXLES = (-2.6, 3.0)
BUS_GREEN = Paint("#2c6c50", gloss=0.7)
BUS_CREAM = Paint("#c8bc98", gloss=0.7)

ARCH = ((-1, -1), (-1, 0.35), (-0.6, 1), (0.6, 1), (1, 0.35), (1, -1))
# Stations are forward, half width, half height and lift.
BODY = (
    (-2.25, 0.45, 0.12, 0.48),
    (-1.9, 0.68, 0.3, 0.62),
    (-1.1, 0.78, 0.38, 0.68),
    (0.8, 0.78, 0.39, 0.69),
    (1.9, 0.56, 0.35, 0.68),
    (2.2, 0.42, 0.22, 0.6),
)
FRONT_FENDER = ((0.2, 0.08, 0.12, 0.45), (1.2, 0.22, 0.29, 0.65), (1.95, 0.22, 0.27, 0.62), (2.17, 0.13, 0.2, 0.62))
REAR_FENDER = ((-2.2, 0.08, 0.1, 0.52), (-1.5, 0.2, 0.24, 0.63), (-0.85, 0.2, 0.22, 0.58), (-0.6, 0.08, 0.1, 0.44))


class Vehicle(NamedTuple):
    body: Mesh  # This alone is enough from afar, and for a shadow.
    fittings: Mesh


@cache
def sedan_parts(color: str) -> Vehicle:
    enamel = Paint(color, gloss=0.8)
    fenders = join(hull(ARCH, stations, enamel, sharp=False) for stations in (FRONT_FENDER, REAR_FENDER))
    side = join([fenders.moved((0.67, 0, 0)), *(_wheel().moved((0.91, axle, WHEEL_RADIUS)) for axle in AXLES)])
    body, fittings = hull(ARCH, BODY, enamel, sharp=False) + _cabin(enamel), side.paired() + _brightwork()
    if color == CAB:
        fittings += box((0.55, 0.18, 0.17), Paint("#ffe8b0", glow=1.6), taper=0.7).moved((0, -0.05, 1.68))
    chassis = box((1.3, 3.5, 0.12), CHASSIS).moved((0, 0, 0.33))
    return Vehicle(_outside(body) + chassis, _outside(fittings) + _running_gear(AXLES, 0.7, 0.24))


def _running_gear(axles: tuple[float, float], half_width: float, z: float) -> Mesh:
    """Build the axles, the shaft and the exhaust, which face down and show when a vehicle is overturned."""
    faces, (rear, front) = Faces(), axles
    bars = [(-half_width, axle - 0.1, half_width, axle + 0.1) for axle in axles]
    for bar in (*bars, (-0.06, rear, 0.06, front), (-0.3, front - 0.7, 0.3, front - 0.1)):
        faces.flat(bar, 0, RUBBER)
    faces.flat((0.3, rear + 0.3, 0.52, rear + 1.3), 0, CHROME)
    return faces.mesh().turned(roll=180).moved((0, 0, z))


def _outside(car: Mesh) -> Mesh:
    """Drop the faces that the chassis or the body hides."""
    middles, normals = car.points[car.triangles].mean(axis=1), car.normals[car.triangles].mean(axis=1)
    underside = (normals[:, 2] < -0.55) & (abs(middles[:, 0]) < 0.8) & (abs(middles[:, 1]) < 1.3)
    buried = (middles[:, 0] * normals[:, 0] < -0.25) & (middles[:, 2] < 0.7)  # These are the fenders' inner sides.
    return car.only(~underside & ~buried)


@cache
def bus() -> Vehicle:
    """Build a city bus, green below the windows and cream above, with its lights still on."""
    half, end, skirt, waist, eaves, crown = BUS_HALF_WIDTH, BUS_LENGTH / 2, 0.4, 1.5, 2.45, 2.9

    def ring(inward: float, z: float) -> list[tuple[float, float, float]]:
        x, y = half - inward, end - inward
        side = [(x - 0.35, -y, z), (x, 0.4 - y, z), (x, y - 0.4, z), (x - 0.35, y, z)]
        return side + [(-x, y, z) for x, y, z in side[::-1]]

    lower = loft([ring(0, skirt), ring(0, waist)], BUS_GREEN, sharp=True)
    upper = loft([ring(0, waist), ring(0, eaves)], BUS_CREAM, sharp=True, capped=False)
    roof = loft([ring(0, eaves), ring(0.15, crown - 0.15), ring(0.55, crown)], BUS_CREAM)
    body, fittings = Faces(), Faces()
    for wall in walls_round((-half, -end, half, end)):
        for left, right in divided(0.42, wall.width - 0.42, 0.95):
            body.quad(wall.upright((left + 0.07, right - 0.07), (waist + 0.1, eaves - 0.12), 0.02), GLASS)
        for foot in (skirt + 0.1, waist - 0.35, waist - 0.15):
            fittings.quad(wall.upright((0.38, wall.width - 0.38), (foot, foot + 0.09), 0.03), CHROME)
    nose = Wall(half, end, (-1, 0), 2 * half)
    fittings.quad(nose.upright((0.65, 1.75), (eaves - 0.05, eaves + 0.22), 0.03), Paint("#ffe8b0", glow=1.4))
    for left in (0.42, 1.76):
        fittings.quad(nose.upright((left, left + 0.22), (0.78, 1.0), 0.03), Paint("#fff0c8", glow=1.8))
    wheels = join(_wheel().scaled(1.4).moved((half + 0.04, axle, 1.4 * WHEEL_RADIUS)) for axle in BUS_AXLES)
    chassis = box((2 * half - 0.3, BUS_LENGTH - 1.2, 0.2), CHASSIS).moved((0, 0, skirt - 0.08))
    return Vehicle(
        join([lower, upper, roof, chassis, body.mesh()]),
        wheels.paired() + fittings.mesh() + _running_gear(BUS_AXLES, 1, 0.2),
    )


def _cabin(enamel: Paint) -> Mesh:
    """Build glass all round, between pillars, under a domed roof."""

    def ring(back: float, front: float, half: float, z: float) -> list[tuple[float, float, float]]:
        side = [(0.7 * half, back, z), (half, back + 0.3, z), (half, front - 0.2, z), (0.7 * half, front, z)]
        return side + [(-x, y, z) for x, y, z in side[::-1]]

    waist, eaves, crown = ring(-1.55, 0.85, 0.73, 0.95), ring(-1.05, 0.45, 0.62, 1.44), ring(-0.8, 0.22, 0.42, 1.6)
    faces = Faces()
    for place in range(len(waist)):
        a, b, c, d = vector([waist[place - 1], waist[place], eaves[place], eaves[place - 1]])
        faces.quad([tuple(corner) for corner in (a, b, c, d)], enamel if place % 2 else GLASS)
    pillar = polygon([(0.745, -0.35, 0.95), (0.745, -0.23, 0.95), (0.635, -0.23, 1.44), (0.635, -0.35, 1.44)], enamel)
    return join([faces.mesh(), pillar.paired(), loft([eaves, crown], enamel)])


def _wheel() -> Mesh:
    """Build a right-hand wheel, with its face at the origin."""
    rim = circle(9)
    rings = [np.column_stack([np.full(len(rim), x), rim * WHEEL_RADIUS]) for x in (-0.22, 0)]
    face = pictured(polygon(rings[1], AS_PAINTED), picture(whitewall), *(rim.T / 2 + 0.5))
    return face + sheet(rings, RUBBER, closed=True)


def _brightwork() -> Mesh:
    faces, nose = Faces(), Wall(0.9, 2.22, (-1, 0), WIDTH)
    faces.quad(nose.upright((0.4, 1.4), (0.42, 0.72)), CHROME, picture(grille))
    for x in (-0.67, 0.67):
        lens = np.column_stack([x - 0.11 * circle(6)[:, 0], np.full(6, 2.19), 0.7 + 0.11 * circle(6)[:, 1]])
        faces.add(polygon(lens, Paint("#fff0c8", glow=1.8)))
        faces.block((x - 0.06, -2.24, x + 0.06, -2.1), (0.56, 0.66), Paint("#ff2010", glow=1.2))
    for y in (-2.28, 2.26):
        faces.block((-0.88, y - 0.08, 0.88, y + 0.08), (0.3, 0.44), CHROME)
    return faces.mesh()

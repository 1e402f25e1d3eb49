"""A sedan of about 1950, and the cab that is built on it."""

from functools import cache

import numpy as np

from ..mesh import Mesh, join
from ..paint import Paint
from ..shapes import box, circle, hull, loft, polygon, sheet
from ..vectors import vector
from .parts import AS_PAINTED, Faces, Wall, pictured
from .pictures import grille, picture, whitewall

CAB = "#e0a410"
COLORS = (CAB, "#8c1c24", "#3c8c88", CAB, "#20284c", "#b8b090", "#2c5c3c", "#7ca4c4")
CHROME, GLASS, RUBBER = Paint("#c8d0d8", gloss=1), Paint("#1c2838", gloss=1), Paint("#18181a")
LENGTH, WIDTH = 4.7, 1.8
AXLES, WHEEL_RADIUS = (-1.3, 1.4), 0.37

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


@cache
def sedan(color: str) -> Mesh:
    enamel = Paint(color, gloss=0.8)
    fenders = join(hull(ARCH, stations, enamel, sharp=False) for stations in (FRONT_FENDER, REAR_FENDER))
    side = join([fenders.moved((0.67, 0, 0)), *(_wheel().moved((0.91, axle, WHEEL_RADIUS)) for axle in AXLES)])
    car = join([hull(ARCH, BODY, enamel, sharp=False), side.paired(), _cabin(enamel), _brightwork()])
    if color == CAB:
        car += box((0.55, 0.18, 0.17), Paint("#ffe8b0", glow=1.6), taper=0.7).moved((0, -0.05, 1.68))
    middles, normals = car.points[car.triangles].mean(axis=1), car.normals[car.triangles].mean(axis=1)
    underside = (normals[:, 2] < -0.55) & (abs(middles[:, 0]) < 0.8)
    buried = (middles[:, 0] * normals[:, 0] < -0.25) & (middles[:, 2] < 0.7)  # the inner sides of the fenders
    return car.only(~underside & ~buried)


def _cabin(enamel: Paint) -> Mesh:
    """Glass all round, between pillars, under a domed roof."""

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
    """A right-hand one, with its face at the origin."""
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

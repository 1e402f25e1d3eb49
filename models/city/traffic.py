"""This module leaves cars, cabs and buses where their drivers ran from them."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from matinee.models.geometry.vectors import vector
from matinee.models.paint import Paint

from . import cars, cutout_textures
from .fixtures import Kind, Point
from .layout import SQUARE, marked
from .parts import Parts
from .pictures import picture
from .streets import frontages
from .waterways import is_water

SHADE = Paint("#08080c")
PARKED_SHARE = 0.5
SQUARES_A_STRAY = 34  # One car stands askew for this many squares of street.
STRAYS_A_BUS = 6
SET_UP_SQUARES = 5  # Nothing is left within this many squares of a corner, where the sides set up.
ELBOW_ROOM = 2.0


def traffic(parts: Parts, rows: Sequence[str]) -> None:
    """Vehicles stand on the lines between squares, so that as few as can be are in a figure's way."""
    rng = Random(len(rows) * len(rows[0]))
    taken: list[tuple[Point, float]] = []
    corners = vector([(x, -y) for x in (0, len(rows[0])) for y in (0, len(rows))]) * SQUARE

    def claim(place: Point, length: float) -> bool:
        crowded = any(math.dist(place, at) < (length + other) / 2 + ELBOW_ROOM for at, other in taken)
        if crowded or abs(corners - place[:2]).max(axis=1).min() < SET_UP_SQUARES * SQUARE:
            return False
        if is_water(rows, *(vector([(1, 1), (1, -1), (-1, 1), (-1, -1)]) * length / 2 + place[:2]).T).any():
            return False
        taken.append((place, length))
        return True

    street = np.pad(marked(rows, ".="), 1)
    in_the_open = street[1:, 1:] & street[:-1, 1:] & street[1:, :-1] & street[:-1, :-1]
    spots = [(int(x), int(y)) for y, x in np.argwhere(in_the_open)]
    rng.shuffle(spots)
    strays, bus_stops = int(marked(rows, ".").sum()) // SQUARES_A_STRAY, _room_for_a_bus(spots)
    for x, y, yaw in bus_stops:
        if len(taken) < strays // STRAYS_A_BUS and claim(place := (x * SQUARE, -y * SQUARE, 0.0), cars.BUS_LENGTH):
            abandoned(parts, cars.bus(), Kind.BUS, place, yaw + rng.uniform(-9, 9))
    for wall in frontages(rows, "#p"):
        for corner in range(3, round(wall.width / SQUARE), 3):  # A car was left with two wheels on the kerb.
            if rng.random() < PARKED_SHARE and claim(place := wall.at(corner * SQUARE, 0.65, 0.05), cars.LENGTH):
                abandoned_car(parts, place, wall.yaw + rng.uniform(-4, 4), rng, roll=3.5)
    for x, y in spots[:strays]:
        if claim(place := (x * SQUARE, -y * SQUARE, 0), cars.LENGTH):
            abandoned_car(parts, place, rng.randrange(0, 360, 90) + rng.uniform(-35, 35), rng)


def _room_for_a_bus(spots: list[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """List the corners of squares that have room for a bus, each with the yaw that it would lie along."""
    free = set(spots)
    ways = ((90, (1, 0)), (0, (0, 1)))
    return [(x, y, yaw) for x, y in spots for yaw, (dx, dy) in ways if {(x - dx, y - dy), (x + dx, y + dy)} <= free]


def abandoned_car(parts: Parts, place: Point, yaw: float, rng: Random, roll: float = 0) -> None:
    abandoned(parts, cars.sedan_parts(rng.choice(cars.COLORS)), Kind.CAR, place, yaw, roll)


def abandoned(parts: Parts, vehicle: cars.Vehicle, kind: Kind, place: Point, yaw: float, roll: float = 0) -> None:
    across, ahead, up = (vehicle.body + vehicle.fittings).points.max(axis=0).tolist()
    with parts.fixture(kind, place, yaw, (across, ahead, up / 2)):
        parts.solid.add(vehicle.body.turned(yaw, roll=roll).moved(place))
        parts.trim.add(vehicle.fittings.turned(yaw, roll=roll).moved(place))
        parts.lace.decal(*place[:2], (3 * across, 2.7 * ahead), yaw, SHADE, picture(cutout_textures.stain))

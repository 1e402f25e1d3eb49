"""Overlays are the sprites that show the path ahead, firing arcs and lit hexes."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.models.geometry.vectors import Array, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import glow
from matinee.scenes.hud.canvas import Color
from matinee.scenes.space.flight import HEX, ahead, hex_centre

CORNER = HEX / math.sqrt(3)
ARC_REACH = 6  # An arc is lit out to this many hexes.


def hex_at(point: Array) -> Hex:
    column, row = round(point[0] / HEX / math.sqrt(3) * 2), round(-point[1] / HEX)
    near = [(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    return min(near, key=lambda at: math.dist(hex_centre(at)[:2], point[:2]))


def lit(t: float, places: Iterable[Hex], color: Color, strength: float, size: float = 0.94) -> Array:
    at = vector([hex_centre(place) for place in places]).reshape(-1, 3)
    return glow(t, at, CORNER * size, vector(color) * strength, Shape.HEX)


def line(t: float, points: Sequence[Array], color: Color, strength: float, width: float) -> Array:
    corners = vector(points).reshape(-1, 3)
    return glow(t, corners[:-1], width, vector(color) * strength, Shape.BEAM, span=np.diff(corners, axis=0))


def path(t: float, start: Array, places: Sequence[Hex], heading: int, color: Color, width: float) -> list[Array]:
    """Draw a line through the hexes, ending in an arrowhead that shows the heading."""
    points = [start, *map(hex_centre, places)]
    barbs = [points[-1] + ahead(-60.0 * heading + side) * 6 for side in (150, -150)]
    head = line(t, [barbs[0], points[-1], barbs[1]], color, 0.7, width)
    return [line(t, points, color, 0.4, width), head, lit(t, places, color, 0.25, size=0.16)]


def covered(at: Hex, heading: int, arc: str) -> list[Hex]:
    """List the nearby hexes that a weapon bears on."""
    return [place for place in _around(at) if hexes.bearing(at, place, heading) in hexes.arc(arc)]


def bow(at: Hex, heading: int, arc: str, radius: float) -> list[list[Array]]:
    """Trace an arc as a curve round the ship, in strokes of 15 degrees."""
    steps, middle = hexes.arc(arc), hex_centre(at)
    spans = [step for step in sorted(steps) if (step + 1) % hexes.BEARINGS in steps]
    return [[middle + ahead(-60.0 * heading - 15 * end) * radius for end in (step, step + 1)] for step in spans]


@lru_cache(maxsize=4)
def _around(at: Hex) -> list[Hex]:
    steps = range(-ARC_REACH, ARC_REACH + 1)
    near = ((at[0] + across, at[1] + down) for across in steps for down in steps)
    return [place for place in near if 0 < hexes.distance(at, place) <= ARC_REACH]

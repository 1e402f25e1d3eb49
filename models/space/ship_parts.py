"""Every starship is built from these parts."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import ball, circle, hull, lathe, loft, sheet, tube
from matinee.models.geometry.vectors import Array, lerp, normalized, vector
from matinee.models.paint import Paint, Pattern

HULL = Paint("#a39e92", Pattern.PLATING, tile=5, gloss=0.35)
LIVERY = Paint("#932418", Pattern.PLATING, tile=5, gloss=0.45, livery=True)
MACHINERY = Paint("#43464e", Pattern.PLATING, tile=1.7, gloss=0.45)
BRASS = Paint("#8a6c3c", gloss=0.7)
WINDOW = Paint("#ffb860", glow=2.6)
PLASMA = Paint("#6ab8ff", glow=4)
RADIATOR = Paint("#ff6a22", glow=1.1)
SHADOW = Paint("#14161c", gloss=0.6)
WEB = Paint("#ff9420", glow=1.5)
GLASS = Paint("#1d4666", gloss=1, glow=0.8)
PORT_LIGHT = Paint("#ff3828", glow=6)
STARBOARD_LIGHT = Paint("#40ff80", glow=4)


def symmetric(right_half: ArrayLike) -> Array:
    """Give a whole cross-section from its right half, which runs from the keel up."""
    half = vector(right_half)
    return np.concatenate([half, half[::-1] * (-1, 1)])


@dataclass(frozen=True)
class HullLines:
    """This is the shape of a hull. Plates, stripes and frames are measured from it, so that they fit.

    A place on it is how far forward, and a girth: the number of a corner of the outline, with fractions between.
    """

    outline: Array  # Each is (right, up), counter-clockwise from the keel as seen from astern.
    stations: Array  # Each is (forward, half width, half height, lift), from the stern.

    def station(self, forward: float) -> Array:
        return vector([np.interp(forward, self.stations[:, 0], column) for column in self.stations.T])

    def breaks(self, aft: float, fore: float) -> list[float]:
        """Give the two ends, and every station between them."""
        return [aft, *(forward for forward in self.stations[:, 0] if aft < forward < fore), fore]

    def point(self, forward: float, girth: float, proud: float = 0) -> Array:
        _, width, height, lift = self.station(forward)
        corners = self.outline[(int(girth) + np.arange(2)) % len(self.outline)] * (width, height)
        across, up = lerp(corners[0], corners[1], girth % 1) + normalized(corners[1] - corners[0])[::-1] * (
            proud,
            -proud,
        )
        return vector((across, forward, up + lift))

    def section(self, aft: float, fore: float, paint: Paint, *, scale: float = 1) -> Mesh:
        return hull(self.outline * scale, [self.station(forward) for forward in self.breaks(aft, fore)], paint)

    def plate(self, span: tuple[float, float], girths: tuple[float, float], thickness: float, paint: Paint) -> Mesh:
        """Build a slab with sloping edges, laid on one face of the hull."""
        low, high = girths
        slope = min(0.1, thickness) * (high - low)
        edges = ((low, -0.01), (low + slope, thickness), (high - slope, thickness), (high, -0.01))
        return loft([[self.point(at, *edge) for edge in edges] for at in self.breaks(*span)], paint, sharp=True)

    def decal(self, span: tuple[float, float], girths: tuple[float, float], paint: Paint, *, proud: float) -> Mesh:
        """Build a flat patch just clear of one face of the hull."""
        return sheet([[self.point(at, girth, proud) for at in self.breaks(*span)] for girth in girths], paint)


def spindle(profile: ArrayLike, paint: Paint, *, sides: int = 10, sharp: bool = False) -> Mesh:
    """Turn (radius, forward) points about Y."""
    return lathe(profile, paint, sides=sides, sharp=sharp).turned(pitch=-90)


def fin(ribs: ArrayLike, paint: Paint) -> Mesh:
    """Build a blade that stands along Z, with ribs of (height, leading edge, trailing edge, half thickness)."""
    rings = [
        [(0, lead, up), (half, 0.7 * lead + 0.3 * trail, up), (0, trail, up), (-half, 0.7 * lead + 0.3 * trail, up)]
        for up, lead, trail, half in vector(ribs)
    ]
    return loft(rings, paint, sharp=True)


def nozzle(radius: float, paint: Paint = MACHINERY, fire: Paint = PLASMA, *, sides: int = 12) -> Mesh:
    """Build a bell that opens aft from the origin, one and a half radii long, with fire in its throat."""
    bell = [(0.7, 0.2), (0.72, -0.3), (0.95, -0.9), (1, -1.5), (1, -1.5), (0.88, -1.5), (0.88, -1.5), (0.7, -1.0)]
    throat = ball((0.76, 0.76, 0.3), fire, sides=sides // 2 + 1).turned(pitch=90).moved((0, -1.08, 0))
    return (spindle(bell, paint, sides=sides) + throat).scaled(radius)


def dish(radius: float, *, sides: int = 14) -> Mesh:
    """Build a reflector that looks along Y, with its feed."""
    bowl = spindle([(0, -0.12), (0.6, 0.02), (1, 0.3), (1, 0.3), (0.6, 0.1), (0, 0)], HULL, sides=sides)
    return (bowl + spindle([(0.1, 0), (0.03, 0.6), (0.12, 0.66), (0, 0.9)], BRASS, sides=4)).scaled(radius)


def lamp(place: ArrayLike, paint: Paint, radius: float = 0.1) -> Mesh:
    return lathe([(0, -radius), (radius, 0), (0, radius)], paint, sides=4).moved(place)


def strut(start: ArrayLike, end: ArrayLike, radius: float, paint: Paint = MACHINERY) -> Mesh:
    return tube([vector(start), vector(end)], radius, paint, sides=4)


def hoop(radius: float, width: float, height: float, paint: Paint, *, sides: int = 16) -> Mesh:
    """Build a ring of square section that lies flat about the origin."""
    corners = circle(4)[[0, 1, 1, 2, 2, 3, 3, 0]] * (width, height) / np.sqrt(2) + (radius, 0)
    rings = [np.column_stack([circle(sides) * across, np.full(sides, up)]) for across, up in corners]
    return sheet(rings, paint, closed=True).only(np.repeat(np.arange(7) % 2 == 0, 2 * sides))

"""Men and vehicles share these paints and small pieces of equipment."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box, lathe, polygon, tube
from matinee.models.geometry.vectors import vector
from matinee.models.paint import Paint, Pattern

OLIVE = Paint("#555d3f", Pattern.MOTTLED, tile=3.5, gloss=0.3, livery=True)
CANVAS = Paint("#7d7558", Pattern.MOTTLED, tile=1.2, gloss=0.05)
GUNMETAL = Paint("#35373b", gloss=0.6)
RUBBER = Paint("#262729", gloss=0.1)
WOOD = Paint("#573d2b", gloss=0.35)
WHITE = Paint("#d2d0c2")
BRASS = Paint("#b48f45", gloss=0.7)
HEADLIGHT = Paint("#ffe2a8", glow=4)
TAIL_LIGHT = Paint("#ff2a18", glow=3)
DUST = "#75684f"


def block(size: ArrayLike, place: ArrayLike, paint: Paint, *, taper: ArrayLike = 1, bevel: float = 0) -> Mesh:
    return box(size, paint, taper=taper, bevel=bevel).moved(place)


def rod(start: ArrayLike, end: ArrayLike, radius: float, paint: Paint, sides: int = 4) -> Mesh:
    return tube([vector(start), vector(end)], radius, paint, sides=sides)


def barrel(profile: ArrayLike, paint: Paint, sides: int = 8) -> Mesh:
    """Turn (radius, forward) points about Y."""
    return lathe(profile, paint, sides=sides).turned(pitch=-90)


def star(radius: float) -> Mesh:
    """Build the white star, lying flat with a point forward."""
    angles = np.linspace(0, 2 * np.pi, 11)
    reach = radius * np.where(np.arange(11) % 2, 0.382, 1)
    points = np.column_stack([-np.sin(angles) * reach, np.cos(angles) * reach, np.zeros(11)])
    return polygon([np.zeros(3), *points], WHITE)


def flank_stars(radius: float, place: ArrayLike, lean: float = 0) -> Mesh:
    """Build a star on the right side, leaning in by some degrees, and its twin on the left."""
    return star(radius).turned(yaw=90, pitch=90 - lean).moved(place).paired()


def bedroll(length: float, radius: float, paint: Paint = CANVAS) -> Mesh:
    """Build a strapped roll along Y."""
    straps = [rod((0, at - 0.03, 0), (0, at + 0.03, 0), 1.08 * radius, WOOD, 6) for at in (-length / 4, length / 4)]
    return join([rod((0, -length / 2, 0), (0, length / 2, 0), radius, paint, 6), *straps])


def jerrycan(place: ArrayLike, paint: Paint = OLIVE) -> Mesh:
    return (
        box((0.4, 0.2, 0.52), paint.shaded(0.85), bevel=0.04) + block((0.22, 0.06, 0.08), (0, 0, 0.29), GUNMETAL)
    ).moved(place)


def shovel(place: ArrayLike) -> Mesh:
    return (rod((0, -0.5, 0), (0, 0.4, 0), 0.03, WOOD) + block((0.04, 0.32, 0.22), (0, 0.55, 0), GUNMETAL)).moved(place)


def aerial(foot: ArrayLike, height: float) -> Mesh:
    return tube([(0, 0, 0), (0, -0.04, height / 2), (0, -0.25, height)], [0.025, 0.012], GUNMETAL, sides=3).moved(foot)

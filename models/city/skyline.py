"""The city beyond the first ring of blocks: plain boxes, then deco towers."""

from itertools import pairwise
from math import dist
from random import Random

from ..paint import Paint, Pattern
from ..shapes import lathe
from . import glazing, roofs
from .canvas import Box
from .layout import STOREY, Block
from .parts import Faces, Parts, Span, around, inset, walls_round
from .pictures import picture

RINGS = 9
BRICKS = ("#7c4c40", "#68443c", "#846848", "#847868", "#605050", "#646c6c")
STONES = ("#887c6c", "#746c68", "#887054", "#646874", "#785848", "#908878")
FLOODLIGHTS = ("#ffc878", "#ffd8a0", "#78e0d0", "#ff9060")
FELT = Paint("#57525a", Pattern.PLATING, tile=20)
BAY = 2.4
HORIZON_TOWERS, HORIZON_DISTANCE = 150, (620.0, 1300.0)


def skyline(parts: Parts, blocks: list[Block], middle: Span) -> None:
    rng = Random(1952)
    for block in blocks:
        west, south, east, north = box = block.walls
        far = dist(middle, ((west + east) / 2, (south + north) / 2))
        if block.ring >= 3 and min(east - west, north - south) > 14 and rng.random() < 0.2:
            tower(parts, box, rng.uniform(0.2, 0.42) * min(far, 420) + 15, rng)
        elif block.ring <= 3:
            cut = south + (north - south) * rng.uniform(0.35, 0.65)
            for half in ((west, south, east, cut), (west, cut, east, north)):
                walk_up(parts, half, rng.randint(5, 4 + 3 * block.ring), rng)
        else:
            _shaft(parts.solid, box, (0, rng.randint(6, 15) * STOREY), Paint(rng.choice(BRICKS + STONES)), rng)
    for _ in range(HORIZON_TOWERS):  # so deep in the haze that only their outlines count
        place = complex(*middle) + rng.uniform(*HORIZON_DISTANCE) * 1j ** rng.uniform(0, 4)
        box, height = around(place.real, place.imag, rng.uniform(20, 42)), rng.uniform(50, 130)
        _shaft(parts.solid, box, (0, height), Paint(rng.choice(STONES)), rng)
        if rng.random() < 0.4:
            _shaft(parts.solid, inset(box, 11), (height, 1.7 * height), Paint(rng.choice(STONES)), rng)


def walk_up(parts: Parts, box: Box, storeys: int, rng: Random) -> None:
    paint, top = Paint(rng.choice(BRICKS)), storeys * STOREY
    _shaft(parts.solid, box, (0, top), paint, rng, low=True)
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    if rng.random() < 0.22:
        roofs.water_tower(parts, x, y, top)
    else:
        parts.solid.block(around(x + rng.uniform(-3, 3), y, 2.2, 1.6), (top, top + 2.8), paint, FELT)


def tower(parts: Parts, box: Box, height: float, rng: Random) -> None:
    """A base, a shaft with shoulders, and setbacks that come faster toward a floodlit crown."""
    paint, light = Paint(rng.choice(STONES)), rng.choice(FLOODLIGHTS)
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    across, along = x - box[0], y - box[1]
    levels = [round(height * share / STOREY) * STOREY for share in (0, rng.uniform(0.25, 0.4), 0.8, 0.92, 1)]
    for (foot, head), share in zip(pairwise(levels), (1, 0.72, 0.56, 0.4), strict=True):
        _shaft(parts.solid, around(x, y, across * share, along * share), (foot, head), paint, rng)
    shoulders = (levels[1], round(0.66 * height / STOREY) * STOREY)
    _shaft(parts.solid, around(x, y, across * 0.92, along * 0.45), shoulders, paint, rng)

    reach, top = 0.42 * min(across, along), levels[-1]
    crown = rng.choice(CROWNS)
    lit = lathe([(1.2 * reach, 0), (1.1 * reach, 0.9 * reach)], Paint(light, glow=0.6), sides=4, sharp=True)
    cap = lathe([(r * reach, z * reach) for r, z in crown], rng.choice((roofs.COPPER, paint)), sides=4, sharp=True)
    parts.solid.add(lit.moved((x, y, top)) + cap.moved((x, y, top + 0.9 * reach)))


# (radius, height) outlines: a pyramid, a needle and a ziggurat with a mast.
CROWNS = (
    ((1.35, 0), (0, 2.6)),
    ((1.25, 0), (0.6, 1.2), (0.22, 3.0), (0, 8.0)),
    ((1.3, 0), (0.85, 0.2), (0.8, 1.3), (0.4, 1.5), (0.35, 2.6), (0.1, 2.8), (0.04, 5.5)),
)


def _shaft(faces: Faces, box: Box, up: Span, paint: Paint, rng: Random, *, low: bool = False) -> None:
    drawing, cells = (glazing.wall, glazing.WALL_BAYS) if low else (glazing.tower, glazing.TOWER_BAYS)
    windows = picture(drawing, rng.randrange(2))
    for wall in walls_round(box):
        left, foot = rng.randrange(cells), rng.randrange(cells)
        right, head = left + max(1, round(wall.width / BAY)), foot + (up[1] - up[0]) / STOREY
        faces.quad(
            wall.upright((0, wall.width), up), paint, windows, (left / cells, foot / cells, right / cells, head / cells)
        )
    faces.flat(box, up[1], FELT)

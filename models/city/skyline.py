"""The city beyond the first ring of blocks: plain boxes, then deco towers."""

from functools import cache
from itertools import pairwise
from math import dist
from random import Random

from ..mesh import Mesh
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
FLOODLIGHTS = ("#ffc878", "#ffd8a0", "#88c8b8", "#ff9060")
FELT = Paint("#57525a", Pattern.PLATING, tile=20)
BAY = 2.4
LAST_BLOCK, HORIZON_TOWERS = 420.0, 130
ROAMING = 170.0  # no camera strays further from the board's middle, so walls that face away beyond it are left out


def skyline(blocks: list[Block], middle: Span) -> Mesh:
    parts, rng = Parts(), Random(1952)
    for block in blocks:
        west, south, east, north = box = block.walls
        far = dist(middle, ((west + east) / 2, (south + north) / 2))
        if far > LAST_BLOCK:
            continue
        if block.ring >= 3 and min(east - west, north - south) > 14 and rng.random() < 0.2:
            tower(parts, box, rng.uniform(0.2, 0.42) * far + 15, rng)
        elif block.ring <= 3:
            cut = south + (north - south) * rng.uniform(0.35, 0.65)
            for half in ((west, south, east, cut), (west, cut, east, north)):
                walk_up(parts, half, rng.randint(5, 4 + 3 * block.ring), rng)
        else:
            _shaft(parts.solid, box, (0, rng.randint(6, 15) * STOREY), Paint(rng.choice(BRICKS + STONES)), rng)
    for _ in range(HORIZON_TOWERS):  # so deep in the haze that only their outlines count
        place = complex(*middle) + rng.uniform(LAST_BLOCK + 60, 1200) * 1j ** rng.uniform(0, 4)
        box, height = around(place.real, place.imag, rng.uniform(20, 42)), rng.uniform(40, 110)
        _shaft(parts.solid, box, (0, height), Paint(rng.choice(STONES)), rng)
        if rng.random() < 0.4:
            _shaft(parts.solid, inset(box, 11), (height, 1.7 * height), Paint(rng.choice(STONES)), rng)

    mesh = parts.solid.mesh()
    corners = mesh.triangles[:, 0]
    behind = ((mesh.points[corners] - (*middle, 0)) * mesh.normals[corners])[:, :2].sum(axis=1)
    return mesh.only(behind < ROAMING)


def walk_up(parts: Parts, box: Box, storeys: int, rng: Random) -> None:
    paint, top = Paint(rng.choice(BRICKS)), storeys * STOREY
    _shaft(parts.solid, box, (0, top), paint, rng, low=True)
    x, y = (box[0] + box[2]) / 2 + rng.uniform(-3, 3), (box[1] + box[3]) / 2
    if rng.random() < 0.2:
        parts.solid.add(_distant_tank().moved((x, y, top)))
    elif rng.random() < 0.4:
        parts.solid.block(around(x, y, 2.2, 1.6), (top, top + 2.8), paint, FELT)


@cache
def _distant_tank() -> Mesh:
    return lathe([(1.0, 0), (1.8, 2.0), (1.7, 5.0), (0, 6.4)], Paint("#5c4434"), sides=5)


def tower(parts: Parts, box: Box, height: float, rng: Random) -> None:
    """A base, a shaft with shoulders, and setbacks that come faster toward a floodlit crown."""
    paint, light = Paint(rng.choice(STONES)), rng.choice(FLOODLIGHTS)
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    across, along = x - box[0], y - box[1]
    levels = [round(height * share / STOREY) * STOREY for share in (0, rng.uniform(0.25, 0.4), 0.8, 0.92, 1)]
    for (foot, head), share in zip(pairwise(levels), (1, 0.76, 0.6, 0.45), strict=True):
        _shaft(parts.solid, around(x, y, across * share, along * share), (foot, head), paint, rng)
    shoulders = (levels[1], round(0.66 * height / STOREY) * STOREY)
    _shaft(parts.solid, around(x, y, across * 0.92, along * 0.45), shoulders, paint, rng)

    reach, top = 0.34 * min(across, along), levels[-1]
    for wall in walls_round(around(x, y, reach)):
        belfry = wall.upright((0, wall.width), (top, top + 1.4 * reach))
        parts.solid.quad(belfry, Paint(light, glow=0.9), picture(glazing.arcade))
    outline = [(radius * reach, z * reach) for radius, z in rng.choice(CROWNS)]
    cap = lathe(outline, rng.choice((roofs.COPPER.shaded(0.8), paint)), sides=4, sharp=True)
    parts.solid.add(cap.moved((x, y, top + 1.4 * reach)))


# (radius, height) outlines: a pyramid, a needle and a ziggurat with a mast.
CROWNS = (
    ((1.5, 0), (0, 2.4)),
    ((1.5, 0), (0.6, 1.2), (0.22, 3.0), (0, 8.0)),
    ((1.5, 0), (0.9, 0.2), (0.8, 1.4), (0.14, 1.7), (0, 6.0)),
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

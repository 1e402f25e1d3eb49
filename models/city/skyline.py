"""This module builds the city beyond the first ring of blocks: plain boxes, then deco towers."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import lathe
from matinee.models.paint import Paint, Pattern

from . import roofs, window_textures
from .canvas import Box
from .layout import MOUTH, PITCH, STOREY, WATER_LEVEL, blocks, extent
from .parts import IRON, Faces, Parts
from .pictures import picture
from .walls import Span, around, inset, walls_round

RINGS = 9
BRICKS = ("#7c4c40", "#68443c", "#846848", "#847868", "#605050", "#646c6c")
STONES = ("#887c6c", "#746c68", "#887054", "#646874", "#785848", "#908878")
FLOODLIGHTS = ("#ffc878", "#ffd8a0", "#88c8b8", "#ff9060")
FELT = Paint("#57525a", Pattern.PLATING, tile=20)
BAY = 2.4
LAST_BLOCK = 380.0  # No block stands farther than this from the board's north and south edges.
HORIZON_TOWERS = 60
FAR_SHORE = 950.0
FAR_SHORE_BUILDINGS = 110
ROAMING = 130.0  # No camera goes farther north or south of the board, so walls that face away beyond it are left out.


def skyline(rows: Sequence[str], taken: Sequence[Box]) -> Mesh:
    """Build on every block beyond the first ring, except where something else has `taken` the ground."""
    parts, rng, (width, depth) = Parts(), Random(1952), extent(rows)
    for block in blocks(rows, RINGS):
        west, south, east, north = box = block.walls
        far = max(south, -depth - north)
        if block.ring == 1 or far > LAST_BLOCK or any(_overlap(box, other) for other in taken):
            continue
        if far > 2 * PITCH and min(east - west, north - south) > 14 and rng.random() < 0.3:
            tower(parts, box, rng.uniform(0.12, 0.3) * far + 36, rng)
        elif far < 3 * PITCH:
            cut = west + (east - west) * rng.uniform(0.35, 0.65)
            for half in ((west, south, cut, north), (cut, south, east, north)):
                walk_up(parts, half, rng.randint(5, 9 if far < 2 * PITCH else 13), rng)
        else:
            shaft(parts.solid, box, (0, rng.randint(8, 18) * STOREY), Paint(rng.choice(BRICKS + STONES)), rng)
    _horizon(parts.solid, width, depth, rng)

    mesh = parts.solid.mesh()
    corners = mesh.triangles[:, 0]
    behind = (mesh.points[corners, 1] + depth / 2) * mesh.normals[corners, 1]
    return mesh.only(behind < depth / 2 + ROAMING)


def _overlap(first: Box, second: Box) -> bool:
    return first[0] < second[2] and second[0] < first[2] and first[1] < second[3] and second[1] < first[3]


def _horizon(faces: Faces, width: float, depth: float, rng: Random) -> None:
    """Build the ends of the island and the far shores. They are so deep in the haze that only their outlines count."""
    for number in range(HORIZON_TOWERS):
        y = (depth / 2 + rng.uniform(LAST_BLOCK + 60, 900)) * (-1) ** number - depth / 2
        box, height = around(rng.uniform(42 - MOUTH, width + MOUTH - 42), y, rng.uniform(20, 42)), rng.uniform(25, 80)
        shaft(faces, box, (0, height), Paint(rng.choice(STONES)), rng)
        if rng.random() < 0.4:
            shaft(faces, inset(box, 11), (height, 1.7 * height), Paint(rng.choice(STONES)), rng)
    for number in range(FAR_SHORE_BUILDINGS):
        x = (width / 2 + FAR_SHORE + rng.uniform(0, 150)) * (-1) ** number + width / 2
        box = around(x, (number / FAR_SHORE_BUILDINGS - 0.5) * 3400, 30, rng.uniform(25, 60))
        shaft(faces, box, (WATER_LEVEL, 9 + 45 * rng.random() ** 4), Paint(rng.choice(BRICKS)), rng)


def walk_up(parts: Parts, box: Box, storeys: int, rng: Random) -> None:
    paint, top = Paint(rng.choice(BRICKS)), storeys * STOREY
    shaft(parts.solid, box, (0, top), paint, rng, low=True)
    x, y = (box[0] + box[2]) / 2 + rng.uniform(-3, 3), (box[1] + box[3]) / 2
    if rng.random() < 0.45:
        parts.solid.add(_distant_tank().moved((x, y, top)))
    elif rng.random() < 0.4:
        parts.solid.block(around(x, y, 2.2, 1.6), (top, top + 2.8), paint, FELT)


@cache
def _distant_tank() -> Mesh:
    """Build a water tank on three legs."""
    leg = lathe([(0.25, 0), (0.25, 2.4)], IRON, sides=3).moved((0, 1.3, 0))
    barrel = lathe([(1.8, 2.4), (1.7, 5.6), (0, 7.0)], Paint("#5c4434"), sides=6)
    return join([barrel, *(leg.turned(yaw) for yaw in (0, 120, 240))])


def tower(parts: Parts, box: Box, height: float, rng: Random) -> None:
    """Build a base, a shaft with shoulders, and setbacks that come faster toward a floodlit crown."""
    paint, light = Paint(rng.choice(STONES)), rng.choice(FLOODLIGHTS)
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    across, along = x - box[0], y - box[1]
    levels = [round(height * share / STOREY) * STOREY for share in (0, rng.uniform(0.25, 0.4), 0.8, 0.92, 1)]
    for (foot, head), share in zip(pairwise(levels), (1, 0.76, 0.6, 0.45), strict=True):
        shaft(parts.solid, around(x, y, across * share, along * share), (foot, head), paint, rng)
    shoulders = (levels[1], round(0.66 * height / STOREY) * STOREY)
    shaft(parts.solid, around(x, y, across * 0.92, along * 0.45), shoulders, paint, rng)

    reach, top = 0.34 * min(across, along), levels[-1]
    if rng.random() < 0.5:  # The rest have flat tops, so that the crowns stand out.
        parts.solid.add(_distant_tank().moved((x, y, top)))
        return
    for wall in walls_round(around(x, y, reach)):
        belfry = wall.upright((0, wall.width), (top, top + 1.4 * reach))
        parts.solid.quad(belfry, Paint(light, glow=0.9), picture(window_textures.arcade))
    outline = [(radius * reach, z * reach) for radius, z in rng.choice(CROWNS)]
    cap = lathe(outline, rng.choice((roofs.COPPER.shaded(0.8), paint)), sides=4, sharp=True)
    parts.solid.add(cap.moved((x, y, top + 1.4 * reach)))


# These (radius, height) outlines are a pyramid, a needle and a ziggurat with a mast.
CROWNS = (
    ((1.5, 0), (0, 2.4)),
    ((1.5, 0), (0.6, 1.2), (0.22, 3.0), (0, 8.0)),
    ((1.5, 0), (0.9, 0.2), (0.8, 1.4), (0.14, 1.7), (0, 6.0)),
)


def shaft(faces: Faces, box: Box, up: Span, paint: Paint, rng: Random, *, low: bool = False) -> None:
    drawing, cells = (
        (window_textures.wall, window_textures.WALL_BAYS)
        if low
        else (window_textures.tower, window_textures.TOWER_BAYS)
    )
    windows = picture(drawing, rng.randrange(2))
    for wall in walls_round(box):
        left, foot = rng.randrange(cells), rng.randrange(cells)
        right, head = left + max(1, round(wall.width / BAY)), foot + (up[1] - up[0]) / STOREY
        faces.quad(
            wall.upright((0, wall.width), up), paint, windows, (left / cells, foot / cells, right / cells, head / cells)
        )
    faces.flat(box, up[1], FELT)

"""This module builds a fallen building. Figures walk over it, so only the stumps of its walls stand high."""

from collections.abc import Sequence
from random import Random

import numpy as np

from matinee.models.geometry.mesh import COLOR, Mesh, join
from matinee.models.geometry.shapes import box, sheet
from matinee.models.geometry.vectors import smoothstep, spin
from matinee.models.paint import Paint, Pattern

from .buildings import PARTY_WALL, sides
from .canvas import Box
from .layout import SQUARE, Lot
from .parts import Faces, Parts
from .walls import Wall, divided, inset

DEBRIS = Paint("#6c5c54", Pattern.ASPHALT, tile=3, gloss=0)
GIRDER = Paint("#4c2c24")
CONCRETE = Paint("#847c74", Pattern.MOTTLED, tile=3)
HEAP_HEIGHT = 0.7
STUMP_HEIGHT = 2.4
STUMP_WIDTH = 0.45
CHUNKS_A_SQUARE = 4


def ruin(parts: Parts, lots: Sequence[Lot], masonry: Sequence[Paint]) -> None:
    for lot, paint in zip(lots, masonry, strict=True):
        heap(parts, inset((lot.west, lot.south, lot.east, lot.north), -lot.reach), paint, lot.seed)
        for wall, on_street in sides(lot, lots):
            if on_street:
                stump(parts.solid, wall, paint, Random(lot.seed))


def heap(parts: Parts, area: Box, masonry: Paint = PARTY_WALL, seed: int = 0) -> None:
    """The heap is lowest in the middle of each square, where a figure stands."""
    west, south, east, north = area
    rng = np.random.default_rng(seed)
    xs, ys = (np.linspace(a, b, max(4, round((b - a) / 1.5))) for a, b in ((west, east), (south, north)))
    x, y = np.meshgrid(xs, ys)
    from_edge = np.minimum(np.minimum(x - west, east - x), np.minimum(y - south, north - y))
    from_figure = np.hypot(x % SQUARE - SQUARE / 2, y % SQUARE - SQUARE / 2)
    piled = 0.14 + (HEAP_HEIGHT - 0.14) * smoothstep(from_figure, 0.6, 2.4) * rng.uniform(0.25, 1, x.shape)
    mound = sheet(np.stack([x, y, np.where(from_edge > 0, piled, -0.05)], axis=-1), DEBRIS)
    mound = mound.stained(masonry.color, rng.uniform(-0.5, 0.5, x.size)).stained(
        "#201c1c", rng.uniform(-1, 0.8, x.size)
    )
    parts.solid.add(mound.faceted())

    count = round(CHUNKS_A_SQUARE * (east - west) * (north - south) / SQUARE**2)
    kinds = (((0.8, 0.55, 0.35), masonry, 1.0), ((0.7, 0.45, 0.25), CONCRETE, 0.5), ((2.6, 0.16, 0.2), GIRDER, 0.15))
    for size, paint, share in kinds:
        parts.solid.add(_strewn(box(size, paint, taper=0.8), inset(area, 0.7), max(1, round(count * share)), rng))


def _strewn(chunk: Mesh, area: Box, count: int, rng: np.random.Generator) -> Mesh:
    chunk = chunk.only(chunk.normals[chunk.triangles[:, 0], 2] > -0.9)
    turns = spin((0, 0, 1), rng.uniform(0, 6.3, count)) @ spin(rng.normal(size=(count, 3)), rng.uniform(0, 0.45, count))
    places = np.column_stack([rng.uniform(area[:2], area[2:], (count, 2)), rng.uniform(0.15, 0.4, count)])
    points = chunk.points @ turns.transpose(0, 2, 1) * rng.uniform(0.45, 1.25, (count, 1, 1)) + places[:, None]
    copies = join([chunk] * count).warped(points.reshape(-1, 3))
    return copies.changed(
        COLOR, copies.vertices[:, COLOR] * rng.uniform(0.5, 1.1, (count, 1)).repeat(len(chunk.points), 0)
    )


def stump(faces: Faces, wall: Wall, paint: Paint, rng: Random) -> None:
    """A wall is broken off in steps, highest at the corners, with gaps to walk through."""
    for left, right in divided(0.01, wall.width - 0.01, 0.9):
        cornerness = abs((left + right) / wall.width - 1)
        height = STUMP_HEIGHT * cornerness**3 * rng.uniform(0.4, 1.2) + rng.uniform(0, 0.6)
        if height > 0.6:
            (x0, y0, _), (x1, y1, _) = wall.at(left, 0, 0), wall.at(right, -STUMP_WIDTH, 0)
            faces.block((min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)), (0, height), paint, CONCRETE)

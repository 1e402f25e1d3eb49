"""This module builds parks: lawn, crossing paths, benches and trees."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from matinee.models.geometry.mesh import COLOR, Mesh
from matinee.models.geometry.vectors import Array
from matinee.models.paint import Paint, Pattern

from . import cutout_textures
from .fixtures import Kind
from .furniture import tree
from .grid import rectangles, thirds
from .layout import SQUARE, bands, marked
from .parts import IRON, Faces, Parts
from .pictures import picture
from .streets import cover_cells, frontages
from .walls import Wall, divided, walls_round

LAWN = Paint("#4e7c34", Pattern.MOTTLED, tile=5, gloss=0)
GRAVEL = Paint("#b49c78", Pattern.ASPHALT, tile=5, gloss=0)
PATH_WIDTH = 2.0
PATH_HEIGHT = 0.02


def floor(mask: Array, paint: Paint, mottle: float = 0.0) -> Mesh:
    """Build level ground over these squares, lighter and darker in patches."""
    ys, xs = (bands(count, SQUARE / 3) for count in mask.shape)
    mesh = cover_cells(xs, ys, thirds(mask), 0, paint)
    patches = np.random.default_rng(0).uniform(1 - mottle, 1 + mottle, (len(mesh.points), 1))
    return mesh.changed(COLOR, mesh.vertices[:, COLOR] * patches)


def parks(ground: Parts, props: Parts, rows: Sequence[str]) -> None:
    mask, rng = marked(rows, "p"), Random(3)
    ground.solid.add(floor(mask, LAWN, mottle=0.22))
    for left, top, right, bottom in rectangles(mask):
        if min(right - left, bottom - top) >= 3:
            south, east, *_ = walls_round((left * SQUARE, -bottom * SQUARE, right * SQUARE, -top * SQUARE))
            for layer, (edge, across) in enumerate(((south, east), (east, south)), start=1):
                middle = edge.part(0, edge.width, -SQUARE * (across.width // (2 * SQUARE)))
                path(ground, props, middle, layer * PATH_HEIGHT)
    for wall in frontages(rows, "p"):
        for corner in range(1, round(wall.width / SQUARE), 4):
            place = wall.at(corner * SQUARE, -1.3 if corner > 1 else -SQUARE, 0)
            variant, yaw = rng.randrange(5), rng.uniform(0, 360)
            props.prop(Kind.TREE, tree(variant).scaled(rng.uniform(0.9, 1.2)), place, yaw)
            ground.lace.decal(*place[:2], (4, 4), 0, Paint("#1c3018"), picture(cutout_textures.stain), z=0.06)


def path(ground: Parts, props: Parts, middle: Wall, z: float) -> None:
    half = PATH_WIDTH / 2
    for along in divided(0, middle.width, 2):
        ground.solid.quad(middle.slope(along, (half, z), (-half, z)), GRAVEL)
    for side in (middle, middle.back):
        props.prop(Kind.CLUTTER, bench(), side.at(SQUARE, -half - 0.3, 0), side.yaw)


@cache
def bench() -> Mesh:
    """Build a bench that faces right."""
    faces, slats = Faces(), Paint("#7c5430")
    faces.block((-0.25, -0.9, 0.25, 0.9), (0.4, 0.47), slats)
    faces.block((-0.3, -0.9, -0.25, 0.9), (0.58, 0.9), slats)
    for y in (-0.8, 0.8):
        faces.block((-0.34, y - 0.04, 0.2, y + 0.04), (0, 0.62), IRON)
    return faces.mesh()

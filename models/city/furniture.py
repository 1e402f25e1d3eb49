"""This module builds what stands along the kerbs, and the cordon round the board, all at the edges of squares."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, box, lathe, tube
from matinee.models.paint import Paint

from . import window_textures
from .fixtures import Kind, Lamp
from .layout import PLOTS, SQUARE, blocks, marked
from .parts import AS_PAINTED, Faces, Parts, ledge, pictured
from .pictures import leaves, picture, stripes
from .streets import KERB_HEIGHT, KERB_OUT, frontages
from .traffic import abandoned_car
from .walls import Wall, around, divided, inset, walls_round
from .waterways import is_water

LAMP_IRON = Paint("#24382f", gloss=0.4)
GLOBE = Paint("#ffd08c", glow=4.0)
LAMP_HEIGHT = 5.0
LAMP_REACH = 0.95
FOLIAGE = ("#4c7034", "#688034", "#a88030", "#a05c2c", "#406438")


def kerbside(parts: Parts, rows: Sequence[str]) -> None:
    rng = Random(len(rows[0]))
    for wall in frontages(rows, "#p"):
        for corner in range(1, round(wall.width / SQUARE)):
            along = corner * SQUARE
            place = wall.at(along, KERB_OUT - 0.4, KERB_HEIGHT)
            if is_water(rows, *place[:2]) or is_water(rows, *wall.at(along - 1, 1, 0)[:2]):
                continue
            if corner % 3 == 1:
                street_lamp(parts, wall, along)
            elif corner % 3 == 2 and rng.random() < 0.8:  # The third corner is left for a car.
                model = rng.choice((hydrant, hydrant, hydrant, mailbox, ash_can, newsstand))
                parts.prop(Kind.HYDRANT if model is hydrant else Kind.CLUTTER, model(), place, wall.yaw)


def cordon(parts: Parts, rows: Sequence[str]) -> None:
    """Build sawhorses just off the board, the traffic that they stopped, and lamps across the street."""
    rng, plots = Random(len(rows)), marked(rows, PLOTS)
    edges = (plots[-1], plots[0, ::-1])  # The other two are quays, where monsters come ashore.
    board = (0, -len(rows) * SQUARE, len(rows[0]) * SQUARE, 0)
    for wall, edge in zip(walls_round(board)[::2], edges, strict=True):
        for square in np.flatnonzero(~edge):
            along = (square + 0.5) * SQUARE
            if any(is_water(rows, *wall.at(along + aside, 1.0, 0)[:2]) for aside in (-SQUARE, 0, SQUARE)):
                continue
            if square % 2:
                parts.prop(Kind.CLUTTER, sawhorse(), wall.at(along, 1.0, 0), wall.yaw + rng.uniform(-14, 14))
            elif square % 6 == 0 and rng.random() < 0.3:
                abandoned_car(parts, wall.at(along, rng.uniform(5, 8), 0), wall.yaw + rng.uniform(-50, 50), rng)
    for block in blocks(rows, 1):
        for wall in walls_round(inset(block.walls, -1.5)):
            x, y, _ = wall.at(wall.width / 2, 4 * SQUARE, 0)
            if board[0] < x < board[2] and board[1] < y < board[3]:
                for stretch in divided(0, wall.width, 24):
                    street_lamp(parts, wall, sum(stretch) / 2)


def street_lamp(parts: Parts, wall: Wall, along: float) -> None:
    out = KERB_OUT - 0.4
    globe = Lamp(wall.at(along, out + LAMP_REACH, LAMP_HEIGHT - 0.45), 9.0, "#ffb460", 4.2)
    parts.prop(Kind.POST, _crook(), wall.at(along, out, 0), wall.yaw, globe)


@cache
def _crook() -> Mesh:
    """Build a post that curls over to the right, with a globe hanging from it."""
    post = lathe([(0.24, 0), (0.09, 1.1), (0.06, LAMP_HEIGHT - 0.2)], LAMP_IRON, sides=4)
    curl = [
        (0, 0, -0.25),
        (0.12, 0, 0.3),
        (LAMP_REACH / 2, 0, 0.52),
        (LAMP_REACH - 0.1, 0, 0.35),
        (LAMP_REACH, 0, -0.1),
    ]
    shade = lathe([(0.3, -0.28), (0, 0)], LAMP_IRON, sides=5)
    globe = lathe([(0, -0.75), (0.21, -0.52), (0.17, -0.28)], GLOBE, sides=5)
    head = tube(curl, 0.06, LAMP_IRON, rings=4, sides=3) + (shade + globe).moved((LAMP_REACH, 0, 0))
    return post + head.moved((0, 0, LAMP_HEIGHT))


@cache
def hydrant() -> Mesh:
    red = Paint("#c42c20", gloss=0.5)
    body = lathe([(0.15, 0), (0.14, 0.55), (0.19, 0.6), (0, 0.82)], red, sides=5)
    return body + box((0.12, 0.46, 0.12), red).moved((0, 0, 0.45))


@cache
def mailbox() -> Mesh:
    faces, blue = Faces(), Paint("#28448c", gloss=0.4)
    faces.block(around(0, 0, 0.28), (0.15, 0.95), blue)
    faces.block(around(0, 0, 0.2), (0, 0.15), LAMP_IRON)
    return faces.mesh() + box((0.56, 0.56, 0.25), Paint("#b82c24"), taper=(0.45, 1)).moved((0, 0, 1.07))


@cache
def ash_can() -> Mesh:
    return lathe([(0.25, 0), (0.31, 0.8), (0, 0.92)], Paint("#6c7070", gloss=0.4), sides=6)


@cache
def newsstand() -> Mesh:
    faces, green, booth = Faces(), Paint("#24523c"), (-0.55, -0.85, 0.2, 0.85)
    faces.block(booth, (0, 2.0), green)
    front = walls_round(booth)[1]
    faces.quad(front.upright((0.05, 1.65), (0.3, 1.95), 0.03), green, picture(window_textures.display))
    ledge(faces, front.part(0, front.width, -0.8), (-0.1, 1.8), (2.0, 2.1), 1.2, green.shaded(0.8))
    return faces.mesh()


@cache
def sawhorse() -> Mesh:
    faces, plank, wood = Faces(), Wall(0, -1.3, (0, 1), 2.6), Paint("#c8c0a8")
    for side in (plank, plank.back):
        faces.quad(side.upright((0, 2.6), (0.8, 1.1), 0.03), AS_PAINTED, picture(stripes), (0, 0, 4, 1))
        for along in ((0.2, 0.34), (2.26, 2.4)):
            faces.quad(side.slope(along, (0.4, 0), (0.05, 1.0)), wood)
            faces.quad(side.slope(along, (0.05, 1.0), (0.4, 0)), wood)
    faces.flat(around(0, 0, 0.03, 1.3), 1.1, wood)
    return faces.mesh()


@cache
def tree(variant: int) -> Mesh:
    """Build a tall bare trunk, so that figures are seen beneath it, and clumps of leaves."""
    rng, paint = np.random.default_rng(variant), Paint(FOLIAGE[variant % len(FOLIAGE)], gloss=0)
    trunk = tube([(0, 0, 0), (0.1, 0, 2), (0, 0.1, 4.2)], (0.26, 0.15, 0.1), Paint("#4c3828"), rings=3, sides=4)
    places = [(0, 0, 5.5), *((0.95 * np.cos(a), 0.95 * np.sin(a), rng.uniform(3.9, 4.8)) for a in np.arange(5) * 1.257)]
    clumps = join(ball(rng.uniform(0.9, 1.25), paint, sides=6).turned(*rng.uniform(0, 90, 2)).moved(p) for p in places)
    clumps = clumps.only(np.linalg.norm(clumps.points[clumps.triangles].mean(axis=1) - (0, 0, 4.6), axis=1) > 0.85)
    x, y, z = clumps.points.T
    clumps = clumps.stained("#14240c", (5.0 - z) / 2.6)
    return trunk + pictured(clumps, picture(leaves), (x + 0.6 * y) / 3.4, (z + 0.6 * y) / 3.4)

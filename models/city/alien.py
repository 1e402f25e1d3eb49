"""This module builds the alien garden and the shrine. Tall things keep to the corners of squares."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from matinee.models.geometry.mesh import GLOW, Mesh, join
from matinee.models.geometry.shapes import box, circle, lathe, tube
from matinee.models.geometry.vectors import Array, smoothstep
from matinee.models.paint import Paint, Pattern

from . import cutout_textures
from .buildings import PARTY_WALL
from .fixtures import Kind, Lamp, Point
from .grid import groups
from .layout import SQUARE, centre, marked
from .park import floor
from .parts import Parts, pictured
from .pictures import flagstone, picture
from .rubble import stump
from .streets import SIDEWALK, frontages
from .walls import around, walls_round

LOAM = Paint("#40284c", Pattern.ASPHALT, tile=7, gloss=0.3)
SPORES = ("#38f0c8", "#ff48c0", "#a8f038")
CAPS = ("#1c6c78", "#8c2470", "#54307c")
BASALT = Paint("#3c4458", Pattern.PLATING, tile=13, gloss=0.4)
AURA = "#30e0ff"
HOLY = "#b060ff"
OBELISK_HEIGHT = 5.5


def _corners(mask: Array) -> list[Point]:
    """Find where four of these squares meet."""
    inner = mask[1:, 1:] & mask[:-1, 1:] & mask[1:, :-1] & mask[:-1, :-1]
    return [((x + 1) * SQUARE, -(y + 1) * SQUARE, 0) for y, x in np.argwhere(inner)]


def garden(ground: Parts, props: Parts, rows: Sequence[str]) -> None:
    mask, rng = marked(rows, "g"), Random(5)
    ground.solid.add(floor(mask, LOAM, mottle=0.4))
    for wall in frontages(rows, "g"):  # These are the walls of the building that stood here.
        stump(props.solid, wall.part(1, wall.width - 1, -1), PARTY_WALL, rng)
    mushrooms, tendrils = [mushroom(*colors) for colors in zip(CAPS, SPORES, strict=True)], [tendril(c) for c in SPORES]
    rim = [
        wall.at(along, -1.2, 0) for wall in frontages(rows, "g") for along in np.arange(SQUARE, wall.width, 2 * SQUARE)
    ]
    for x, y, _ in rim + [corner for corner in _corners(mask) if rng.random() < 0.55]:
        kind = rng.randrange(len(SPORES))
        size = rng.uniform(0.85, 1.35) if (x, y, 0) in rim else rng.uniform(0.35, 0.7)
        if rng.random() < 0.65:
            cluster = join([mushrooms[kind], mushrooms[kind].scaled(0.36).turned(130, 14).moved((0.7, 0.3, 0))])
        else:
            cluster = join(tendrils[kind].scaled(0.7 + 0.25 * arm).turned(125 * arm) for arm in range(3))
        glow = Lamp((x + 0.6, y - 0.6, 2.0 * size), 4 + 3 * size, SPORES[kind], 2.0)
        props.prop(Kind.TREE, cluster.scaled(size), (x, y, 0), rng.uniform(0, 360), glow)
        ground.lace.decal(
            x, y, (6.5, 6.5), rng.uniform(0, 360), Paint(SPORES[kind], glow=0.9), picture(cutout_textures.veins)
        )


def mushroom(cap: str, spores: str) -> Mesh:
    """Build a leaning stalk, luminous gills, and a dark cap with a glowing rim and spots."""
    height, lean, light = 3.3, 0.35, Paint(spores, glow=1.7)
    stalk = tube(
        [(0, 0, 0), (-0.1, 0, 1.6), (lean, 0, height)],
        (0.4, 0.2, 0.17, 0.24),
        Paint("#70688c", glow=0.1),
        sides=5,
        rings=4,
    )
    gills = lathe([(0.2, -0.25), (1.4, -0.1), (1.45, 0.04)], light, sides=10)
    dome = lathe([(1.47, 0.04), (1.1, 0.55), (0.5, 0.88), (0, 0.95)], Paint(cap, gloss=0.7, glow=0.35), sides=10)
    spot = lathe([(0.17, 0), (0, 0.1)], light, sides=4).turned(roll=35).moved((0.88, 0, 0.68))
    head = join([gills, dome, *(spot.turned(72 * place + 18) for place in range(5))])
    return stalk + head.turned(roll=12).moved((lean, 0, height))


def tendril(spores: str) -> Mesh:
    """Build a fiddlehead that brightens toward its curl."""
    curl = [(0.15, 0, 0), (0.45, 0.1, 1.0), (0.25, 0, 2.0), (0.6, 0, 2.8), (1.1, 0, 2.6), (0.85, 0, 2.2)]
    stem = tube(curl, (0.24, 0.14, 0.1, 0.03), Paint("#40205c", gloss=0.6), rings=9, sides=4)
    ripeness = smoothstep(stem.points[:, 2], 1.0, 2.8)
    return stem.stained(spores, ripeness).changed(GLOW, 1.8 * ripeness)


def shrine(ground: Parts, props: Parts, rows: Sequence[str]) -> None:
    slabs = floor(marked(rows, "so"), BASALT, mottle=0.15)
    ground.solid.add(pictured(slabs, picture(flagstone), *(slabs.points[:, :2].T / SQUARE)))
    for group in groups(marked(rows, "o")):
        squares = np.argwhere(group)
        down, across = np.ptp(squares, axis=0) + 1
        whole = down == across and group.sum() == down * across  # A square of squares shares one circle.
        for y, x in [squares.mean(axis=0)] if whole else squares:
            sacred_circle(ground, centre(x, y), SQUARE * (across if whole else 1))
    for wall in frontages(rows, "so"):
        if wall.width >= 3 * SQUARE:
            glow = Lamp(wall.at(2.5, -2.5, 3), 9, HOLY, 3.0)
            props.prop(Kind.STONE, horn(), wall.at(1.0, -1.0, 0), wall.yaw + 45, glow)
        for along in np.arange(2 * SQUARE, wall.width - SQUARE, 2 * SQUARE):
            with props.fixture(Kind.STONE, place := wall.at(along, -1.2, 0), 0, (0.6, 0.6, OBELISK_HEIGHT / 2)):
                obelisk(props, *place[:2], OBELISK_HEIGHT)


def sacred_circle(ground: Parts, middle: Array, width: float) -> None:
    x, y, _ = middle
    ground.lace.decal(x, y, (width, width), 0, Paint(HOLY, glow=4.5), picture(cutout_textures.sigil))
    ground.lamps.append(Lamp((x, y, 2.0), 3 + width, HOLY, 3.0))
    rim = circle(16) * 0.46 * width + (x, y)
    for (x0, y0), (x1, y1) in zip(rim, np.roll(rim, 1, axis=0), strict=True):  # This is a low curtain of light.
        curtain = [(x0, y0, 0), (x1, y1, 0), (x1, y1, 1.6), (x0, y0, 1.6)]
        ground.lace.quad(curtain, Paint(HOLY, glow=0.9), picture(cutout_textures.halo), (0.5, 0.6, 0.5, 1))


@cache
def horn() -> Mesh:
    """Build one of the claws that broke up through the street and curve over the floor, with a vein of light."""
    curve = np.array([(0, 0, -0.3), (0, -0.9, 3.0), (0, -0.5, 6.5), (0, 1.6, 9.5)])
    claw = tube(curve, (1.0, 0.7, 0.5, 0.3, 0), BASALT, rings=8, sides=4, sharp=True)
    vein = tube(
        curve + np.outer((1.0, 0.5, 0.36, 0), (0, 0.9, 0)),
        (0.2, 0.14, 0.1, 0.03),
        Paint(HOLY, glow=3.0),
        rings=8,
        sides=3,
    )
    slab = box((1.3, 0.3, 1.8), SIDEWALK, taper=0.6).turned(pitch=-35).moved((0, 1.1, 0.3))
    return join([claw, vein, *(slab.turned(yaw) for yaw in (70, 150, 215, 290))])


def obelisk(parts: Parts, x: float, y: float, height: float) -> None:
    """Build a slim stone written over in light, with a crystal hanging above its point."""
    half, diagonal = 0.42, 2**0.5
    outline = [(1.9 * half, 0), (half, 0.9), (half, height - 1.2), (0, height)]
    stone = lathe([(radius * diagonal, z) for radius, z in outline], BASALT, sides=4, sharp=True)
    crystal = lathe([(0, 0.3), (0.32, 0.85), (0, 1.6)], Paint(AURA, glow=2.6), sides=4, sharp=True)
    parts.solid.add((stone + crystal.moved((0, 0, height))).moved((x, y, 0)))
    for wall in walls_round(around(x, y, half)):
        writing = wall.upright((0, wall.width), (1.1, height - 1.4), 0.04)
        parts.lace.quad(writing, Paint(AURA, glow=2.6), picture(cutout_textures.glyph), (0, 0, 1, round(height / 4)))
    parts.lamps.append(Lamp((x, y, 2.5), 7, AURA, 2.0))

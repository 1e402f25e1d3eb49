"""This module builds roofs and what stands on them."""

from functools import cache
from random import Random

import numpy as np

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import circle, lathe, sheet
from matinee.models.paint import Paint, Pattern

from . import cutout_textures, signs, window_textures
from .canvas import Box
from .layout import CLUTTER_HEIGHT, CROWN_HEIGHT, CROWN_REACH, PARAPET, Lot, Style
from .parts import IRON, Parts, pictured
from .pictures import picture, staves
from .walls import around, inset, walls_round

FELTS = ("#58565c", "#68605a", "#7c7c80", "#6c5048", "#505c58")
CHIMNEY = Paint("#7a4030", Pattern.BRICK, tile=2.4)
COPPER = Paint("#4f9480", gloss=0.4)
TIN = Paint("#8c9094", gloss=0.4)
PARAPET_WIDTH = 0.35


def roof(parts: Parts, box: Box, top: float, coping: Paint, felt: Paint, *, plain: bool) -> None:
    """Build a flat roof sunk within a parapet. A plain one is only a lid."""
    if plain:
        parts.solid.flat(box, top, felt)
        return
    deck, inner = top - 0.7 * PARAPET, inset(box, PARAPET_WIDTH)
    parts.solid.flat(inner, deck, felt)
    for wall in walls_round(box):
        near, far = PARAPET_WIDTH, wall.width - PARAPET_WIDTH
        rim = [wall.at(0, 0, top), wall.at(wall.width, 0, top), wall.at(far, -near, top), wall.at(near, -near, top)]
        parts.solid.quad(rim, coping)
        parts.solid.quad(wall.slope((near, far), (-near, top), (-near, deck)), coping.shaded(0.62))


def furnish(parts: Parts, lot: Lot, box: Box, masonry: Paint, rng: Random, *, plain: bool) -> None:
    """Put something in each corner of the roof, and its crown in the middle. A plain roof has only the crown."""
    deck = lot.height - 0.7 * PARAPET
    west, south, east, north = inset(box, 1.5)
    if min(east - west, north - south) > 2.5:
        corners = rng.sample([(west, south), (east, south), (east, north), (west, north)], 4)
        fittings = (stair_head,) if plain else (stair_head, chimney, skylight, rng.choice((chimney, vent)))
        for (x, y), fitting in zip(corners, fittings, strict=False):
            fitting(parts, x, y, deck)
    if not lot.crowned:
        return
    if lot.style is Style.DECO:
        lantern(parts, *lot.middle, deck, masonry)
    elif rng.random() < 0.62:
        water_tower(parts, *lot.middle, deck)
    else:
        across = rng.choice(walls_round(around(*lot.middle, CROWN_REACH - 0.1))[:2])
        signs.billboard(parts, across.part(0, across.width, 0.1 - CROWN_REACH), deck, deck + 5.4, rng.randrange(99))


def stair_head(parts: Parts, x: float, y: float, deck: float) -> None:
    box = around(x, y, 0.75, 0.95)
    parts.solid.block(box, (deck, deck + CLUTTER_HEIGHT + 0.5), Paint("#8a7464", Pattern.MOTTLED, 4), TIN)
    parts.trim.quad(walls_round(box)[0].upright((0.35, 1.15), (deck, deck + 1.8), 0.04), Paint("#2c4438"))


def chimney(parts: Parts, x: float, y: float, deck: float) -> None:
    top = deck + CLUTTER_HEIGHT + 0.1
    parts.solid.block(around(x, y, 0.35, 0.7), (deck, top), CHIMNEY, Paint("#8c847c"))
    parts.trim.block(around(x, y + 0.3, 0.16), (top, top + 0.45), Paint("#b0643c"), IRON)


def skylight(parts: Parts, x: float, y: float, deck: float) -> None:
    for wall in walls_round(around(x, y, 0.9)):
        ridge = [wall.at(along, -0.6, deck + 0.6) for along in (1.2, 0.6)]
        pane = [wall.at(0, 0, deck), wall.at(wall.width, 0, deck), *ridge]
        parts.solid.quad(pane, COPPER, picture(window_textures.lit_window, 6))
    parts.solid.flat(around(x, y, 0.3), deck + 0.6, COPPER)


def vent(parts: Parts, x: float, y: float, deck: float) -> None:
    parts.trim.add(_cowl().moved((x, y, deck)))


@cache
def _cowl() -> Mesh:
    return lathe([(0.2, 0), (0.2, 0.9), (0.48, 1.0), (0, 1.4)], TIN, sides=6)


def water_tower(parts: Parts, x: float, y: float, deck: float) -> None:
    stilts = 2.0
    parts.solid.add(_tank().moved((x, y, deck + stilts)))
    for wall in walls_round(around(x, y, 1.05)):
        parts.lace.quad(wall.upright((0, wall.width), (deck, deck + stilts)), IRON, picture(cutout_textures.truss))


@cache
def _tank() -> Mesh:
    radius, height, sides = 1.5, 2.7, 9
    ring = circle(sides)[np.arange(sides + 1) % sides]
    rings = [np.column_stack([ring * radius * taper, np.full(sides + 1, z)]) for taper, z in ((1, 0), (0.93, height))]
    across, along = np.tile(np.linspace(0, 1, sides + 1), 2), np.repeat((0, 1), sides + 1)
    barrel = pictured(sheet(rings, Paint("#8c5c3c")), picture(staves), across, along)
    lid = lathe([(1.08 * radius, height), (0, height + 1.2)], Paint("#5c4c44"), sides=sides, sharp=True)
    return barrel + lid + lathe([(0, -0.15), (radius, 0)], IRON, sides=sides)


def lantern(parts: Parts, x: float, y: float, deck: float, masonry: Paint) -> None:
    """Build the stepped, floodlit top of a deco building."""
    steps = ((1.5, 0, 2.8), (1.0, 2.8, 4.0), (0.5, 4.0, 4.8))
    for reach, foot, head in steps:
        parts.solid.block(around(x, y, reach), (deck + foot, deck + head), masonry, COPPER)
        for wall in walls_round(around(x, y, reach)):
            slot = wall.upright((0.8 * reach, 1.2 * reach), (deck + foot + 0.2, deck + head - 0.25), 0.05)
            parts.trim.quad(slot, Paint("#ffc070", glow=1.6))
    parts.trim.block(around(x, y, 0.06), (deck + steps[-1][2], deck + CROWN_HEIGHT + 0.6), TIN)

"""The whole set is drawn with one stack of images: the shared patterns, and then the city's own pictures."""

from collections.abc import Callable
from itertools import accumulate, product

import numpy as np

from matinee.models.geometry.shapes import circle
from matinee.models.geometry.vectors import Array
from matinee.models.paint import Pattern
from matinee.models.patterns import SHAPE, TILES

from . import cutout_textures, damage_textures, posters, window_textures
from .canvas import TRUE_TONE, WHOLE, Canvas, blend
from .lettering import STROKES
from .times_of_day import TimeOfDay

Drawing = Callable[[Canvas], None]
PATTERNS = (Pattern.MOTTLED, Pattern.PLATING, Pattern.BRICK, Pattern.STONE, Pattern.ASPHALT, Pattern.PAVING)


def stripes(canvas: Canvas) -> None:
    """Paint awning cloth, in its own colours."""
    canvas.alpha = 0.1  # The shop's light comes through.
    canvas.box(WHOLE, "#e8dcc0")
    canvas.box((0.22, 0, 0.78, 1), ("#c02820", "#1c7048", "#24488c", "#d87818")[canvas.variant])


def staves(canvas: Canvas) -> None:
    for left in np.arange(0, 1, 1 / 32):
        canvas.box((left, 0, 1, 1), blend("#909090", "#d0d0d0", canvas.rng.random()))
    for hoop in (0.06, 0.18, 0.34, 0.56, 0.84):
        canvas.box((0, hoop, 1, hoop + 0.025), "#484848")


def leaves(canvas: Canvas) -> None:
    canvas.box(WHOLE, "#686868")
    for share in np.linspace(0, 1, 900):
        shade = blend("#808080", "#ece8c8", share * canvas.rng.random())
        canvas.oval(canvas.rng.random(), canvas.rng.random(), 0.03, 0.02, shade)


def flagstone(canvas: Canvas) -> None:
    """Paint the shrine's floor: an octagon, with light in its joints."""
    canvas.box(WHOLE, "#909090")
    for reach, color, shines in (
        (0.535, "#106878", 1),
        (0.52, TRUE_TONE, 0),
        (0.36, "#909090", 0),
        (0.345, "#bcbcbc", 0),
    ):
        canvas.alpha = shines
        canvas.shape(0.5 + reach * circle(8), color)
    canvas.alpha = 1
    for x, y in product((0, 1), repeat=2):
        canvas.shape([(x - 0.06, y), (x, y - 0.06), (x + 0.06, y), (x, y + 0.06)], "#30c8e0")


def whitewall(canvas: Canvas) -> None:
    canvas.box(WHOLE, "#202020")
    for radius, color in ((0.37, "#f0ece0"), (0.25, "#502020"), (0.2, "#a8b0b8"), (0.08, "#ffffff")):
        canvas.oval(0.5, 0.5, radius, radius, color)


def grille(canvas: Canvas) -> None:
    canvas.box(WHOLE, TRUE_TONE)
    for left in np.arange(0.05, 0.95, 0.1):
        canvas.box((left + 0.02, 0.1, left + 0.08, 0.8), "#181818")


VARIANTS: dict[Drawing, int] = {
    window_textures.lit_window: 10,
    window_textures.dark_window: 4,
    window_textures.display: 2 * len(window_textures.DISPLAYS),
    window_textures.wall: 2,
    window_textures.tower: 2,
    posters.poster: len(posters.POSTERS),
    cutout_textures.letter: len(STROKES),
    stripes: 4,
    damage_textures.broken_door: 1,
    damage_textures.broken_window: 4,
    damage_textures.damaged_wall: 2 * damage_textures.WALL_STYLES,
    **dict.fromkeys((damage_textures.burning_window, damage_textures.broken_display, damage_textures.soot), 2),
    **dict.fromkeys((damage_textures.bullet_holes, damage_textures.shell_hole), 2),
    **dict.fromkeys((damage_textures.scorch, damage_textures.crater, damage_textures.puddle), 1),
    **dict.fromkeys((window_textures.door, window_textures.arcade, flagstone, staves, leaves, whitewall, grille), 1),
    **dict.fromkeys(
        (
            cutout_textures.halo,
            cutout_textures.bulbs,
            cutout_textures.railing,
            cutout_textures.ladder,
            cutout_textures.truss,
            cutout_textures.stripe,
            cutout_textures.arrow,
        ),
        1,
    ),
    **dict.fromkeys(
        (
            cutout_textures.manhole,
            cutout_textures.stain,
            cutout_textures.glyph,
            cutout_textures.sigil,
            cutout_textures.veins,
        ),
        1,
    ),
}
FIRST_LAYERS = dict(zip(VARIANTS, accumulate(VARIANTS.values(), initial=len(Pattern)), strict=False))


def picture(drawing: Drawing, variant: int = 0) -> int:
    """Give a picture's layer in the stack. Any number will do for the variant."""
    return FIRST_LAYERS[drawing] + variant % VARIANTS[drawing]


def city_pictures(time_of_day: TimeOfDay) -> Array:
    """Give layers x rows x columns x RGBA bytes. Colours have a gamma of 2, and white doubles the paint beneath."""
    images = np.zeros((len(Pattern) + sum(VARIANTS.values()), *SHAPE, 4), np.uint8)
    for pattern in Pattern:
        tone = TILES[pattern]().tone if pattern in PATTERNS else 1.0
        images[pattern, ..., :3] = 255 * np.sqrt(np.clip(np.asarray(tone) / 2, 0, 1))[..., None]
    for drawing, count in VARIANTS.items():
        for variant in range(count):
            canvas = Canvas(time_of_day, variant)
            drawing(canvas)
            images[picture(drawing, variant)] = canvas.pixels()
    return images

"""This module paints one repeating tile for each `Pattern`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep

from .noise import cells, clouds
from .paint import Pattern

SIZE = 256
SHAPE = (SIZE, SIZE)


@dataclass(frozen=True)
class Tile:
    tone: Array | float = 1.0  # This multiplies the paint's colour, by up to 2.
    gloss: Array | float = 1.0  # This multiplies its gloss, by up to 2.
    lit: Array | float = 0.0  # This is lamplight from within.
    height: Array | float = 0.0  # This is relief, from -1 to 1.


def _courses(across: int, up: int, seed: int, *, staggered: bool = False) -> tuple[Array, Array, Array]:
    """For a grid of blocks, give each pixel's distance from its block's middle, across and up, and a shade."""
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE + 0.5 / SIZE
    row = (y * up).astype(int)
    x = x * across + staggered * (row % 2) / 2
    shades = np.random.default_rng(seed).random((up, across))
    return abs(x % 1 * 2 - 1), abs(y * up % 1 * 2 - 1), shades[row, x.astype(int) % across]


def mottled() -> Tile:
    grain = clouds(SHAPE, 1, softness=1.1, lowest=2)
    return Tile(1 + 0.13 * grain, 1 + 0.2 * grain, height=0.06 * grain)


def bone() -> Tile:
    stain = clouds(SHAPE, 2, softness=1.2, lowest=2)
    cracks = smoothstep(cells(SIZE, 5, 3)[1] + 0.03 * stain, 0.035, 0) * smoothstep(clouds(SHAPE, 4), -0.2, 0.8)
    return Tile(1 + 0.11 * stain - 0.6 * cracks, 1 - cracks, height=0.08 * stain - 0.5 * cracks)


def plating() -> Tile:
    """Paint panels of many sizes, split again and again, so that no two seams line up like mortar."""
    rng = np.random.default_rng(5)
    shade, seams = np.ones(SHAPE), np.zeros(SHAPE)
    panels = [(shade, seams)]
    while panels:
        tone, seam = panels.pop()
        if tone.shape[0] < tone.shape[1]:
            tone, seam = tone.T, seam.T
        if len(tone) > rng.uniform(24, 130):
            cut = int(len(tone) * rng.choice([0.25, 0.5, 0.5, 0.75]))
            panels += [(tone[:cut], seam[:cut]), (tone[cut:], seam[cut:])]
        else:
            tone[:] = rng.normal(1, 0.09)
            seam[0] = seam[:, 0] = 1
    return Tile(shade - 0.45 * seams + 0.04 * clouds(SHAPE, 6), shade**4, height=(shade - 1) - 0.3 * seams)


def portholes() -> Tile:
    plates, (x, y, shade) = plating(), _courses(16, 4, 7)
    port = (x < 0.5) & (y < 0.1) & (shade > 0.3)
    return Tile(plates.tone * (1 - 0.8 * port), plates.gloss, port * (shade > 0.45) * shade, plates.height)


def rust() -> Tile:
    plates, rot = plating(), smoothstep(clouds(SHAPE, 8, softness=1.15, lowest=2), -0.3, 1.4)
    return Tile(plates.tone * (1.1 - 0.65 * rot), 1.2 - 1.2 * rot, height=plates.height - 0.2 * rot)


def scales() -> Tile:
    _, edge, shade = cells(SIZE, 12, 9)
    plate = smoothstep(edge, 0, 0.3)
    return Tile(0.5 + plate * (0.45 + 0.35 * shade), 1.4 * plate, height=plate - 0.5)


def warts() -> Tile:
    middle, _, shade = cells(SIZE, 10, 10)
    wart = smoothstep(middle / (0.25 + 0.35 * shade), 1, 0)
    return Tile(0.88 + 0.5 * wart + 0.08 * clouds(SHAPE, 11), 0.8 + wart, height=wart)


def fur() -> Tile:
    strands = clouds(SHAPE, 12, softness=0.7, stretch=9, lowest=6)
    return Tile(1 + 0.25 * strands, 0.6, height=0.15 * strands)


def _masonry(across: int, up: int, joint: float, variety: float, *, staggered: bool = True) -> Tile:
    x, y, shade = _courses(across, up, across + up, staggered=staggered)
    mortar = np.maximum(x > 1 - joint * across / up, y > 1 - joint)
    grime = clouds(SHAPE, up, softness=1.2, stretch=2 if staggered else 1, lowest=2)
    return Tile((1 + variety * (shade - 0.5) + 0.07 * grime) * (1 - 0.35 * mortar), 1.0 - mortar, height=-0.3 * mortar)


def asphalt() -> Tile:
    patches, grit = clouds(SHAPE, 13, softness=1.4, lowest=2), clouds(SHAPE, 14, softness=0.2)
    cracks = smoothstep(cells(SIZE, 4, 15)[1] + 0.05 * patches, 0.025, 0) * smoothstep(clouds(SHAPE, 16), 0, 0.8)
    return Tile(1 + 0.1 * patches + 0.06 * grit - 0.45 * cracks, 1 - 0.45 * patches, height=0.02 * grit - 0.2 * cracks)


def windows() -> Tile:
    """Paint a distant tower's face: 16 bays by 12 storeys, some of them lit."""
    x, y, shade = _courses(16, 12, 17)
    pane = (x < 0.52) & (y < 0.56)
    return Tile(1 - 0.25 * (x < 0.52) - 0.6 * pane, 0.5 + 1.5 * pane, pane * smoothstep(shade, 0.62, 1))


TILES: dict[Pattern, Callable[[], Tile]] = {
    Pattern.PLAIN: Tile,
    Pattern.MOTTLED: mottled,
    Pattern.BONE: bone,
    Pattern.PLATING: plating,
    Pattern.PORTHOLES: portholes,
    Pattern.RUST: rust,
    Pattern.SCALES: scales,
    Pattern.WARTS: warts,
    Pattern.FUR: fur,
    Pattern.BRICK: lambda: _masonry(8, 24, joint=0.2, variety=0.4),
    Pattern.STONE: lambda: _masonry(4, 8, joint=0.06, variety=0.16),
    Pattern.ASPHALT: asphalt,
    Pattern.PAVING: lambda: _masonry(4, 4, joint=0.04, variety=0.16, staggered=False),
    Pattern.WINDOWS: windows,
}


def pattern_images() -> Array:
    """Give every pattern as bytes: patterns x rows x columns x (tone, gloss, lit, height)."""
    images = np.zeros((len(Pattern), SIZE, SIZE, 4))
    for pattern in Pattern:
        tile = TILES[pattern]()
        for channel, values in enumerate((tile.tone / 2, tile.gloss / 2, tile.lit, tile.height / 2 + 0.5)):
            images[pattern, ..., channel] = values
    return as_bytes(images)


def smoke_image() -> Array:
    """Give four unrelated channels of soft noise, as bytes, for smoke, fire, scorching and skies."""
    channels = [clouds(SHAPE, 20 + channel, softness=1.45, lowest=2) for channel in range(4)]
    return as_bytes(0.5 + 0.17 * np.stack(channels, axis=-1))


def as_bytes(image: Array) -> Array:
    """Turn an image whose values run from 0 to 1 into bytes."""
    return np.array(np.clip(image, 0, 1) * 255 + 0.5, dtype="uint8")

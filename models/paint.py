"""A paint says what a surface is made of."""

from dataclasses import dataclass, replace
from enum import IntEnum

from matinee.models.geometry.vectors import Array, vector


class Pattern(IntEnum):
    """A pattern is fine detail that the shader projects onto a surface. patterns.py draws each one."""

    PLAIN = 0
    MOTTLED = 1
    BONE = 2
    PLATING = 3
    PORTHOLES = 4
    RUST = 5
    SCALES = 6
    WARTS = 7
    FUR = 8
    BRICK = 9
    STONE = 10
    ASPHALT = 11
    PAVING = 12
    WINDOWS = 13


def linear(color: str) -> Array:
    """Turn a colour written as "#rrggbb" into amounts of light."""
    return (vector(list(bytes.fromhex(color.removeprefix("#")))) / 255) ** 2.2


@dataclass(frozen=True)
class Paint:
    color: str
    pattern: Pattern = Pattern.PLAIN
    tile: float = 1.0  # This is the width of one repeat of the pattern, in model units.
    gloss: float = 0.15  # 0 is chalk, and 1 is wet.
    glow: float = 0.0  # It gives off this multiple of its colour as light, and blooms from about 1.5.
    livery: bool = False  # A card's own colour replaces this one.

    def shaded(self, brightness: float) -> "Paint":
        """Give the same material, darker below 1 and lighter above."""
        channels = bytes.fromhex(self.color.removeprefix("#"))
        return replace(self, color="#" + bytes(min(255, round(value * brightness)) for value in channels).hex())

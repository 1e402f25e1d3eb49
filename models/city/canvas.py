"""A canvas is a square to paint on, from (0, 0) at the bottom left to (1, 1).

On a solid, alpha marks what shines by its own light. On a cutout, alpha is cover and colour is glow.
"""

from random import Random

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from matinee.models.geometry.vectors import Array, lerp, vector
from matinee.models.patterns import SIZE

from .lettering import strokes
from .times_of_day import TimeOfDay

PIXELS = 2 * SIZE  # It is painted large and shrunk, for smooth edges.
TRUE_TONE = "#b4b4b4"  # This leaves the paint beneath as it is. White doubles it.

Box = tuple[float, float, float, float]  # A box is left, bottom, right and top.
WHOLE: Box = (0, 0, 1, 1)


def blend(first: str, second: str, share: float) -> str:
    return "#" + bytes(lerp(ImageColor.getrgb(first), ImageColor.getrgb(second), share).astype(np.uint8)).hex()


class Canvas:
    def __init__(self, time_of_day: TimeOfDay, variant: int) -> None:
        self.time_of_day, self.variant, self.rng = time_of_day, variant, Random(variant)
        self.image = Image.new("RGBA", (PIXELS, PIXELS))
        self.pen = ImageDraw.Draw(self.image)
        self.alpha = 0.0  # Everything painted from now on has this alpha.
        self.frame = WHOLE  # This is the part of the square that coordinates refer to.

    def _ink(self, color: str) -> tuple[int, ...]:
        return (*ImageColor.getrgb(color), round(255 * self.alpha))

    def _at(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.frame
        return (left + x * (right - left)) * PIXELS, (bottom + y * (top - bottom)) * PIXELS

    def box(self, box: Box, color: str) -> None:
        self.pen.rectangle((*self._at(*box[:2]), *self._at(*box[2:])), self._ink(color))

    def fade(self, box: Box, foot: str, head: str, steps: int = 16) -> None:
        left, bottom, right, top = box
        for step in range(steps):
            self.box((left, bottom + (top - bottom) * step / steps, right, top), blend(foot, head, step / steps))

    def oval(self, x: float, y: float, across: float, up: float, color: str) -> None:
        self.pen.ellipse((*self._at(x - across, y - up), *self._at(x + across, y + up)), self._ink(color))

    def shape(self, points: ArrayLike, color: str) -> None:
        self.pen.polygon([self._at(x, y) for x, y in vector(points)], self._ink(color))

    def line(self, points: ArrayLike, width: float, color: str) -> None:
        path, radius = [self._at(x, y) for x, y in vector(points)], width * PIXELS / 2
        self.pen.line(path, self._ink(color), round(2 * radius))
        for x, y in path:
            self.pen.ellipse((x - radius, y - radius, x + radius, y + radius), self._ink(color))

    def write(self, text: str, box: Box, weight: float, color: str) -> None:
        left, bottom, right, top = box
        gap = 0.38  # This is a share of a letter's pitch.
        pitch = (right - left) / (len(text) - gap)
        for place, letter in enumerate(text):
            for line in strokes(letter):
                self.line(line * (pitch * (1 - gap), top - bottom) + (left + place * pitch, bottom), weight, color)

    def blur(self, radius: float) -> None:
        self.image.paste(
            Image.merge("RGBA", [band.filter(ImageFilter.BoxBlur(radius * PIXELS)) for band in self.image.split()])
        )

    def pixels(self) -> Array:
        """Give the picture as bytes, with the bottom row first."""
        # As CMYK the four channels shrink each by itself; as RGBA, colour would be lost wherever alpha is 0.
        return np.asarray(Image.frombytes("CMYK", self.image.size, self.image.tobytes()).reduce(PIXELS // SIZE))

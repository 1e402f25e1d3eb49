"""Draws flat shapes and text in one call. Lengths are in points: the frame's shorter side is always 720."""

import re
from collections.abc import Sequence
from functools import lru_cache
from struct import Struct

import numpy as np
from PIL import Image, ImageDraw

from .. import gpu
from ..stage import Stage
from .atlas import Atlas, Patch
from .letters import legible, letter_image, metrics

Color = tuple[float, float, float]
Outline = tuple[tuple[float, float], ...]  # corners, each from 0 to 1 across and down

POINTS, MOST = 720, 6000
# Chinese and Japanese have no spaces, and may break after any letter, but not before a stop.
WORD = re.compile(r"(\s*)([\u3040-\u9fff][\u3001\u3002\uff01\uff0c\uff1f]*|[^\s\u3040-\u9fff]+)")
ROW = Struct("12f")
WHITE, BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Canvas:
    def __init__(self, stage: Stage, layer: int = 0) -> None:
        self.stage, self.opacity = stage, 1.0
        self._quads = gpu.Quads(stage.base.render2d, 12, MOST)
        self._quads.node.set_shader(stage.shader("overlay", "overlay"))
        gpu.see_through(self._quads.node, order=layer)
        self._rows: list[bytes] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._size = width, height = self.stage.size
        self.zoom = max(min(width, height), 1) / POINTS
        self.width, self.height = width / self.zoom, height / self.zoom
        self._atlas = Atlas(1024 if self.zoom <= 1 else 2048 if self.zoom <= 2 else 4096)
        self._quads.node.set_shader_inputs(atlas=self._atlas.texture, screen=(width, height))
        left, top, across, down = self._atlas.patch("solid", lambda: Image.new("L", (4, 4), 255))
        self._solid: Patch = left + across / 2, top + down / 2, 0, 0
        self._line = lru_cache(maxsize=1024)(self._set_line)
        self._bar = lru_cache(maxsize=1024)(self._place_bar)
        self._placed = lru_cache(maxsize=1024)(self._place_line)

    def finish(self) -> None:
        """Show what has been drawn since the last time."""
        self._quads.draw(np.frombuffer(b"".join(self._rows), np.float32).reshape(-1, 12)[:MOST])
        self._rows.clear()

    def begin(self) -> None:
        self.opacity = 1.0
        if self._atlas.full or self._size != self.stage.size:
            self._start_afresh()

    def box(self, x: float, y: float, width: float, height: float, color: Color, alpha: float = 1) -> None:
        self._rows.append(self._row(x, y, width, height, self._solid, color, alpha * self.opacity))

    def bar(
        self, x: float, y: float, width: float, height: float, share: float, color: Color, *, from_right: bool = False
    ) -> None:
        self._rows.append(self._bar(x, y, width, height, share, color, from_right, self.opacity))

    def shade(self, y: float, height: float, alpha: float) -> None:
        """Darken the frame's whole width, most at `y` and not at all `height` below it, or above if negative."""
        left, top, across, down = self._atlas.patch(
            "shade", lambda: Image.linear_gradient("L").point(lambda v: (255 - v) ** 2 // 255).resize((4, 128))
        )
        patch = left + across / 2, top + down / 128, 0, down * 0.98
        self._rows.append(self._row(0, y, self.width, height, patch, BLACK, alpha * self.opacity))

    def shape(self, outline: Outline, x: float, y: float, size: float, color: Color, alpha: float = 1) -> None:
        pixels = max(round(size * self.zoom), 1)
        patch = self._atlas.patch((outline, pixels), lambda: _shape_image(outline, pixels))
        box = round(x * self.zoom), round(y * self.zoom), pixels, pixels
        self._rows.append(ROW.pack(*box, *patch, *color, alpha * self.opacity))

    def text(
        self,
        words: str,
        x: float,
        baseline: float,
        size: float,
        color: Color = WHITE,
        *,
        align: float = LEFT,
        bold: bool = False,
        spacing: float = 0,
        within: float = 1e9,
        alpha: float = 1,
    ) -> None:
        """One line with a shadow, set smaller if it is wider than `within`."""
        if (width := self.measure(words, size, bold, spacing)) > within:
            size *= within / width
        pixels, at = round(size * self.zoom), (round(x * self.zoom), round(baseline * self.zoom))
        self._rows.append(self._placed(words, pixels, bold, spacing, at, align, color, round(alpha * self.opacity, 2)))

    def measure(self, words: str, size: float, bold: bool = False, spacing: float = 0) -> float:
        return self._line(words, round(size * self.zoom), bold, spacing)[1] / self.zoom

    def wrapped(self, words: str, size: float, width: float) -> Sequence[str]:
        lines = [""]
        for gap, word in WORD.findall(words):
            longer = f"{lines[-1]}{' ' * bool(gap)}{word}".strip()
            lines[-1:] = [longer] if not lines[-1] or self.measure(longer, size) <= width else [lines[-1], word]
        return lines

    def _row(self, x: float, y: float, width: float, height: float, patch: Patch, color: Color, alpha: float) -> bytes:
        zoom = self.zoom
        box = round(x * zoom), round(y * zoom), round(width * zoom), round(height * zoom) or 1
        return ROW.pack(*box, *patch, *color, alpha)

    def _place_bar(
        self, x: float, y: float, width: float, height: float, share: float, color: Color, right: bool, alpha: float
    ) -> bytes:
        filled = width * min(max(share, 0), 1)
        return (
            self._row(x - 1, y - 1, width + 2, height + 2, self._solid, BLACK, 0.55 * alpha)
            + self._row(x, y, width, height, self._solid, color, 0.2 * alpha)
            + self._row(x + (width - filled) * right, y, filled, height, self._solid, color, alpha)
        )

    def _set_line(self, words: str, pixels: int, bold: bool, spacing: float) -> tuple[list[tuple[float, ...]], float]:
        letters, x = list[tuple[float, ...]](), 0.0
        words = legible(words)
        for letter, following in zip(words, f"{words[1:]} ", strict=False):
            left, top, advance = metrics(letter, following, pixels, bold)
            if not letter.isspace():
                patch = self._atlas.patch((letter, pixels, bold), lambda: letter_image(letter, pixels, bold))  # noqa: B023
                letters.append((round(x) + left, top, patch[2] * self._atlas.size, patch[3] * self._atlas.size, *patch))
            x += advance + spacing * pixels
        return letters, x - spacing * pixels

    def _place_line(
        self,
        words: str,
        pixels: int,
        bold: bool,
        spacing: float,
        at: tuple[int, int],
        align: float,
        color: Color,
        alpha: float,
    ) -> bytes:
        letters, width = self._line(words, pixels, bold, spacing)
        x, y, drop = at[0] - round(width * align), at[1], max(round(pixels / 22), 1)
        layers = ((drop, (*BLACK, 0.75 * alpha)), (0, (*color, alpha)))
        return b"".join(
            ROW.pack(x + left + shift, y + top + shift, *rest, *tint)
            for shift, tint in layers
            for left, top, *rest in letters
        )


def _shape_image(outline: Outline, pixels: int) -> Image.Image:
    image = Image.new("L", (4 * pixels, 4 * pixels))
    ImageDraw.Draw(image).polygon([(4 * pixels * x, 4 * pixels * y) for x, y in outline], 255)
    return image.reduce(4)

"""`Canvas` draws flat shapes and text in one call. Lengths are in points: the frame's shorter side is always 720."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from struct import Struct

import numpy as np
from PIL import Image, ImageDraw

from matinee.scenes.render import gpu
from matinee.scenes.render.stage import Stage

from .atlas import Atlas, Patch
from .direction import directed, is_right_to_left, with_names_set_apart
from .typefaces import Typeface
from .typesetting import set_line
from .wrapping import Fits, shortened, with_long_words_broken, wrapped

Color = tuple[float, float, float]
Outline = tuple[tuple[float, float], ...]  # Each corner runs from 0 to 1, across and down.

POINTS = 720
MAX_ROWS = 6000
MOST_WEAVE = 4  # What fills the frame reaches this far beyond it, because a print wanders.
SMALLEST_IN_FILM = 0.022  # No text in a film is set smaller than this share of the frame's height.
DARK = 0.2
ROW = Struct("12f")
WHITE = (1.0, 1.0, 1.0)
BLACK = (0.0, 0.0, 0.0)
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


class Canvas:
    def __init__(self, stage: Stage, layer: int = 0, *, for_film: bool = False, font: Typeface | None = None) -> None:
        """A film's canvas is 720 points high whatever its shape, and cuts text short before it sets it too small."""
        self.stage, self.opacity, self._for_film = stage, 1.0, for_film
        self.names: Collection[str] = ()  # These are the units' names that run from right to left.
        self._line = lru_cache(maxsize=1024)(partial(set_line, own=font))
        self._quads = gpu.Quads(stage.base.render2d, 12, MAX_ROWS)
        self._quads.node.set_shader(stage.shader("overlay", "overlay"))
        if not for_film:  # Panels are not part of the print.
            self._quads.node.set_shader_input("print_frame", (0.0, 0.0, 0.0, 0.0))
        gpu.see_through(self._quads.node, order=layer)
        self._rows: list[bytes] = []
        self.words: Sequence[str] = ()  # These were shown by the last `finish`.
        self._words: list[str] = []
        self._start_afresh()

    def remove(self) -> None:
        self._quads.node.remove_node()

    def _start_afresh(self) -> None:
        self._rows.clear()
        width, height = self.stage.size
        self._made_for = self.stage.size, self.stage.panel_scale
        self.zoom = max(height if self._for_film else min(width, height), 1) / POINTS * self.stage.panel_scale
        self.width, self.height = width / self.zoom, height / self.zoom
        self._overscan = self.width + 2 * MOST_WEAVE, self.height + 2 * MOST_WEAVE
        self._atlas = Atlas(1024 if self.zoom <= 1 else 2048 if self.zoom <= 2 else 4096)
        self._quads.node.set_shader_inputs(atlas=self._atlas.texture, screen=(width, height))
        self._fewest_pixels = math.ceil(SMALLEST_IN_FILM * height * min(self.stage.panel_scale, 1)) * self._for_film
        left, top, across, down = self._atlas.patch("solid", lambda: Image.new("L", (4, 4), 255))
        self._solid: Patch = left + across / 2, top + down / 2, 0, 0
        self._patches = lru_cache(maxsize=1024)(self._patch_line)
        self.balanced = lru_cache(maxsize=64)(self._balanced)
        self._bar = lru_cache(maxsize=1024)(self._place_bar)
        self._placed = lru_cache(maxsize=1024)(self._place_line)

    def finish(self) -> None:
        """Show what has been drawn since the last time."""
        self._quads.draw(np.frombuffer(b"".join(self._rows), np.float32).reshape(-1, 12)[:MAX_ROWS])
        self.words = self._words
        self.wipe()

    def wipe(self) -> None:
        self._rows, self._words = [], []

    @property
    def is_full(self) -> bool:
        """If this is true, some letters have been left out, and `begin` will make room for them."""
        return self._atlas.full

    def begin(self) -> None:
        self.opacity = 1.0
        if self._atlas.full or self._made_for != (self.stage.size, self.stage.panel_scale):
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

    def cover(self, draw: Callable[[], Image.Image], color: Color) -> None:
        """Fill the frame with the middle of a square greyscale image."""
        left, top, side, _ = self._atlas.patch(draw, draw)
        across, down = (0.98 * side * length / max(self._overscan) for length in self._overscan)
        patch = left + (side - across) / 2, top + (side - down) / 2, across, down
        self._rows.append(self._row(-MOST_WEAVE, -MOST_WEAVE, *self._overscan, patch, color, self.opacity))

    def fill(self, color: Color, alpha: float = 1) -> None:
        self.box(-MOST_WEAVE, -MOST_WEAVE, *self._overscan, color, alpha)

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
        """Draw one line with a shadow. It is set smaller if it is wider than `within`."""
        if (width := self.measure(words, size, bold, spacing)) > within:
            size *= within / width
            words = self._shortened(words, size, bold, spacing, within) if self._for_film else words
        self._words.append(words)
        pixels, at = self._pixels(size), (round(x * self.zoom), round(baseline * self.zoom))
        self._rows.append(self._placed(words, pixels, bold, spacing, at, align, color, round(alpha * self.opacity, 2)))

    def measure(self, words: str, size: float, bold: bool = False, spacing: float = 0) -> float:
        return self._line(words, self._pixels(size), bold, spacing).width / self.zoom

    def overhang(self, words: str, size: float, bold: bool, above: float, below: float) -> tuple[float, float]:
        """Give how far a line of a tall script goes beyond the room above and below its baseline."""
        line = self._line(words, self._pixels(size), bold, 0)
        return max(line.above / self.zoom - above, 0), max(line.below / self.zoom - below, 0)

    def _pixels(self, size: float) -> int:
        return max(round(size * self.zoom), self._fewest_pixels)

    def _shortened(self, words: str, size: float, bold: bool, spacing: float, within: float) -> str:
        if self._pixels(size) > self._fewest_pixels or self.measure(words, size, bold, spacing) <= within:
            return words
        return shortened(words, self._fits(size, within, bold, spacing))

    def _fits(self, size: float, width: float, bold: bool = False, spacing: float = 0) -> Fits:
        return lambda words: self.measure(words, size, bold, spacing) <= width

    def wrapped(self, words: str, size: float, width: float, bold: bool = False, spacing: float = 0) -> Sequence[str]:
        fits = self._fits(size, width, bold, spacing)
        if words.isascii():
            return wrapped(words, fits)
        words = with_names_set_apart(words, self.names)
        return [directed(line, is_right_to_left(words)) for line in wrapped(words, fits)]

    def last_words(self, name: str, size: float, width: float) -> str:
        """Drop a name's first words until it fits in bold, since its last say what the thing is."""
        words = name.split()
        while len(words) > 1 and not words[1].isdecimal() and self.measure(" ".join(words), size, True) > width:
            del words[0]
        return " ".join(words)

    def _balanced(self, words: str, size: float, width: float) -> Sequence[str]:
        """Wrap words into as few lines as they need, and make those about equally long."""
        words = with_long_words_broken(words, self._fits(size, width))
        lines = self.wrapped(words, size, width)
        shares = np.linspace(1 / len(lines), 1, 8)[: 7 * (len(lines) > 1)]
        narrower = (self.wrapped(words, size, share * width) for share in shares.tolist())
        return next((each for each in narrower if len(each) == len(lines)), lines)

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

    def _patch_line(self, words: str, pixels: int, bold: bool, spacing: float) -> list[tuple[float, ...]]:
        rows, side = list[tuple[float, ...]](), self._atlas.size
        for left, top, piece in self._line(words, pixels, bold, spacing).pieces:
            patch = self._atlas.patch(piece, piece.image)
            rows.append((left, top, patch[2] * side, patch[3] * side, *patch))
        return rows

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
        letters, width = self._patches(words, pixels, bold, spacing), self._line(words, pixels, bold, spacing).width
        x, y, drop = at[0] - round(width * align), at[1], max(round(pixels / 22), 1)
        layers = [(0, (*color, alpha))]
        if max(color) > DARK:  # A shadow would only smudge dark letters.
            layers.insert(0, (drop, (*BLACK, 0.75 * alpha)))
        return b"".join(
            ROW.pack(x + left + shift, y + top + shift, *rest, *tint)
            for shift, tint in layers
            for left, top, *rest in letters
        )


def _shape_image(outline: Outline, pixels: int) -> Image.Image:
    image = Image.new("L", (4 * pixels, 4 * pixels))
    ImageDraw.Draw(image).polygon([(4 * pixels * x, 4 * pixels * y) for x, y in outline], 255)
    return image.reduce(4)

"""A GIF has few colours, so its frames are mapped to a palette."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from matinee.models.geometry.vectors import Array

COLORS = 255  # The 256th colour is left to mean "as in the frame before".
PIXELS_SAMPLED = 20_000  # This many pixels of each frame are sampled.
WEIGHTS = (0.3, 0.55, 0.15)  # These say how much the eye notices a change in red, green and blue.
UNNOTICED = 13  # A pixel that changes by less stays as it was, which takes a quarter off the file.
CUT = 0.4  # If a smaller share of pixels would stay, all are drawn anew, so that the last shot leaves no trace.


class Palette:
    """One palette serves the whole film, so that its colours do not shimmer."""

    def __init__(self, samples: Iterable[Array]) -> None:
        rows = (frame.reshape(-1, 3) for frame in samples)
        pixels = np.concatenate([row[:: max(len(row) // PIXELS_SAMPLED, 1)].copy() for row in rows])
        self._image = Image.fromarray(pixels[None]).quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2000)
        colors = np.reshape(self._image.getpalette() or [], (-1, 3))[:COLORS]
        self._image.putpalette(colors.astype(np.uint8).tobytes())
        self._alike = ((colors[:, None] - colors) ** 2) @ WEIGHTS <= UNNOTICED**2
        self._shown: Array | None = None
        self.bgra = np.full((256, 4), 255, np.uint8)
        self.bgra[: len(colors), :3] = colors[:, ::-1]

    def indices(self, pixels: Array) -> Array:
        """Turn the next frame into indices of the palette."""
        wanted = np.asarray(Image.fromarray(pixels).quantize(palette=self._image, dither=Image.Dither.NONE))
        if self._shown is not None and (stays := self._alike[wanted, self._shown]).mean() > CUT:
            wanted = np.where(stays, self._shown, wanted)
        self._shown = wanted
        return wanted

"""One texture holds every letter and shape, each drawn at the size that it is shown."""

from collections.abc import Callable, Hashable

import numpy as np
from panda3d import core
from PIL import Image

Patch = tuple[float, float, float, float]  # These are left, top, width and height, as shares of the atlas.


class Atlas:
    def __init__(self, size: int) -> None:
        self.size, self.texture = size, core.Texture()
        self.texture.setup_2d_texture(size, size, core.Texture.T_unsigned_byte, core.Texture.F_red)
        self.texture.set_ram_image(np.zeros((size, size), np.uint8))
        self.full = False
        self._patches: dict[Hashable, Patch] = {}
        self._left = self._top = self._bottom = 1

    def patch(self, key: Hashable, draw: Callable[[], Image.Image]) -> Patch:
        if key not in self._patches:
            image = draw()
            if self._left + image.width >= self.size:
                self._left, self._top = 1, self._bottom + 1
            if self._top + image.height >= self.size or image.width >= self.size - 1:
                self.full = True
                return 0, 0, 0, 0
            pixels = np.asarray(self.texture.modify_ram_image()).reshape(self.size, self.size)
            pixels[self._top : self._top + image.height, self._left : self._left + image.width] = image
            left, top, width, height = (n / self.size for n in (self._left, self._top, *image.size))
            self._patches[key] = left, top, width, height
            self._left, self._bottom = self._left + image.width + 1, max(self._bottom, self._top + image.height)
        return self._patches[key]

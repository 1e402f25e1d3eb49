"""The canvas has no colours but flat ones, so a menu's small pictures are drawn here, over its panels."""

from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from matinee.scenes.hud.canvas import Canvas
from matinee.scenes.render import gpu

from .area import Area

LAYER = 2
WHOLE_IMAGE = (0, 1, 1, -1)  # A texture has its bottom row first.


class Photos:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shown: dict[tuple[Path, Area], gpu.Quads | None] = {}
        self._wanted: set[tuple[Path, Area]] = set()

    def show(self, path: Path, area: Area) -> None:
        """Show a file's picture in this frame. One that cannot be read is left out."""
        if (path, area) not in self._shown:
            self._shown[path, area] = None
            with suppress(OSError, ValueError):
                self._shown[path, area] = self._made(path, area)
        self._wanted.add((path, area))

    def finish(self) -> None:
        for key in self._shown.keys() - self._wanted:
            if quad := self._shown.pop(key):
                quad.node.remove_node()
        self._wanted = set()

    def _made(self, path: Path, area: Area) -> gpu.Quads:
        stage, box = self._canvas.stage, [round(length * self._canvas.zoom) for length in area]
        with Image.open(path) as image:
            pixels = np.asarray(image.convert("RGBA").resize((max(box[2], 1), max(box[3], 1))))[::-1]
        quad = gpu.Quads(stage.base.render2d, 12, 1)
        quad.node.set_shader(stage.shader("overlay", "photo"))
        photo = gpu.texture(pixels, mipmaps=False, repeat=False)
        quad.node.set_shader_inputs(photo=photo, screen=stage.size, print_frame=(0.0, 0.0, 0.0, 0.0))
        gpu.see_through(quad.node, order=LAYER)
        quad.draw(np.array([[*box, *WHOLE_IMAGE, 1, 1, 1, 1]], np.float32))
        return quad

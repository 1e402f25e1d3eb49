"""An `InsetLayer` draws what a canvas cannot, over the HUD's panels: solid dice, and an image in colour."""

from typing import NamedTuple

import numpy as np
from panda3d import core
from PIL import Image, ImageDraw

from matinee.models.dice import Pose, faces
from matinee.scenes.render import gpu
from matinee.scenes.render.stage import Stage

from .canvas import Canvas, Color
from .layout import Box
from .letters import font

FLOATS = 28
MOST_DICE = 32
CELL = 128
CELLS = (6, 5)
PIP_STEP = 0.235
PIP_RADIUS = 0.092
PAIRS_OF_PIPS = ((1, 1), (1, -1), (1, 0))
SHADOW_REACH = 1.7  # A die's shadow lies within this many of its radii.


class Finish(NamedTuple):
    body: Color
    ink: Color
    gold: float = 0  # It shines by this share.


class InsetLayer:
    def __init__(self, canvas: Canvas, order: int) -> None:
        self._canvas, self._rows = canvas, list[tuple[float, ...]]()
        self._dice, self._image = (_quads(canvas.stage, name, order) for name in ("die", "inset_image"))
        axes = np.pad(np.concatenate([faces(20), faces(6)]), ((0, 0), (0, 0), (0, 1)))
        self._faces = gpu.Table(axes.size)
        self._faces.write(axes)
        self._dice.node.set_shader_inputs(faces=self._faces.texture, marks=gpu.texture(_marks(), repeat=False))
        self._drawing = core.Texture()
        self._image.node.set_shader_input("drawing", self._drawing)
        self._image_rows = list[tuple[float, ...]]()

    def die(
        self, sides: int, value: int, pose: Pose, finish: Finish, at: tuple[float, float, float], age: float, room: Box
    ) -> None:
        """`at` has its middle and radius, and it came to rest `age` seconds ago. Nothing is drawn outside `room`."""
        (x, y, radius), zoom, opacity = at, self._canvas.zoom, self._canvas.opacity
        box = room if finish.gold else Box(x, y, x, y).grown(SHADOW_REACH * radius).within(room)
        axes = np.column_stack([pose.turn, (pose.height, opacity, value)]).ravel().tolist()
        place = x * zoom, y * zoom, radius * zoom, sides
        self._rows.append((*self.pixels(box), *place, *axes, *finish.body, finish.gold, *finish.ink, age))

    def image(self, image: Image.Image, box: Box, brightness: float) -> None:
        """Show an image that has a pixel for each of the box's. A frame has only one."""
        self._drawing.setup_2d_texture(*image.size, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
        self._drawing.set_ram_image(image.convert("RGBA").tobytes("raw", "BGRA"))
        self._drawing.set_minfilter(core.SamplerState.FT_nearest)
        self._drawing.set_magfilter(core.SamplerState.FT_nearest)
        self._image_rows = [(*self.pixels(box), brightness, *(0,) * (FLOATS - 5))]

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, width, height = (round(each * self._canvas.zoom) for each in (*box[:2], box.width, box.height))
        return left, top, max(width, 1), max(height, 1)

    def finish(self) -> None:
        """Show what has been drawn since the last time."""
        for quads, rows in ((self._dice, self._rows), (self._image, self._image_rows)):
            quads.node.set_shader_input("screen", self._canvas.stage.size)
            quads.draw(np.array(rows[:MOST_DICE], np.float32))
            rows.clear()


def _quads(stage: Stage, shader: str, order: int) -> gpu.Quads:
    quads = gpu.Quads(stage.base.render2d, FLOATS, MOST_DICE)
    quads.node.set_shader(stage.shader("inset", shader))
    gpu.see_through(quads.node, order=order)
    return quads


def _marks() -> np.ndarray:
    """Draw the numbers of a d20 and the pips of a d6, each in its own cell."""
    sheet = Image.new("L", (CELLS[0] * CELL, CELLS[1] * CELL))
    pen = ImageDraw.Draw(sheet)
    for face in range(26):
        x, y = (face % CELLS[0] + 0.5) * CELL, (face // CELLS[0] + 0.5) * CELL
        if face < 20:
            numeral, size = str(face + 1), round(CELL * (0.66 if face < 9 else 0.54))
            pen.text((x, y + 0.37 * size), numeral, 255, font(size, True), anchor="ms")
            if numeral in "69":  # Either could be the other upside down.
                pen.circle((x + 0.34 * size, y + 0.31 * size), 0.06 * size, 255)
            continue
        pips = [(sign * a, sign * b) for a, b in PAIRS_OF_PIPS[: (face - 19) // 2] for sign in (-1, 1)]
        for across, down in pips + [(0, 0)] * ((face - 19) % 2):
            pen.circle((x + across * PIP_STEP * CELL, y + down * PIP_STEP * CELL), PIP_RADIUS * CELL, 255)
    return np.asarray(sheet.convert("RGBA"))

"""Draws all of a frame's sprites in one call."""

from ..models.sprites import PUFFS, Shape, sprite_images
from ..models.vectors import Array
from . import gpu
from .effects.store import SPRITE_FLOATS
from .lighting import CASTS_SHADOW
from .stage import Stage

MOST = 6000  # at once; past it, the oldest stains go first


class Particles:
    def __init__(self, stage: Stage, floor: float) -> None:
        self._quads = gpu.Quads(stage.root, SPRITE_FLOATS, MOST)
        node = self._quads.node
        node.hide(CASTS_SHADOW)
        node.set_shader(stage.shader("sprite", "sprite", f"PUFFS {PUFFS}", *(f"{s.name} {s.value}" for s in Shape)))
        node.set_shader_inputs(shapes=gpu.texture(sprite_images(), repeat=False), floor_height=floor)
        self._time = gpu.Dial(node, "time", 1)
        gpu.see_through(node, order=10)

    def show(self, t: float, rows: Array) -> None:
        self._time.turn(t)
        self._quads.draw(rows[-MOST:])

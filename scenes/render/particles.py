"""`Particles` draws all of a frame's sprites in one call."""

from matinee.models.geometry.vectors import Array
from matinee.models.sprites import PUFFS, Shape, sprite_images
from matinee.scenes.effects.store import SPRITE_FLOATS

from . import gpu
from .cache import cached
from .lighting import CASTS_SHADOW
from .stage import Stage

MAX_SPRITES = 6000  # If a frame has more, the oldest stains are dropped first.


class Particles:
    def __init__(self, stage: Stage, floor: float) -> None:
        self._quads = gpu.Quads(stage.root, SPRITE_FLOATS, MAX_SPRITES)
        node = self._quads.node
        node.hide(CASTS_SHADOW)
        node.set_shader(stage.shader("sprite", "sprite", f"PUFFS {PUFFS}", *(f"{s.name} {s.value}" for s in Shape)))
        node.set_shader_inputs(shapes=gpu.texture(cached(sprite_images), repeat=False), floor_height=floor)
        self._time = gpu.ShaderInput(node, "time", 1)
        gpu.see_through(node, order=10)

    def show(self, t: float, rows: Array) -> None:
        self._time.set(t)
        self._quads.draw(rows[-MAX_SPRITES:])

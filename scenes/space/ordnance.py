"""A plasma torpedo in flight is an actor of its own."""

import math

import numpy as np

from matinee.models.geometry.vectors import Array, ease, transform, vector
from matinee.scenes.effects.fire import COLD_FIRE
from matinee.scenes.effects.store import glow
from matinee.systems.space.events import SpaceSpawnEvent

from .fliers import SOULFIRE, Flier
from .roles import is_breath

SHIP_PLASMA = vector((2.1, 0.33, 0.05))
CINDER = vector((0.22, 0.008, 0.06))
SHIP_PLASMA_PAINT = "#ff5a14"
PLASMA_SCALES = {"plasma-f": 0.75, "plasma-g": 1.0, "plasma-s": 1.3, "plasma-r": 1.75}
WARNING = vector((3.4, 0.1, 0.05))


class Torpedo(Flier):
    """A ball of plasma is green if it comes from a mouth, and red-gold if it comes from a launcher."""

    def __init__(self, spawn: SpaceSpawnEvent, born: float) -> None:
        breathed = is_breath(spawn)
        scale, color = spawn["scale"] * PLASMA_SCALES.get(spawn["kind"], 1), spawn["color"]
        super().__init__(spawn | {"scale": scale, "color": color if breathed else color or SHIP_PLASMA_PAINT}, born)
        self.fire, self.cools_to = (SOULFIRE, COLD_FIRE) if breathed else (SHIP_PLASMA, CINDER)
        self.half = np.maximum(self.half, 3.2 * self.scale)  # Its flames need room in the frame.

    def pose(self, t: float) -> Array:
        return transform(np.eye(3) * ease(t - self.born, 0, 0.3))[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        size = 6.5 * self.scale * ease(t - self.born, 0, 0.5) * (1 + 0.1 * math.sin(23 * t))
        return [glow(t, bones[0, :3, 3], size, self.fire * 0.6)]

    def lights(self, t: float, bones: Array) -> list[Array]:
        return [vector((*bones[0, :3, 3], 15, *self.fire * 0.7 * ease(t - self.born, 0, 0.3)))]

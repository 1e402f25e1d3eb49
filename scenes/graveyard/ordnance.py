"""Plasma in flight, and mines lying in wait."""

import math

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import UP, Array, ease, spin, transform, vector
from ..effects.fire import COLD_FIRE
from ..effects.store import glow
from .fliers import SOULFIRE, Flier
from .roles import is_breath

STARFIRE, CINDER, STARFIRE_LIVERY = vector((2.1, 0.33, 0.05)), vector((0.22, 0.008, 0.06)), "#ff5a14"
GIRTHS = {"plasma-f": 0.75, "plasma-g": 1.0, "plasma-s": 1.3, "plasma-r": 1.75}
WARNING = vector((3.4, 0.1, 0.05))
BLINK = 0.7  # seconds


class Torpedo(Flier):
    """A ball of plasma: green from a mouth, and red-gold from a launcher."""

    def __init__(self, spawn: Event, born: float) -> None:
        breathed = is_breath(spawn)
        looks = {"scale": spawn["scale"] * GIRTHS.get(spawn["kind"], 1)}
        super().__init__(spawn | looks | ({} if breathed else {"color": spawn["color"] or STARFIRE_LIVERY}), born)
        self.fire, self.cools_to = (SOULFIRE, COLD_FIRE) if breathed else (STARFIRE, CINDER)
        self.half = np.maximum(self.half, 3.2 * self.scale)  # its flames need room in the frame

    def pose(self, t: float) -> Array:
        return transform(np.eye(3) * ease(t - self.born, 0, 0.3))[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        size = 6.5 * self.scale * ease(t - self.born, 0, 0.5) * (1 + 0.1 * math.sin(23 * t))
        return [glow(t, bones[0, :3, 3], size, self.fire * 0.6)]

    def lights(self, t: float, bones: Array) -> list[Array]:
        return [vector((*bones[0, :3, 3], 15, *self.fire * 0.7 * ease(t - self.born, 0, 0.3)))]


class Mine(Flier):
    """It turns slowly, and blinks once it is armed."""

    def __init__(self, spawn: Event, born: float) -> None:
        super().__init__(spawn | {"scale": spawn["scale"] * 1.5}, born)  # or it would be lost among the debris
        self.armed, self.half = math.inf, np.maximum(self.half, 4.5)  # and its sparkle needs room in the frame

    def pose(self, t: float) -> Array:
        solid = ease(t - self.born, 0.35, 0.8) if self.spawn["transported"] else ease(t - self.born, 0, 0.3)
        return transform(spin(UP, 0.6 * t) * solid)[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        if t < self.armed:
            return []
        phase, at = (t - self.armed) / BLINK % 1, bones[0, :3, 3]
        return [
            glow(t, at + UP * 0.8 * self.scale, 3.2 * self.scale, WARNING * (0.08 + math.exp(-7 * phase)), Shape.STAR),
            glow(t, at, (1 + 4 * phase) * self.scale, WARNING * 0.22 * (1 - phase) ** 2, Shape.HALO),
        ]

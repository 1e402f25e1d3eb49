"""These effects show labs at work, in either game."""

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.models.sprites import Shape

from .shots import Mount
from .store import Effects

SCANNER = vector((0.15, 0.55, 1.3))


def scan(fx: Effects, t: float, dish: Mount, subject: Mount, half: Array, size: float = 1) -> None:
    """Sweep a fan of pale rays over a subject of this half-size."""
    for ray in range(7):
        start, sweep = t + 0.07 * ray, fx.scatter(2, 0.5, 1) * half * 0.7
        ends = [subject(start + 0.9 * step) + sweep[step] for step in (0, 1)]
        drift = (dish(start + 0.9) - dish(start)) / 0.9
        line = {"span": ends[0] - dish(start), "span_rate": (ends[1] - ends[0]) / 0.9 - drift, "drift": drift}
        fx.emit(Shape.BEAM, start, 0.9, dish(start), 0.3 * size, SCANNER, attack=0.3, **line)
        fx.emit(Shape.HALO, start, 0.9, ends[0], 1.2 * size, SCANNER * 1.5, growth=2.5, drift=(ends[1] - ends[0]) / 0.9)
    ping(fx, t, dish, size)


def ping(fx: Effects, t: float, dish: Mount, size: float = 1) -> None:
    fx.emit(Shape.HALO, t + np.arange(3) * 0.25, 0.8, dish(t), size, SCANNER, growth=6, drift=dish(t + 1) - dish(t))
    fx.sound(t, "scan", dish(t))

"""Every particle, light and sound of a battle."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...models.sprites import Shape
from ...models.vectors import Array, normalized, vector

# A sprite is one row of floats, as sprite.vert.glsl reads it.
SPRITE_FLOATS = 32
BIRTH, LIFE, UNTIL, OPACITY, SIZE, SHAPE, SEED = 3, 7, 15, 23, 27, 29, 30
STILL = (0.0, 0.0, 0.0)


class Cue(NamedTuple):
    time: float
    sound: str
    at: Array | None  # None for one that is heard everywhere
    gain: float = 1


class Hum(NamedTuple):
    """A looping sound that goes along with a unit."""

    start: float
    end: float
    sound: str
    unit: int
    gain: float = 1


def sprites(
    shape: Shape,
    birth: ArrayLike,
    life: ArrayLike,
    at: ArrayLike,
    size: ArrayLike,
    color: ArrayLike,
    *,
    velocity: ArrayLike = STILL,
    drag: float = 0,
    drift: ArrayLike = STILL,
    gravity: float = 0,
    growth: float = 1,
    fades_to: ArrayLike | None = None,
    opacity: float = 0,
    attack: float = 0.08,
    span: ArrayLike = STILL,
    span_rate: ArrayLike = STILL,
    until: float = 0,
) -> Array:
    """Rows for one sprite or many; each argument is one value, or one for each.

    `drag` slows `velocity` but not `drift`. `opacity` 0 adds light and 1 covers. `attack` is the share of its life
    that it takes to appear. `span` draws it out into a line. With `until`, it lives over and over to that time.
    """
    vectors = {0: at, 4: velocity, 8: drift, 12: span, 16: span_rate, 20: color}
    vectors[24] = color if fades_to is None else fades_to
    given = {column: vector(value) for column, value in vectors.items() if value is not STILL}
    birth, life, size = vector(birth), vector(life), vector(size)
    numbers: dict[int, Array | float] = {BIRTH: birth, LIFE: life, UNTIL: until, OPACITY: opacity, SIZE: size}
    numbers |= {11: drag, 19: gravity, 28: growth}
    count = max(*[value.size // 3 for value in given.values()], birth.size, life.size, size.size)
    rows = np.zeros((count if birth.size and np.size(at) else 0, SPRITE_FLOATS), np.float32)
    for column, value in given.items():
        rows[:, column : column + 3] = value
    for column, number in (numbers | {SHAPE: int(shape), 31: attack}).items():
        rows[:, column] = number
    return rows


def glow(t: float, at: ArrayLike, size: ArrayLike, color: ArrayLike, shape: Shape = Shape.GLOW, **how: Any) -> Array:
    """Sprites for one frame alone."""
    return sprites(shape, t, 1, at, size, color, attack=0, **how)


class Effects:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)  # the picture's own stream, apart from the dice
        self.cues: list[Cue] = []
        self.hums: list[Hum] = []
        self._sprites = [np.zeros((0, SPRITE_FLOATS), np.float32)]
        self._lights: list[tuple[float, ...]] = []

    def emit(self, shape: Shape, *what: Any, **how: Any) -> None:
        """Takes the arguments of `sprites`."""
        rows = sprites(shape, *what, **how)
        rows[:, SEED] = self.rng.random(len(rows))
        self._sprites.append(rows)
        vars(self).pop("_all_sprites", None)

    def light(self, t: float, seconds: float, at: Array, radius: float, color: ArrayLike, *, hold: float = 0) -> None:
        """A flare that comes up at once, flickers for `hold` seconds and then dies away."""
        self._lights.append((t, t + hold + seconds, seconds, *at, radius, *vector(color)))
        vars(self).pop("_all_lights", None)

    def sound(self, t: float, name: str, at: Array | None = None, gain: float = 1) -> None:
        self.cues.append(Cue(t, name, at, gain))

    def scatter(self, count: int, low: float = 0, high: float = 1) -> Array:
        """Vectors in all directions, with lengths in a range."""
        return normalized(self.rng.normal(size=(count, 3))) * self.rng.uniform(low, high, (count, 1))

    def vary(self, count: int, value: float, share: float = 0.3) -> Array:
        return value * self.rng.uniform(1 - share, 1 + share, count)

    def forget(self, before: float) -> None:
        """Drop what is over, for a timeline that is never wound back."""
        if len(self._sprites) > 1:
            rows, _, ends = self._all_sprites
            self._sprites = [rows[ends > before]]
            self._lights = [light for light in self._lights if light[1] > before]
            self.hums[:] = [hum for hum in self.hums if hum.end > before]

    def sprites_at(self, t: float) -> Array:
        rows, births, ends = self._all_sprites
        return np.asarray(rows[(births <= t) & (t < ends)])

    def lights_at(self, t: float) -> Array:
        """Rows of position, radius and colour."""
        rows = self._all_lights
        rows = rows[(rows[:, 0] <= t) & (t < rows[:, 1])]
        flicker = 1 + 0.12 * np.sin(11 * t + rows[:, 3]) * np.sin(4.3 * t + rows[:, 4])
        strength = np.minimum((rows[:, 1] - t) / rows[:, 2], 1) ** 2 * np.minimum((t - rows[:, 0]) / 0.06, 1)
        rows[:, 7:] *= (strength * flicker)[:, None]
        return np.asarray(rows[:, 3:])

    @cached_property
    def _all_sprites(self) -> tuple[Array, Array, Array]:
        """In the order of drawing: marks on the ground, then whatever covers, then light."""
        rows = np.concatenate(self._sprites)
        rows = rows[np.argsort((rows[:, SHAPE] < Shape.RING) * (1 + (rows[:, OPACITY] < 0.5)), kind="stable")]
        return rows, rows[:, BIRTH].copy(), np.maximum(rows[:, BIRTH], rows[:, UNTIL]) + rows[:, LIFE]

    @cached_property
    def _all_lights(self) -> Array:
        return vector(self._lights).reshape(-1, 10)

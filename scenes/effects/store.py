"""`Effects` holds every particle, light and sound of a battle."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import Array, normalized, vector
from matinee.models.sprites import Shape

# A sprite is one row of floats, as sprite.vert.glsl reads it. These are its columns, and a vector takes three.
SPRITE_FLOATS = 36
PLACE = 0
BIRTH = 3
VELOCITY = 4
LIFE = 7
DRIFT = 8
DRAG = 11
SPAN = 12
UNTIL = 15
SPAN_RATE = 16
GRAVITY = 19
COLOR = 20
OPACITY = 23
LAST_COLOR = 24
SIZE = 27
GROWTH = 28
SHAPE = 29
SEED = 30
ATTACK = 31
BEHIND = 32
LASTING = 1000.0  # A sprite that lives this many seconds is a mark on the ground.
STILL = (0.0, 0.0, 0.0)


class Cue(NamedTuple):
    time: float
    sound: str
    at: Array | None  # A sound with no place is heard everywhere.
    gain: float = 1


class Hum(NamedTuple):
    """A hum is a looping sound that goes along with a unit."""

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
    """Make the rows for one sprite or many. Each argument is one value, or one for each sprite.

    `drag` slows `velocity` but not `drift`. A sprite with an `opacity` of 0 only adds light, and one with 1 hides what
    is behind it. `attack` is the share of its life that it takes to appear. `span` draws it out into a line. With
    `until`, it repeats up to that time.
    """
    vectors = {PLACE: at, VELOCITY: velocity, DRIFT: drift, SPAN: span, SPAN_RATE: span_rate, COLOR: color}
    vectors[LAST_COLOR] = color if fades_to is None else fades_to
    given = {column: vector(value) for column, value in vectors.items() if value is not STILL}
    birth, life, size = vector(birth), vector(life), vector(size)
    numbers: dict[int, Array | float] = {BIRTH: birth, LIFE: life, UNTIL: until, OPACITY: opacity, SIZE: size}
    numbers |= {DRAG: drag, GRAVITY: gravity, GROWTH: growth, SHAPE: int(shape), ATTACK: attack}
    count = max(*[value.size // 3 for value in given.values()], birth.size, life.size, size.size)
    rows = np.zeros((count if birth.size and np.size(at) else 0, SPRITE_FLOATS), np.float32)
    for column, value in given.items():
        rows[:, column : column + 3] = value
    for column, number in numbers.items():
        rows[:, column] = number
    return rows


def glow(t: float, at: ArrayLike, size: ArrayLike, color: ArrayLike, shape: Shape = Shape.GLOW, **how: Any) -> Array:
    """Make sprites for one frame alone."""
    return sprites(shape, t, 1, at, size, color, attack=0, **how)


class Effects:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)  # The picture has its own random numbers, apart from the dice.
        self.cues: list[Cue] = []
        self.hums: list[Hum] = []
        self._sprites = [np.zeros((0, SPRITE_FLOATS), np.float32)]
        self._lights: list[tuple[float, ...]] = []
        self._behind = 0.0
        self.takes_marks: Callable[[Array], Array] | None = None  # This tells at which points a lasting mark can lie.

    def reseed(self, number: int) -> None:
        """Give each event random numbers of its own, so that a new effect on one leaves the others as they were."""
        self.rng = np.random.default_rng(number)

    @contextmanager
    def behind(self, distance: float) -> Iterator[None]:
        """Push the sprites that are added in this block away from any camera, so that they do not hide a unit."""
        outer, self._behind = self._behind, distance
        yield
        self._behind = outer

    def emit(self, shape: Shape, *what: Any, **how: Any) -> None:
        """Add sprites, given the arguments of `sprites`."""
        rows = sprites(shape, *what, **how)
        rows[:, SEED], rows[:, BEHIND] = self.rng.random(len(rows)), self._behind
        if self.takes_marks and shape in (Shape.STAIN, Shape.CRACK):
            rows = rows[(rows[:, LIFE] < LASTING) | self.takes_marks(rows[:, 0] + 1j * rows[:, 1])]
        self._sprites.append(rows)
        vars(self).pop("_all_sprites", None)

    def light(self, t: float, seconds: float, at: Array, radius: float, color: ArrayLike, *, hold: float = 0) -> None:
        """Add a flare that comes up at once, flickers for `hold` seconds and then dies away."""
        self._lights.append((t, t + hold + seconds, seconds, *at, radius, *vector(color)))
        vars(self).pop("_all_lights", None)

    def put_out(self, t: float, at: Array, radius: float, lit_by: float) -> None:
        """End at `t` every lasting fire within a radius of a place that had begun by `lit_by`."""
        rows, births, _ = self._all_sprites
        near = np.linalg.norm(rows[:, :2] - at[:2], axis=1) < radius
        rows[near & (births < lit_by) & (rows[:, UNTIL] > t), UNTIL] = t
        self._sprites = [rows]
        self._lights = [
            (
                start,
                min(end, t + fading) if start < lit_by and math.dist(rest[:2], at[:2]) < radius else end,
                fading,
                *rest,
            )
            for start, end, fading, *rest in self._lights
        ]
        for name in ("_all_sprites", "_all_lights"):
            vars(self).pop(name, None)

    def sound(self, t: float, name: str, at: Array | None = None, gain: float = 1) -> None:
        self.cues.append(Cue(t, name, at, gain))

    def scatter(self, count: int, low: float = 0, high: float = 1) -> Array:
        """Return random vectors in all directions, with lengths in a range."""
        return normalized(self.rng.normal(size=(count, 3))) * self.rng.uniform(low, high, (count, 1))

    def vary(self, count: int, value: float, share: float = 0.3) -> Array:
        return value * self.rng.uniform(1 - share, 1 + share, count)

    def forget(self, before: float) -> None:
        """Drop the effects that are over, for a timeline that is never wound back."""
        if len(self._sprites) > 1:
            rows, _, ends = self._all_sprites
            self._sprites = [rows[ends > before]]
            self._lights = [light for light in self._lights if light[1] > before]
            self.hums[:] = [hum for hum in self.hums if hum.end > before]

    def sprites_at(self, t: float) -> Array:
        rows, births, ends = self._all_sprites
        return np.asarray(rows[(births <= t) & (t < ends)])

    def lights_at(self, t: float) -> Array:
        """Return rows of position, radius and colour."""
        rows = self._all_lights
        rows = rows[(rows[:, 0] <= t) & (t < rows[:, 1])]
        flicker = 1 + 0.12 * np.sin(11 * t + rows[:, 3]) * np.sin(4.3 * t + rows[:, 4])
        strength = np.minimum((rows[:, 1] - t) / rows[:, 2], 1) ** 2 * np.minimum((t - rows[:, 0]) / 0.06, 1)
        rows[:, 7:] *= (strength * flicker)[:, None]
        return np.asarray(rows[:, 3:])

    @cached_property
    def _all_sprites(self) -> tuple[Array, Array, Array]:
        """Sort the sprites for drawing: marks on the ground, then opaque ones, and then those that only add light."""
        rows = np.concatenate(self._sprites)
        rows = rows[np.argsort((rows[:, SHAPE] < Shape.RING) * (1 + (rows[:, OPACITY] < 0.5)), kind="stable")]
        return rows, rows[:, BIRTH].copy(), np.maximum(rows[:, BIRTH], rows[:, UNTIL]) + rows[:, LIFE]

    @cached_property
    def _all_lights(self) -> Array:
        return vector(self._lights).reshape(-1, 10)

"""These effects are explosions, fires, sparks and dust."""

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import UP, Array, vector
from matinee.models.sprites import Shape

from .store import STILL, Effects

FLAME = vector((2.7, 0.8, 0.11))
EMBER = vector((0.4, 0.035, 0.006))
SPARK = vector((3.0, 1.3, 0.3))
SOOT = vector((0.03, 0.026, 0.028))
ASH = vector((0.085, 0.075, 0.085))
GRIT = vector((0.25, 0.19, 0.17))
COLD_FIRE = vector((0.004, 0.05, 0.22))  # A monster's fire cools to this colour.
STATIC = vector((1.3, 1.5, 4.0))  # A tail cracks with this colour.
GRAVITY = 16.0


def flash(fx: Effects, t: float, at: Array, size: float, color: ArrayLike, drift: ArrayLike = STILL) -> None:
    fx.emit(Shape.STAR, t, 0.22, at, size, color, growth=1.5, drift=drift)
    fx.light(t, 0.35, at, 3.2 * size, vector(color) * 0.6)


def sparks(
    fx: Effects,
    t: ArrayLike,
    at: Array,
    speed: float,
    count: int = 14,
    color: ArrayLike = SPARK,
    *,
    along: ArrayLike = STILL,
    drift: ArrayLike = STILL,
    gravity: float = 0,
) -> None:
    velocity = (fx.scatter(count, 0.3, 1) + vector(along)) * speed
    life, size = fx.vary(count, 0.6, 0.5), fx.vary(count, 0.012 * speed)
    how = {"span": velocity * 0.07, "span_rate": velocity * -0.06, "drag": 2.2, "gravity": gravity, "drift": drift}
    fx.emit(
        Shape.STREAK,
        t,
        life,
        at + velocity * 0.03,
        size,
        color,
        velocity=velocity,
        fades_to=vector(color) * (0.5, 0.2, 0.1),
        **how,
    )


def chips(
    fx: Effects, t: float, at: Array, speed: float, count: int, color: ArrayLike, size: float, gravity: float = 0
) -> None:
    velocity = (fx.scatter(count, 0.3, 1) + UP * 0.7 * bool(gravity)) * speed
    life, sizes = fx.vary(count, 1.5), fx.vary(count, size, 0.6)
    fx.emit(Shape.CHIP, t, life, at, sizes, color, velocity=velocity, drag=0.5, gravity=gravity, opacity=1, attack=0.01)


def fireball(
    fx: Effects,
    t: float,
    at: Array,
    size: float,
    color: ArrayLike = FLAME,
    cools_to: ArrayLike = EMBER,
    drift: ArrayLike = STILL,
) -> None:
    """Show an explosion with no smoke. `size` is about its radius."""
    count, seconds = int(8 + min(size, 10)), 0.55 + 0.07 * size
    births, velocity = t + fx.rng.uniform(0, 0.12, count), fx.scatter(count, 0.3, 1) * size * 3.4
    life, sizes = fx.vary(count, seconds), fx.vary(count, 0.36 * size)
    how = {"velocity": velocity, "drag": 4, "drift": drift, "growth": 2.1, "fades_to": cools_to, "opacity": 0.8}
    fx.emit(
        Shape.PUFF, births, life, at + velocity * 0.06, sizes, np.outer(fx.vary(count, 0.7, 0.6), vector(color)), **how
    )
    fx.emit(Shape.GLOW, t, 0.3, at, 2.2 * size, vector(color) * 0.28, drift=drift)
    sparks(fx, t, at, 7 * size**0.8, 2 * count, vector(color) * 1.2, drift=drift)
    fx.light(t, seconds, at, 3.2 * size, vector(color) * 0.8)
    fx.sound(t, "small-blast" if size < 2.6 else "blast" if size < 7 else "great-blast", at)


def shockwave(fx: Effects, t: float, at: Array, radius: float, color: ArrayLike, seconds: float = 1.0) -> None:
    fx.emit(Shape.RING, t, seconds, at, radius / 12, color, growth=12, attack=0.03)


def explosion(fx: Effects, t: float, at: Array, size: float) -> None:
    """Show a fireball in the street, with smoke that rises after it. What it destroys is seen against it."""
    count = int(5 + size)
    velocity, life = fx.scatter(count, 0.4, 1) * size * 2, fx.vary(count, 1.3 + 0.2 * size)
    how = {"velocity": velocity, "drag": 2.5, "drift": UP * size * 0.55, "growth": 2.3, "opacity": 0.8, "attack": 0.2}
    with fx.behind(1.7 * size):
        fx.emit(Shape.PUFF, t + 0.1, life, at, fx.vary(count, 0.42 * size), SOOT * (4, 2, 1), fades_to=ASH, **how)
        fireball(fx, t, at, size, drift=UP * size * 0.8)
    chips(fx, t, at, 4 * size**0.7, count, SOOT * 1.5, 0.1 * size**0.7, GRAVITY)


def scorch(fx: Effects, t: float, at: Array, size: float, color: ArrayLike = SOOT * 0.15, opacity: float = 0.8) -> None:
    """Leave a mark on the ground for the rest of the battle."""
    fx.emit(Shape.STAIN, t, 1e5, (at[0], at[1], 0.22), size, color, opacity=opacity, attack=2e-6)


def dust(fx: Effects, t: ArrayLike, at: ArrayLike, size: float, count: int = 4, seconds: float = 1.3) -> None:
    velocity = fx.scatter(count, 0.4, 1) * (2.2, 2.2, 0.6) * size + UP * size * 0.7
    life, sizes = fx.vary(count, seconds), fx.vary(count, 0.5 * size)
    how = {"velocity": velocity, "drag": 3 / seconds, "growth": 2.4, "opacity": 0.55, "fades_to": GRIT * 0.6}
    with fx.behind(0.9 * size):
        fx.emit(Shape.PUFF, t, life, at, sizes, GRIT, **how)


def blaze(fx: Effects, t: float, until: float, at: Array, size: float) -> None:
    """Start a fire that burns on under a column of smoke."""
    wind = vector((0.22, 0.1, 1))
    for count, seconds, width, rise, growth, color, fades_to, opacity in (
        (7, 3.6, 0.6, 2.0, 3.4, SOOT, ASH, 0.6),
        (7, 0.9, 0.7, 2.3, 0.55, FLAME, EMBER, 0.35),
    ):
        births, where = t + np.arange(count) * seconds / count, at + fx.scatter(count) * (0.5, 0.5, 0.1) * size
        how = {"drift": wind * size * rise, "growth": growth, "fades_to": fades_to, "opacity": opacity, "attack": 0.2}
        with fx.behind(width * size * growth / 2):
            fx.emit(Shape.PUFF, births, seconds, where, fx.vary(count, width * size), color, until=until, **how)
    embers = (fx.scatter(4) + wind * 2) * size * 1.5
    fx.emit(Shape.GLOW, t + np.arange(4) * 0.4, 1.6, at, 0.16, SPARK, drift=embers, until=until)
    fx.light(t, 2.0, at + UP * size, 5.5 * size, FLAME * 0.6, hold=until - t)

"""These effects cross from a weapon to its target."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import UP, Array, lerp, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.timeline.tracks import Curve

from .fire import ASH, SPARK
from .store import STILL, Effects

Mount = Callable[[float], Array]  # It returns where something is at a time.


def beam(fx: Effects, t: float, seconds: float, muzzle: Mount, mark: Mount, width: float, color: ArrayLike) -> None:
    """Draw a ray that keeps to both its ends as they move."""
    start, end = muzzle(t), mark(t)
    drift, end_drift = (
        (muzzle(t + 0.7 * seconds) - start) / (0.7 * seconds),
        (mark(t + 0.7 * seconds) - end) / (0.7 * seconds),
    )
    line = {"span": end - start, "span_rate": end_drift - drift, "drift": drift}
    fx.emit(Shape.BEAM, t, seconds, start, width, color, growth=0.6, **line)
    fx.emit(Shape.STAR, t, seconds, start, 3.2 * width, color, drift=drift, growth=0.5)
    fx.emit(Shape.GLOW, t, seconds, end, 4.5 * width, color, drift=end_drift)
    fx.light(t, seconds, lerp(start, end, 0.8), 16 * width, vector(color) * 0.7)


def lightning(fx: Effects, t: float, start: Array, end: Array, width: float, color: ArrayLike) -> None:
    """Draw three strokes, each along its own crooked path."""
    joints, length = 12, float(np.linalg.norm(end - start))
    along = np.linspace(0, 1, joints)[:, None]
    for stroke in range(3):
        wander = np.cumsum(fx.scatter(joints, 0.5, 1), axis=0) * 0.075 * length
        points = lerp(start, end, along) + wander - lerp(wander[0], wander[-1], along)
        spans = np.diff(points, axis=0)
        fx.emit(Shape.BEAM, t + 0.09 * stroke, 0.24, points[:-1] - 0.03 * spans, width, color, span=1.06 * spans)
    fx.light(t, 0.5, lerp(start, end, 0.5), length, color)


def tracer(
    fx: Effects, t: ArrayLike, seconds: float, start: Array, end: Array, width: float, color: ArrayLike = SPARK
) -> None:
    """Draw one tracer, or one for each row of the arguments."""
    span = normalized(end - start) * np.minimum(22 * width, 0.4 * np.linalg.norm(end - start, axis=-1, keepdims=True))
    fx.emit(Shape.STREAK, t, seconds, start, width, color, drift=(end - span - start) / seconds, span=span, attack=-1)


def missile(
    fx: Effects, t: float, seconds: float, start: Array, end: Array, size: float, color: ArrayLike, *, arc: float = 0
) -> tuple[Array, Array]:
    """Throw a ball of light `arc` above the straight line. Return times and places along its way, for a trail."""
    gravity = 8 * arc / seconds**2
    velocity = (end - start) / seconds + UP * gravity * seconds / 2
    fx.emit(Shape.STAR, t, seconds, start, size, color, drift=velocity, gravity=gravity, attack=-1)
    ages = np.linspace(0, seconds, int(np.clip((np.linalg.norm(end - start) + arc) / (0.55 * size), 6, 40)))
    return t + ages, start + np.outer(ages, velocity) - np.outer(gravity * ages**2 / 2, UP)


def smoke_trail(fx: Effects, times: Array, places: Array, size: float) -> None:
    count = len(times)
    how = {"drift": fx.scatter(count) * size * 0.6, "growth": 3, "opacity": 0.5, "fades_to": ASH * 2}
    fx.emit(Shape.PUFF, times, fx.vary(count, 1.0), places, size, ASH * (5, 4.2, 3.4), **how)


def jet(
    fx: Effects,
    t: float,
    seconds: float,
    mouth: Mount,
    marks: Array,
    width: float,
    color: ArrayLike,
    cools_to: ArrayLike,
    *,
    flight: float = 0.45,
    drift: ArrayLike = STILL,
) -> None:
    """Draw a stream, such as fire or acid, which spreads over its marks. `width` is its radius on arrival."""
    count = int(55 * seconds)
    births = t + np.linspace(0, seconds, count)
    looks = np.linspace(t, t + seconds, 7)
    starts, middle = Curve(looks, [mouth(when) for when in looks]).over(births), mouth(t + seconds / 2)
    goals = marks[fx.rng.integers(len(marks), size=count)] + fx.scatter(count) * width * 0.5
    life, drag = fx.vary(count, 1.6 * flight, 0.15), 1.2 / flight
    how = {"velocity": (goals - middle) * drag * 1.25, "drag": drag, "drift": drift, "opacity": 0.6, "attack": 0.03}
    with fx.behind(1.3 * width):  # Whoever is caught in it is seen against it.
        sizes = fx.vary(count, width / 5)
        fx.emit(Shape.PUFF, births, life, starts, sizes, color, growth=6.5, fades_to=cools_to, **how)
    tongues = (goals - middle) * fx.vary(count, 0.3)[:, None]  # These streaks join the stream to the mouth.
    how = {"span": tongues * 0.8, "span_rate": tongues * 4, "drift": drift, "growth": 2}
    fx.emit(Shape.STREAK, births, 0.16, starts - 0.15 * tongues, width / 6, vector(color) * 0.55, **how)
    reach = float(np.linalg.norm(marks.mean(axis=0) - middle))
    fx.light(t, 0.6, lerp(middle, marks.mean(axis=0), 0.5), max(reach, 4 * width), color, hold=seconds)

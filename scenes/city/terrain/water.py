"""A swimmer is sunk to its waterline and leaves a wake, and whatever dies in the water goes under.

The wake is worked out from the figure's path for each frame, so a figure that a player drives has one too.
"""

from typing import Any

import numpy as np

from matinee.models.city.layout import WATER_LEVEL
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.models.sprites import Shape
from matinee.scenes.city.figure import GLOWS, Figure
from matinee.scenes.city.grounded import RISE
from matinee.scenes.effects.fire import GRAVITY
from matinee.scenes.effects.store import SEED, Effects, sprites

FOAM = vector((0.6, 0.66, 0.7))
SURFACE = WATER_LEVEL + 0.05
BEAT = 0.1  # Water is thrown up this often.
WAKE_SECONDS = 2.4
BEATS_A_RING = 6
DROPS = 5
FULL_SPEED = 6.0  # At this many metres a second, the wake is at its strongest.
BUBBLING = 3.5  # The water boils for this many seconds over a body.
# Each beat reads its own row of these, so that the same instant always looks the same.
CHANCES = np.random.default_rng(0).random((97, DROPS, 4))


def spout(fx: Effects, t: float, over: Array, size: float) -> None:
    """A shell that bursts in the water throws up a column of spray, and leaves rings and foam."""
    foot, count = vector((*over[:2], SURFACE)), int(7 * size)
    thrown = np.outer(np.linspace(0.25, 1, count) * (7 + 2.6 * size), UP) + fx.scatter(count) * 0.45 * size
    seconds = 2 * thrown[:, 2] / GRAVITY
    how: dict[str, Any] = {"velocity": thrown, "gravity": GRAVITY, "growth": 2.4, "opacity": 0.6}
    fx.emit(Shape.PUFF, t, seconds, foot + 0.6 * UP, fx.vary(count, 0.22 * size), FOAM, **how)
    thrown = thrown + fx.scatter(count) * 1.3 * size
    how = {"velocity": thrown, "gravity": GRAVITY, "span": thrown * -0.1, "span_rate": UP * 0.1 * GRAVITY}
    fx.emit(Shape.STREAK, t, seconds, foot + UP, 0.14, FOAM, opacity=0.6, **how)
    fx.emit(Shape.RING, t + np.arange(3) * 0.4, WAKE_SECONDS, foot, 0.5 * size, FOAM * 0.4, growth=4, opacity=0.2)
    fx.emit(Shape.STAIN, t, WAKE_SECONDS, foot, 0.6 * size, FOAM * 0.6, growth=2, opacity=0.4)
    fx.sound(t, "small-blast", foot, 0.5)
    fx.sound(t + 0.1, "whoosh", foot)


@GLOWS.add("wake")
def wake(figure: Figure, t: float) -> list[Array]:
    if not figure.wades:
        return []
    beats = np.arange(int((t - WAKE_SECONDS) / BEAT) + 1, int(t / BEAT) + 1)
    births, before = beats * BEAT, (beats - 1) * BEAT
    rises = figure.stance.over(births)[:, RISE]
    wet = (rises < WATER_LEVEL / 2) & (births < figure.died + BUBBLING)
    if figure.flies:
        wet = (births > figure.died + 0.6) & (births < figure.died + BUBBLING)
    if not wet.any():
        return []
    places = figure.path.over(births)[:, :3]
    speeds = np.linalg.norm(places - figure.path.over(before)[:, :3], axis=1) / BEAT
    speeds += 2 * abs(rises - figure.stance.over(before)[:, RISE]) / BEAT
    stir = np.where(births > figure.died, 1 - (births - figure.died) / BUBBLING, speeds / FULL_SPEED).clip(0, 1)
    places = places * (1, 1, 0) + UP * SURFACE
    girth = min(float(figure.half[:2].mean()), 0.7 * figure.floor)
    chances = CHANCES[(beats + 13 * figure.unit) % len(CHANCES)]
    ringing = wet & (beats % np.where(stir > 0.3, BEATS_A_RING // 2, BEATS_A_RING) == 0)
    rings = sprites(
        Shape.RING, births[ringing], WAKE_SECONDS, places[ringing], girth, FOAM * 0.4, growth=2.3, opacity=0.2
    )
    splashing = wet & (stir > 0.15) & (births > t - 1)
    return [
        rings,
        _foam(births[wet], places[wet], stir[wet], chances[wet], girth),
        *_spray(births[splashing], places[splashing], stir[splashing], chances[splashing], girth),
    ]


def _outward(chances: Array) -> Array:
    angles = 2 * np.pi * chances[..., 0]
    return np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=-1)


def _foam(births: Array, places: Array, stir: Array, chances: Array, girth: float) -> Array:
    """A figure at rest has a thin collar of foam, and one on the move a trail."""
    out, sizes = _outward(chances[:, 0]) * girth, (0.25 + 0.12 * girth) * (0.7 + chances[:, 0, 1]) * (1 + 1.2 * stir)
    how: dict[str, Any] = {"velocity": out * 0.5, "drag": 0.9, "growth": 2.2, "opacity": 0.3, "attack": 0.1}
    rows = sprites(Shape.STAIN, births, WAKE_SECONDS, places + 0.7 * out, sizes, FOAM * 0.6, **how)
    rows[:, SEED] = chances[:, 0, 2]
    return rows


def _spray(births: Array, places: Array, stir: Array, chances: Array, girth: float) -> list[Array]:
    out = _outward(chances).reshape(-1, 3)
    speeds = ((3 + 0.9 * girth) * stir[:, None] * (0.6 + 0.7 * chances[..., 1])).ravel()
    starts, thrown = places.repeat(DROPS, axis=0) + 0.8 * girth * out + UP, (0.45 * out + UP) * speeds[:, None]
    times = births.repeat(DROPS)
    how: dict[str, Any] = {"velocity": thrown, "span": thrown * -0.1, "span_rate": UP * 0.1 * GRAVITY}
    drops = sprites(Shape.STREAK, times, 1, starts, 0.1 + 0.02 * girth, FOAM, gravity=GRAVITY, opacity=0.6, **how)
    how = {"velocity": 0.7 * thrown[::DROPS], "gravity": 0.7 * GRAVITY, "growth": 2.2, "opacity": 0.3}
    mist = sprites(Shape.PUFF, births, 1, starts[::DROPS], 0.35 + 0.14 * girth, FOAM * 0.8, **how)
    mist[:, SEED] = chances[:, 0, 3]
    return [drops, mist]

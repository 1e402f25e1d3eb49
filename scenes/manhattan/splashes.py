"""A monster that comes out of the harbor churns it to foam, and water pours off its body."""

import numpy as np

from matinee.models.city.layout import WATER_LEVEL, is_land
from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import UP, Array, carried, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.city.walker import Walker
from matinee.scenes.effects.fire import GRAVITY
from matinee.scenes.effects.store import Effects
from matinee.scenes.timeline.timeline import Timeline

from .wading import ARRIVES, SETS_OUT

FOAM = {"dusk": (0.66, 0.62, 0.68), "night": (0.4, 0.5, 0.62), "day": (0.85, 0.92, 0.95)}
INTERVAL = 0.2  # Water is thrown up this often.
DROPS = 5
FOAMING_DEPTH = 2.5  # The surface foams over a head that is within this depth.
DRIPPING_SECONDS = 4.2
SURFACE = WATER_LEVEL + 0.05


def splash(timeline: Timeline, monster: Walker, time_of_day: str) -> None:
    fx, foam = timeline.effects, vector(FOAM[time_of_day])
    times = np.arange(SETS_OUT, ARRIVES, INTERVAL)
    places, girth = monster.path.over(times)[:, :3], float(monster.half[:2].mean())
    afloat = ~is_land(timeline.map, places[:, 0], places[:, 1])
    tops = places[:, 2] + monster.middle[2] + monster.half[2] - WATER_LEVEL
    surface = places * (1, 1, 0) + UP * SURFACE
    wake = afloat & (tops > -FOAMING_DEPTH)
    fx.emit(Shape.RING, times[wake][::2], 2.6, surface[wake][::2], 0.7 * girth, foam * 0.6, growth=3.2, opacity=0.3)
    if monster.spawn["travels"] == "flight" or not (wake & (tops > 0)).any():
        return
    _churn(fx, times[wake], surface[wake], girth, foam)
    breaks = int(np.argmax(tops > 0))
    _burst(fx, float(times[breaks]), surface[breaks], girth, foam)
    for t in times[(tops > 0.5) & (times < times[breaks] + DRIPPING_SECONDS)][::2]:
        _pour(fx, monster, float(t), 1 - (t - times[breaks]) / DRIPPING_SECONDS, foam)
    for t, place in zip(times[afloat != np.roll(afloat, 1)][1:], places[afloat != np.roll(afloat, 1)][1:], strict=True):
        fx.sound(float(t), "stomp", place, min(monster.radius / 16, 1))


def _churn(fx: Effects, times: Array, places: Array, girth: float, foam: Array) -> None:
    """Leave patches of foam that spread behind it, and throw up spray at its waterline."""
    patches = int(3 + girth)
    births, middles = times.repeat(patches), places.repeat(patches, axis=0)
    around, sizes = _round_about(fx, len(births), girth), fx.vary(len(births), 0.1 * girth + 0.3, 0.6)
    how = {"velocity": around * 0.8, "drag": 0.9, "growth": 2.6, "opacity": 0.3, "attack": 0.1}
    fx.emit(Shape.STAIN, births, fx.vary(len(births), 1.8), middles + around * 0.7, sizes, foam * 0.7, **how)
    _spray(fx, times.repeat(3), places.repeat(3, axis=0), girth, 2.6 + 0.3 * girth, foam)


def _burst(fx: Effects, t: float, at: Array, girth: float, foam: Array) -> None:
    _spray(fx, t + fx.rng.uniform(0, 0.6, int(6 * girth)), at, 0.7 * girth, 4.5 + 1.1 * girth, foam)
    fx.sound(t, "whoosh", at, min(girth / 4, 1))


def _spray(fx: Effects, times: Array, places: Array, girth: float, speed: float, foam: Array) -> None:
    """Each jet is a little mist and many drops. Mist alone would look like smoke."""
    count, seconds = len(times), 2 * speed / GRAVITY
    around, births = _round_about(fx, count, girth), times + fx.rng.uniform(0, INTERVAL, count)
    starts, thrown = places + around * 0.8 + UP * 0.7, around * 0.5 + np.outer(fx.vary(count, speed), UP)
    how = {"velocity": thrown * 0.7, "gravity": 0.7 * GRAVITY, "growth": 2.0, "opacity": 0.3}
    fx.emit(Shape.PUFF, births, seconds, starts, fx.vary(count, 0.25 + 0.08 * girth), foam * 0.8, **how)
    thrown = thrown.repeat(DROPS, axis=0) + fx.scatter(count * DROPS) * 0.3 * speed
    how = {
        "velocity": thrown,
        "gravity": GRAVITY,
        "span": thrown * -0.1,
        "span_rate": UP * 0.1 * GRAVITY,
        "opacity": 0.6,
    }
    widths = fx.vary(count * DROPS, 0.1 + 0.018 * girth, 0.5)
    fx.emit(Shape.STREAK, births.repeat(DROPS), seconds, starts.repeat(DROPS, axis=0), widths, foam * 1.05, **how)


def _round_about(fx: Effects, count: int, girth: float) -> Array:
    return vector(normalized(fx.scatter(count, 1, 1) * (1, 1, 0)) * fx.vary(count, 0.8 * girth)[:, None])


def _pour(fx: Effects, monster: Walker, t: float, wetness: float, foam: Array) -> None:
    """Let streams fall from points of its body."""
    mesh = monster.model.mesh
    picked = fx.rng.integers(len(mesh.points), size=int(3 + 7 * monster.radius * wetness))
    points = carried(monster.bones(t)[mesh.vertices[picked, BONE].astype(int)], mesh.points[picked])
    points = points[points[:, 2] > 0.3]
    if count := len(points):
        late, velocity = fx.rng.uniform(0, 2 * INTERVAL, count), monster.velocity(t, 2 * INTERVAL)
        how = {"drift": velocity * (0.7, 0.7, 0), "gravity": GRAVITY, "span": -UP * 0.5, "opacity": 0.6}
        falls = np.outer(fx.vary(count, 0.8 + 0.25 * monster.radius, 0.6), -UP)
        width = fx.vary(count, 0.08 + 0.011 * monster.radius, 0.5)
        fx.emit(
            Shape.STREAK, t + late, 1.0, points + np.outer(late, velocity), width, foam * 1.05, span_rate=falls, **how
        )

"""What a battle does to those in the streets, and to the streets."""

import numpy as np

from ...models.city.streets import manholes
from ...models.mesh import COLOR
from ...models.sounds.catalogue import EFFECTS
from ...models.sprites import Shape
from ...models.vectors import UP, Array, normalized, vector
from ..effects import fire
from ..effects.fire import GRAVITY, GRIT
from ..effects.store import Effects, Hum, glow
from .dragon import BEAT, Dragon
from .figure import Figure
from .gunfire import ACID, SILK
from .heap import FALLING

STEAM, BRICK, ICHOR = vector((0.36, 0.33, 0.38)), vector((0.16, 0.06, 0.04)), vector((0.1, 0.22, 0.03))
GLANCE, BONE_DUST = vector((2.2, 2.6, 3.4)), vector((0.62, 0.54, 0.4))
HEAVY = 5.5  # the radius from which a monster's steps shake the street


def steam(fx: Effects, rows: list[str], until: float) -> None:
    for manhole in manholes(rows)[::2]:
        how = {"drift": (0.35, 0.15, 1.3), "growth": 4, "opacity": 0.5, "attack": 0.2, "until": until}
        fx.emit(Shape.PUFF, -3 + np.arange(4) * 0.7, 2.8, vector(manhole) + UP * 0.3, 0.35, STEAM * 0.7, **how)


def cry(fx: Effects, figure: Figure, t: float, gain: float = 1) -> None:
    if (voice := figure.voice or figure.model_name) in EFFECTS and not figure.is_team:
        fx.sound(t, voice, figure.place(t), gain)


def tread(fx: Effects, figure: Figure, times: Array, rows: Array) -> None:
    """The dust and the noise of a move."""
    start, end, travels = float(times[0]), float(times[-1]), figure.spawn["travels"]
    if travels == "burrow":
        for t, row in zip(times[::3], rows[::3], strict=True):
            fire.chips(fx, t, row[:3], 7, 4, fire.ASH, 0.25, GRAVITY)
            fire.dust(fx, t, row[:3], 1.3, 2)
        fx.sound(start, "burrow", rows[0, :3])
    elif isinstance(figure, Dragon):
        fire.dust(fx, times[::3], rows[::3, :3] * (1, 1, 0), 1.5, len(times[::3]), 1.1)
        for t in np.arange(start, end, BEAT):
            fx.sound(t, "wingbeat", figure.place(t))
    elif travels == "flight":
        fx.sound(start, "whoosh", rows[0, :3])
    elif figure.is_team or figure.is_vehicle or figure.radius < HEAVY:
        sound = (
            "boots"
            if figure.is_team
            else "skitter"
            if not figure.is_vehicle
            else "motor"
            if figure.radius < 3
            else "tracks"
        )
        fx.hums.append(Hum(start, end, sound, figure.unit))
        if figure.is_vehicle:
            fire.dust(fx, times[::3], rows[::3, :3], 0.7, len(times[::3]), 1.1)
    else:
        steps = np.diff(np.floor(2 * rows[:, 6] / (figure.model.stride * figure.scale))) > 0
        for t, row in zip(times[1:][steps], rows[1:][steps], strict=True):
            fire.dust(fx, t, row[:3] + fx.scatter(1)[0] * (2, 2, 0), 0.13 * figure.radius, 3)
            fx.sound(t, "stomp", row[:3], min(figure.radius / 16, 1))


def wound(fx: Effects, figure: Figure, t: float, harm: int) -> None:
    figure.flinch(t, harm)
    at, count = figure.heart(t), 5 + harm // 2
    if figure.is_vehicle:
        fire.sparks(fx, t, at + UP, 12, 2 * count, along=UP * 0.5, gravity=GRAVITY)
    elif figure.is_team:
        fire.dust(fx, t, figure.place(t), 0.9)
    elif isinstance(figure, Dragon):
        fire.chips(fx, t, at, 9, count, BONE_DUST, 0.22, GRAVITY)
        fx.sound(t, "bone-hit", at)
    else:
        fire.chips(fx, t, at, 6 + 0.3 * figure.radius, count, ICHOR, 0.12 + 0.02 * figure.radius, GRAVITY)
        fire.scorch(fx, t + 0.6, at + fx.scatter(1)[0] * 2, 0.7 + harm / 20, ICHOR * 0.4, 0.6)
        fx.sound(t, "flesh-hit", at)


def glance(fx: Effects, figure: Figure, t: float, attacker: Figure) -> None:
    """Shots skip off a hide whose damage resistance has held."""
    toward = normalized(attacker.place(t) - figure.place(t))
    at = figure.heart(t) + toward * 0.5 * figure.half[0]
    fx.emit(Shape.HALO, t, 0.35, at, 0.7, GLANCE * 0.6, growth=3)
    for step in range(3):
        away = normalized(toward + fx.scatter(1, 1, 1)[0] + UP * 0.8)
        fx.emit(Shape.STREAK, t + 0.09 * step, 0.45, at, 0.14, GLANCE, drift=away * 42, span=away * 3.2)
    fx.sound(t, "ricochet", at)


def death(fx: Effects, figure: Figure, t: float, until: float) -> None:
    at = figure.place(t)
    if figure.is_vehicle:
        fire.explosion(fx, t + 0.05, at + UP * 1.6, 2.4 + 0.55 * figure.radius)
        fire.blaze(fx, t + 0.5, until, at + UP * 1.2, 0.5 + 0.17 * figure.radius)
        fire.scorch(fx, t, at, 1.3 * figure.radius)
        fx.hums.append(Hum(t + 0.5, until, "fire", figure.unit, 0.6))
    elif figure.is_team:
        fire.dust(fx, t + 0.5, at * (1, 1, 0), 1.1, 5)
    elif figure.comes_apart:
        cry(fx, figure, t - 0.2)
        clatter(fx, figure, t)
    else:
        hide = figure.model.mesh.vertices[:, COLOR].mean(axis=0)
        cry(fx, figure, t)
        fire.chips(fx, t, figure.heart(t), 9, 22, hide, 0.1 + 0.035 * figure.radius, GRAVITY)
        fire.dust(fx, t + 0.9, at + fx.scatter(10) * figure.half * (1, 1, 0), 0.25 * figure.radius, 10, 1.8)
        fire.scorch(fx, t + 1, at, 1.1 * float(figure.half[:2].mean()) + 1, ICHOR * 0.3, 0.7)
        fx.sound(t + 0.9, "stomp", at, min(figure.radius / 8, 1))


def clatter(fx: Effects, figure: Figure, t: float) -> None:
    """The pieces of what has come apart land on the street."""
    places = figure.place(t) + fx.scatter(10) * (1, 1, 0) * figure.floor
    fire.dust(fx, t + FALLING * fx.rng.uniform(0.6, 1, 10), places, 0.25 * figure.floor, 10, 1.4)
    fx.sound(t + 0.7 * FALLING, "bone-hit", figure.place(t))


def strands(figure: Figure, t: float) -> Array:
    """A web, pegged to the street all round a figure."""
    angles = np.linspace(0, 2 * np.pi, 12)
    pegs = figure.place(t) + np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) * (
        figure.half[:2].max() + 0.9
    )
    top = figure.place(t) + UP * (2 * figure.half[2] + 0.3)
    rings = [top + (pegs - top) * share for share in (0.35, 0.6, 0.85)]
    starts = np.vstack([pegs, *(ring[:-1] for ring in rings)])
    spans = np.vstack([top - pegs, *(np.diff(ring, axis=0) for ring in rings)])
    return glow(t, starts, 0.07, SILK, Shape.BEAM, span=spans, opacity=0.6)


def fumes(fx: Effects, figure: Figure, t: float, color: Array = ACID) -> None:
    places = figure.place(t) + figure.middle + fx.scatter(12) * figure.half
    fx.emit(Shape.GLOW, t + np.linspace(0, 0.5, 12), 0.9, places, 0.45, color * 0.7, drift=UP * 2.2, attack=0.3)


def tremor(fx: Effects, t: float, at: Array) -> None:
    fire.chips(fx, t, at + UP * 9, 3, 9, BRICK, 0.22, GRAVITY)


def collapse(fx: Effects, t: float, middle: Array, half: Array, until: float) -> None:
    """Dust rolls out from the foot of the walls, and a fire is left in the rubble."""
    count, foot = 44, middle * (1, 1, 0)
    outward = normalized(fx.scatter(count, 1, 1) * (1, 1, 0))
    edge = foot + outward / np.abs(outward[:, :2] / half[:2]).max(axis=1, keepdims=True) * 0.85 + UP * 1.5
    velocity = outward * fx.vary(count, 5)[:, None] + np.outer(fx.vary(count, 4.5, 0.9), UP)
    how = {"velocity": velocity, "drag": 0.9, "growth": 2.6, "opacity": 0.75, "fades_to": GRIT * 0.55, "attack": 0.12}
    fx.emit(
        Shape.PUFF,
        t + fx.rng.uniform(0.4, 2.0, count),
        fx.vary(count, 2.4),
        edge,
        fx.vary(count, 2.3),
        GRIT * 1.2,
        **how,
    )
    for step in range(9):
        at = middle + fx.scatter(1, 1, 1)[0] * half * (1, 1, 0.3)
        fire.chips(fx, t + 0.15 * step, at, 8, 12, BRICK, 0.4, GRAVITY)
    fire.explosion(fx, t + 0.5, middle + UP * 0.3 * half[2], 5)
    fire.blaze(fx, t + 2, until, foot + half * (0.4, -0.3, 0) + UP * 0.6, 1.5)
    fx.sound(t, "collapse", middle)

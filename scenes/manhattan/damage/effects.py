"""These are the effects that go with damage: falling glass, crashes, fires and fountains."""

from typing import Any

import numpy as np

from matinee.models.city import damage_textures
from matinee.models.city.fixtures import Kind, Lamp
from matinee.models.city.pictures import Drawing, picture
from matinee.models.geometry.vectors import UP, Array, rotation, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.fire import ASH, EMBER, FLAME, GRAVITY, SOOT
from matinee.scenes.effects.store import sprites
from matinee.scenes.timeline.live import FOREVER

from .changes import Relight
from .record import NO_BUILDING, Damage, Decal

GLASS = vector((0.9, 1.2, 1.5))
ARC = vector((1.4, 2.2, 3.6))
WATER = vector((0.17, 0.23, 0.3))
LEAVES = vector((0.08, 0.11, 0.02))
BRICK = vector((0.16, 0.06, 0.04))
FIRELIGHT = "#ff7828"
WIND = vector((0.22, 0.1, 1))
DECAL_HEIGHT = 0.115  # This clears the sidewalk.
SHARDS_A_PANE = 10


def falling_glass(damage: Damage, t: float, panes: Array, outward: Array) -> None:
    fx, count = damage.effects, SHARDS_A_PANE * len(panes)
    at = panes.repeat(SHARDS_A_PANE, axis=0) + fx.scatter(count, 0.2, 0.7) + outward * 0.4
    life = np.sqrt(2 * at[:, 2].clip(0.5) / 9) * 1.25
    how = {"velocity": outward * 2.4 + fx.scatter(count, 0.3, 1.8), "drag": 1, "gravity": 9, "attack": 0.02}
    births, tints = t + fx.rng.uniform(0, 0.25, count), np.outer(fx.rng.uniform(0.15, 1, count) ** 2, GLASS)
    fx.emit(Shape.CHIP, births, life, at, fx.vary(count, 0.11, 0.6), tints, **how)


def crash(damage: Damage, t: float, at: Array) -> None:
    fx = damage.effects
    fire.sparks(fx, t, at, 8, 12, gravity=GRAVITY)
    fire.dust(fx, t, at, 1.0, 3)
    falling_glass(damage, t, at[None] + UP * 0.6, UP)
    fx.sound(t, "blow", at, 0.45)


def fall(damage: Damage, t: float, at: Array, kind: Kind) -> None:
    """Show the top of a post, a tree or a stone as it strikes the ground."""
    fire.dust(damage.effects, t, at, 0.8, 3)
    if kind is Kind.POST:
        fire.sparks(damage.effects, t, at, 8, 16, ARC, along=UP * 0.5, gravity=GRAVITY)
    else:
        fire.chips(damage.effects, t, at, 6, 12, LEAVES if kind is Kind.TREE else ASH, 0.2, GRAVITY)
    damage.effects.sound(t, "hatch" if kind is Kind.POST else "stomp", at, 0.5)


def flames(damage: Damage, t: float, at: Array, size: float, outward: Array, building: int = NO_BUILDING) -> None:
    """Start a fire that lasts, with its light on all round it. It has few and small sprites, as there may be many."""
    fx, rows = damage.effects, []
    for count, seconds, width, rise, growth, color, fades_to, opacity, above in (
        (2, 2.2, 0.55, 1.6, 2.2, SOOT, ASH * 0.7, 0.65, 1.0),
        (6, 0.8, 0.72, 2.7, 0.4, FLAME, EMBER, 0.35, 0.0),
    ):
        where = at + fx.scatter(count) * (0.35, 0.35, 0.1) * size + UP * above * size
        births, sizes = t + np.arange(count) * seconds / count, fx.vary(count, width * size)
        how: dict[str, Any] = {
            "growth": growth,
            "fades_to": fades_to,
            "opacity": opacity,
            "attack": 0.2,
            "until": FOREVER,
        }
        drift = (WIND + 0.25 * outward) * size * rise
        rows.append(sprites(Shape.PUFF, births, seconds, where, sizes, color, drift=drift, **how))
    damage.keep_up(t, at, np.concatenate(rows), building)
    x, y, z = (at + outward * 1.6 + UP * 0.9).tolist()
    damage.change(t + 0.2, Relight(Lamp((x, y, z), 8.5, FIRELIGHT, 2.6), max(damage.lamplight, 0.4)))


def fountain(damage: Damage, t: float, at: Array) -> None:
    fx, rows = damage.effects, []
    for count, shape, seconds, size, speed, spread, tail, opacity in (
        (8, Shape.STREAK, 0.75, 0.3, 10.0, 0.25, 0.22, 0.3),  # This is the jet,
        (6, Shape.PUFF, 1.6, 0.14, 10.5, 0.7, 0.0, 0.3),  # this is the mist at its head,
        (22, Shape.STREAK, 1.75, 0.05, 10.0, 1.5, 0.07, 0.0),  # and these are the drops.
    ):
        births, velocity = t + np.arange(count) * seconds / count, UP * speed + fx.scatter(count, 0.5, 1) * spread
        how: dict[str, Any] = {
            "velocity": velocity,
            "gravity": 11,
            "span": velocity * tail,
            "span_rate": UP * -11 * tail,
        }
        growth = 7 if shape is Shape.PUFF else 1.6
        how |= {"growth": growth, "opacity": opacity, "attack": 0.04, "until": FOREVER}
        rows.append(sprites(shape, births, seconds, at, size, WATER, **how))
    damage.keep_up(t, at + UP * 2, np.concatenate(rows))
    on_the_road(damage, t + 1.3, at, 2.8, damage_textures.puddle)
    fx.sound(t, "spray", at, 0.4)


def on_the_road(damage: Damage, t: float, at: Array, radius: float, drawing: Drawing) -> None:
    if damage.is_wet(at, 0.7 * radius):
        return
    square = vector([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) @ rotation(damage.rng.uniform(0, 360))
    corners = [(x, y, DECAL_HEIGHT) for x, y, _ in (at + square * radius).tolist()]
    damage.mark(NO_BUILDING, Decal(t, corners, picture(drawing), (0, 0, 1, 1)))


def crater(damage: Damage, t: float, at: Array, radius: float) -> None:
    on_the_road(damage, t, at, radius, damage_textures.crater)
    for offset in damage.effects.scatter(2, 1, 1):
        damage.strew(t, at + UP * 2, at + offset * radius, 0.7)

"""Stances, lunges and footfalls depend on everyone's path, so they are laid down after the clips."""

import math
from collections.abc import Collection
from functools import partial

import numpy as np

from matinee.models.geometry.vectors import Array, lerp, smoothstep
from matinee.scenes.effects.store import Effects

from . import blows, damage_effects, stances
from .figure import DYING, Figure
from .footfalls import RATE, Footfalls
from .ground import Ground
from .grounded import LENGTH, WIDTH
from .outlines import flat, turned
from .traffic import Traffic

WRECK_FIRE_RADIUS = 1.5
WRECK_FIRE_LIT = 5.0  # All of a wreck's flames and smoke have begun this long after its death.


def _instants(start: float, end: float) -> Array:
    return np.arange(math.ceil(start * RATE - 1e-6), math.ceil(end * RATE)) / RATE


def settle(
    fx: Effects, traffic: Traffic, ground: Ground, start: float, end: float, figures: Collection[Figure]
) -> None:
    """Give figures their weight between two times, in place of what they had from the first of them on."""
    times = _instants(start, end)
    around = traffic.around(times, np.zeros(1), math.inf)
    for figure in figures:
        if min(figure.gone, figure.died + DYING) > start:
            stances.fit(figure, times, figure.path.over(times), around, ground)
        if figure.is_vehicle and start <= figure.trodden < end:  # Its fire would burn on through whatever stands there.
            fx.put_out(figure.trodden, figure.place(figure.trodden), WRECK_FIRE_RADIUS, figure.died + WRECK_FIRE_LIT)
    for figure in figures:
        while figure.blows:
            blows.lunge(figure, *figure.blows.pop(0))
        if figure.footfalls and min(figure.died, figure.gone) > start:
            times = _instants(figure.footfalls.forget(start), min(end, figure.died + 1, figure.gone + 1))
            homes = _homes(figure, figure.footfalls, times)
            afoot = figure.stands(times)
            for leaps, lands in figure.hops:  # The feet take their places just before it lands.
                afoot &= (times <= leaps) | (times > lands - 3 / RATE)
            for spell in figure.footfalls.lay(times, homes, afoot, partial(ground.under_feet, figure)):
                damage_effects.stamp(fx, figure, spell, figure.heard_until)
                figure.heard_until = max(figure.heard_until, float(spell.landings[spell.heights > 0].max(initial=0)))


def _homes(figure: Figure, footfalls: Footfalls, times: Array) -> Array:
    """Say where each foot would stand on level ground at each time, as x, y, z and yaw."""
    rows, stance, walking = figure.path.over(times), figure.stance.over(times), np.zeros(len(times))
    for start, end, _ in figure.walks:
        during = slice(*times.searchsorted((start, end)))
        walking[during] = smoothstep(np.minimum(times[during] - start, end - times[during]), 0, 0.2)
    for lean in figure.leans:
        if lean.steps:
            during = slice(*times.searchsorted((lean.start, lean.end)))
            rows[during, :2] += lean.shifts(times[during])[:, :2]
    feet = lerp(footfalls.legs.standing, footfalls.legs.walking, walking[:, None, None])
    level = feet[..., 0] * stance[:, WIDTH, None] + 1j * feet[..., 1] * stance[:, LENGTH, None]
    level = flat(rows)[:, None] + level * turned(rows[:, 3, None])
    yaws = np.broadcast_to(np.radians(rows[:, 3, None]), level.shape)
    return np.stack([level.real, level.imag, rows[:, 2, None] + feet[..., 2], yaws], axis=-1)

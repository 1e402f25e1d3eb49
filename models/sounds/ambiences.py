"""These sounds are heard when nothing happens."""

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import filtered, noise, rush
from .parts import bones, creak, metal, shower, with_turbulence
from .signals import Random, buzz, glide, held, mix, panned, sequence, shaped, tone

SECONDS = 16


def _wind(rng: Random, low: float, high: float, sharpness: float) -> Array:
    """Each ear has its own gusts, which makes it wide."""
    ears = []
    for _ in range(2):
        gusts = rng.uniform(low, high, 7).tolist()
        ears.append(with_turbulence(rng, rush(rng, SECONDS, *gusts, gusts[0], sharpness=sharpness), 0.6, 0.3))
    return np.stack(ears)


def graveyard(rng: Random) -> Array:
    """There is a hollow draught, dead hulls groan and knock together, and something loose rattles in one."""
    events = [
        (1.0, panned(0.35 * held(creak(rng, 2.4, (22, 48, 35, 18), 120, 900), 0.5), -0.7)),
        (5.2, panned(1.1 * held(metal(rng, 3, 90, 900), 0.02), 0.6)),
        (7.5, panned(0.5 * shower(rng, bones(rng, 400, 1200), 1.6, 14, 0.2, 1, 0), -0.4)),
        (9.8, panned(0.28 * held(creak(rng, 2.8, (60, 95, 70, 40), 200, 1300), 0.8), 0.7)),
        (13.6, panned(0.7 * held(metal(rng, 2.5, 140, 1200), 0.02), -0.5)),
    ]
    return mix(0.16 * _wind(rng, 260, 760, 9), panned(0.28 * noise(rng, SECONDS, 40, 130), 0), sequence(events))


def _car_horn(pitch: float, seconds: float) -> Array:
    return held(filtered(buzz(glide(seconds, pitch)) + buzz(glide(seconds, pitch * 1.26)), 400, 1100), 0.02, 0.06)


def manhattan(rng: Random) -> Array:
    """Wind blows down an empty avenue. Far off are traffic leaving town, a police car and a boat on the river."""
    police = tone(glide(6, 420, 700, 780, 560, 740, 790, 600, 430), (1, 0.25, 0.1))
    boat = held(filtered(buzz(glide(2, 98)) + 0.6 * buzz(glide(2, 131)), 120, 450), 0.25, 0.6)
    events = [
        (1.2, panned(0.3 * _car_horn(349, 0.2), 0.7)),
        (1.55, panned(0.3 * _car_horn(349, 0.5), 0.7)),
        (3.5, panned(0.11 * shaped(police, 0, 0.7, 1, 0.5, 0), -0.7)),
        (10.2, panned(0.4 * boat, 0.5)),
        (13.8, panned(0.2 * _car_horn(311, 0.6), -0.4)),
    ]
    traffic = with_turbulence(rng, noise(rng, SECONDS, 60, 260), 0.8, 0.2)
    return mix(0.08 * _wind(rng, 300, 800, 2), panned(0.19 * traffic, 0), sequence(events))

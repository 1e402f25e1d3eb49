"""These are the sounds of the city under attack, and of the Army on the move through it."""

from itertools import cycle

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import noise, rush, swept
from .instruments import brass, pitch_of
from .parts import (
    burst,
    creak,
    explosion,
    flames,
    metal,
    rumble,
    shards,
    shower,
    sparks,
    stones,
    thump,
    with_turbulence,
)
from .signals import Random, after, driven, folded, glide, held, levelled, mix, sequence, shaped, tone, wander, wobble

# A bugle has no valves, so the call keeps to one chord, which is in the score's key: (note, beats).
RALLY = (("Ab4", 0.75), ("Eb4", 0.25), ("Ab4", 0.5), ("C5", 0.5), ("Ab4", 0.3), ("Eb4", 0.3), ("C5", 0.4), ("Eb5", 2))


def collapse(rng: Random) -> Array:
    """The frame gives, the windows go, floor lands on floor, and bricks trickle after."""
    floors = [
        (start + rng.uniform(-0.1, 0.1), gain * explosion(rng, 0.9, depth))
        for start, gain, depth in ((0.55, 0.7, 66), (1.05, 0.9, 56), (1.6, 1.3, 44))
    ]
    slide = rumble(rng, 4, 260) + 0.7 * with_turbulence(
        rng, rush(rng, 4, 900, 600, 700, 450, 600, sharpness=0.5), 60, 0.6
    )
    return mix(
        explosion(rng, 0.6, 75),
        0.12 * creak(rng, 1.1, (85, 60, 32), 180, 1400),
        sequence(floors),
        0.26 * shaped(slide, 0.3, 0.7, 1, 1, 0.6, 0.25, 0.08, 0),
        0.42 * shower(rng, stones(rng, 200, 2400), 4, 300, 0.3, 0.8, 1, 0.8, 0.3, 0.1, 0.01),
        0.13 * shower(rng, shards(rng), 2.2, 50, 0.5, 1, 0.3, 0),
    )


def siren(rng: Random) -> Array:
    """Two rotors on one shaft, of ten and twelve ports, wind up and coast down."""
    shaft = glide(6, 14, 30, 41, 46, 48, 48.5, 48.5, 47, 40, 34, 29, 24, 20) * (1 + 0.003 * wander(rng, 6, 5))
    ports = (1, 0.4, 0.45, 0.15, 0.16, 0.05, 0.05)
    wail = tone(shaft * 10, ports) + 0.8 * tone(shaft * 12, ports) + 0.1 * noise(rng, 6, 400, 2000)
    return shaped(wail * (1 + 0.18 * wobble(6, rng.uniform(0.5, 0.7))), 0.15, 0.7, 1, 1, 1, 0.7, 0.35, 0)


def bugle(rng: Random) -> Array:
    beat, start, notes = rng.uniform(0.36, 0.41), 0.0, []
    for note, beats in RALLY:
        notes.append((start, rng.uniform(0.8, 1) * brass(rng, pitch_of(note), beats * beat * 0.8, 0.9, players=1)))
        start += beats * beat
    return sequence(notes)


def hatch(rng: Random) -> Array:
    slam = driven(mix(metal(rng, 0.5, 170, 2600, 18) * 1.3, 0.5 * thump(0.16, 190, 85), burst(rng, 0.05, 500, 4000)), 2)
    latch = mix(metal(rng, 0.12, 900, 4000, 7), burst(rng, 0.02, 1000, 5000))
    return mix(slam, after(0.07, 0.15 * latch), after(rng.uniform(0.24, 0.3), 0.3 * latch))


def _engine(rng: Random, seconds: float, firing: float, cylinders: int, low: float, high: float) -> Array:
    """No two cylinders fire alike, and that unevenness is the engine's burble."""
    strengths = rng.uniform(0.55, 1, cylinders).tolist()
    bangs = [mix(burst(rng, 0.04, low, high), 0.6 * thump(0.05, low * 1.6, low * 0.7)) for _ in strengths]
    cues = [
        ((stroke + rng.uniform(0, 0.04)) / firing, strengths[cylinder] * rng.uniform(0.7, 1) * bangs[cylinder])
        for stroke, cylinder in zip(range(round(seconds * firing)), cycle(range(cylinders)))
    ]
    return levelled(driven(folded(sequence(cues), seconds), 2))


def tracks(rng: Random) -> Array:
    links = [mix(metal(rng, 0.13, 380, 3000, 9), burst(rng, 0.03, 600, 3500)) for _ in range(5)]
    clatter = sequence(
        (link / 11 + rng.uniform(0, 0.014), rng.uniform(0.4, 1) * links[rng.integers(5)]) for link in range(33)
    )
    squeals = [held(rush(rng, 0.4, 1700, 2100, 1900, sharpness=30), 0.15, 0.2) for _ in range(3)]
    engine = _engine(rng, 3, 40, 8, 130, 800)
    return folded(mix(engine, 2.4 * clatter, 0.6 * shower(rng, squeals, 3, 6), 0.35 * rumble(rng, 3, 400)), 3)


def motor(rng: Random) -> Array:
    gears = tone(410 + 6 * wobble(3, 1), (1, 0.4, 0.2))
    engine = swept(_engine(rng, 3, 64, 4, 150, 1300), (260, 330, 260), (800, 950, 800), sharpness=1.5)
    return mix(engine, 0.06 * gears, 0.18 * noise(rng, 3, 400, 2200))


def boots(rng: Random) -> Array:
    """Four men march, each at his own stride, heel then toe, with their kit jingling."""
    heels = [mix(burst(rng, 0.06, 250, 1500), 0.35 * thump(0.07, 190, 100)) for _ in range(6)]
    steps = [mix(heel, after(0.04, 0.3 * burst(rng, 0.07, 900, 3500, 0.006))) for heel in heels]
    cues = [
        (start + rng.uniform(0, 0.015), gain * rng.uniform(0.7, 1) * steps[rng.integers(6)])
        for strides, gain in ((9, 1), (10, 0.75), (8, 0.6), (9, 0.5))
        for start in ((np.arange(strides) + rng.random()) * 3 / strides).tolist()
    ]
    return folded(mix(sequence(cues), 0.06 * shower(rng, shards(rng), 3, 22)), 3)


def fire(rng: Random) -> Array:
    blaze = flames(rng, 4, 260, 380, 240, 420, 260) + 0.1 * with_turbulence(rng, noise(rng, 4, 1500, 5000), 25)
    snaps = shower(rng, stones(rng, 700, 2500), 4, 16)
    return folded(
        mix(0.28 * with_turbulence(rng, blaze, 4, 0.2), 2.2 * shower(rng, sparks(rng), 4, 170), 1.2 * snaps), 4
    )

"""Bigger sounds are layered from these small ones."""

from collections.abc import Sequence

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import convolved, filtered, noise, rush, swept
from .signals import (
    TOP,
    Random,
    buzz,
    clock,
    driven,
    glide,
    held,
    levelled,
    mix,
    phase,
    samples,
    sequence,
    shaped,
    sine,
    single,
    spread,
    struck,
    tone,
    wander,
)


def burst(rng: Random, seconds: float, low: float, high: float, attack: float = 0.0005) -> Array:
    return struck(noise(rng, seconds, low, high), attack)


def thump(seconds: float, start: float, end: float) -> Array:
    """It sounds like a falling bass note, saturated so that a small speaker still has its overtones to play."""
    pitch = end + (start - end) * np.exp(clock(seconds) * (-16 / seconds))
    # A second, unrelated mode keeps it from being an electronic kick drum.
    return driven(struck(sine(pitch) + 0.4 * sine(pitch * 1.63), 0.001, 6.5), 2.2) * 1.25


def ring(seconds: float, pitches: Sequence[float] | Array, damping: float = 0.5, tilt: float = 0.5) -> Array:
    """It sounds like a struck body. Its higher modes are quieter by `tilt` and die sooner by `damping`."""
    modes = single([pitch for pitch in pitches if pitch < TOP])[:, None]
    ratios, times = modes / modes.min(), clock(seconds)
    gains = ratios**-tilt
    waves = np.sin(2 * np.pi * modes * times) * np.exp(ratios**damping * times * (-5 / seconds))
    return held((waves * gains).sum(axis=0) * np.sqrt(2 / np.sum(gains**2)), 0.0003, seconds / 4)


def metal(rng: Random, seconds: float, low: float, high: float, modes: int = 14) -> Array:
    return ring(seconds, np.geomspace(low, high, modes) * rng.uniform(0.9, 1.1, modes), 0.35, 0.2)


def knock(rng: Random, pitch: float, seconds: float = 0.06) -> Array:
    """It sounds like something dry and hollow, such as bone or shell."""
    modes = pitch * np.array([1, 1.6, 2.7, 4.1]) * rng.uniform(0.92, 1.08, 4)
    return mix(ring(seconds, modes), 0.8 * burst(rng, seconds / 3, pitch, pitch * 5))


def bones(rng: Random, low: float = 380, high: float = 2200) -> list[Array]:
    return [knock(rng, pitch, 0.03 + 22 / pitch) for pitch in np.geomspace(low, high, 10).tolist()]


def stones(rng: Random, low: float = 250, high: float = 2600) -> list[Array]:
    return [burst(rng, 0.02 + 30 / pitch, pitch, pitch * 1.6) for pitch in np.geomspace(low, high, 9).tolist()]


def shards(rng: Random) -> list[Array]:
    return [metal(rng, 0.16, pitch, pitch * 2.3, 4) for pitch in (1900, 2300, 2800, 3400, 4000)]


def sparks(rng: Random) -> list[Array]:
    return [burst(rng, 0.008, pitch, pitch * 3) for pitch in (700, 1000, 1400, 1900, 2500, 3200)]


def bubbles(low: float, high: float) -> list[Array]:
    """A bubble's pitch rises as it nears the surface."""
    pitches = np.geomspace(low, high, 12).tolist()
    return [struck(sine(glide(0.03 + 22 / pitch, pitch, pitch * 2.1)), 0.003, 4) * 1.4 for pitch in pitches]


def shower(rng: Random, pieces: Sequence[Array], seconds: float, count: int, *density: float) -> Array:
    """Scatter pieces in time, thicker and louder where the evenly spaced `density` is high."""
    weights = spread(density or (1,), 500).astype(float)
    slots = rng.choice(500, count, p=weights / weights.sum())
    starts = (slots + rng.random(count)) * seconds / 500
    gains = np.sqrt(weights[slots] / weights.max()) * (0.25 + 0.75 * rng.random(count) ** 2.5)
    chosen = rng.integers(len(pieces), size=count)
    cues = zip(starts.tolist(), gains.tolist(), chosen.tolist(), strict=True)
    return sequence((start, gain * pieces[piece]) for start, gain, piece in cues)


def with_turbulence(rng: Random, signal: Array, rate: float, depth: float = 0.6) -> Array:
    """Make the level tumble at random. Smooth noise is a hiss, and this makes it a roar."""
    turns = np.exp(rng.normal(-depth * depth, depth, max(2, round(rate * len(signal) / samples(1)))).clip(-3, 1))
    return single(signal * spread(np.append(turns, turns[0]), len(signal)))


def rumble(rng: Random, seconds: float, high: float = 220) -> Array:
    return with_turbulence(rng, noise(rng, seconds, 45, high), 14, 0.45)


def flames(rng: Random, seconds: float, *centres: float) -> Array:
    return levelled(driven(with_turbulence(rng, rush(rng, seconds, *centres, sharpness=0.6), 45, 0.45), 2))


def creak(rng: Random, seconds: float, rates: Sequence[float], low: float, high: float) -> Array:
    """It sounds like metal that sticks and slips `rates` times a second."""
    slips = buzz(glide(seconds, *rates) * (1 + 0.07 * wander(rng, seconds, 16)), 0.2)
    return convolved(shaped(with_turbulence(rng, slips, 12, 0.4), 0.5, 1, 0.8, 0), metal(rng, 0.14, low, high))


def arc(rng: Random, seconds: float) -> Array:
    """It sounds like electricity: a rasp that cuts in and out, and spits."""
    mains = buzz(105 * (1 + 0.35 * wander(rng, seconds, 35)), 0.3)
    rasp = filtered(mains + 0.5 * mains * noise(rng, seconds, 500, 4000), 350, 4500)
    return levelled(driven(with_turbulence(rng, rasp, 55, 0.8), 8))


def explosion(rng: Random, seconds: float, depth: float) -> Array:
    """It sounds like a crack, a punch at `depth` hertz and a fireball that darkens as it rolls away."""
    fireball = flames(rng, seconds, *(depth * ratio for ratio in (17, 7, 4.5, 3.5, 3, 2.5)))
    layers = mix(
        1.3 * burst(rng, 0.09, 500, 6000),
        0.8 * thump(min(seconds / 2, 1.1), depth * 3, depth),
        struck(fireball, 0.004, 4.2),
        0.7 * struck(rumble(rng, seconds * 1.2, depth * 2.2), 0.01, 3),
    )
    # The front is added after the saturation, which would flatten it.
    return mix(driven(layers, 2.6), 0.55 * burst(rng, 0.07, 200, 4000, 0.0002))


def gunshot(rng: Random, seconds: float, pitch: float) -> Array:
    crack, bark = burst(rng, 0.025, 1200, 8000, 0.0001), burst(rng, seconds, pitch * 2, pitch * 14)
    return mix(driven(mix(bark, 0.5 * thump(seconds * 0.7, pitch * 2, pitch * 0.6)), 2.6), 0.7 * crack)


def animal_cry(
    rng: Random,
    pitch: Array,
    *formants: Sequence[float],
    growl: float = 0.5,
    rattle: float = 30,
    air: float = 0.4,
) -> Array:
    """Make an animal's cry at power 1. `growl` splits its pitch and makes it flap `rattle` times a second."""
    seconds = len(pitch) / samples(1)
    pitch = pitch * (1 + 0.03 * wander(rng, seconds, 9) + 0.05 * growl * wander(rng, seconds, 110))
    folds = buzz(pitch, 0.7) * (1 + growl * sine(pitch / 2))
    flap = np.square(1 - phase(rattle * (1 + 0.35 * wander(rng, seconds, 14))))
    breath = noise(rng, seconds, 400, 5000) * (1.5 - phase(pitch))
    source = (folds + air * breath) * (1 - 0.8 * growl + 2 * growl * flap)
    # The formants alone are a small mouth; the bare low harmonics put a body behind it.
    chest = tone(pitch / 2, (0.5 * growl, 1, 0.5 * growl, 0.7, 0.3 * growl, 0.4)) * (0.7 + flap)
    return levelled(filtered(driven(swept(source, *formants, sharpness=5) + 0.6 * growl * chest, 3), 50, 4000))

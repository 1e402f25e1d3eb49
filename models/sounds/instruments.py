"""These are the orchestra's instruments. A sustained note lasts `seconds` and then releases."""

from collections.abc import Sequence

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import band, noise, resonance
from .parts import burst, metal, ring, thump
from .signals import (
    Random,
    clock,
    driven,
    glide,
    held,
    mix,
    samples,
    sequence,
    single,
    spread,
    struck,
    tone,
    wander,
    wobble,
)

HARMONICS = np.arange(1, 81, dtype=np.float32)
# A bell's partials are hum, prime, minor third, fifth, nominal and the clang above. Near pairs beat.
BELL = (0.5, 1, 1.003, 1.189, 1.498, 2, 2.005, 2.67, 3, 4.07, 5.4)
KETTLE = (1, 1.5, 1.99, 2.44, 2.9, 3.36)


def pitch_of(note: str) -> float:
    """Give the pitch of a note such as "A4", "Bb2" or "F#3"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def _section(rng: Random, pitch: float, seconds: float, harmonics: Array, players: int, vibrato: float) -> Array:
    """A section's players are never quite in tune with each other."""
    voices = []
    for offset in np.linspace(-0.004, 0.004, players).tolist():
        drift = offset + 0.003 * wander(rng, seconds, 4) + vibrato * wobble(seconds, rng.uniform(4.6, 6))
        voices.append(tone(pitch * (1 + drift), harmonics))
    return single(mix(*voices) / players**0.5)


def organ(rng: Random, pitch: float, seconds: float) -> Array:
    stops = (1, 0.8, 0.4, 0.55, 0.1, 0.25, 0, 0.25, 0, 0.06, 0, 0.1, 0, 0, 0, 0.06)
    ranks = [tone(glide(seconds + 0.6, pitch * tuning), stops) for tuning in (1, rng.uniform(1.002, 1.004))]
    return held(0.85 * ranks[0] + 0.35 * ranks[1], min(0.35, seconds / 8), 0.9)


def choir(rng: Random, pitch: float, seconds: float) -> Array:
    hertz = pitch * HARMONICS
    vowel = resonance(hertz, 620, 4) + 0.6 * resonance(hertz, 1000, 6) + 0.2 * resonance(hertz, 2750, 9)
    voices = _section(rng, pitch, seconds + 0.8, vowel * band(hertz, 60, 3200) / HARMONICS**0.6, 3, 0.007)
    return held(voices, seconds / 3, 1.3)


def strings(rng: Random, pitch: float, seconds: float) -> Array:
    hertz = pitch * HARMONICS
    body = band(hertz, 90, 2800) * (1 + resonance(hertz, 420, 3) + 1.2 * resonance(hertz, 1500, 2)) / HARMONICS
    bowed = _section(rng, pitch, seconds + 0.1, body, 3, 0.004)
    if seconds < 0.5:
        return mix(struck(bowed, 0.012, 2) * 1.6, 0.12 * burst(rng, 0.06, 900, 3500, 0.004))
    return held(bowed, seconds / 4, seconds / 4)


def tremolo(rng: Random, pitch: float, seconds: float) -> Array:
    return single(strings(rng, pitch, seconds) * (1 + 0.55 * wobble(seconds + 0.1, rng.uniform(11, 13))))


def brass(rng: Random, pitch: float, seconds: float, force: float = 0.6, players: int = 2) -> Array:
    """The lip scoops up to the note, and the tone brightens with the breath."""
    length = seconds + 0.1
    hertz, times = pitch * HARMONICS, clock(length)
    mellow = band(hertz, 110, 350 + pitch) / HARMONICS**0.5
    blaring = band(hertz, 350, 900 + 1300 * force + pitch) / HARMONICS**0.55
    breath = held(spread((1, 0.7, 0.85, 0.95, 0.6), len(times)), 0.03, 0.13)
    glare = breath * breath * force
    voices = []
    for player in range(players):
        lip = pitch * (1 + 0.003 * player - 0.035 * np.exp(times * -45) + 0.003 * wander(rng, length, 14))
        # Players of equal strength would cancel each other whenever they drifted half a cycle apart.
        voices.append(0.5**player * (tone(lip, mellow) * (1 - glare) + tone(lip, blaring) * glare))
    return single(mix(*voices) * breath * 1.1)


def horns(rng: Random, pitch: float, seconds: float) -> Array:
    return held(brass(rng, pitch, seconds + 0.3, 0.3), seconds / 4, 0.5)


def trumpets(rng: Random, pitch: float, seconds: float) -> Array:
    return brass(rng, pitch, seconds, 0.95)


def trombones(rng: Random, pitch: float, seconds: float) -> Array:
    """They sound an octave below what is written, so that they can double a tune."""
    return brass(rng, pitch / 2, seconds, 0.8)


def theremin(rng: Random, phrase: Sequence[tuple[float, float]]) -> Array:
    """Play one unbroken line of (pitch, seconds). The hand slides between notes and never stops shaking."""
    seconds = sum(length for _, length in phrase)
    steps = np.concatenate([np.full(round(length * 100), np.log(pitch)) for pitch, length in phrase])
    slide = np.hanning(21) / np.hanning(21).sum()
    path = np.convolve(np.concatenate([np.full(20, steps[0] - 0.12), steps]), slide, "valid")
    shake = wobble(seconds, 6.2) * (0.017 + 0.006 * wander(rng, seconds, 2))
    voice = tone(np.exp(spread(path, samples(seconds))) * (1 + shake), (1, 0.38, 0.17, 0.07, 0.03))
    return held(voice * (1 + 0.2 * wander(rng, seconds, 2) + 4 * shake), 0.25, 0.7)


def bell(rng: Random, pitch: float, seconds: float) -> Array:
    return mix(ring(seconds, [pitch * ratio for ratio in BELL], 0.45, 0.25), 0.3 * burst(rng, 0.04, pitch, pitch * 6))


def timpani(rng: Random, pitch: float, seconds: float) -> Array:
    skin = ring(max(seconds, 2), [pitch * ratio for ratio in KETTLE], 0.5, 0.2)
    return 1.6 * driven(mix(skin, 0.6 * thump(0.15, pitch * 1.6, pitch * 0.7), 0.7 * burst(rng, 0.12, 200, 1300)), 2.4)


def war_drum(rng: Random, pitch: float) -> Array:
    shell = ring(0.7, [pitch * ratio * rng.uniform(0.97, 1.03) for ratio in (1.6, 2.14, 2.65, 3.5, 4.6)], 0.5, 0)
    return driven(mix(thump(50 / pitch, pitch * 2, pitch), 0.7 * shell, burst(rng, 0.22, 220, 1600)), 3)


def snare(rng: Random) -> Array:
    return driven(mix(burst(rng, 0.3, 900, 5500), 0.8 * ring(0.15, (196, 330, 447)), burst(rng, 0.03, 400, 3000)), 2.6)


def cymbal(rng: Random, seconds: float = 2.5) -> Array:
    return mix(struck(noise(rng, seconds, 2500, 7000), 0.004, 5), 0.4 * metal(rng, seconds / 2, 420, 6000, 22))


def gong(rng: Random, seconds: float = 4) -> Array:
    """The shimmer blooms after the stroke."""
    return mix(metal(rng, seconds, 70, 1300, 18), 0.3 * struck(noise(rng, seconds, 500, 2200), 0.5, 5))


def roll(rng: Random, stroke: Array, seconds: float, rate: float, *levels: float) -> Array:
    gains = spread(levels, round(seconds * rate)).tolist()
    return sequence(
        ((beat + rng.uniform(0, 0.2)) / rate, gain * rng.uniform(0.75, 1) * stroke) for beat, gain in enumerate(gains)
    )

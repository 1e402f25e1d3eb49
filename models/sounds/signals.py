"""Sounds are put together from these curves, oscillators and envelopes."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import Array

# Sounds are built at half the rate they are played at: half the work, and no fizz above 12 kHz.
WORK_RATE = 24_000
TOP = 0.45 * WORK_RATE
TABLE = 16_384

Random = np.random.Generator


def single(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=np.float32)


def samples(seconds: float) -> int:
    return round(seconds * WORK_RATE)


def clock(seconds: float) -> Array:
    return np.arange(samples(seconds), dtype=np.float32) / WORK_RATE


def spread(values: ArrayLike, count: int) -> Array:
    """Give `count` points on straight lines through evenly spaced values."""
    values = single(values).ravel()
    if len(values) == 1:
        return np.full(count, values[0])
    edges = np.linspace(0, count, len(values)).astype(int)
    lengths = np.diff(edges)
    steps = np.arange(count, dtype=np.float32) - single(edges[:-1]).repeat(lengths)
    return single(values[:-1].repeat(lengths) + steps * single(np.diff(values) / lengths.clip(1)).repeat(lengths))


def glide(seconds: float, *pitches: float) -> Array:
    """Give a pitch that slides through evenly spaced values."""
    return single(np.exp(spread(np.log(pitches), samples(seconds))))


def wander(rng: Random, seconds: float, rate: float) -> Array:
    """Give a drift between -1 and 1 that turns `rate` times a second and ends where it began."""
    turns = rng.uniform(-1, 1, max(2, round(seconds * rate)))
    return spread(np.append(turns, turns[0]), samples(seconds))


def phase(pitch: Array) -> Array:
    """Say how far through its cycle an oscillator is, from 0 to 1."""
    cycles = np.cumsum(pitch, dtype=float) / WORK_RATE
    return single(cycles - np.floor(cycles))


def sine(pitch: Array) -> Array:
    return single(np.sin(2 * np.pi * phase(pitch)))


def wobble(seconds: float, rate: float) -> Array:
    return single(np.sin(clock(seconds) * float(2 * np.pi * rate)))


def tone(pitch: Array, harmonics: ArrayLike) -> Array:
    """Give a wave of power 1 with the given harmonics, less any that would alias."""
    weights = single(harmonics)[: max(1, int(TOP / pitch.max()))]
    spectrum = np.zeros(TABLE // 2 + 1, dtype=np.complex64)
    spectrum[1 : len(weights) + 1] = -1j * weights * TABLE / np.sqrt(2 * np.sum(weights**2))
    return single(np.fft.irfft(spectrum).take((phase(pitch) * TABLE).astype(np.intp), mode="wrap"))


def buzz(pitch: Array, dullness: float = 1) -> Array:
    """Give a sawtooth at `dullness` 1, and nearer a train of clicks below that."""
    return tone(pitch, np.arange(1, 400.0) ** -dullness)


def levelled(signal: Array) -> Array:
    """Bring a signal to power 1, so that a recipe's gains mean the same whatever a filter took away."""
    return single(signal / np.sqrt(np.mean(np.square(signal)) + 1e-20))


def driven(signal: Array, drive: float) -> Array:
    """Saturate a signal as tape does. `drive` is how far past the knee its peak is pushed."""
    return single(np.tanh(signal * (drive / np.abs(signal).max())))


def held(signal: Array, attack: float = 0.005, release: float = 0.02) -> Array:
    signal = signal.copy()
    rise, fall = (min(max(samples(edge), 1), signal.shape[-1]) for edge in (attack, release))
    signal[..., :rise] *= spread((0, 1), rise)
    signal[..., -fall:] *= spread((1, 0), fall) ** 2
    return signal


def struck(signal: Array, attack: float = 0.0005, steepness: float = 6) -> Array:
    """Make a signal die away over its own length."""
    envelope = np.exp(spread((0, -steepness), len(signal))) - float(np.exp(-steepness))
    return held(signal * envelope, attack, 0)


def shaped(signal: Array, *levels: float) -> Array:
    """Take a signal's volume through evenly spaced levels."""
    return held(signal * spread(levels, len(signal)))


def after(seconds: float, signal: Array) -> Array:
    return np.concatenate([np.zeros(samples(seconds), dtype=np.float32), signal])


def sequence(cues: Iterable[tuple[float, Array]]) -> Array:
    """Mix sounds, all mono or all stereo, each starting at its time."""
    placed = [(max(samples(start), 0), signal) for start, signal in cues]
    length = max(start + signal.shape[-1] for start, signal in placed)
    total = np.zeros((*placed[0][1].shape[:-1], length), dtype=np.float32)
    for start, signal in placed:
        total[..., start : start + signal.shape[-1]] += signal
    return total


def mix(*layers: Array) -> Array:
    return sequence((0, layer) for layer in layers)


def folded(signal: Array, seconds: float) -> Array:
    """Make a loop, in which whatever rings past the end is heard over the start."""
    length = samples(seconds)
    laps = [signal[..., start : start + length] for start in range(0, signal.shape[-1], length)]
    return mix(np.zeros((*signal.shape[:-1], length), dtype=np.float32), *laps)


def panned(signal: Array, side: float) -> Array:
    """Place a signal between two channels, from -1 (left) to 1 (right)."""
    angle = (side + 1) * np.pi / 4
    return single(single([[np.cos(angle)], [np.sin(angle)]]) * signal)

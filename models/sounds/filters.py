"""These filters and coloured noises are all worked on the spectrum."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from matinee.models.geometry.vectors import Array

from .signals import WORK_RATE, Random, levelled, samples, single, spread

QUICK_SIZES = sorted(2**a * 3**b * 5**c for a in range(24) for b in range(4) for c in range(5))
HOP = 400
WINDOW = single(np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP)))


def quick_size(count: int) -> int:
    """Give the next length that the FFT is fast at."""
    return int(QUICK_SIZES[bisect_left(QUICK_SIZES, count)])


def spectrum_of(signal: Array, size: int) -> Array:
    # numpy keeps to its fast single-precision transform only when it is asked to scale the result.
    return np.fft.rfft(signal, size, norm="forward")


def signal_of(spectrum: Array, size: int) -> Array:
    return single(np.fft.irfft(spectrum, size) * size)


def frequencies(size: int) -> Array:
    return np.arange(size // 2 + 1, dtype=np.float32) * (WORK_RATE / size)


def band(hertz: Array, low: float, high: float) -> Array:
    """Give a gain that falls 12 dB an octave on either side."""
    above, beyond = np.square(hertz / low), np.square(hertz / high)
    return single(above / np.sqrt((1 + above * above) * (1 + beyond * beyond)))


def resonance(hertz: Array, centre: Array | float, sharpness: float) -> Array:
    ratio = (hertz + 1) / centre
    return single(1 / np.sqrt(1 + np.square(sharpness * (ratio - 1 / ratio))))


def filtered(signal: Array, low: float, high: float) -> Array:
    size = quick_size(len(signal))
    return signal_of(spectrum_of(signal, size) * band(frequencies(size), low, high), size)[: len(signal)]


def convolved(signal: Array, body: Array) -> Array:
    length = len(signal) + len(body)
    size = quick_size(length)
    return levelled(signal_of(spectrum_of(signal, size) * spectrum_of(body, size), size)[:length])


def random_spectrum(rng: Random, *shape: int) -> Array:
    return (rng.random((*shape[:-1], 2 * shape[-1]), dtype=np.float32) - 0.5).view(np.complex64)


def noise(rng: Random, seconds: float, low: float, high: float) -> Array:
    """Give pink noise of power 1 between two pitches. It loops if its length is a quick size."""
    size = quick_size(samples(seconds))
    hertz = frequencies(size)
    spectrum = random_spectrum(rng, len(hertz)) * (band(hertz, low, high) / np.sqrt(hertz + low))
    return levelled(signal_of(spectrum, size)[: samples(seconds)])


def _path(centres: Sequence[float], frames: int) -> Array:
    return single(np.exp(spread(np.log(centres), frames))[:, None])


def _joined(spectra: Array, length: int) -> Array:
    """Join half-overlapping frames. The last one wraps round, so a loop stays a loop."""
    frames = signal_of(spectra, 2 * HOP) * WINDOW
    return levelled((frames[:, HOP:] + np.roll(frames[:, :HOP], -1, axis=0)).ravel()[:length])


def rush(rng: Random, seconds: float, *centres: float, sharpness: float = 1) -> Array:
    """Give noise of power 1 whose colour slides through evenly spaced pitches."""
    length, hertz = samples(seconds), frequencies(2 * HOP)
    path = _path(centres, -(-length // HOP))
    gains = np.square(resonance(hertz, path, sharpness * 0.7)) / np.sqrt(path)
    return _joined(random_spectrum(rng, *gains.shape) * gains, length)


def swept(signal: Array, *formants: Sequence[float], sharpness: float = 4) -> Array:
    """Pass a signal through resonances that each slide through evenly spaced pitches. The result has power 1."""
    hops = np.pad(signal, (0, -len(signal) % HOP)).reshape(-1, HOP)
    frames, hertz = np.hstack([np.roll(hops, 1, axis=0), hops]) * WINDOW, frequencies(2 * HOP)
    gains = sum(resonance(hertz, _path(centres, len(hops)), sharpness) for centres in formants)
    return _joined(spectrum_of(frames, 2 * HOP) * gains, len(signal))

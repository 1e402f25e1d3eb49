"""Mastering gives a dry sound its room, its loudness and the full sample rate."""

from functools import lru_cache

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import frequencies, quick_size, signal_of, spectrum_of
from .rooms import Room, response
from .signals import WORK_RATE, after, samples, single, spread

RATE = 48_000
# Playback speeds are whole numbers of these parts, which keeps both transforms at sizes that they are fast at.
SPEED_STEPS = 25
BLOCK = RATE // 100
# The filters ring ahead of a transient. This leaves them room, so that fading in does not blunt it.
LEAD = 0.0003
KNEE = 0.6
CEILING = 0.98


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


@lru_cache(maxsize=2)
def _tidy(size: int) -> Array:
    """Take off what no speaker plays, and ease the top away before the edge of the working band.

    The bass cut has an analogue filter's phase. Without it, it would ring before the transient and wrap to the end.
    """
    hertz = frequencies(size)
    turn = hertz * np.complex64(1j / 30)
    return np.asarray(turn * turn / (turn * (turn + 1.414) + 1) * ((WORK_RATE / 2 - hertz) / 4000).clip(0, 1))


def _weighted_for_hearing(spectrum: Array, size: int) -> Array:
    """The ear hears little of the bass, so a level must count it for little too."""
    hertz = frequencies(size)
    return np.asarray(spectrum * (hertz / (hertz + 120) * (1 + hertz / (hertz + 2500) * 0.6)))


def _powers(signal: Array, block: int) -> Array:
    return single(np.square(signal[: len(signal) // block * block]).reshape(-1, block).mean(axis=1))


def _limited(signal: Array) -> Array:
    over = np.flatnonzero(np.abs(signal) > KNEE)
    peaks, room = signal[over], CEILING - KNEE
    signal[over] = np.sign(peaks) * (KNEE + room * np.tanh((np.abs(peaks) - KNEE) / room))
    return signal


def _trimmed(signal: Array) -> Array:
    """Fade a sound out where its tail is 50 dB down."""
    powers = _powers(signal[:-BLOCK], BLOCK)
    signal = signal[: (np.flatnonzero(powers > powers.max() * 1e-5)[-1] + 1) * BLOCK].copy()
    fade = len(signal) // 6
    signal[-fade:] *= np.linspace(1, 0, fade, dtype=np.float32)
    signal[:8] *= spread((0, 1), 8)
    return signal


def one_shot(dry: Array, room: Room, wet: float, decibels: float, slower: int = 0) -> Array:
    """Give mono, with its loudest fifth of a second at `decibels`. Each step `slower` slows it by 4%."""
    steps = quick_size((len(dry) + samples(room.seconds * 0.9)) // SPEED_STEPS + 1)
    size = steps * SPEED_STEPS
    spectrum = spectrum_of(after(LEAD, dry), size) * (_tidy(size) * (1 + wet * response(room, 0, size)))
    powers = _powers(signal_of(_weighted_for_hearing(spectrum, size), size), samples(0.01))
    loudest = float(np.sqrt(np.convolve(powers, np.ones(20) / 20).max()))
    length = steps * (SPEED_STEPS + slower) * RATE // WORK_RATE
    return _limited(_trimmed(signal_of(spectrum * (_gain(decibels) / loudest), length)))


def seamless_loop(dry: Array, room: Room, wet: float, decibels: float) -> Array:
    """Give a loop, mono or samples x 2, at an average of `decibels`. Its echo wraps round with it."""
    size = dry.shape[-1]
    spectrum = spectrum_of(dry, size) * _tidy(size)
    if dry.ndim == 1:
        spectrum *= 1 + wet * response(room, 0, size)
    else:
        middle = spectrum.mean(axis=0) * wet
        for ear in range(2):
            spectrum[ear] += middle * response(room, ear, size)
    level = float(np.sqrt(2 * np.square(np.abs(_weighted_for_hearing(spectrum, size))).sum(axis=-1).mean()))
    return signal_of(spectrum * (_gain(decibels) / level), size * RATE // WORK_RATE).T


def kept_below(signal: Array, peak: float, ceiling: float) -> Array:
    """Turn a signal down, if need be, so that its peak is no higher than the ceiling."""
    return single(np.multiply(signal, min(1, ceiling / peak), order="C"))


def passage(dry: Array, room: Room, wet: float, decibels: float, seconds: float) -> Array:
    """Give samples x 2, played once and faded to nothing at `seconds`."""
    size = quick_size(max(dry.shape[-1], samples(seconds)) + samples(room.seconds))
    signal = seamless_loop(np.pad(dry, ((0, 0), (0, size - dry.shape[-1]))), room, wet, decibels)[
        : round(seconds * RATE)
    ]
    signal[-RATE:] *= np.linspace(1, 0, RATE, dtype=np.float32)[:, None]
    signal[:8] *= spread((0, 1), 8)[:, None]
    return kept_below(signal, float(np.abs(signal).max()), 0.85)

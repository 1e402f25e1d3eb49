"""Sounds echo in these places."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import noise, spectrum_of
from .parts import burst
from .signals import mix, sequence, single, struck


@dataclass(frozen=True)
class Room:
    seconds: float
    brightness: float
    # Each hard wall answers after a time, and at a level.
    walls: tuple[tuple[float, float], ...] = ()


STREET = Room(1.3, 3200, ((0.047, 0.45), (0.12, 0.8), (0.21, 0.5), (0.33, 0.35), (0.49, 0.2)))
HALL = Room(2.8, 2400)
# This room is for sounds that both games use.
OPEN = Room(1.7, 2600, ((0.13, 0.25), (0.29, 0.15)))
STAGE = Room(2.2, 4000, ((0.023, 0.3), (0.041, 0.25)))


def _with_unit_energy(signal: Array) -> Array:
    return single(signal / np.sqrt(np.sum(np.square(signal))))


@cache
def echo(room: Room, ear: int) -> Array:
    """Give what a click leaves behind, at energy 1. The highs die first, as they do in air."""
    rng = np.random.default_rng(ear)
    dark = struck(noise(rng, room.seconds, 170, room.brightness / 2), 0.03)
    bright = struck(noise(rng, room.seconds / 2, room.brightness / 3, room.brightness * 1.5), 0.015)
    slaps = [(start, gain * _with_unit_energy(burst(rng, 0.012, 300, room.brightness))) for start, gain in room.walls]
    return _with_unit_energy(sequence([(0.018, _with_unit_energy(mix(dark, 1.1 * bright))), *slaps]))


@lru_cache(maxsize=8)
def response(room: Room, ear: int, size: int) -> Array:
    """Give the echo's spectrum, with a gain of about 1 in the middle of the range."""
    return spectrum_of(echo(room, ear) * (size * 0.45), size)

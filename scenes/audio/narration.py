"""The narration is a film's spoken lines, each in its place, and the room that the other sound makes for them."""

from functools import cache

import numpy as np

from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.director.film import Film

from .filters import ducking

DUCKING = "threshold=0.022:ratio=2.4:attack=80:release=600:knee=4"
AHEAD = round(0.12 * RATE)  # The ducking starts this long before a line, so that its first word is clear.
RECOVERY = 2 * RATE


class Narration:
    def __init__(self, film: Film) -> None:
        spoken = ((start, take) for start, take in zip(film.starts, film.takes, strict=True) if len(take.speech))
        self._lines = [(round((start + take.speech_time) * RATE), take.speech) for start, take in spoken]
        self._ducking = cache(self._ducking_under)

    def mix(self, first: int, count: int) -> Array:
        mixed = np.zeros((count, 2), np.float32)
        for start, speech in self._lines:
            here, there = overlap(start - first, len(speech), count)
            mixed[here] += speech[there]
        return mixed

    def room(self, first: int, count: int) -> Array:
        """Give the gain, for each sample, of what plays under the voice."""
        gains = np.ones(count, np.float32)
        for number, (start, speech) in enumerate(self._lines):
            here, there = overlap(start - AHEAD - first, len(speech) + RECOVERY, count)
            if here.stop:
                gains[here] = np.minimum(gains[here], self._ducking(number)[there])
        return gains[:, None]

    def _ducking_under(self, number: int) -> Array:
        speech = self._lines[number][1]
        # A steady key keeps the music from surging between words.
        key = np.pad(np.full((len(speech) + AHEAD, 1), speech.std()), ((0, RECOVERY - AHEAD), (0, 0)))
        return ducking(key, DUCKING)


def overlap(start: int, length: int, count: int) -> tuple[slice, slice]:
    """A sound starts at some place in a block of `count` samples. Give the parts of the block and of it that meet."""
    first, last = max(start, 0), min(start + length, count)
    return (slice(first, last), slice(first - start, last - start)) if first < last else (slice(0, 0), slice(0, 0))

"""The score is the film's music. Any stretch of it can be mixed without the rest."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array
from matinee.models.sounds import catalogue as sounds
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.director.film import Film
from matinee.scenes.render.cache import cached

from .score_plan import CONTROL_RATE, ScorePlan

MUSIC = 0.8
STINGS = 0.7
STEP = RATE // CONTROL_RATE
FADE_IN = RATE // 200  # A movement starts within this many samples, which is sudden but no click.
FADE_OUT = RATE // 8


class Passage(NamedTuple):
    """A passage is played once, over the accompaniment."""

    due: float  # It belongs to the movement that has this time.
    start: int  # It is counted in samples.
    sound: Array
    gain: float


class Score:
    """`hush` has the times on film of the silence before the deciding blow, if the cut shows that blow."""

    def __init__(self, film: Film) -> None:
        self.plan = ScorePlan(film)
        self.hush = self.plan.hush
        self._loops = cached(sounds.accompaniment, film.timeline.game)
        self._levels = np.asarray(self.plan.levels() * MUSIC, np.float32)
        self._passages = list(self._placed(film.timeline.game, film.timeline.sides[0]))
        self._ramp = (np.arange(STEP, dtype=np.float32) / STEP).repeat(2)

    def _placed(self, game: str, heroes: str) -> Iterator[Passage]:
        plan, piece = self.plan, cache(cached)
        for time, bar, side in plan.themes:
            bars = piece(sounds.theme, game, "heroes" if side == heroes else "villains")
            yield Passage(time, round(time * RATE), bars[bar % len(bars)], MUSIC)
        for time, mood in plan.stings:
            yield Passage(time, round(time * RATE), piece(sounds.sting, game, mood), STINGS)
        if plan.turn is not None:
            start = round((plan.turn - sounds.BUILD_BARS * plan.bar) * RATE)
            yield Passage(plan.turn, start, piece(sounds.build, game), MUSIC)
        for peak in (plan.turn, plan.blow):
            if peak is not None:
                yield Passage(peak, round(peak * RATE), piece(sounds.arrival, game), MUSIC)

    def mix(self, first: int, count: int) -> Array:
        """Return stereo samples from a place in the film."""
        mixed = np.zeros((count, 2), np.float32)
        for movement in self.plan.movements:
            start, end, origin = (round(time * RATE) for time in movement)
            since, until = max(first, start), min(first + count, end)
            if since >= until:
                continue
            part = mixed[since - first : until - first]
            self._accompany(part, since, origin)
            for due, at, sound, gain in self._passages:
                low, high = max(at, since), min(at + len(sound), until)
                if low < high and movement.start <= due < movement.end:
                    part[low - since : high - since] += sound[low - at : high - at] * gain
            fade(part, since, start, start + FADE_IN)
            fade(part, since, end, end - FADE_OUT)
        return mixed

    def _accompany(self, part: Array, first: int, origin: int) -> None:
        """Whole steps are mixed, so that a sample is the same whatever stretch it is asked for in."""
        length, end = self._loops.shape[1], first + len(part)
        for step in range(first // STEP, -(-end // STEP)):
            start = step * STEP
            stems = self._loops[:, (at := (start - origin) % length) : at + STEP]
            if at + STEP > length:
                stems = np.concatenate([stems, self._loops[:, : at + STEP - length]], axis=1)
            now, then = self._levels[step : step + 2] @ stems.reshape(len(stems), -1)
            block = (now + (then - now) * self._ramp).reshape(-1, 2)
            low, high = max(start, first), min(start + STEP, end)
            part[low - first : high - first] = block[low - start : high - start]


def fade(part: Array, first: int, silent: int, full: int) -> None:
    """Fade in or out between two samples, in a part that begins at the sample `first`."""
    low, high = max(min(silent, full), first), min(max(silent, full), first + len(part))
    if low < high:
        gains = np.sin((np.arange(low, high) - silent) / (full - silent) * np.pi / 2) ** 2
        part[low - first : high - first] *= gains[:, None]

"""This module mixes what happens in a film: its blows, its engines and the place itself."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep, vector
from matinee.models.sounds import catalogue as sounds
from matinee.models.sounds.catalogue import RATE
from matinee.models.sounds.dice import SECONDS as RATTLE
from matinee.scenes.director.film import Film
from matinee.scenes.effects.store import Cue
from matinee.scenes.render.cache import cached
from matinee.scenes.render.view import View
from matinee.scenes.timeline.tracks import Curve

from .narration import overlap

CONTROL_RATE = 10  # Levels are worked out this many times a second.
EFFECTS = 0.95
HUMS = 0.8
HUM_FADE = np.hanning(9)[1:-1] / 4  # A hum fades over this many steps, across a cut as well.
HUSHED = 0.25  # The place and its hums fall to this share of their level while the music is silent.
TIMED_SOUNDS = ("reform", "collapse", "tail", "crumble")  # Their timing matters, so they use the first take.
LONGEST_SOUND = 8 * RATE
TOGETHER = 0.05  # The same sound twice within this many seconds is heard once.
EARSHOT_RADII = 4.0  # A sound is a third quieter at this many of the subject's radii from it.
LEAST_EARSHOT = 30.0
MIDDLE = np.ones(2, np.float32)


class PlacedCue(NamedTuple):
    start: int  # It is counted in samples.
    cue: Cue
    take: int


class SoundEffects:
    """A sound is louder near a shot's subject, and comes from its side of the frame. It plays on across a cut.

    Only its side depends on the camera. So a film's loudness can be found before its cameras, which are slow to choose.
    """

    def __init__(self, film: Film, hush: tuple[float, float] | None = None, *, dice: bool = False) -> None:
        self.film, self.timeline, self._hush = film, film.timeline, hush
        self._loop, self._humming = cache(loop), cache(self._hum_levels)
        self._effect, self._ambience = cache(effect), ambience(self.timeline.game)
        self._cues = self._placed_cues() + (self._rattles() if dice else [])

    def mix(self, first: int, count: int, *, panned: bool = True) -> Array:
        mixed = _looped(self._ambience, first, count) + self._hums(first, count, panned)
        if self._hush and (start := self._hush[0]) - 1 < (first + count) / RATE and first / RATE < self._hush[1] + 1:
            seconds, end = np.arange(first, first + count) / RATE, self._hush[1]
            hushed = smoothstep(seconds, start - 0.3, start) * smoothstep(seconds, end + 0.3, end)
            mixed *= (1 - (1 - HUSHED) * hushed)[:, None]
        for start, cue, take in self._cues:
            if first - LONGEST_SOUND < start < first + count:
                here, there = overlap(start - first, len(sound := self._effect(cue.sound, take)), count)
                if here.stop:
                    gains = self._sides(start / RATE, cue.at, panned) * cue.gain
                    mixed[here] += sound[there, None] * gains.astype(np.float32)
        return mixed

    def _placed_cues(self) -> list[PlacedCue]:
        placed, heard = [], dict[str, float]()
        for number, cue in enumerate(sorted(self.timeline.effects.cues, key=lambda cue: cue.time)):
            if (since := cue.time - heard.get(cue.sound, -math.inf)) > TOGETHER:
                heard[cue.sound] = cue.time
                gain = cue.gain * (1 if since > 0.3 else 0.65) * EFFECTS
                take = 0 if cue.sound in TIMED_SOUNDS else number % sounds.TAKES
                for shown in self.film.film_times(cue.time):
                    near = cue._replace(gain=gain * self._nearness(shown, cue.at))
                    placed.append(PlacedCue(round(shown * RATE), near, take))
        return placed

    def _rattles(self) -> list[PlacedCue]:
        """Dice are on the screen and not in the scene, so they are heard from the middle."""
        starts = {round((t.settles - RATTLE) * RATE) for t in self.film.throws if t.settles - RATTLE >= t.start}
        return [PlacedCue(start, Cue(0, "rattle", None, EFFECTS), 0) for start in sorted(starts)]

    def _hums(self, first: int, count: int, panned: bool) -> Array:
        reach, mixed = len(HUM_FADE) // 2, np.zeros((count, 2), np.float32)
        steps = np.arange(first * CONTROL_RATE // RATE, (first + count) * CONTROL_RATE // RATE + 2)
        levels = [self._humming(step, panned) for step in range(steps[0] - reach, steps[-1] + reach + 1)]
        for sound in sorted({sound for level in levels for sound in level}):
            sharp = vector([level.get(sound, np.zeros(2)) for level in levels])
            soft = np.column_stack([np.convolve(side, HUM_FADE, "valid") for side in sharp.T])
            gains = Curve(steps / CONTROL_RATE, soft).over(np.arange(first, first + count) / RATE)
            mixed += _looped(self._loop(sound), first, count)[:, None] * gains
        return mixed

    def _hum_levels(self, step: int, panned: bool) -> dict[str, Array]:
        """If several units make one sound, only the loudest is heard."""
        time = step / CONTROL_RATE
        t, loudest = self.film.battle_time(time), dict[str, tuple[float, Array]]()
        for hum in self.timeline.effects.hums:
            if hum.start <= t < hum.end:
                place = self.timeline.actors[hum.unit].place(t)
                gain = self._nearness(time, place) ** 2 * hum.gain * HUMS
                if hum.sound not in loudest or gain > loudest[hum.sound][0]:
                    loudest[hum.sound] = gain, place
        return {sound: gain * self._sides(time, place, panned) for sound, (gain, place) in loudest.items()}

    def _nearness(self, film_time: float, at: Array | None) -> float:
        take, t = self.film.takes[self.film.locate(film_time)[0]], self.film.battle_time(film_time)
        if at is None or not take.subjects:
            return 1.0 if at is None else nearness(1)
        subjects = [self.timeline.actors[unit] for unit in take.subjects]
        earshot = max(EARSHOT_RADII * max(actor.radius for actor in subjects), LEAST_EARSHOT)
        return nearness(min(math.dist(at, actor.place(t)) for actor in subjects) / earshot)

    def _sides(self, film_time: float, at: Array | None, panned: bool) -> Array:
        return sides(self.film.view(film_time), at) if panned and at is not None else MIDDLE


def nearness(remoteness: float) -> float:
    return 1 / (0.85 + 0.45 * remoteness)


def sides(view: View, at: Array) -> Array:
    """Give left and right gains, whose power is the same wherever the sound is."""
    right, ahead, _ = (at - view.eye) @ view.axes
    pan = 0.75 * math.tanh(2.2 * right / (abs(ahead) + 1))
    return np.sqrt((1 - pan, 1 + pan))


def ambience(game: str) -> Array:
    return cached(sounds.ambience, game)


def effect(name: str, take: int = 0) -> Array:
    return cached(sounds.effect, name, take)


def loop(name: str) -> Array:
    return cached(sounds.loop, name)


def _looped(sound: Array, first: int, count: int) -> Array:
    return sound.take(np.arange(first, first + count), axis=0, mode="wrap")

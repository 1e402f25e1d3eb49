"""This module mixes a film's sound. Like the picture, any stretch of it can be made without the rest."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.director.film import Film

from .filters import filtered
from .narration import Narration
from .own_music import OwnMusic
from .score import Score
from .sound_effects import SoundEffects

NO_MUSIC = "none"
USUAL_GAINS = {"space": 0.8, "city": 1.25}  # These bring a typical film near to its mastered level.
CEILING = -2.5  # The decibels above this are left for peaks between samples, and for the encoder's overshoot.
EFFECTS_DUCK = 0.85  # The effects duck under the voice by this share of the music's decibels.
FADE_IN = 0.1
FADE_OUT = 0.7
SETTLING = RATE // 2  # The limiter is started this long before a stretch, so that it acts as it does in the whole film.
LOOK_AHEAD = RATE // 100


class Stems(NamedTuple):
    music: Array
    effects: Array
    voice: Array

    def together(self) -> Array:
        return np.asarray(self.music + self.effects + self.voice)


class Soundtrack:
    def __init__(self, film: Film, music: str | PathLike[str] | None = None, *, dice: bool = False) -> None:
        """`music` is a file of the user's, or "none". Without it, the film has its own score."""
        self.film, self.gain, self.ceiling = film, USUAL_GAINS[film.timeline.game], CEILING
        self._music = Score(film) if music is None else None if is_no_music(music) else OwnMusic(Path(music), film)
        self._effects = SoundEffects(film, self._music.hush if self._music else None, dice=dice)
        self._narration = Narration(film)

    def mix(self, first: int, count: int) -> Array:
        """Return stereo samples from a place in the film."""
        return self.stems(first, count).together()

    def stems(self, first: int, count: int) -> Stems:
        """Return the three parts that add up to the mix. One limiter acts on them all."""
        early = min(SETTLING, first)
        raw = self.raw_stems(first - early, early + count + LOOK_AHEAD)
        # A steady third channel goes through the limiter too, and comes out as its gain.
        steady = 10 ** (self.ceiling / 20) / 2
        sound = np.column_stack([raw.together() * self.gain, np.full(len(raw.music), steady, np.float32)])
        gains = filtered(sound, limiter(self.ceiling))[early : early + count, 2:] * (self.gain / steady)
        return Stems(*(stem[early : early + count] * gains for stem in raw))

    def raw_stems(self, first: int, count: int, *, panned: bool = True) -> Stems:
        """Return the parts as they are balanced against each other, before the film's gain and the limiter."""
        room, fades = self._narration.room(first, count), self._fades(first, count)
        music = self._music.mix(first, count) if self._music else np.zeros((count, 2), np.float32)
        effects = self._effects.mix(first, count, panned=panned)
        return Stems(music * (room * fades), effects * (room**EFFECTS_DUCK * fades), self._narration.mix(first, count))

    def _fades(self, first: int, count: int) -> Array:
        end = self.film.duration
        if first / RATE > FADE_IN and (first + count) / RATE < end - FADE_OUT:
            return np.ones(1, np.float32)
        seconds = np.arange(first, first + count)[:, None] / RATE
        return np.asarray(smoothstep(seconds, 0, FADE_IN) * smoothstep(seconds, end, end - FADE_OUT), np.float32)


def limiter(ceiling: float) -> str:
    return f"alimiter=limit={10 ** (ceiling / 20)}:attack=4:release=60:level=0:latency=1"


def is_no_music(music: str | PathLike[str]) -> bool:
    return isinstance(music, str) and music.strip().lower() == NO_MUSIC

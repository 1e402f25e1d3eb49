"""Mixes a film's sound. Like the picture, any stretch of it can be had without the rest."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from ..models.sounds import catalogue as sounds
from ..models.sounds.catalogue import RATE
from ..models.vectors import Array, smoothstep, vector
from .cache import cached
from .director.film import Film
from .effects.store import Cue
from .timeline.tracks import Curve, smoothed
from .view import View

CONTROL_RATE = 10  # how often levels are worked out, a second
EFFECTS, HUMS, MUSIC, STINGS = 0.95, 0.8, 0.8, 0.7
LOUDNESS = {"space": 0.75, "city": 1.25}  # the long echoes of space add up
KNEE, CEILING = 0.5, 0.76  # the limiter; the room above it is for the encoder's overshoot
IN_STEP = ("reform", "collapse", "tail", "crumble")  # sounds whose timing matters use their first take
LONGEST_SOUND = 8 * RATE
TOGETHER = 0.05  # the same sound twice within this is heard once


class Placed(NamedTuple):
    start: int  # in samples
    cue: Cue
    take: int


class Soundtrack:
    def __init__(self, film: Film) -> None:
        self.film, self.timeline = film, film.timeline
        self._effect, self._loop, self._humming = cache(sounds.effect), cache(sounds.loop), cache(self._hum_levels)
        game, mood = self.timeline.game, "victory" if self.timeline.winner == self.timeline.sides[0] else "defeat"
        self._ambience, self._score = music(sounds.ambience, game), music(sounds.score, game)
        self._control = np.arange(0, film.duration + 1, 1 / CONTROL_RATE)
        self._battle = vector([film.reel.battle_time(t) for t in self._control])
        last = film.reel.film_time(self.timeline.ending) or film.duration
        self._stings = [(0.25, music(sounds.sting, game, "title")), (last - 0.2, music(sounds.sting, game, mood))]
        self._stems, self._cues = self._stem_levels(last), self._placed_cues()

    def _heard_from(self, t: float, at: Array | None) -> Array:
        return heard_from(self.film.camera.view(t), at)

    def _placed_cues(self) -> list[Placed]:
        placed, heard = [], dict[str, float]()
        for number, cue in enumerate(sorted(self.timeline.effects.cues, key=lambda cue: cue.time)):
            shown, since = self.film.reel.film_time(cue.time), cue.time - heard.get(cue.sound, -math.inf)
            if shown is not None and since > TOGETHER:
                heard[cue.sound] = cue.time
                crowding = 1 if since > 0.3 else 0.65
                take = 0 if cue.sound in IN_STEP else number % sounds.TAKES
                placed.append(Placed(round(shown * RATE), cue._replace(gain=cue.gain * crowding * EFFECTS), take))
        return placed

    def _hum_levels(self, step: int) -> dict[str, Array]:
        """Of several units that make one sound, the loudest is heard."""
        t, levels = self._battle[min(step, len(self._battle) - 1)], dict[str, Array]()
        for hum in self.timeline.effects.hums:
            if hum.start <= t < hum.end:
                gains = self._heard_from(t, self.timeline.actors[hum.unit].place(t)) ** 2 * hum.gain * HUMS
                levels[hum.sound] = np.maximum(levels.get(hum.sound, 0), gains)
        return levels

    def _stem_levels(self, last: float) -> Array:
        """The score rises with the action, and as the end draws near. It gives way to the stings."""
        moments = vector([(moment.time, moment.score) for moment in self.timeline.moments]).reshape(-1, 2)
        action = vector([moments[:, 1] @ np.exp(-(((moments[:, 0] - t) / 3.5) ** 2)) for t in self._battle])
        heat = smoothed(action / (action.max() + 1) + 0.35 * self._battle / self.timeline.duration, CONTROL_RATE)
        room = smoothstep(self._control, 1.5, 5) * smoothstep(self._control, last, last - 2.5)
        stems = np.column_stack([np.ones(len(heat)), smoothstep(heat, 0.15, 0.5), smoothstep(heat, 0.45, 0.85)])
        return vector(stems * room[:, None] * MUSIC)

    def mix(self, first: int, count: int) -> Array:
        """Stereo samples from a place in the film."""
        samples = np.arange(first, first + count)
        seconds = samples / RATE

        steps = range(first * CONTROL_RATE // RATE, (first + count) * CONTROL_RATE // RATE + 2)
        stems = Curve(self._control, self._stems).over(seconds)
        mixed = self._ambience[samples % len(self._ambience)].astype(float)
        mixed += np.einsum("sic,is->ic", self._score[:, samples % self._score.shape[1]], stems)
        for sound in sorted({sound for step in steps for sound in self._humming(step)}):
            hum = Curve(vector(steps) / CONTROL_RATE, [self._humming(step).get(sound, np.zeros(2)) for step in steps])
            mixed += self._loop(sound)[samples % len(self._loop(sound)), None] * hum.over(seconds)
        for start, sting in self._stings:
            _lay(mixed, round(start * RATE) - first, sting, vector(STINGS))
        for start, cue, take in self._cues:
            if first - LONGEST_SOUND < start < first + count:
                gains = self._heard_from(cue.time, cue.at) * cue.gain
                _lay(mixed, start - first, self._effect(cue.sound, take)[:, None], gains)
        mixed *= (smoothstep(seconds, 0, 0.1) * smoothstep(seconds, self.film.duration, self.film.duration - 0.7))[
            :, None
        ]
        mixed *= LOUDNESS[self.timeline.game]
        over = np.maximum(np.abs(mixed) - KNEE, 0)
        limited = mixed - np.sign(mixed) * (over - (CEILING - KNEE) * np.tanh(over / (CEILING - KNEE)))
        return np.asarray(limited, np.float32)


def music(compose: Callable[..., Array], *what: str) -> Array:
    """The long pieces are slow to make, and so are kept on disk."""

    def piece() -> Array:
        return compose(*what)

    return cached(piece, key=" ".join([compose.__name__, *what]))


def heard_from(view: View, at: Array | None) -> Array:
    """What the camera is looking at is loudest, and a sound comes from its side of the frame."""
    if at is None:
        return np.ones(2)
    right, ahead, _ = (at - view.eye) @ view.axes
    pan = 0.75 * math.tanh(2.2 * right / (abs(ahead) + 1))
    nearness = 1 / (0.85 + 0.45 * math.dist(at, view.target) / math.dist(view.eye, view.target))
    return nearness * np.sqrt((1 - pan, 1 + pan))


def _lay(mixed: Array, start: int, sound: Array, gains: Array) -> None:
    first, last = max(start, 0), min(start + len(sound), len(mixed))
    if first < last:
        mixed[first:last] += sound[first - start : last - start] * gains

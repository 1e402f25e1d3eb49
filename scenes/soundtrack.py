"""Mixes a film's sound. Like the picture, any stretch of it can be had without the rest."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from ..models.sounds import catalogue as sounds
from ..models.sounds.catalogue import RATE
from ..models.vectors import Array, smoothstep, vector
from .director.film import Film
from .timeline.tracks import smoothed

CONTROL_RATE = 10  # how often levels are worked out, a second
EFFECTS, HUMS, MUSIC, STINGS = 0.95, 0.8, 0.8, 0.7
KNEE, CEILING = 0.55, 0.86  # the limiter; the room above it is for the encoder's overshoot
IN_STEP = ("reform", "collapse", "tail", "crumble")  # sounds whose timing matters use their first take
TOGETHER = 0.05  # the same sound twice within this is heard once


class Placed(NamedTuple):
    start: int  # in samples
    sound: str
    take: int
    gains: Array  # left and right


class Soundtrack:
    def __init__(self, film: Film) -> None:
        self.film, self.timeline = film, film.timeline
        self._effect, self._loop = cache(sounds.effect), cache(sounds.loop)
        game, won = self.timeline.game, self.timeline.winner == self.timeline.sides[0]
        self._ambience, self._score = sounds.ambience(game), sounds.score(game)
        self._control = np.arange(0, film.duration + 1, 1 / CONTROL_RATE)
        self._battle = vector([film.reel.battle_time(t) for t in self._control])
        last = film.reel.film_time(self.timeline.ending) or film.duration
        self._stings = [
            (0.25, sounds.sting(game, "title")),
            (last - 0.2, sounds.sting(game, "victory" if won else "defeat")),
        ]
        self._stems = self._stem_levels(last)
        self._cues, self._hums = self._placed_cues(), self._hum_levels()

    def _heard_from(self, t: float, at: Array | None) -> Array:
        """What the camera is looking at is loudest, and a sound comes from its side of the frame."""
        if at is None:
            return np.ones(2)
        view = self.film.camera.view(t)
        right, ahead, _ = (at - view.eye) @ view.axes
        pan = 0.75 * math.tanh(2.2 * right / (abs(ahead) + 1))
        nearness = 1 / (0.85 + 0.45 * math.dist(at, view.target) / math.dist(view.eye, view.target))
        return nearness * np.sqrt((1 - pan, 1 + pan))

    def _placed_cues(self) -> list[Placed]:
        placed, heard = [], dict[str, float]()
        for number, cue in enumerate(sorted(self.timeline.effects.cues, key=lambda cue: cue.time)):
            shown, since = self.film.reel.film_time(cue.time), cue.time - heard.get(cue.sound, -math.inf)
            if shown is not None and since > TOGETHER:
                heard[cue.sound] = cue.time
                crowding = 1 if since > 0.3 else 0.65
                gains = self._heard_from(cue.time, cue.at) * cue.gain * crowding * EFFECTS
                placed.append(
                    Placed(round(shown * RATE), cue.sound, number % sounds.TAKES * (cue.sound not in IN_STEP), gains)
                )
        return placed

    def _hum_levels(self) -> dict[str, Array]:
        """Of several units that make one sound, the loudest is heard."""
        levels: dict[str, Array] = {}
        for hum in self.timeline.effects.hums:
            level = levels.setdefault(hum.sound, np.zeros((len(self._control), 2)))
            for step in np.flatnonzero((hum.start <= self._battle) & (self._battle < hum.end)):
                t = self._battle[step]
                gains = self._heard_from(t, self.timeline.actors[hum.unit].place(t)) ** 2 * hum.gain * HUMS
                level[step] = np.maximum(level[step], gains)
        return {sound: smoothed(level, 1.2) for sound, level in levels.items()}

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

        def level(rows: Array) -> Array:
            return np.column_stack([np.interp(seconds, self._control, column) for column in rows.T])

        mixed = self._ambience[samples % len(self._ambience)].astype(float)
        mixed += np.einsum("sic,is->ic", self._score[:, samples % self._score.shape[1]], level(self._stems))
        for sound, levels in self._hums.items():
            if (gains := level(levels)).any():
                mixed += self._loop(sound)[samples % len(self._loop(sound)), None] * gains
        for start, sting in self._stings:
            _lay(mixed, round(start * RATE) - first, sting, vector(STINGS))
        for cue in self._cues:
            if first - 8 * RATE < cue.start < first + count:
                _lay(mixed, cue.start - first, self._effect(cue.sound, cue.take)[:, None], cue.gains)
        mixed *= (smoothstep(seconds, 0, 0.1) * smoothstep(seconds, self.film.duration, self.film.duration - 0.7))[
            :, None
        ]
        over = np.maximum(np.abs(mixed) - KNEE, 0)
        limited = mixed - np.sign(mixed) * (over - (CEILING - KNEE) * np.tanh(over / (CEILING - KNEE)))
        return np.asarray(limited, np.float32)


def _lay(mixed: Array, start: int, sound: Array, gains: Array) -> None:
    first, last = max(start, 0), min(start + len(sound), len(mixed))
    if first < last:
        mixed[first:last] += sound[first - start : last - start] * gains

"""This plays the sound of a battle whose future is not known yet. With no sound device, it does nothing."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import numpy as np
from panda3d import core

from matinee.models.geometry.vectors import Array
from matinee.models.sounds import catalogue as sounds
from matinee.scenes.audio.score import MUSIC, STINGS
from matinee.scenes.audio.sound_effects import EFFECTS, HUMS, TOGETHER, ambience, effect, loop, nearness, sides
from matinee.scenes.audio.soundtrack import USUAL_GAINS
from matinee.scenes.render.cache import cached
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Timeline
from matinee.ui.preferences import Preferences

STALE = 1.0  # A sound that is this many seconds late is not played.
MOST_AT_ONCE = 12
FULL_HEAT = 90  # Recent moments whose scores add up to this bring in all of the music.
COOLING = 7.0  # A moment's score fades over about this many seconds.
FADE = 1.5  # A loop may gain or lose this much of its volume in a second.


class Sound:
    """Each sound is made on another thread, and then played whole, so that slow frames never break it up."""

    def __init__(self, manager: core.AudioManager, preferences: Preferences, *, muted: bool) -> None:
        self.manager, self.preferences, self.muted = manager, preferences, muted
        self._worker = ThreadPoolExecutor(1)
        self._made: dict[tuple[str, ...], Future[Array]] = {}
        self._loops: dict[str, core.AudioSound] = {}
        self._playing: list[core.AudioSound] = []
        self._game, self._sting, self._heard_until = "", "", math.inf

    @property
    def audible(self) -> bool:
        return self.manager.is_valid() and not self.muted

    def follow(self, timeline: Timeline, t: float, view: View, seconds: float, *, effects: bool = True) -> None:
        """Play what has happened since the last frame. Without effects, there is only the music."""
        since, self._heard_until = max(self._heard_until, t - STALE), t
        if not self.audible:
            return
        if timeline.game != self._game:
            self._prepare(timeline.game)
        levels = self._stem_levels(timeline, t if effects else 0) | {"ambience": 1.0}
        if effects:
            self._play_cues(timeline, since, t, view)
            for hum in timeline.effects.hums:
                if hum.start <= t < hum.end:
                    gain = _heard_from(view, timeline.actors[hum.unit].place(t)).mean() ** 2 * hum.gain * HUMS
                    levels[hum.sound] = max(levels.get(hum.sound, 0), gain)
        self._start_loops(levels)
        for name, playing in self._loops.items():
            volume, most = playing.get_volume(), FADE * seconds
            playing.set_volume(volume + min(max(min(levels.get(name, 0), 1) - volume, -most), most))

    def sting(self, mood: str) -> None:
        self._sting = mood

    def keep_up(self) -> None:
        if not self.audible:
            return
        self.manager.set_volume((self.preferences.volume / 10) ** 2 * min(USUAL_GAINS.get(self._game, 1), 1))
        if self._sting and self._game:
            sting = self._ready(
                partial(cached, sounds.sting, self._game, self._sting), "sting", self._game, self._sting
            )
            if sting is not None:
                self._play(sting * STINGS)
                self._sting = ""
        self.manager.update()

    def hush(self) -> None:
        for sound in (*self._loops.values(), *self._playing):
            sound.stop()
        self._loops, self._playing, self._sting, self._heard_until = {}, [], "", math.inf

    def close(self) -> None:
        self.hush()
        self._worker.shutdown(cancel_futures=True)

    def _prepare(self, game: str) -> None:
        """Make the effects before the music, since an effect that is late is missed."""
        self.hush()
        for future in self._made.values():
            future.cancel()
        self._game, self._made = game, {}
        for name in sounds.GAME_EFFECTS[game]:
            self._ready(partial(effect, name), name)

    def _ready(self, make: Callable[[], Array], *key: str) -> Array | None:
        if key not in self._made:
            self._made[key] = self._worker.submit(make)
        return self._made[key].result() if self._made[key].done() else None

    def _play_cues(self, timeline: Timeline, since: float, t: float, view: View) -> None:
        heard = dict[str, float]()
        for cue in sorted((cue for cue in timeline.effects.cues if since < cue.time <= t), key=lambda cue: cue.time):
            samples = self._ready(partial(effect, cue.sound), cue.sound)
            if samples is not None and cue.time - heard.get(cue.sound, -math.inf) > TOGETHER:
                heard[cue.sound] = cue.time
                self._play(samples[:, None] * _heard_from(view, cue.at) * cue.gain * EFFECTS)

    def _play(self, samples: Array) -> None:
        self._playing = [sound for sound in self._playing if sound.status() == sound.PLAYING]
        if len(self._playing) >= MOST_AT_ONCE:
            self._playing.pop(0).stop()
        self._playing.append(self._loaded(samples))
        self._playing[-1].play()

    def _stem_levels(self, timeline: Timeline, t: float) -> dict[str, float]:
        past = (moment for moment in timeline.moments if 0 <= t - moment.time < 4 * COOLING)
        heat = sum(moment.score * math.exp((moment.time - t) / COOLING) for moment in past) / FULL_HEAT
        shares = {"calm": 1, "tension": heat * 3 - 0.4, "battle": heat * 2 - 1}
        return {stem: MUSIC * min(max(share, 0), 1) for stem, share in shares.items()}

    def _start_loops(self, levels: dict[str, float]) -> None:
        game, new = self._game, dict[str, Array | None]()
        if "ambience" not in self._loops:
            new["ambience"] = self._ready(partial(ambience, game), "ambience")
        if (
            "calm" not in self._loops
            and (score := self._ready(partial(cached, sounds.score, game), "score")) is not None
        ):
            new |= zip(("calm", "tension", "battle"), score, strict=True)
        for name in (levels.keys() & sounds.LOOPS) - self._loops.keys():
            new[name] = self._ready(partial(loop, name), "loop", name)
        loaded = {name: self._loaded(samples) for name, samples in new.items() if samples is not None}
        for sound in loaded.values():  # They start only once all are loaded, so that the stems keep time.
            sound.set_loop(True)
            sound.set_volume(0)
            sound.play()
        self._loops |= loaded

    def _loaded(self, samples: Array) -> core.AudioSound:
        stereo = np.broadcast_to(samples.reshape(len(samples), -1), (len(samples), 2))
        source = core.UserDataAudio(sounds.RATE, 2, False)
        datagram = core.Datagram((stereo.clip(-1, 1) * 32767).astype("<i2").tobytes())
        source.append(core.DatagramIterator(datagram))
        source.done()
        return self.manager.get_sound(source, False, core.AudioManager.SM_stream)


def _heard_from(view: View, at: Array | None) -> Array:
    """Return left and right gains. What the camera looks at is loudest."""
    if at is None:
        return np.ones(2)
    return nearness(math.dist(at, view.target) / math.dist(view.eye, view.target)) * sides(view, at)

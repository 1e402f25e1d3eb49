"""Plays a film's sound in step with the playhead. With no sound device, it does nothing."""

import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from panda3d import core

from ...models.sounds.catalogue import RATE
from ...scenes.director.film import Film
from ...scenes.soundtrack import Soundtrack

AUDIBLE_RATES = (0.5, 2.0)
DRIFT = 0.2  # seconds out of step before the sound is moved


class Speaker:
    def __init__(self, film: Film, muted: bool) -> None:
        self.film, self.muted, self._closing = film, muted, False
        self._folder, self._worker = TemporaryDirectory(prefix="matinee-"), ThreadPoolExecutor(1)
        self._manager: core.AudioManager | None = None
        self._sound: core.AudioSound | None = None

    def keep_up(self, time: float, rate: float) -> None:
        sound = self._sound if self.muted else self._loaded()
        if sound is None or self._manager is None:
            return
        if self.muted or not AUDIBLE_RATES[0] <= rate <= AUDIBLE_RATES[1]:
            sound.stop()
        elif sound.status() != sound.PLAYING or sound.get_play_rate() != rate or abs(sound.get_time() - time) > DRIFT:
            sound.stop()
            sound.set_play_rate(rate)
            sound.set_time(time)
            sound.play()
        self._manager.update()

    def _loaded(self) -> core.AudioSound | None:
        """The sound is mixed in the background, and joins in when it is ready."""
        if self._manager is None:
            self._manager = core.AudioManager.create_AudioManager()
            self._mixed = self._worker.submit(self._mix) if self._manager.is_valid() else None
        if self._sound is None and self._mixed and self._mixed.done():
            self._sound = self._manager.get_sound(core.Filename.from_os_specific(str(self._mixed.result())))
        return self._sound

    def _mix(self) -> Path:
        path, soundtrack = Path(self._folder.name) / "film.wav", Soundtrack(self.film)
        with wave.open(str(path), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            for second in range(int(self.film.duration) + 1):
                if not self._closing:
                    file.writeframes((soundtrack.mix(second * RATE, RATE) * 32767).astype("<i2").tobytes())
        return path

    def close(self) -> None:
        self._closing = True
        self._worker.shutdown()
        if self._manager:
            self._manager.stop_all_sounds()
            self._manager.shutdown()
        self._folder.cleanup()

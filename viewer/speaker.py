"""This plays a film's sound in step with the playhead. With no sound device, it does nothing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from time import perf_counter

from panda3d import core

from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.soundtrack import Soundtrack

AUDIBLE_RATES = (0.5, 2.0)
DRIFT = 0.1  # The sound is moved once it is this many seconds out of step.
BLOCK = RATE // 2  # This many samples are mixed at a time.
AHEAD = 6  # This many blocks are kept ready.
SAMPLE_BYTES = 4


class Speaker:
    """The sound is mixed on another thread, just ahead of the playhead, so it soon joins in after any jump."""

    def __init__(self, manager: core.AudioManager, score: Callable[[], Soundtrack], muted: bool) -> None:
        self.manager, self.muted = manager, muted
        self._worker = ThreadPoolExecutor(1)
        self._blocks: dict[int, Future[bytes]] = {}
        self._stream: Stream | None = None
        self.change(score)
        self.keep_up(0, 0)

    def change(self, score: Callable[[], Soundtrack]) -> None:
        """Go over to another film's sound."""
        self._soundtrack = cache(score)
        self._stop()
        while self._blocks:
            self._blocks.popitem()[1].cancel()

    def keep_up(self, time: float, rate: float) -> None:
        if not self.manager.is_valid():
            return
        audible = not self.muted and AUDIBLE_RATES[0] <= rate <= AUDIBLE_RATES[1]
        if self._stream and not (audible and self._stream.in_step(time, rate)):
            self._stop()
        sample = round(time * RATE)
        if audible or (rate == 0 and not self.muted):
            self._mix_from(sample // BLOCK)
        if audible and not self._stream and self._ready(sample // BLOCK) and self._ready(sample // BLOCK + 1):
            self._stream = Stream(self.manager, sample, rate)
        while self._stream and self._ready(block := self._stream.fed // BLOCK):
            self._stream.feed(self._blocks[block].result()[self._stream.fed % BLOCK * SAMPLE_BYTES :])
        self.manager.update()

    def close(self) -> None:
        self._stop()
        self._worker.shutdown(cancel_futures=True)

    def _stop(self) -> None:
        if self._stream:
            self._stream.stop()
        self._stream = None

    def _ready(self, block: int) -> bool:
        return block in self._blocks and self._blocks[block].done()

    def _mix_from(self, first: int) -> None:
        wanted = range(first, first + AHEAD)
        for block in self._blocks.keys() - set(wanted):
            self._blocks.pop(block).cancel()
        for block in wanted:
            if block not in self._blocks:
                self._blocks[block] = self._worker.submit(_mix, self._soundtrack, block)


def _mix(soundtrack: Callable[[], Soundtrack], block: int) -> bytes:
    return (soundtrack().mix(block * BLOCK, BLOCK) * 32767).astype("<i2").tobytes()


class Stream:
    """A stream plays on from one place at one rate. It keeps its own time, since Panda3D's is wrong at other rates."""

    def __init__(self, manager: core.AudioManager, sample: int, rate: float) -> None:
        self.fed, self._start, self._rate, self._began = sample, sample / RATE, rate, perf_counter()
        self._source = core.UserDataAudio(RATE, 2)
        self._sound = manager.get_sound(self._source, False, core.AudioManager.SM_stream)
        self._sound.set_play_rate(rate)

    def feed(self, samples: bytes) -> None:
        datagram = core.Datagram(samples)
        self._source.append(core.DatagramIterator(datagram))
        self.fed += len(samples) // SAMPLE_BYTES
        if self._sound.status() != self._sound.PLAYING:
            self._sound.play()

    def in_step(self, time: float, rate: float) -> bool:
        """A stream that has run out of samples is late from then on."""
        reached = self._start + (perf_counter() - self._began) * self._rate
        return rate == self._rate and abs(reached - time) < DRIFT * rate and reached < self.fed / RATE

    def stop(self) -> None:
        self._sound.stop()

"""A user's own music takes the score's place. It is fitted to the film, and is as loud as the score."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryFile

import av
import numpy as np
from av.container import InputContainer

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.director.film import Film

from .filters import loudness_of
from .score import FADE_IN, fade

SCORE_LUFS = -23.0
SILENT_LUFS = -69.0  # The meter counts nothing below -70.
SILENT_LEVEL = 1e-4
MOST_PEAK = 1.0  # Sparse music is left quieter than the score, if it would otherwise pass this.
CROSSFADE = 2 * RATE
FADE_OUT = 3 * RATE
LEAST_MEASURED = 3 * RATE  # The meter needs some length, so a very short piece is measured as it loops.


class OwnMusic:
    hush: tuple[float, float] | None = None

    def __init__(self, path: str | Path, film: Film) -> None:
        self._end = round(film.duration * RATE)
        self._piece = _read(Path(path), self._end)
        self._overlap = min(CROSSFADE, len(self._piece) // 4) if len(self._piece) < self._end else 0
        self._gain = self._matching_gain()

    def mix(self, first: int, count: int) -> Array:
        """Return stereo samples from a place in the film."""
        mixed = np.zeros((count, 2), np.float32)
        since, until = max(first, 0), min(first + count, self._end)
        if since < until:
            part = mixed[since - first : until - first]
            part[:] = self._looped(since, until) * self._gain
            fade(part, since, 0, FADE_IN)
            fade(part, since, self._end, self._end - min(FADE_OUT, self._end // 4))
        return mixed

    def _looped(self, first: int, end: int) -> Array:
        """Each lap after the first begins under the end of the one before, at an even power."""
        lap, samples = len(self._piece) - self._overlap, np.arange(first, end)
        places = samples % lap
        looped = self._piece.take(places, axis=0)
        joins = np.flatnonzero((places < self._overlap) & (samples >= lap))
        angles = places[joins, None] / max(self._overlap, 1) * np.pi / 2
        looped[joins] = looped[joins] * np.sin(angles) + self._piece[places[joins] + lap] * np.cos(angles)
        return looped

    def _matching_gain(self) -> float:
        starts = range(0, max(len(self._piece), LEAST_MEASURED), RATE)
        lufs = loudness_of(self._looped(first, first + RATE) for first in starts).lufs
        peak = max(float(np.abs(self._looped(first, first + RATE)).max()) for first in starts)
        return min(10 ** ((SCORE_LUFS - lufs) / 20), MOST_PEAK / peak) if lufs > SILENT_LUFS else 1.0


def check_music(path: str | Path) -> None:
    """Raise a `MatineeError` unless sound can be read from a file."""
    with closing(_decoded(Path(path))) as blocks:
        next(blocks)


def _read(path: Path, most: int) -> Array:
    """Give no more samples than are needed. They are kept in a file, since an hour of them is over a gigabyte."""
    with TemporaryFile() as file, closing(_decoded(path)) as blocks:
        length, audible = 0, 1
        for block in blocks:
            file.write(block.tobytes())
            if len(loud := np.flatnonzero(np.abs(block) > SILENT_LEVEL)):
                audible = length + int(loud[-1]) // 2 + 1
            if (length := length + len(block)) >= most:
                break
        else:
            length = audible  # Silence at the end would be a gap in the loop.
        file.flush()
        return np.asarray(np.memmap(file, np.float32, "r", shape=(length, 2)))


def _decoded(path: Path) -> Generator[Array, None, None]:
    """Yield a file's sound in stereo at our rate. There is at least one block, or else an error."""
    found = False
    try:
        if not path.is_file():
            why = "is not a file" if path.exists() else "does not exist"
            raise MatineeError(f"The music {path} {why}.")
        # With the prefix, a name with a colon is no URL. With the list, a playlist can name only files.
        options = {"protocol_whitelist": "file"}
        with av.open(f"file:{path.resolve()}", container_options=options, metadata_errors="ignore") as container:
            for frame in _resampled(_frames(container)):
                found = True
                yield np.nan_to_num(frame.to_ndarray().reshape(-1, 2), posinf=0, neginf=0)
    except (av.FFmpegError, OSError) as error:
        if not found:  # A file that breaks off is played as far as it goes.
            raise MatineeError(f"Cannot read the music {path}: {error.strerror}.") from error
    if not found:
        raise MatineeError(f"The music {path} has no sound in it. Give an audio file, or a video with a sound track.")


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    if not container.streams.audio:
        return
    stream = container.streams.best("audio") or container.streams.audio[0]
    for packet in container.demux(stream):
        with suppress(av.InvalidDataError):  # Players skip a damaged packet too.
            yield from (frame for frame in packet.decode() if isinstance(frame, av.AudioFrame) and frame.samples)


def _resampled(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """Files that were joined end to end may change their rate or their channels on the way."""
    for _, alike in groupby(frames, key=lambda frame: (frame.format.name, frame.layout.name, frame.sample_rate)):
        resampler = av.AudioResampler("flt", "stereo", RATE)
        for frame in alike:
            frame.pts = None
            yield from resampler.resample(frame)
        yield from resampler.resample(None)

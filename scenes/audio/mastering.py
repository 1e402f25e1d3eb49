"""Mastering finds the one gain that brings a whole film to the loudness that video sites ask for."""

from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import Self

import numpy as np

from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE

from .filters import SILENT, filtered_blocks, loudness_of
from .soundtrack import Soundtrack, limiter

TARGET = -14.0  # This is in LUFS.
CLOSE_ENOUGH = 0.15
MOST_TRIES = 6
MOST_GAIN = 40.0  # This is in decibels.
BLOCK = 4 * RATE


class StoredSound:
    """Stereo sound is kept in a temporary file, so that a long film can be read again without filling the memory."""

    def __init__(self, blocks: Iterable[Array]) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self._file.writelines(np.asarray(block, np.float32).tobytes() for block in blocks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def __iter__(self) -> Iterator[Array]:
        self._file.seek(0)
        while block := self._file.read(BLOCK * 2 * 4):
            yield np.frombuffer(block, np.float32).reshape(-1, 2)


def blocks_of(first: int, count: int) -> Iterator[tuple[int, int]]:
    return ((first + done, min(BLOCK, count - done)) for done in range(0, count, BLOCK))


def master(soundtrack: Soundtrack) -> None:
    """Set a soundtrack's gain. The limiter takes back some of any gain, so it is found in a few tries."""
    blocks = blocks_of(0, round(soundtrack.film.duration * RATE))
    with StoredSound(soundtrack.raw_stems(*block, panned=False).together() for block in blocks) as raw:
        if (lufs := loudness_of(raw).lufs) <= SILENT:
            return
        decibels = 0.0
        for _ in range(MOST_TRIES):
            decibels = min(decibels + TARGET - lufs, MOST_GAIN)
            lufs = loudness_of(filtered_blocks(raw, f"volume={decibels}dB", limiter(soundtrack.ceiling))).lufs
            if abs(lufs - TARGET) < CLOSE_ENOUGH:
                break
    soundtrack.gain = 10 ** (decibels / 20)

"""This module gives a recording its mastered sound, and writes its stems."""

import wave
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from os import PathLike
from pathlib import Path

import numpy as np

from matinee.ecs.errors import MatineeError
from matinee.ecs.progress import report
from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE
from matinee.saves.files import check_writable, replacing
from matinee.scenes.audio.filters import loudness_of
from matinee.scenes.audio.mastering import StoredSound, blocks_of, master
from matinee.scenes.audio.soundtrack import Soundtrack, Stems
from matinee.scenes.director.film import Film

from .encoding import as_encoded

HIGHEST_PEAK = -1.15  # A true peak must stay under -1 decibel, and meters differ a little.
LOWEST_CEILING = -12.0
EDGE = RATE // 50  # A part of a film fades in and out over this many samples, or it would click.

Stretch = tuple[int, int]  # A stretch of sound has its first sample in the film, and its count of samples.


class FilmSound:
    """This is the sound of some stretches of a film, end to end, at the level that they have in the whole of it."""

    def __init__(
        self, film: Film, stretches: Sequence[Stretch], music: str | PathLike[str] | None, *, dice: bool = False
    ) -> None:
        report("Mixing the sound")
        self._soundtrack, self._stretches = Soundtrack(film, music, dice=dice), stretches
        master(self._soundtrack)

    def blocks(self, kind: str) -> Iterator[Array]:
        """Yield the mix for a kind of video. An encoder makes peaks of its own, so the mix is tried on it first."""
        while True:
            with StoredSound(stems.together() for stems in self._stems()) as mix:
                over = loudness_of(as_encoded(mix, kind), peak=True).peak - HIGHEST_PEAK
                if over <= 0 or self._soundtrack.ceiling <= LOWEST_CEILING:
                    yield from mix
                    return
            self._soundtrack.ceiling -= over + 0.2

    def write_stems(self, folder: Path) -> None:
        names = Stems._fields if self._soundtrack.film.voice else ("music", "effects")
        with ExitStack() as stack:
            folder.mkdir(exist_ok=True)
            drafts = {name: stack.enter_context(replacing(folder / f"{name}.wav")) for name in names}
            files = {name: stack.enter_context(wave.open(str(draft), "wb")) for name, draft in drafts.items()}
            for file in files.values():
                file.setparams((2, 2, RATE, 0, "NONE", ""))
            for stems in self._stems():
                for name, file in files.items():
                    file.writeframes((getattr(stems, name).clip(-1, 1) * 32767).round().astype("<i2").tobytes())

    def _stems(self) -> Iterator[Stems]:
        for start, length in self._stretches:
            for first, count in blocks_of(start, length):
                into = np.arange(first - start, first - start + count, dtype=np.float32)[:, None]
                fades = (np.minimum(into, length - 1 - into) / EDGE).clip(0, 1)
                yield Stems(*(stem * fades for stem in self._soundtrack.stems(first, count)))


def stem_files(folder: Path) -> list[Path]:
    return [folder / f"{name}.wav" for name in Stems._fields]


def check_stems_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise MatineeError(f"Stems go in a folder, and {folder} is a file.")
    for path in stem_files(folder) if folder.exists() else [folder]:
        check_writable(path)

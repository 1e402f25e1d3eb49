"""`Outputs` names the files and folders that one recording writes."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.saves.files import check_writable

from .encoding import CODECS
from .film_sound import check_stems_folder, stem_files
from .matte_folder import check_matte_folder
from .subtitles.files import MARKUP


@dataclass(frozen=True)
class Outputs:
    video: Path | None = None  # This may also be a still.
    report: Path | None = None
    matte: Path | None = None
    subtitles: Path | None = None
    stems: Path | None = None

    @classmethod
    def named(cls, **names: str | os.PathLike[str] | None) -> "Outputs":
        """Take a program's paths, of which there must be at least one."""
        for key, name in names.items():
            if not isinstance(name, str | os.PathLike | None):
                raise MatineeError(f"Give a path for the {key}, not {name!r}.")
        if not (paths := {key: Path(name) for key, name in names.items() if name is not None}):
            raise MatineeError('Say what to write: a path such as "battle.mp4", or subtitles="battle.srt".')
        return cls(**paths)

    @property
    def kind(self) -> str:
        """This is the video's extension in lower case, or nothing if there is no video."""
        return self.video.suffix.lower() if self.video else ""

    @property
    def paths(self) -> list[Path]:
        return [path for path in vars(self).values() if path]

    def check(self, inputs: Iterable[Path] = ()) -> None:
        """Refuse what cannot be written, or would replace a file that the recording is made from, before any work."""
        for path, source in product([*self.paths, *(stem_files(self.stems) if self.stems else ())], inputs):
            if _is_same(path, source):
                raise MatineeError(f"Cannot write {path}: the film is made from {source}. Choose another name.")
        for one, other in combinations(self.paths, 2):
            if _is_same(one, other):
                raise MatineeError(f"Two outputs cannot both be written to {other}. Give each a name of its own.")
        if self.video and self.kind not in (*CODECS, ".png"):
            raise MatineeError(
                f"Cannot tell what to make of {self.video}. End its name with {', '.join(CODECS)} or .png."
            )
        if self.report and self.report.suffix.lower() != ".json":
            raise MatineeError(f"The report is JSON, so {self.report} must end in .json.")
        if self.subtitles and self.subtitles.suffix.lower() not in MARKUP:
            raise MatineeError(f"Subtitles are SubRip or WebVTT, so {self.subtitles} must end in .srt or .vtt.")
        for path in filter(None, (self.video, self.report, self.subtitles)):
            check_writable(path)
        if self.matte:
            check_matte_folder(self.matte)
        if self.stems:
            check_stems_folder(self.stems)


def _is_same(one: Path, other: Path) -> bool:
    """A file may go by several names, through links or on a disk that ignores letter case."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))

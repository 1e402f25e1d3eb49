"""Matinee notes where it has written battles and cuts, so that the library can list them."""

import os
from contextlib import suppress
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.scenarios.data_folder import data_folder

from .records import Record, RecordFile

MOST_FILES = 1000


class KnownFiles(Record):
    file_name = "library.json"

    paths: list[str] = []  # noqa: RUF012 - Pydantic copies this default.


def known_files() -> list[Path]:
    with suppress(MatineeError):
        return list(map(Path, RecordFile(KnownFiles).read().paths))
    return []


def note_file(path: Path) -> None:
    """A list that cannot be written is no reason to fail a command that has done its work."""
    path = Path(os.path.realpath(path))
    if not path.is_relative_to(data_folder()) and path not in known_files():
        with suppress(MatineeError), RecordFile(KnownFiles).changing() as known:
            known.paths = [*known.paths, str(path)][-MOST_FILES:]

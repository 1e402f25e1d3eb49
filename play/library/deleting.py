"""A deleted file is only moved to a folder of Matinee's, so that it can always be had back."""

import os
import shutil
from itertools import chain
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from matinee.app.cuts.names import ENDING, has_cut_ending, numbered
from matinee.ecs.errors import MatineeError
from matinee.saves.files import patiently
from matinee.saves.known_files import note_file
from matinee.scenarios.data_folder import data_folder


class Deleted(NamedTuple):
    was: Path
    now: Path


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def delete(path: Path) -> Deleted:
    """Each file gets a folder of its own, so that it keeps its name and replaces nothing."""
    try:
        deleted_folder().mkdir(parents=True, exist_ok=True)
        kept = Path(mkdtemp(prefix="", dir=deleted_folder())) / path.name
        patiently(lambda: shutil.move(path, kept))
    except OSError as error:
        raise MatineeError(f"Cannot delete {path.name}: {error.strerror}.") from None
    return Deleted(path, kept)


def restore(deleted: Deleted) -> Path:
    """If another file has taken its name, it comes back beside that one."""
    names = numbered(deleted.was, ENDING if has_cut_ending(deleted.was) else deleted.was.suffix)
    path = next(name for name in chain([deleted.was], names) if not os.path.lexists(name))
    try:
        patiently(lambda: shutil.move(deleted.now, path))
        deleted.now.parent.rmdir()
    except OSError as error:
        raise MatineeError(f"Cannot put it back: {error.strerror}. It is still kept as {deleted.now}") from None
    note_file(path)
    return path

"""These functions write a file so that a failure leaves nothing half done."""

import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from matinee.ecs.errors import MatineeError

T = TypeVar("T")

DRAFT = ".matinee-{process}-{token}.part"
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # These are the seconds between tries, while another program holds a file.


class KeptElsewhereError(MatineeError):
    """A file is whole, but it could not take its name."""

    def __init__(self, message: str, kept: Path | None = None) -> None:
        super().__init__(message)
        self.kept = kept


def check_writable(path: Path) -> None:
    """Refuse a path that cannot be written, before the work that would fill it."""
    with _draft_for(path) as (_, target), suppress(FileNotFoundError):
        patiently(lambda: target.rename(target))  # Windows refuses this while a program has the file open.


@contextmanager
def replacing(path: Path, *, check: Callable[[], None] = lambda: None, rescue: bool = True) -> Iterator[Path]:
    """Yield a draft beside `path` to write to. It takes the real name only if the block ends well.

    `check` runs just before the old file is replaced, and may raise to prevent that. A draft that cannot take the
    name is kept under another, unless `rescue` is off.
    """
    with _draft_for(path) as (draft, target):
        yield draft
        with suppress(PermissionError), patiently(lambda: draft.open("r+b")) as file:
            os.fsync(file)  # Some disks report only now that they are full.

        def rename() -> None:
            check()
            draft.replace(target)

        try:
            patiently(rename)
        except OSError as error:
            if not (rescue and draft.exists()):
                raise
            kept = _rescued(draft, target)
            raise KeptElsewhereError(
                f"Cannot write {path}: {error.strerror or error}. The finished file is kept as {kept}", kept
            ) from None


def patiently(action: Callable[[], T]) -> T:
    """A virus scanner on Windows locks a file for a moment, so a refusal is not final."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def unused(path: Path) -> Path:
    """Return the path if it is free, or else the first free one with a number added."""
    names = (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _rescued(draft: Path, target: Path) -> Path:
    """Give the draft a name beside the target. If that fails too, the draft stays where it is."""
    spare = unused(target.with_stem(f"{target.stem}-new"))
    try:
        shutil.move(draft, spare)  # This copies a file that cannot be renamed.
    except OSError:
        with suppress(OSError):
            if spare.stat().st_size == draft.stat().st_size:
                return spare
            spare.unlink()
        return draft
    return spare


def clear_drafts(path: Path, process: int) -> None:
    """Remove the drafts of a process that was killed while it wrote `path`."""
    with suppress(OSError):
        for draft in Path(os.path.realpath(path)).parent.glob(DRAFT.format(process=process, token="*")):
            draft.unlink()


@contextmanager
def _draft_for(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))  # A link is written through, not replaced.
    draft = target.parent / DRAFT.format(process=os.getpid(), token=secrets.token_hex(4))
    kept = None
    try:
        mode = _mode_to_keep(path)
        draft.touch()
        if mode is not None:
            with suppress(OSError):  # Not every file system has modes.
                draft.chmod(mode | stat.S_IWUSR)
        yield draft, target
    except KeptElsewhereError as error:
        kept = error.kept
        raise
    except FileNotFoundError:
        raise MatineeError(f"Cannot write {path}: there is no folder {target.parent}. Make it first.") from None
    except OSError as error:
        cause = error.strerror or error
        remedy = "close any program that has it open" if isinstance(error, PermissionError) else "make room"
        raise MatineeError(f"Cannot write {path}: {cause}. Choose another name or place, or {remedy}.") from None
    finally:
        if kept != draft:
            with suppress(OSError):
                draft.unlink()


def _mode_to_keep(path: Path) -> int | None:
    """Return the permissions of a file that is already there, or raise if it may not be replaced."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        what = "a folder" if stat.S_ISDIR(mode) else "not an ordinary file"
        raise MatineeError(f"Cannot write {path}: it is {what}. Give the name of a file.")
    if not os.access(path, os.W_OK):
        raise MatineeError(f"Cannot write {path}: it is read-only. Choose another name.")
    return stat.S_IMODE(mode)

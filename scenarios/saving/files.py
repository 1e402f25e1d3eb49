"""Writing a file so that a failure leaves nothing half done."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...ecs.errors import MatineeError

DRAFT = ".matinee-{process}-{token}.part"


def check_writable(path: Path) -> None:
    """Find out now, not after the work."""
    with _draft_for(path) as (_, target), suppress(FileNotFoundError):
        target.rename(target)  # changes nothing, but Windows refuses it while a program has the file open


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft beside `path` to write to. It takes the real name only if the block ends well."""
    with _draft_for(path) as (draft, target):
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file)  # some disks own up to being full only now
        draft.replace(target)


def clear_drafts(path: Path, process: int) -> None:
    """For a process that was killed while it wrote `path`."""
    with suppress(OSError):
        for draft in Path(os.path.realpath(path)).parent.glob(DRAFT.format(process=process, token="*")):
            draft.unlink()


@contextmanager
def _draft_for(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))  # a link is written through, not replaced
    draft = target.parent / DRAFT.format(process=os.getpid(), token=secrets.token_hex(4))
    try:
        mode = _mode_to_keep(path)
        draft.touch()
        if mode is not None:
            with suppress(OSError):  # not every file system has modes
                draft.chmod(mode | stat.S_IWUSR)
        yield draft, target
    except FileNotFoundError:
        raise MatineeError(f"Cannot write {path}: there is no folder {target.parent}. Make it first.") from None
    except OSError as error:
        cause = error.strerror or error
        remedy = "close any program that has it open" if isinstance(error, PermissionError) else "make room"
        raise MatineeError(f"Cannot write {path}: {cause}. Choose another name or place, or {remedy}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _mode_to_keep(path: Path) -> int | None:
    """The permissions of a file that is already there, if it may be replaced."""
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

"""These functions write a battle to a file without losing the battle that is there."""

import shutil
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from matinee.ecs.errors import MatineeError

from .battle_file import bytes_in, unpacked_battle
from .files import check_writable, replacing, unused

REPLACED = "replaced-battles"  # This folder is made beside a file that a program saves another battle over.


def stored(path: Path) -> bytes:
    """Return what a file holds, or no bytes if there is no file."""
    return bytes_in(path) if path.is_file() else b""


def write(path: Path, packed: bytes, check: Callable[[], None] = lambda: None) -> None:
    with replacing(path, check=check) as draft:
        draft.write_bytes(packed)


def occupied(path: Path) -> MatineeError:
    return MatineeError(f"{path} already holds another battle. Choose another name, or add --force to replace it.")


def write_unless_occupied(path: Path, packed: bytes, *, force: bool) -> None:
    """A command refuses to replace a different battle."""

    def check() -> None:
        if not force and _would_lose(path, stored(path), packed, may_go_on=False):
            raise occupied(path)

    write(path, packed, check)


def write_keeping_a_copy(path: Path, packed: bytes, *, force: bool) -> None:
    """A program may go on to read the file that it named, so the old battle is the one that moves."""
    check_writable(path)
    if force or not _would_lose(path, stored(path), packed, may_go_on=True):
        write(path, packed)
        return
    with suppress(OSError):  # Writing the copy reports a folder that could not be made.
        (path.parent / REPLACED).mkdir(exist_ok=True)
    copy = unused(path.parent / REPLACED / path.name)
    with replacing(copy, rescue=False) as draft:
        shutil.copy(path, draft)
    write(path, packed)
    warnings.warn(f"{path} held another battle, which is now {copy}. With force=True, no copy is kept.", stacklevel=3)


def _would_lose(path: Path, old: bytes, new: bytes, *, may_go_on: bool) -> bool:
    """With `may_go_on`, an unfinished battle is not lost to a later state of itself."""
    if old in (b"", new):
        return False
    try:
        before = unpacked_battle(path, old)
    except MatineeError:  # The file may be from a later Matinee, or its owner may hope to repair it.
        return True
    after = unpacked_battle(path, new)
    if may_go_on and before.unfinished is not None:
        return before.events != after.events[: len(before.events)]
    return (before.events, before.unfinished) != (after.events, after.unfinished)

"""A cut's file is told from a scenario's here, and the files beside it get their names."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.saves.overwriting import stored

ENDING = ".cut.toml"
SHOTS = re.compile(rb"^[ \t]*(?:\[\[[ \t]*shots[ \t]*\]\]|shots[ \t]*=[ \t]*\[)", re.IGNORECASE | re.MULTILINE)
BATTLE = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*battle[ \t]*=", re.IGNORECASE | re.MULTILINE)


def is_cut_file(source: str | Path) -> bool:
    """A cut is known by its ending. One that was renamed to a plain `.toml` is known by what it holds."""
    path = Path(source)
    if has_cut_ending(path):
        return True
    held = stored(path) if path.suffix.lower() == ".toml" and os.path.isfile(path) else b""  # noqa: PTH113
    return bool(SHOTS.search(held) and BATTLE.search(held))


def has_cut_ending(path: Path) -> bool:
    return path.name.lower().endswith(ENDING)


def check_cut_name(path: Path) -> None:
    if not has_cut_ending(path) or not _stem(path):
        raise MatineeError(f"A cut needs a name such as mine{ENDING}, with that ending, so not {path}.")


def battle_beside(path: Path) -> Path:
    return path.with_name(f"{_stem(path)}.battle")


def battle_named(cut: Path, name: str) -> Path:
    """If no file has just that name, it may have stray spaces, or backslashes from Windows."""
    exact = cut.parent / name
    return exact if os.path.lexists(exact) else cut.parent / name.strip().replace("\\", "/").replace("\0", "")


def numbered(path: Path, ending: str) -> Iterator[Path]:
    """Yield mine.battle, mine-2.battle and so on, or the same with another ending."""
    return (path.with_name(_stem(path) + f"-{number}" * (number > 1) + ending) for number in count(1))


def _stem(path: Path) -> str:
    return path.name[: -len(ENDING)] if has_cut_ending(path) else path.stem

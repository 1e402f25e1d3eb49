"""Saying in one line what went wrong in a user's own code."""

import sysconfig
from pathlib import Path
from traceback import walk_tb

from .errors import MatineeError


def cause(error: BaseException) -> str:
    """The error, and the last line of the user's that it passed through."""
    what = str(error) if isinstance(error, MatineeError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    lines = [(Path(frame.f_code.co_filename), line) for frame, line in walk_tb(error.__traceback__)]
    theirs = [f" ({file.name}, line {line})" for file, line in lines if _is_theirs(file)]
    return what + "".join(theirs[-1:])


def _is_theirs(file: Path) -> bool:
    root = Path(__file__).parents[1]
    ours = [root / folder for folder in ("app", "bots", "ecs", "scenarios", "systems")]
    libraries = [Path(sysconfig.get_path(kind)) for kind in ("stdlib", "purelib", "platlib")]
    return not (file.name.startswith("<") or any(file.is_relative_to(folder) for folder in ours + libraries))

"""These functions say in one line what went wrong in a user's own code."""

import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb

from .errors import MatineeError
from .world import World

SIGNALLED = range(129, 160)  # A signal's handler exits with one of these statuses, whatever code it has interrupted.


@contextmanager
def reporting_as(what: str, kind: type[MatineeError] = MatineeError) -> Iterator[None]:
    """Wrap a user's code. A `sys.exit` in it is a failure too, or a battle would end without a message."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, SystemExit) and error.code in SIGNALLED:
            raise
        raise kind(f"{what}: {cause(error)}") from error


def is_built_in(kind: type) -> bool:
    return kind.__module__.startswith("matinee.")


def turn_and_seed(world: World) -> str:
    return f"on turn {world.clock.turn} with seed {world.events[0].get('seed')}"


def cause(error: BaseException) -> str:
    """Describe an error, with the last line of the user's code that it passed through."""
    what = str(error) if isinstance(error, MatineeError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    lines = [(Path(frame.f_code.co_filename), line) for frame, line in walk_tb(error.__traceback__)]
    theirs = [f" ({file.name}, line {line})" for file, line in lines if _is_theirs(file)]
    return what + "".join(theirs[-1:])


def _is_theirs(file: Path) -> bool:
    root = Path(__file__).parents[1]
    ours = [package.parent for package in root.glob("*/__init__.py")]
    libraries = [Path(sysconfig.get_path(kind)) for kind in ("stdlib", "purelib", "platlib")]
    return not (file.name.startswith("<") or any(file.is_relative_to(folder) for folder in ours + libraries))

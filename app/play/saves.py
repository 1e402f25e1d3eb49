"""Where games are saved."""

from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from ...ecs.errors import MatineeError
from ...ecs.slug import slug


def new_save(name: str, seed: int) -> Path:
    """In the user's data folder, and never over an earlier game."""
    folder = user_data_path("matinee", appauthor=False) / "saves"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MatineeError(f"Cannot make {folder}: {error.strerror}. Say where to save: -o FILE.battle") from None
    return unused(folder / f"{slug(name)}-{seed}.battle")


def unused(path: Path) -> Path:
    names = (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def shortened(path: Path) -> str:
    """For showing, with ~ for the home folder."""
    home = Path("~").expanduser()
    return str("~" / path.relative_to(home)) if path.is_relative_to(home) else str(path)

"""This chooses the file that a game is saved in."""

from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.ecs.slug import slug
from matinee.saves.battle_file import is_battle_file
from matinee.saves.files import KeptElsewhereError, unused
from matinee.saves.known_files import note_file
from matinee.saves.overwriting import stored
from matinee.scenarios.data_folder import data_folder

from .game import Game, Snapshot


class _ChangedError(Exception):
    """Something else has written the file."""


class SaveFile:
    """If anything else writes to a game's file, the game moves to a new file beside it."""

    def __init__(self, path: Path, seen: bytes | None = None) -> None:
        self.path = path
        self.seen = stored(path) if seen is None else seen  # These are the only bytes that the game may replace.

    def keep(self, game: Game | Snapshot) -> str | None:
        """Save the game. If it had to move to another file, return what to tell the player."""
        first, why = self.path, None

        def check(packed: bytes) -> None:
            if stored(self.path) not in (b"", self.seen, packed):
                raise _ChangedError

        while True:
            try:
                self.seen = game.save(self.path, check)
                break
            except _ChangedError:
                self.path, self.seen, why = unused(first), b"", "was changed by another window or program"
            except KeptElsewhereError as error:
                if not (error.kept and is_battle_file(error.kept)):
                    raise
                self.path, self.seen, why = error.kept, stored(error.kept), "could not be replaced"
                break
        note_file(self.path)
        return why and f"{first.name} {why}, so this game is now saved beside it as {self.path.name}."


def new_save(name: str, seed: int) -> SaveFile:
    """Choose a file in the user's data folder, and never one that holds an earlier game."""
    folder = data_folder() / "saves"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MatineeError(f"Cannot make {folder}: {error.strerror}. Say where to save: -o FILE.battle") from None
    return SaveFile(unused(folder / f"{slug(name)}-{seed}.battle"), seen=b"")


def shortened(path: Path) -> str:
    """Write a path for the screen, with ~ for the home folder."""
    home = Path("~").expanduser()
    return str("~" / path.relative_to(home)) if path.is_relative_to(home) else str(path)

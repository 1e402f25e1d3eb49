"""A game in play is saved each turn and at its end, when its result also goes on the player's record."""

from collections.abc import Callable
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.ui.preferences import Preferences

from .game import Game
from .progress import counts, record_result
from .saves import SaveFile


class Autosave:
    def __init__(self, file: SaveFile, preferences: Preferences, say: Callable[[str], None]) -> None:
        self._file, self._preferences, self._say = file, preferences, say
        self.file_changes: list[str] = []  # Each tells why the game went on in another file.
        self.failure: MatineeError | None = None  # The last save failed for this reason.
        self._saved_at, self._is_recorded = (-1, False), False

    @property
    def path(self) -> Path:
        return self._file.path

    def is_due(self, game: Game) -> bool:
        return (game.world.clock.turn, game.over) != self._saved_at

    def save(self, game: Game) -> bool:
        """If the save fails, tell the player and let the game go on."""
        self._saved_at, self.failure = (game.world.clock.turn, game.over), None
        self._record_result(game)
        try:
            change = self._file.keep(game)
        except MatineeError as error:
            self.failure = error
            self._say(str(error))
            return False
        if change:
            self.file_changes.append(change)
            self._say(change)
        self._remember(game)
        return True

    def _record_result(self, game: Game) -> None:
        if game.over and not self._is_recorded and counts(game):
            self._is_recorded = True
            try:
                notice = record_result(game)
            except MatineeError as error:
                notice = f"This result was not recorded. {error}"
            if notice:
                self._say(notice)

    def _remember(self, game: Game) -> None:
        """The title menu continues the game that was saved last, in any window, unless that game is over."""
        preferences, here = self._preferences, str(self.path.absolute())
        last: str | None = here
        if game.over and (last := Preferences.load().last_saved) == here:
            last = None
        if preferences.last_saved != last:
            preferences.last_saved = last
            preferences.keep()

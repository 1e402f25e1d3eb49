"""A game in play is saved each turn and at its end, when its result also goes on the player's record."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.ui.preferences import Preferences

from .background_task import BackgroundTask
from .game import Game
from .progress import counts, record_result
from .saves import SaveFile


class Autosave:
    def __init__(self, file: SaveFile, preferences: Preferences, say: Callable[[str], None]) -> None:
        self._file, self._preferences, self._say = file, preferences, say
        self.file_changes: list[str] = []  # Each tells why the game went on in another file.
        self.failure: MatineeError | None = None  # The last save failed for this reason.
        self._saved_at, self._is_recorded = (-1, False), False
        self._writing: BackgroundTask[str | None] | None = None

    @property
    def path(self) -> Path:
        return self._file.path

    def is_up_to_date(self, game: Game) -> bool:
        """Tell whether the save of this turn, or of the end, has been written or has failed."""
        return not self._writing and (game.world.clock.turn, game.over) == self._saved_at

    def update(self, game: Game) -> None:
        """Call this in every frame. Packing a game and reading it back is slow, so another thread does that."""
        if self._writing:
            if self._writing.is_ready():
                self.finish()
        elif not self.is_up_to_date(game):
            self._begin(game)

    def save(self, game: Game) -> bool:
        """Save the game now. If that fails, tell the player and let the game go on."""
        self.finish()
        self._begin(game)
        self.finish()
        return self.failure is None

    def finish(self) -> None:
        """Wait for any save that is being written, and tell the player what they need to know of it."""
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            change, self.failure = writing.result(), None
        except MatineeError as error:
            self._fail(error)
            return
        if change:
            self.file_changes.append(change)
            self._say(change)
        self._remember()

    def _begin(self, game: Game) -> None:
        self._saved_at = game.world.clock.turn, game.over
        self._record_result(game)
        try:
            self._writing = BackgroundTask(partial(self._file.keep, game.snapshot()))
        except MatineeError as error:
            self._fail(error)

    def _fail(self, error: MatineeError) -> None:
        self.failure = error
        self._say(str(error))

    def _record_result(self, game: Game) -> None:
        if game.over and not self._is_recorded and counts(game):
            self._is_recorded = True
            try:
                notice = record_result(game)
            except MatineeError as error:
                notice = f"This result was not recorded. {error}"
            if notice:
                self._say(notice)

    def _remember(self) -> None:
        """The title menu continues the game that was saved last, in any window, unless that game is over."""
        preferences, here = self._preferences, str(self.path.absolute())
        last: str | None = here
        _, was_over = self._saved_at
        if was_over and (last := Preferences.load().last_saved) == here:
            last = None
        if preferences.last_saved != last:
            preferences.last_saved = last
            preferences.keep()

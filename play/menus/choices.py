"""These are what a player may ask for in the title menu, and the page that each part of the menu is."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from matinee.app.replay import Replay
from matinee.play.game import Game
from matinee.ui.widgets import Area, Ui


class Play(NamedTuple):
    start: Callable[[], Game]
    prepare: str = ""  # The player first sees the screen for "warbands" or "outfit".


class Resume(NamedTuple):
    path: Path


class Watch(NamedTuple):
    battle: Callable[[], Replay]


class WatchFile(NamedTuple):
    path: Path  # It is a battle or a cut.


class Quit:
    """The window is shut."""


Choice = Play | Resume | Watch | WatchFile | Quit


class Page(Protocol):
    @property
    def game(self) -> str | None:
        """A battle of this game plays behind the page. With None, the last one goes on."""

    @property
    def busy(self) -> str | None:
        """This says why the page cannot be left just now."""

    def open(self) -> None:
        """Read afresh whatever a game may have changed."""

    def update(self, ui: Ui, room: Area) -> Choice | None: ...

    def close(self) -> None: ...

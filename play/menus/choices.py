"""A player may ask for these in the title menu."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from matinee.app.replay import Replay
from matinee.play.game import Game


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

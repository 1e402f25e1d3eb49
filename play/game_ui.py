"""Each game gives the session an interface with these members."""

from typing import Any, Protocol

from matinee.models.geometry.vectors import Array
from matinee.scenes.render.view import View


class GameUi(Protocol):
    @property
    def keys(self) -> tuple[tuple[str, str], ...]:
        """The help lists these, for the mouse and the fixed keys, after the actions that are declared for the game."""

    @property
    def subjects(self) -> tuple[int, ...]:
        """These units must be seen just now: the active one, and its target during an attack."""

    @property
    def grid(self) -> bool:
        """This says whether to draw the board's grid."""

    @property
    def situations(self) -> set[str]:
        """A lesson may be waiting for one of these. They are named in scenarios/episode.py."""

    def briefed(self) -> None:
        """The player has read an episode's briefing, and needs no other."""

    def update(self, seconds: float) -> None:
        """Read input, draw panels, give orders and let time pass. This runs once a frame, unless a menu is open."""

    def view(self) -> View: ...

    @property
    def targets(self) -> tuple[int, ...]:
        """Besides the subjects, no banner covers these."""

    def reveal(self, view: View, units: tuple[int, ...], seconds: float) -> None:
        """An action shot of these units has the screen in this frame, after `update`. Clear its line of sight."""

    def marks(self) -> list[Array]:
        """List the sprites to draw on the board."""

    def advise(self, order: Any) -> None:
        """Put the veteran's advice into words, and set it up so that one key accepts it."""

    def forget(self) -> None:
        """Drop half-made orders, after an undo or when the veteran takes over."""

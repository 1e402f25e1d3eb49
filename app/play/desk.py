"""What each game gives the shell."""

from typing import Any, Protocol

from ...models.vectors import Array
from ...scenes.view import View


class Desk(Protocol):
    @property
    def keys(self) -> tuple[tuple[str, str], ...]:
        """For the help, after the keys that both games share."""

    @property
    def grid(self) -> bool:
        """Whether to draw the board's grid."""

    def update(self, seconds: float) -> None:
        """Once a frame, unless a menu is open: read input, draw panels, give orders, and let time run on."""

    def view(self) -> View: ...

    def marks(self) -> list[Array]:
        """Sprites to draw on the board."""

    def advise(self, order: Any) -> None:
        """Put the veteran's advice into words, and set it up so that one key accepts it."""

    def forget(self) -> None:
        """Drop half-made orders, after an undo or when the veteran takes over."""

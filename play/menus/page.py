"""Each part of the title menu is a page."""

from abc import ABC, abstractmethod

from matinee.ui.widgets import Area, Ui

from .choices import Choice
from .new_game_options import NewGameOptions


class Page(ABC):
    @property
    def game(self) -> str | None:
        """A battle of this game plays behind the page. With None, the last one goes on."""
        return None

    @property
    def busy(self) -> str | None:
        """This says why the page cannot be left just now."""
        return None

    def open(self) -> None:  # noqa: B027 - not every page has anything to read
        """Read afresh whatever a game may have changed."""

    @abstractmethod
    def update(self, ui: Ui, room: Area) -> Choice | None:
        """Draw the page, and return what the player has chosen on it."""

    def close(self) -> None:  # noqa: B027 - not every page starts any work
        """Stop whatever the page has started."""


class ScenarioPage(Page):
    """These pages share one choice of scenario."""

    def __init__(self, options: NewGameOptions) -> None:
        self.options = options

    @property
    def game(self) -> str:
        return self.options.game

"""The end screen's "Record a video" asks here which film to make."""

from typing import NamedTuple

from matinee.play.background_recording import FilmOrder
from matinee.scenes.audio import voices
from matinee.ui.widgets import Ui

from .parts import TALL

GAP = 6
NO_NARRATOR = 'The narrator is an extra. In Matinee\'s folder, run: pip install ".[voice]"'


class Choice(NamedTuple):
    label: str
    key: str
    tip: str
    order: FilmOrder


CHOICES = (
    Choice("Whole film", "f", "The director's film, at 1280x720.", FilmOrder()),
    Choice("Highlights", "h", "The best 30 seconds, at 1280x720.", FilmOrder("-highlights", highlights=30)),
    Choice("Vertical short", "v", "The best 20 seconds, at 720x1280.", FilmOrder("-short", (720, 1280), 20)),
)


class FilmMenu:
    def __init__(self) -> None:
        self.is_open = False
        self.narrate = self._has_narrator = voices.is_installed()

    def update(self, ui: Ui, x: float, y: float, w: float) -> FilmOrder | None:
        """Draw two rows of buttons, and return the film that the player chooses."""
        chosen = None
        third, half, below = (w - 2 * GAP) / 3, (w - GAP) / 2, y + TALL + 4
        for number, (label, key, tip, order) in enumerate(CHOICES):
            if ui.button(label, x + number * (third + GAP), y, third, key=key, tip=tip, h=TALL):
                chosen = order._replace(narrate=self.narrate)
        label, refusal = f"Narrator: {'on' if self.narrate else 'off'}", None if self._has_narrator else NO_NARRATOR
        if ui.button(label, x, below, half, key="n", h=TALL, chosen=self.narrate, refusal=refusal):
            self.narrate = not self.narrate
        if ui.button("Back", x + half + GAP, below, half, key="escape", h=TALL) or chosen:
            self.is_open = False
        return chosen

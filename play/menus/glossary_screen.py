"""The glossary's screen lists first the terms that were on screen when it was opened."""

from matinee.play.glossary import Term, terms_of
from matinee.scenes.hud.canvas import WHITE
from matinee.scenes.hud.colors import GREY
from matinee.ui.actions import GLOSSARY
from matinee.ui.widgets import ROW, Ui

from .parts import dialog

WIDEST = 1080
NAME_WIDTH = 190
TEXT = 16
LINE = 1.2 * TEXT
GAP = 7
FOOT = 56


class GlossaryScreen:
    def __init__(self, ui: Ui, game: str, on_screen: str = "") -> None:
        self.ui, self.page = ui, 0
        seen = [term for term in terms_of(game) if term.is_in(on_screen)]
        self.sections = {"on screen just now": seen} if seen else {}
        self.sections["every term"] = terms_of(game)

    def update(self) -> bool:
        """Draw the screen, and return whether it has been closed."""
        ui, canvas = self.ui, self.ui.canvas
        width, height = min(WIDEST, canvas.width - 40), canvas.height - 40
        room = width - 48 - NAME_WIDTH
        pages = self._pages(room, height - 60 - FOOT)
        heading, shown = pages[self.page % len(pages)]
        x, y = dialog(ui, width, height, f"Glossary: {heading}")
        foot = y - 60 + height - ROW - 16
        for term in shown:
            canvas.text(term.name, x, y + TEXT * 0.9, TEXT, WHITE, bold=True, within=NAME_WIDTH - 12)
            y = ui.paragraph(term.means, x + NAME_WIDTH, y, room, TEXT, ui.style.paper) + GAP
        self.page -= ui.button("Back a page", x, foot, 160, key="arrow_left")
        self.page += ui.button("Next page", x + 166, foot, 160, key="arrow_right")
        canvas.text(f"Page {self.page % len(pages) + 1} of {len(pages)}", x + 342, foot + 18, 15, GREY)
        return ui.button("Close", x + width - 188, foot, 140, key="escape") or ui.pressed(GLOSSARY, "enter")

    def _pages(self, width: float, height: float) -> list[tuple[str, list[Term]]]:
        pages: list[tuple[str, list[Term]]] = []
        for heading, terms in self.sections.items():
            left = 0.0
            for term in terms:
                if (needed := LINE * len(self.ui.canvas.wrapped(term.means, TEXT, width)) + GAP) > left:
                    pages.append((heading, []))
                    left = height
                pages[-1][1].append(term)
                left -= needed
        return pages

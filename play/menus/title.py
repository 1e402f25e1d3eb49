"""The title menu has its pages down the left, and shows one of them on the right."""

from pathlib import Path

from matinee.play.window import Window
from matinee.ui.widgets import PLATE, Area

from .choices import Choice, Quit, Resume
from .custom_page import CustomPage
from .library_page import LibraryPage
from .missions_page import MissionsPage
from .new_game_options import NewGameOptions
from .page import Page
from .parts import TALL
from .quick_page import QuickPage
from .settings import SETTINGS_HEIGHT, settings
from .watch_page import WatchPage

MARGIN = 26
LEFT_WIDTH = 270
PITCH = TALL + 4
MAIN_MENU_HEIGHT = 134 + 7 * PITCH  # It runs from the title's baseline to the settings.
PAGES = {
    "Missions": ("m", "Two serials that teach the games, an episode at a time. Start here."),
    "Quick battle": ("b", "One battle, on easy, normal or hard."),
    "Watch": ("w", "See bots play a battle, filmed by the director."),
    "Library": ("l", "Your saved games, finished battles and cuts."),
    "Custom": ("o", "Set every figure and the opponent yourself."),
}


class Title:
    def __init__(self, window: Window) -> None:
        self.window, self.options = window, NewGameOptions(window.preferences)
        pages = (
            MissionsPage(),
            QuickPage(self.options),
            WatchPage(self.options),
            LibraryPage(),
            CustomPage(self.options),
        )
        self.pages: dict[str, Page] = dict(zip(PAGES, pages, strict=True))
        self.shown = "Missions"

    @property
    def page(self) -> Page:
        return self.pages[self.shown]

    def update(self) -> Choice | None:
        """Draw the menu, and return what is chosen. Open and close `page` around the frames of the menu."""
        preferences, canvas, left = self.window.preferences, self.window.ui.canvas, LEFT_WIDTH + 3 * MARGIN
        room = Area(left, MARGIN, canvas.width - left - MARGIN, canvas.height - 2 * MARGIN)
        before = preferences.model_copy(deep=True)
        choice = self._main_menu() or self.page.update(self.window.ui, room)
        if preferences != before:
            preferences.keep()
        return choice

    def show(self, name: str) -> None:
        self.page.close()
        self.shown = name
        self.page.open()

    def _main_menu(self) -> Choice | None:
        ui, canvas, last = self.window.ui, self.window.ui.canvas, self.window.preferences.last_saved
        x, w = MARGIN, LEFT_WIDTH
        canvas.box(0, 0, w + 2 * x, canvas.height, PLATE, 0.8)
        canvas.box(w + 2 * x, 0, 1, canvas.height, ui.style.accent, 0.5)
        foot = round(canvas.height) - MARGIN - SETTINGS_HEIGHT
        top = min(116, foot - MAIN_MENU_HEIGHT)
        canvas.text("MATINEE", x, top, 58, bold=True, spacing=0.06, within=w)
        canvas.box(x, top + 18, 70, 3, ui.style.accent)
        ui.paragraph("Monster pictures from the tabletop, to watch and to play.", x, top + 34, w, 18, ui.style.paper)
        ui.heading("Picture and sound", x, foot - 10, w)
        settings(self.window, x, foot, w)
        y = top + 94
        for name, (key, tip) in PAGES.items():
            if ui.button(name, x, y, w, key=key, chosen=name == self.shown, refusal=self.page.busy, tip=tip, h=TALL):
                self.show(name)
            y += PITCH
        nothing = None if last and Path(last).is_file() else "There is no unfinished game to continue."
        tip = f"Take up {Path(last or '').name} where you left it. The library has the others."
        goes_on = ui.button("Continue", x, y + 10, w, key="c", refusal=self.page.busy or nothing, tip=tip, h=TALL)
        quits = ui.button("Quit", x, y + 10 + PITCH, w, key="q", refusal=self.page.busy, h=TALL)
        return Resume(Path(last or "")) if goes_on else Quit() if quits else None

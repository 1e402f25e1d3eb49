"""The Quick battle page asks only for a scenario, a side and a level of difficulty."""

from functools import partial

from matinee.app.difficulty import LEVELS, NORMAL, Level, about_level
from matinee.play.game import humans_for
from matinee.play.next_game import game_at
from matinee.play.progress import Progress, progress_so_far
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GREY
from matinee.ui.widgets import ROW, Area, Ui

from .choices import Choice, Play
from .new_game_options import NewGameOptions, as_printed
from .page import ScenarioPage
from .parts import TALL, right_hand_panel, stepped
from .scenario_list import list_height, scenario_list, side_buttons

TAGLINE = 74
SIDES = 62
DIFFICULTY = 132


class QuickPage(ScenarioPage):
    def __init__(self, options: NewGameOptions) -> None:
        super().__init__(options)
        self._progress, self._notice = Progress(), ""

    def open(self) -> None:
        self._progress, self._notice = progress_so_far()

    def update(self, ui: Ui, room: Area) -> Choice | None:
        options, city = self.options, self.game == "city"
        if self._notice:
            ui.say(self._notice)
            self._notice = ""
        height = list_height(self.game) + TAGLINE + SIDES * city + DIFFICULTY + TALL + 10
        x, top, w = right_hand_panel(ui, room, height)
        name, y = scenario_list(ui, options, x, top, w), top + list_height(self.game)
        ui.paragraph(as_printed(options.name).tagline, x, y + 8, w, 16, ui.style.paper)
        if city:
            side_buttons(ui, options, x, y + TAGLINE, w)
        level = self._difficulty(ui, x, y + TAGLINE + SIDES * city, w)
        start = partial(game_at, options.name, options.side, level)
        options.preferences.scenario = name
        is_ready = ui.button("Play", x, top + height - TALL - 12, w, key="enter", chosen=True, h=TALL)
        return Play(start, "warbands") if is_ready else None

    def _difficulty(self, ui: Ui, x: float, y: float, w: float) -> Level:
        options, preferences, third = self.options, self.options.preferences, (w - 8) / 3
        ui.heading("Difficulty", x, y, w)
        if options.side == "both":
            ui.paragraph("Two players take turns at this screen, with equal forces.", x, y + 14, w, 16, ui.style.paper)
            return NORMAL
        ui.canvas.text("Left, Right", x + w, y, 14, GREY, align=RIGHT)
        level = stepped(LEVELS, preferences.difficulty, ui.pressed("arrow_right") - ui.pressed("arrow_left"))
        for number, each in enumerate(LEVELS):
            if ui.button(each.capitalize(), x + number * (third + 4), y + 10, third, chosen=each == level):
                level = each
        preferences.difficulty, scenario = level, as_printed(options.name)
        about = about_level(scenario, humans_for(scenario, options.side), level)
        y = ui.paragraph(about, x, y + ROW + 18, w, 16, ui.style.paper)
        if (results := self._progress.of_battle(options.name, options.side, level)).played:
            ui.paragraph(f"You have won {results.won} of {results.played}.", x, y + 2, w, 15, ui.style.accent)
        return level

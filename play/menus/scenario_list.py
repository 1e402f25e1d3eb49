"""Several pages of the title menu pick a scenario and a side in the same way."""

from functools import cache

from matinee.scenarios.loading import built_in_scenarios
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GREY
from matinee.ui.widgets import ROW, Ui

from .new_game_options import SIDES, NewGameOptions, as_printed
from .parts import stepped

# Each game has a tab, whose list begins with its published scenario.
GAME_TABS = {"space": ("In space", "dracolich"), "city": ("In the city", "manhattan")}


def list_height(game: str) -> float:
    return 40 + ROW * (1 + len(_scenarios_of(game)))


def scenario_list(ui: Ui, options: NewGameOptions, x: float, y: float, w: float) -> str:
    """Draw the tabs and the list, and return the scenario that is chosen now."""
    ui.heading("Scenario", x, y + 26, w)
    ui.canvas.text("Up, Down", x + w, y + 26, 14, GREY, align=RIGHT)
    in_order = [each for game in GAME_TABS for each in _scenarios_of(game)]
    name, half = stepped(in_order, options.name, ui.row_step()), (w - 4) / 2
    for number, (game, (label, first)) in enumerate(GAME_TABS.items()):
        if ui.button(label, x + number * (half + 4), y + 36, half, chosen=game == options.game):
            name = name if game == options.game else first
    for number, each in enumerate(_scenarios_of(options.game), 1):
        if ui.button(as_printed(each).title, x, y + 40 + ROW * number, w, chosen=each == options.name):
            name = each
    return name


def side_buttons(ui: Ui, options: NewGameOptions, x: float, y: float, w: float) -> None:
    ui.heading("You play", x, y, w)
    third = (w - 8) / 3
    for number, (side, label) in enumerate(SIDES.items()):
        if ui.button(label, x + number * (third + 4), y + 10, third, chosen=side == options.side):
            options.preferences.side = side


@cache
def _scenarios_of(game: str) -> list[str]:
    own = [name for name in built_in_scenarios() if as_printed(name).game == game]
    return sorted(own, key=lambda name: not name.startswith(GAME_TABS[game][1]))

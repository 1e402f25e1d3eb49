"""The Watch page has bots play a scenario, for the director to film."""

from functools import partial

from matinee.app.battle import simulate
from matinee.ui.widgets import Area, Ui

from .choices import Choice, Watch
from .new_game_options import as_printed
from .page import ScenarioPage
from .parts import TALL, right_hand_panel
from .scenario_list import list_height, scenario_list

WORDS = 112


class WatchPage(ScenarioPage):
    def update(self, ui: Ui, room: Area) -> Choice | None:
        options, height = self.options, list_height(self.game) + WORDS + TALL + 10
        x, top, w = right_hand_panel(ui, room, height)
        name, y = scenario_list(ui, options, x, top, w), top + list_height(self.game)
        y = ui.paragraph(as_printed(options.name).tagline, x, y + 8, w, 16, ui.style.paper)
        ui.paragraph("Bots play a new battle, and the director films it. Esc leaves the film.", x, y + 8, w)
        battle, options.preferences.scenario = partial(simulate, options.name), name
        is_ready = ui.button("Start the film", x, top + height - TALL - 12, w, key="enter", chosen=True, h=TALL)
        return Watch(battle) if is_ready else None

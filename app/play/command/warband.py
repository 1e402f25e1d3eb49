"""The warband builder."""

from collections import Counter
from collections.abc import Collection

from ....ecs.errors import MatineeError
from ....scenarios.city.scenario import CityScenario
from ....scenarios.city.warbands import Quartermaster
from ....scenarios.scenario import Scenario
from ....scenes.hud.canvas import RIGHT
from ....scenes.hud.colors import GREY
from ....scenes.manhattan.hud import BADGES
from ..ui import ROW, Ui
from .cards import card_lines

WIDTH, LIST, ROWS, PITCH = 780, 380, 12, 29
HEIGHT = 150 + ROWS * PITCH


class WarbandBuilder:
    """Opens on the scenario's own warband, for each side that a person commands."""

    def __init__(self, scenario: Scenario, ui: Ui, sides: Collection[str]) -> None:
        assert isinstance(scenario, CityScenario)
        self.scenario, self.ui = scenario, ui
        self.sides = [side for side in scenario.sides if side in sides]
        self.cards, self.forces = scenario.setting().cards, scenario.forces()
        self.row, self._pointer = 0, ui.pointer

    def update(self) -> Scenario | None:
        if not self.sides:
            return self.scenario
        ui, side, scenario = self.ui, self.sides[0], self.scenario
        canvas, kinds, width = ui.canvas, self.forces[side], min(WIDTH, ui.canvas.width - 20)
        stores = Quartermaster(side, scenario.points, self.cards, scenario.variants, scenario.rules)
        x, y, spent = (canvas.width - width) / 2, (canvas.height - HEIGHT) / 2, sum(map(stores.cost, kinds))
        name, badge, color = BADGES[side]
        ui.panel(x, y, width, HEIGHT, "Your warband", alpha=0.94)
        canvas.shape(badge, x + 20, y + 38, 26, color)
        canvas.text(name, x + 54, y + 60, 26, bold=True, spacing=0.04)
        canvas.text(f"{spent} of {stores.allowance} points", x + width - 20, y + 60, 20, color, align=RIGHT, bold=True)
        canvas.bar(x + 20, y + 72, width - 40, 5, spent / stores.allowance, color)
        kind = self._recruits(stores, kinds, x + 20, y + 90)
        self._card(kind, x + LIST + 50, y + 94, width - LIST - 70)
        y, third = y + HEIGHT - 46, (width - 60) / 4
        if ui.button("The default", x + 20, y, third - 30, key="d", h=32):
            self.forces[side] = scenario.forces()[side]
        if ui.button("Clear", x + third, y, third - 30, key="c", h=32):
            kinds.clear()
        if ui.button("Spend the rest", x + 2 * third - 20, y, third - 20, key="f", h=32):
            self.forces[side] = list(stores.built(kinds))
        empty = None if kinds else "The warband is empty. Add some units."
        if ui.button("Take the field", x + width - 220, y, 200, key="enter", h=32, chosen=True, refusal=empty):
            self._settle(side)
        return None if self.sides else self.scenario

    def _recruits(self, stores: Quartermaster, kinds: list[str], x: float, y: float) -> str:
        """Returns the kind in hand."""
        ui, offer, counts = self.ui, stores.on_offer(), Counter(kinds)
        self.row = (self.row + ui.pressed("arrow_down", "tab") - ui.pressed("arrow_up", "shift-tab")) % len(offer)
        pages = -(-len(offer) // (ROWS - 1)) if len(offer) > ROWS else 1
        rows = ROWS - (pages > 1)
        first = self.row // rows * rows
        page = offer[first : first + rows]
        if ui.pointer and ui.pointer != self._pointer and ui.hovering(x, y, LIST, PITCH * len(page)):
            self.row = first + int((ui.pointer[1] - y) / PITCH)
        for number, kind in enumerate(page):
            top = y + PITCH * number
            in_hand = self.row == first + number
            if in_hand:
                ui.canvas.box(x - 8, top, LIST + 12, ROW, ui.style.accent, 0.16)
            ui.canvas.text(f"{stores.cost(kind)} points", x + LIST - 170, top + 18, 14, GREY, align=RIGHT)
            step = ui.stepper(self.cards[kind].name, str(counts[kind] or ""), x, top, LIST)
            step += in_hand and ui.pressed("arrow_right", "+", "=") - ui.pressed("arrow_left", "-")
            if step < 0 and counts[kind]:
                kinds.remove(kind)
            elif step > 0 and (objection := stores.objection([*kinds, kind])):
                ui.say(objection.replace(", or raise points", " first"))
            elif step > 0:
                kinds.append(kind)
        if pages > 1 and ui.button(f"More units ({first // rows + 1} of {pages})", x, y + PITCH * rows, LIST):
            self.row = (first + rows) % (pages * rows)
        self._pointer = ui.pointer
        return offer[self.row]

    def _card(self, kind: str, x: float, y: float, width: float) -> None:
        ui, card = self.ui, self.cards[kind]
        ui.canvas.text(card.name, x, y + 18, 22, bold=True, within=width)
        y = ui.paragraph(self.scenario.cards[kind].about, x, y + 30, width, 16, ui.style.paper) + 10
        for line in card_lines(card):
            y = ui.paragraph(line, x, y, width) + 5

    def _settle(self, side: str) -> None:
        """A warband that was left alone leaves the scenario as it was."""
        if self.forces[side] != self.scenario.forces()[side]:
            table = self.scenario.table()
            warbands = self.scenario.forces() | {side: self.forces[side]}
            try:
                self.scenario = CityScenario.model_validate(table | {"warbands": warbands})
            except MatineeError as error:
                self.ui.say(str(error))
                return
        self.sides, self.row = self.sides[1:], 0

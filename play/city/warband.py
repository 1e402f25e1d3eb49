"""The player builds a warband on this screen, before a battle in the city."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from matinee.ecs.errors import MatineeError
from matinee.scenarios.city.points import MATCH
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.city.warbands import WarbandBudget
from matinee.scenarios.limits import MOST_POINTS
from matinee.scenarios.scenario import Scenario
from matinee.scenes.city.badges import BADGES
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import GREY
from matinee.ui.actions import FASTER, SLOWER
from matinee.ui.widgets import ROW, Ui

from .cards import card_lines

WIDTH = 880
LIST = 380
ROWS = 12
PITCH = 29
LINE = 22
TIGHTEST = 17  # The lines of a long card close up to this many points apart.
HEIGHT = 150 + ROWS * PITCH


class WarbandBuilder:
    """The builder opens on the scenario's own warband, for each side that a person commands."""

    def __init__(self, scenario: Scenario, ui: Ui, sides: Collection[str]) -> None:
        assert isinstance(scenario, CityScenario)
        self.scenario, self.ui = scenario, ui
        self.sides = [side for side in scenario.sides if side in sides]
        self.cards, self.forces = scenario.setting().cards, scenario.forces()
        self.sides.sort(key=lambda side: scenario.points == MATCH and side != scenario.given_side)
        self.may_match = True  # Only the first to choose may, since the second would undo that choice.
        self.matching = scenario.points == MATCH and scenario.given_side in self.sides
        self.row, self._pointer = 0, ui.pointer
        self.by_hand = False  # A player has asked to choose the corner and the set-up.

    def update(self) -> Scenario | None:
        if not self.sides:
            return self.scenario
        ui, side, scenario = self.ui, self.sides[0], self.scenario
        canvas, kinds, width = ui.canvas, self.forces[side], min(WIDTH, ui.canvas.width - 20)
        budget = scenario.budgets()[side]
        shop = replace(budget, points=MOST_POINTS) if self.matching else budget
        x, y, spent = (canvas.width - width) / 2, (canvas.height - HEIGHT) / 2, sum(map(shop.cost, kinds))
        name, badge, color = BADGES[side]
        name = (scenario.side_names.get(side) or name).upper()
        ui.panel(x, y, width, HEIGHT, "Your warband", alpha=0.94)
        canvas.shape(badge, x + 20, y + 38, 26, color)
        canvas.text(name, x + 54, y + 60, 26, bold=True, spacing=0.04, within=LIST - 20)
        total = f"{spent} points" if self.matching else f"{spent} of {shop.allowance} points"
        canvas.text(total, x + width - 20, y + 60, 20, color, align=RIGHT, bold=True)
        canvas.bar(x + 20, y + 72, width - 40, 5, 1 if self.matching else min(spent / shop.allowance, 1), color)
        tip = "Pick any units, at any cost. The enemy is then built to the same value."
        if self.may_match and ui.button(
            "Enemy to match", x + LIST + 50, y + 36, 190, key="5", h=30, chosen=self.matching, tip=tip
        ):
            self.matching = not self.matching
        kind = self._unit_list(shop, kinds, x + 20, y + 90)
        self._card(kind, x + LIST + 50, y + 94, width - LIST - 70, y + HEIGHT - 52)
        y, fifth = y + HEIGHT - 46, (width - 40) / 5
        if ui.button("The default", x + 20, y, fifth - 36, key="1", h=32):
            self.forces[side] = scenario.forces()[side]
        if ui.button("Clear", x + fifth - 10, y, fifth - 66, key="2", h=32):
            kinds.clear()
        no_limit = "There is no limit to spend up to, since the enemy will match you." if self.matching else None
        if ui.button("Spend the rest", x + 2 * fifth - 70, y, fifth - 10, key="3", h=32, refusal=no_limit):
            self.forces[side] = list(budget.built(kinds))
        empty = None if kinds else "The warband is empty. Add some units."
        tip = "Choose your corner if you win the roll, and put each unit down yourself."
        if ui.button("Set up by hand", x + width - 366, y, 150, key="4", h=32, refusal=empty, tip=tip):
            self.by_hand = True
            self._settle(side)
        tip = "The veteran chooses your corner and puts your units down."
        if ui.button("Take the field", x + width - 210, y, 190, key="enter", h=32, chosen=True, refusal=empty, tip=tip):
            self._settle(side)
        return None if self.sides else self.scenario

    def _unit_list(self, shop: WarbandBudget, kinds: list[str], x: float, y: float) -> str:
        """Draw the units on offer, and return the kind that is selected."""
        ui, offer, counts = self.ui, shop.on_offer(), Counter(kinds)
        self.row = (self.row + ui.row_step()) % len(offer)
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
            ui.canvas.text(f"{shop.cost(kind)} points", x + LIST - 170, top + 18, 14, GREY, align=RIGHT)
            step = ui.stepper(self.cards[kind].name, str(counts[kind] or ""), x, top, LIST)
            step += in_hand and ui.pressed("arrow_right", FASTER) - ui.pressed("arrow_left", SLOWER)
            if step < 0 and counts[kind]:
                kinds.remove(kind)
            elif step > 0 and (objection := shop.objection([*kinds, kind])):
                ui.say(objection.replace(", or raise points", " first"))
            elif step > 0:
                kinds.append(kind)
        if pages > 1 and ui.button(f"More units ({first // rows + 1} of {pages})", x, y + PITCH * rows, LIST):
            self.row = (first + rows) % (pages * rows)
        self._pointer = ui.pointer
        return offer[self.row]

    def _card(self, kind: str, x: float, y: float, width: float, foot: float) -> None:
        ui, card = self.ui, self.cards[kind]
        ui.canvas.text(card.name, x, y + 18, 22, bold=True, within=width)
        y = ui.paragraph(self.scenario.cards[kind].about, x, y + 30, width, 16, ui.style.paper) + 10
        lines = [row for line in card_lines(card) for row in ui.canvas.wrapped(line, 15, width)]
        most = max(int((foot - y) / TIGHTEST), 1)
        lines = lines if len(lines) <= most else [*lines[: most - 1], "\N{HORIZONTAL ELLIPSIS}"]
        for number, line in enumerate(lines):
            ui.canvas.text(line, x, y + 13 + number * min((foot - y) / len(lines), LINE), 15, GREY, within=width)

    def _settle(self, side: str) -> None:
        """A warband that was left alone leaves the scenario as it was."""
        scenario, kinds = self.scenario, self.forces[side]
        is_matched = scenario.points == MATCH and scenario.given_side == side
        try:
            if self.matching and not (is_matched and kinds == scenario.forces()[side]):
                self.scenario = scenario.matched_to(side, kinds)
            elif kinds != scenario.forces()[side]:
                changes = {"points": scenario.budgets()[side].points, "warbands": scenario.forces() | {side: kinds}}
                self.scenario = CityScenario.model_validate(scenario.table() | changes)
        except MatineeError as error:
            self.ui.say(str(error))
            return
        self.sides, self.row, self.forces = self.sides[1:], 0, self.scenario.forces()
        self.matching = self.may_match = False

"""The screen that buys commander's options and readies a special shuttle, before a battle in space."""

from collections.abc import Iterator

from ...ecs.space.components import Seeker, Starship, Weapons
from ...ecs.space.craft import Pf
from ...scenarios.scenario import Scenario
from ...scenarios.space.checks import unit_refusals
from ...scenarios.space.commanders_options import Options, Prices, allowance, most_of, price_of, purchase_refusals
from ...scenarios.space.scenario import SpaceScenario
from ...scenarios.space.unit import Unit
from ...scenes.hud.canvas import RIGHT
from ...scenes.hud.colors import ALARM, GREY
from ...systems.space.special_shuttles import ROLES
from ..wording import capital
from .menus import dialog, stepped
from .ui import ROW, Ui

WIDTH, LIST, PITCH = 780, 400, 30
SPEED = "drone_speed"
NAMES = {"t_bombs": "T-bombs", "marines": "Extra marines", "probes": "Extra probes", "drones": "Extra drones"}
NAMES |= {"mrs": "MRS shuttles", "wild-weasel": "Wild weasels ready", "suicide-shuttle": "Suicide shuttles ready"}
ABOUT = {
    "t_bombs": "Small mines, which do 10 within a hex. Place one by transporter, or drop it from the bay.",
    "large_mines": "They do 35 within a hex, and are dropped from the bay.",
    "marines": "Boarding parties. They are of no use against the Dracolich.",
    "probes": "Each gives 20 points of data, and takes two turns to arm.",
    "drones": "Reloads for the racks.",
    "heavy_drones": "Type-IV drones, with twice the warhead. Each takes the place of two others.",
    "mrs": "A multi-role shuttle, with two phasers, two drones and a lab. It takes the place of a shuttle.",
    SPEED: "It costs nothing, but faster drones arrive in later years.",
    "wild-weasel": "A shuttle that starts charged as a decoy for plasma. It takes 1 energy a turn to keep.",
    "suicide-shuttle": "A shuttle that starts with a warhead of 18. It takes 1 energy a turn to keep.",
}
ITEMS = (*Prices.model_fields, SPEED, *ROLES)


class Outfitter:
    """Opens on what the scenario has bought already. A purchase that the rules refuse is not made."""

    def __init__(self, scenario: Scenario, ui: Ui) -> None:
        assert isinstance(scenario, SpaceScenario)
        self.scenario, self.ui, self.cards = scenario, ui, scenario.setting().cards
        own = {name: unit for name, unit in scenario.units.items() if unit.side == scenario.sides[0]}
        cards = {name: unit.card(unit.kind) for name, unit in own.items()}
        ships = [name for name, card in cards.items() if card.trait(Starship)]
        self.units = {name: own[name] for name in sorted(ships, key=lambda name: bool(cards[name].trait(Pf))) or own}
        self.name, self.row, self.refusal, self._pointer = next(iter(self.units)), 0, "", ui.pointer

    @property
    def unit(self) -> Unit:
        return self.units[self.name]

    def update(self) -> Scenario | None:
        """The scenario with its purchases, once they are settled."""
        ui, width = self.ui, min(WIDTH, self.ui.canvas.width - 20)
        x, y = dialog(ui, width, 214 + PITCH * len(ITEMS), "Commander's options")
        width -= 48
        self._totals(x, y, width)
        self._items(x, y + 84)
        self._card(x + LIST + 28, y + 84, width - LIST - 28)
        y += 100 + PITCH * len(ITEMS)
        if ui.button("Clear", x, y, 130, key="c", h=32):
            self.units[self.name] = self.unit.model_copy(update={"options": Options(), "ready_shuttles": ()})
            self.refusal = ""
        names = list(self.units)
        label = f"Next ship ({names.index(self.name) + 1} of {len(names)})"
        if len(names) > 1 and ui.button(label, x + 140, y, 200, key="v", h=32):
            self.name, self.refusal = stepped(names, self.name, 1), ""
        if not ui.button("Set out", x + width - 200, y, 200, key="enter", h=32, chosen=True):
            return None
        units = self.scenario.units | self.units
        return self.scenario if units == self.scenario.units else self.scenario.model_copy(update={"units": units})

    def _totals(self, x: float, y: float, width: float) -> None:
        canvas, unit, limits, accent = self.ui.canvas, self.unit, self.scenario.limits, self.ui.style.accent
        card, spent = unit.card(unit.kind), price_of(unit.options, self.scenario.prices)
        most, ship = allowance(card, limits), card.trait(Starship)
        bpv = ship.bpv if ship else 0
        canvas.text(card.name, x, y + 22, 24, bold=True, within=width - 220)
        canvas.text(f"{spent:g} of {most:g} BPV", x + width, y + 22, 20, accent, align=RIGHT, bold=True)
        canvas.bar(x, y + 34, width, 5, spent / max(most, 1), accent)
        canvas.text(f"Options may cost {limits.percent}% of the ship's {bpv} BPV.", x, y + 60, 15, GREY)
        total = f"{bpv + spent:g} BPV in all" + (f", of {unit.bpv:g} allowed" if unit.bpv else "")
        canvas.text(f"{total}, in year {self.scenario.year}", x + width, y + 60, 15, GREY, align=RIGHT)

    def _items(self, x: float, y: float) -> None:
        ui, row = self.ui, self.row
        self.row = (row + ui.pressed("arrow_down", "tab") - ui.pressed("arrow_up", "shift-tab")) % len(ITEMS)
        if ui.pointer and ui.pointer != self._pointer and ui.hovering(x, y, LIST, PITCH * len(ITEMS)):
            self.row = int((ui.pointer[1] - y) / PITCH)
        self._pointer, self.refusal = ui.pointer, self.refusal if self.row == row else ""
        for number, item in enumerate(ITEMS):
            top, price = y + PITCH * number, getattr(self.scenario.prices, item, 0)
            if number == self.row:
                ui.canvas.box(x - 8, top, LIST + 12, ROW, ui.style.accent, 0.16)
            ui.canvas.text(f"{price:g} BPV" if price else "free", x + LIST - 176, top + 18, 14, GREY, align=RIGHT)
            amount = self._amount(item)
            value = str(amount or ("the best" if item == SPEED else ""))
            step = ui.stepper(_name(item), value, x, top, LIST)
            step += number == self.row and ui.pressed("arrow_right", "+", "=") - ui.pressed("arrow_left", "-")
            if step and (amount or step > 0):
                unit = self._stepped(item, step)
                self.refusal = next(self._refusals(unit), "")
                self.units[self.name] = self.unit if self.refusal else unit

    def _card(self, x: float, y: float, width: float) -> None:
        ui, item = self.ui, ITEMS[self.row]
        ui.canvas.text(_name(item), x, y + 18, 20, bold=True, within=width)
        y = ui.paragraph(ABOUT.get(item) or _name(item), x, y + 30, width, 16, ui.style.paper) + 8
        if (most := most_of(self.unit.card(self.unit.kind), self.scenario.limits).get(item)) is not None:
            y = ui.paragraph(f"This ship can take {most or 'none'}.", x, y, width) + 8
        if self.refusal:
            ui.paragraph(self.refusal, x, y, width, 16, ALARM)

    def _amount(self, item: str) -> int:
        return self.unit.ready_shuttles.count(item) if item in ROLES else getattr(self.unit.options, item) or 0

    def _stepped(self, item: str, step: int) -> Unit:
        unit = self.unit
        if item in ROLES:
            ready = (role for role in ROLES for _ in range(self._amount(role) + step * (role == item)))
            return unit.model_copy(update={"ready_shuttles": tuple(ready)})
        amount: int | None = self._amount(item) + step
        if item == SPEED:
            weapons = unit.card(unit.kind).trait(Weapons)
            seeker = self.cards[weapons.drone].trait(Seeker) if weapons else None
            speeds = [None, seeker.speed, *(speed for _, speed in seeker.faster)] if seeker else [None]
            amount = stepped(speeds, unit.options.drone_speed, step)
        return unit.model_copy(update={"options": unit.options.model_copy(update={item: amount})})

    def _refusals(self, unit: Unit) -> Iterator[str]:
        scenario = self.scenario
        bought = purchase_refusals(unit.card(unit.kind), unit.options, scenario.prices, scenario.limits, unit.bpv)
        for _, words in (*bought, *unit_refusals(unit, self.cards, scenario.year)):
            yield f"{capital(words)}."


def _name(item: str) -> str:
    return NAMES.get(item) or item.replace("_", " ").capitalize()

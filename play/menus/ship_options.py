"""This screen buys commander's options and readies special shuttles, before a battle in space."""

from collections.abc import Iterator

from matinee.ecs.wording import capital, counted
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.space.budget import bought_speed, overspending
from matinee.scenarios.space.checks import unit_refusals
from matinee.scenarios.space.commanders_options import COUNTED, Options, allowance, most_of, price_of, purchase_refusals
from matinee.scenarios.space.refits import STANDARD
from matinee.scenarios.space.refitting import refitted
from matinee.scenarios.space.scenario import SpaceScenario
from matinee.scenarios.space.unit import Unit
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.systems.space.components import Starship
from matinee.systems.space.craft.pfs import Pf
from matinee.systems.space.craft.special_shuttles import ROLES
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.space.weapons.seekers import Seeker
from matinee.ui.widgets import ROW, Ui

from .parts import dialog, stepped

WIDTH = 780
LIST = 400
PITCH = 30
SPEED = "drone_speed"
NAMES = {"t_bombs": "Small mines", "marines": "Extra marines", "probes": "Extra probes", "drones": "Extra drones"}
NAMES |= {"mrs": "Large shuttles", "wild-weasel": "Decoys ready", "suicide-shuttle": "Suicide shuttles ready"}
ABOUT = {
    "t_bombs": "They are called T-bombs, and do 10 within a hex. Beam one into the monster's path, or drop it.",
    "large_mines": "They do 35 within a hex, and are dropped from the bay.",
    "marines": "Boarding parties. They are of no use against the Dracolich.",
    "probes": "Each gives 20 points of data, and takes two turns to arm.",
    "drones": "Drones are missiles that home on their target. These are reloads.",
    "heavy_drones": "They do twice the damage. Each takes the place of two others.",
    "mrs": "It is called an MRS, and has two phasers, two drones and a lab. It takes the place of a shuttle.",
    SPEED: "Faster drones arrive in later years. Their price is not taken from your points.",
    "wild-weasel": "A wild weasel is a shuttle that draws plasma off the ship. It takes 1 energy a turn to keep.",
    "suicide-shuttle": "A shuttle that homes on the monster, and does 18 damage. It takes 1 energy a turn to keep.",
}
ITEMS = (*COUNTED, SPEED, *ROLES)


class ShipOptions:
    """The screen opens on what the scenario has bought already. A purchase that the rules refuse is not made."""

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
        """Draw the screen, and return the scenario with its purchases once they are settled."""
        ui, width = self.ui, min(WIDTH, self.ui.canvas.width - 20)
        x, y = dialog(ui, width, 214 + PITCH * len(ITEMS), "Outfit the ship")
        width -= 48
        self._totals(x, y, width)
        self._items(x, y + 84)
        self._card(x + LIST + 28, y + 84, width - LIST - 28)
        y += 100 + PITCH * len(ITEMS)
        if ui.button("Clear", x, y, 130, key="c", h=32):
            cleared = self.unit.model_copy(update={"options": Options(), "ready_shuttles": ()})
            self.units[self.name] = refitted(self.scenario, self.unit, cleared)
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
        name = card.name if unit.refit == STANDARD else f"{card.name}, {unit.refit} version"
        canvas.text(name, x, y + 22, 24, bold=True, within=width - 260)
        canvas.text(f"{spent:g} of {most:g} points spent", x + width, y + 22, 20, accent, align=RIGHT, bold=True)
        canvas.bar(x, y + 34, width, 5, spent / max(most, 1), accent)
        canvas.text(f"Extras may cost {limits.percent}% of the ship's own {bpv} points.", x, y + 60, 15, GREY)
        total = f"{bpv + spent + self._drones()[1]:g} points in all" + (
            f", of {unit.bpv:g} allowed" if unit.bpv else ""
        )
        canvas.text(f"{total}, in year {self.scenario.year}", x + width, y + 60, 15, GREY, align=RIGHT)

    def _items(self, x: float, y: float) -> None:
        ui, row = self.ui, self.row
        self.row = (row + ui.row_step()) % len(ITEMS)
        if ui.pointer and ui.pointer != self._pointer and ui.hovering(x, y, LIST, PITCH * len(ITEMS)):
            self.row = int((ui.pointer[1] - y) / PITCH)
        self._pointer, self.refusal = ui.pointer, self.refusal if self.row == row else ""
        for number, item in enumerate(ITEMS):
            top = y + PITCH * number
            price = self._drones()[1] if item == SPEED else getattr(self.scenario.prices, item, 0)
            if number == self.row:
                ui.canvas.box(x - 8, top, LIST + 12, ROW, ui.style.accent, 0.16)
            ui.canvas.text(
                counted(price, "point") if price else "free", x + LIST - 176, top + 18, 14, GREY, align=RIGHT
            )
            amount = self._amount(item)
            value = str(amount or (self._best_speed() if item == SPEED else 0))
            step = ui.stepper(_name(item), value, x, top, LIST)
            step += number == self.row and ui.pressed("arrow_right", "+", "=") - ui.pressed("arrow_left", "-")
            if step and (amount or step > 0):
                unit = refitted(self.scenario, self.unit, self._stepped(item, step))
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

    def _drones(self) -> tuple[int, float]:
        """Give the drones' speed and its price."""
        return bought_speed(self.unit, self.cards, self.scenario.prices, self.scenario.year) or (0, 0)

    def _best_speed(self) -> str:
        speed = self._drones()[0]
        return f"best: {speed}" if speed else ""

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
        bought = purchase_refusals(unit.card(unit.kind), unit.options, scenario.prices, scenario.limits)
        overspent = overspending(unit, self.cards, scenario.prices, scenario.year)
        for _, words in (*bought, *overspent, *unit_refusals(unit, self.cards, scenario.year)):
            yield f"{capital(words)}.".replace("BPV", "points")


def _name(item: str) -> str:
    return NAMES.get(item) or item.replace("_", " ").capitalize()

"""The title menu."""

from pathlib import Path

from ...bots.roster import ABOUT
from ...scenarios.cards import built_in_cards
from ...scenes.hud.colors import ALARM, GREY
from .bill import SIDES, Bill, as_printed
from .menus import SETTINGS_HEIGHT, TALL, settings, stepped
from .ui import PLATE, ROW
from .variants import Value, Variant
from .window import Window

MARGIN, LEFT_WIDTH, BILL_WIDTH, PITCH = 26, 270, 340, ROW + 2
LONG = 9  # letters in a value


class Title:
    def __init__(self, window: Window) -> None:
        self.window, self.bill = window, Bill(window.preferences)
        self._page = 0

    def update(self) -> str | None:
        """Returns "play", "outfit", "watch", "continue" or "quit" when one is chosen."""
        preferences = self.window.preferences
        before = preferences.model_copy(deep=True)
        wish = self._marquee()
        self._bill()
        if preferences != before:
            preferences.keep()
        return wish

    @property
    def _shown(self) -> tuple[Variant, ...]:
        pages = list(self.bill.pages.values())
        return pages[self._page % len(pages)]

    def _marquee(self) -> str | None:
        ui, canvas, last = self.window.ui, self.window.ui.canvas, self.window.preferences.last_saved
        x, w = MARGIN, LEFT_WIDTH
        canvas.box(0, 0, w + 2 * x, canvas.height, PLATE, 0.8)
        canvas.box(w + 2 * x, 0, 1, canvas.height, ui.style.accent, 0.5)
        canvas.text("MATINEE", x, 128, 58, bold=True, spacing=0.06, within=w)
        canvas.box(x, 146, 70, 3, ui.style.accent)
        ui.paragraph("Monster pictures from the tabletop, to watch and to play.", x, 162, w, 18, ui.style.paper)
        nothing = None if last and Path(last).is_file() else "There is no unfinished game to continue."
        refused, ashore = self.bill.refusal, None if self.bill.game == "space" else "Only a ship is outfitted."
        entries = (
            ("play", "enter", refused, "Start the scenario that is chosen on the right."),
            ("outfit", "u", refused or ashore, "Buy T-bombs, mines, drones and other options, and then play."),
            ("continue", "c", nothing, f"Take up {Path(last or '').name} where you left it."),
            ("watch", "w", refused, "See bots play it, filmed by the director."),
            ("quit", "q", None, None),
        )
        chosen, y = None, 246
        for wish, key, refusal, tip in entries:
            if ui.button(wish.capitalize(), x, y, w, key=key, chosen=wish == "play", refusal=refusal, tip=tip, h=TALL):
                chosen = wish
            y += TALL + 6
        y = round(canvas.height) - MARGIN - SETTINGS_HEIGHT
        ui.heading("Picture and sound", x, y - 10, w)
        settings(self.window, x, y, w)
        return chosen

    def _bill(self) -> None:
        ui, bill, preferences = self.window.ui, self.bill, self.window.preferences
        city = bill.game == "city"
        rows = len(bill.names) + len(self._shown) + (len(bill.pages) > 1)
        height = 146 + PITCH * rows + 96 * city
        x, y, w = ui.canvas.width - BILL_WIDTH - MARGIN + 14, float(MARGIN), BILL_WIDTH - 28
        ui.panel(x - 14, y, BILL_WIDTH, height)
        ui.heading("Scenario", x, y + 26, w)
        ui.canvas.text("Up, Down", x + w, y + 26, 12, GREY, align=1)
        y += 36
        name = stepped(bill.names, bill.name, ui.pressed("arrow_down", "tab") - ui.pressed("arrow_up", "shift-tab"))
        for each in bill.names:
            if ui.button(as_printed(each).title, x, y, w, chosen=each == bill.name):
                name = each
            y += PITCH
        if refusal := bill.refusal:
            ui.paragraph(refusal, x, y + 2, w, 14, ALARM)
        else:
            ui.paragraph(as_printed(bill.name).tagline, x, y + 8, w, 16, ui.style.paper)
        y = self._players(x, y + 74, w) if city else y + 74
        self._variants(x, y, w)
        preferences.scenario = name

    def _players(self, x: float, y: float, w: float) -> float:
        ui, bill, preferences = self.window.ui, self.bill, self.window.preferences
        ui.heading("You play", x, y, w)
        third = (w - 8) / 3
        for number, (side, label) in enumerate(SIDES.items()):
            if ui.button(label, x + number * (third + 4), y + 10, third, chosen=side == bill.side):
                preferences.side = side
        if bill.side == "both":
            ui.paragraph("Take turns at this screen.", x, y + 19 + PITCH, w)
        elif step := ui.stepper("Opponent", bill.opponent.capitalize(), x, y + 14 + PITCH, w, tip=ABOUT[bill.opponent]):
            preferences.opponent = stepped(list(ABOUT), bill.opponent, step)
        return y + 96

    def _variants(self, x: float, y: float, w: float) -> None:
        ui, bill = self.window.ui, self.bill
        ui.heading("Variants", x, y, w)
        if bill.changed and ui.button("As printed", x + w - 104, y - 17, 104, h=22):
            self.window.preferences.variants.pop(bill.name)
        if len(pages := bill.pages) > 1:
            self._page = (self._page + ui.pressed("arrow_right") - ui.pressed("arrow_left")) % len(pages)
            pitch = (w + 4) / len(pages)
            for number, page in enumerate(pages):
                if ui.button(page, x + pitch * number, y + 8, pitch - 4, chosen=number == self._page):
                    self._page = number
            y += PITCH
        for number, variant in enumerate(self._shown):
            value, usual = bill.value(variant), bill.usual(variant)
            card = built_in_cards("space").get(str(value), {}) if bill.game == "space" else {}
            tip = " ".join(filter(None, (variant.about, card.get("about"), f"As printed: {_worded(usual)}.")))
            choices = bill.choices(variant)
            wide = any(len(_worded(each)) > LONG for each in choices)
            if step := ui.stepper(variant.label, _worded(value), x, y + 10 + number * PITCH, w, tip=tip, wide=wide):
                bill.choose(variant, stepped(choices, value, step))


def _worded(value: Value) -> str:
    if card := built_in_cards("space").get(str(value)):
        return str(card["name"])
    return ("On" if value else "Off") if isinstance(value, bool) else str(value).capitalize()

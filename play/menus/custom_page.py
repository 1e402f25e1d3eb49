"""The Custom page sets a scenario's figures and the opponent one by one."""

from matinee.app.battle import play_out
from matinee.bots.built_in import ABOUT
from matinee.play.game import Game, humans_for
from matinee.play.glossary import PHASER_NAMES, explained
from matinee.scenarios.cards import built_in_cards
from matinee.scenes.hud.colors import ALARM
from matinee.ui.widgets import ROW, Area, Ui

from .choices import Choice, Play, Watch
from .new_game_options import NewGameOptions, as_printed
from .page import ScenarioPage
from .parts import TALL, right_hand_panel, stepped
from .scenario_list import list_height, scenario_list, side_buttons
from .variants import Value

LONG = 9  # A value with more letters than this needs a wide stepper.
TAGLINE = 62
PLAYERS = 86


class CustomPage(ScenarioPage):
    def __init__(self, options: NewGameOptions) -> None:
        super().__init__(options)
        self._page, self._asks_dice = 0, False

    def update(self, ui: Ui, room: Area) -> Choice | None:
        options, city = self.options, self.game == "city"
        rows = max(map(len, options.pages.values())) + (len(options.pages) > 1)
        height = list_height(self.game) + TAGLINE + PLAYERS * city + ROW * (rows + 1) + TALL + 20
        x, top, w = right_hand_panel(ui, room, height)
        name, y = scenario_list(ui, options, x, top, w), top + list_height(self.game)
        if refusal := options.refusal:
            ui.paragraph(refusal, x, y + 2, w, 14, ALARM)
        else:
            ui.paragraph(as_printed(options.name).tagline, x, y + 6, w, 16, ui.style.paper)
        if city:
            self._players(ui, x, y + TAGLINE, w)
        self._variants(ui, x, y + TAGLINE + PLAYERS * city, w)
        dice, tip = (
            "Entered by hand" if self._asks_dice else "Rolled for you",
            "Enter each die to copy in a table game.",
        )
        self._asks_dice ^= bool(ui.stepper("Dice", dice, x, top + height - TALL - ROW - 16, w, tip=tip, wide=True))
        choice = self._buttons(ui, x, top + height - TALL - 10, w)
        options.preferences.scenario = name
        return choice

    def _buttons(self, ui: Ui, x: float, y: float, w: float) -> Choice | None:
        options, third = self.options, (w - 8) / 3
        refused, no_ship = options.refusal, None if self.game == "space" else "Only a ship is outfitted."
        outfit, bots = "Buy mines, drones and other extras for your ship, and then play.", "See bots play it."
        if ui.button("Play", x, y, third, key="enter", chosen=True, refusal=refused, h=TALL):
            return Play(self._start, "warbands")
        if ui.button("Outfit", x + third + 4, y, third, key="u", refusal=refused or no_ship, tip=outfit, h=TALL):
            return Play(self._start, "outfit")
        if ui.button("Watch it", x + 2 * third + 8, y, third, key="v", refusal=refused, tip=bots, h=TALL):
            return Watch(lambda: play_out(options.scenario(), options.name, None, options.bots()))
        return None

    def _start(self) -> Game:
        options, scenario = self.options, self.options.scenario()
        game = Game.start(scenario, options.name, None, humans_for(scenario, options.side), options.bots())
        if self._asks_dice:
            game.ask_for_dice()
        return game

    def _players(self, ui: Ui, x: float, y: float, w: float) -> None:
        options = self.options
        side_buttons(ui, options, x, y, w)
        if options.side == "both":
            ui.paragraph("Take turns at this screen.", x, y + 19 + ROW, w)
        elif step := ui.stepper(
            "Opponent", options.opponent.capitalize(), x, y + 14 + ROW, w, tip=ABOUT[options.opponent]
        ):
            options.preferences.opponent = stepped(list(ABOUT), options.opponent, step)

    def _variants(self, ui: Ui, x: float, y: float, w: float) -> None:
        options, pages = self.options, self.options.pages
        ui.heading("Variants", x, y, w)
        if options.changed and ui.button("As usual", x + w - 104, y - 19, 104):
            options.preferences.variants.pop(options.name)
        if len(pages) > 1:
            self._page = (self._page + ui.pressed("arrow_right") - ui.pressed("arrow_left")) % len(pages)
            pitch = (w + 4) / len(pages)
            for number, page in enumerate(pages):
                if ui.button(page, x + pitch * number, y + 8, pitch - 4, chosen=number == self._page):
                    self._page = number
            y += ROW
        for number, variant in enumerate(list(pages.values())[self._page % len(pages)]):
            value, usual = options.value(variant), options.usual(variant)
            card = built_in_cards("space").get(str(value), {}) if options.game == "space" else {}
            about = " ".join(filter(None, (variant.about, card.get("about"), f"Usually: {_worded(usual)}.")))
            tip = explained([variant.label, about], _worded(value))
            choices = options.choices(variant)
            wide = any(len(_worded(each)) > LONG for each in choices)
            if step := ui.stepper(variant.label, _worded(value), x, y + 10 + number * ROW, w, tip=tip, wide=wide):
                options.choose(variant, stepped(choices, value, step))


def _worded(value: Value) -> str:
    if card := built_in_cards("space").get(str(value)):
        return str(card["name"])
    if value in PHASER_NAMES:
        return PHASER_NAMES[str(value)]
    return ("On" if value else "Off") if isinstance(value, bool) else str(value).capitalize()

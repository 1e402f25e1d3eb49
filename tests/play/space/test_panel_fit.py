"""Every panel is drawn on the smallest screen at the largest scale, where nothing may be cut off or squeezed."""

import re
from types import SimpleNamespace

import pytest
from support.space_player import new_game
from support.space_table import MONSTER, SHIP

from matinee.play.menus.end_screen import EndScreen
from matinee.play.menus.ship_options import ShipOptions
from matinee.play.menus.title import Title
from matinee.play.space import weapon_status
from matinee.play.space.alerts import orders_in_words
from matinee.play.space.energy_panel import EnergyPanel
from matinee.play.space.impulse_controller import ImpulseController
from matinee.play.space.layout import MARGIN, TOP
from matinee.play.space.monster_forecast import next_move
from matinee.play.space.monster_panel import monster_panel
from matinee.play.space.questions import Card, heading_card
from matinee.play.space.roster import roster
from matinee.play.space.seen_world import SeenWorld
from matinee.play.space.ship_panel import ship_panel
from matinee.play.space.weapons_panel import WeaponsPanel
from matinee.play.summary import Summary
from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.space.refits import versions
from matinee.scenes.graveyard.captains_log import STYLE
from matinee.scenes.live import live_timeline
from matinee.scenes.render.stage import Stage
from matinee.systems.space.components import Position
from matinee.systems.space.energy.allocation import Allocation
from matinee.ui.preferences import Preferences
from matinee.ui.widgets import Ui

CARDS = built_in_cards("space")
CLASSES = [kind for kind, card in CARDS.items() if "starship" in card and "pf" not in card]
JARGON = re.compile(r"\b(BPV|HET|FX|FH|FA|LS|RS|ALL|ECM|MRS|Ph-\d|T-bombs?|impulses?|warp)\b|#\d|\d as \d")
SMALLEST = 12.5  # At this scale, text of this size is as large as 15 points is at the usual scale.


class Page:
    """A page notes the words and panels that are drawn on it."""

    def __init__(self, stage):
        self.ui = ui = Ui(stage, STYLE, Preferences(scale=120))
        self.words, self.panels, self.faults = [], [], set()
        ui.canvas.text, ui.panel = self._text, lambda *area, **how: self.panels.append(area[:4])

    def _text(self, words, x, baseline, size, color=None, *, align=0, bold=False, spacing=0, within=1e9, alpha=1):
        canvas = self.ui.canvas
        width = canvas.measure(words, size, bold, spacing)
        left = x - align * min(width, within)
        if width > within and size * within / width < SMALLEST:
            self.faults.add(f"squeezed to {size * within / width:.0f}: {words}")
        if left < 0 or left + min(width, within) > canvas.width or not size / 2 < baseline < canvas.height:
            self.faults.add(f"cut off: {words}")
        self.words.append(words)

    def draw(self, *parts):
        self.words, self.panels = [], []
        self.ui.begin()
        for part in parts:
            part()
        for number, (x, y, w, h) in enumerate(self.panels):
            if min(x, y, self.ui.canvas.width - x - w, self.ui.canvas.height - y - h) < -0.5:
                self.faults.add(f"a panel is cut off: {x, y, w, h}")
            for x2, y2, w2, h2 in self.panels[:number]:
                if min(x + w - x2, x2 + w2 - x, y + h - y2, y2 + h2 - y) > 0.5:
                    self.faults.add(f"panels overlap: {x, y, w, h} and {x2, y2, w2, h2}")
        self.ui.finish()
        return " | ".join(self.words)


@pytest.fixture(scope="module")
def stage():
    with Stage((960, 540), "low") as stage:
        yield stage


@pytest.fixture
def page(stage):
    return Page(stage)


class Panels:
    def __init__(self, page, game):
        self.ui, self.game, self.live = page.ui, game, live_timeline(game.events)
        self.controller, self.seen = ImpulseController(game, pytest.fail), SeenWorld(game, self.live)
        self.weapons = WeaponsPanel(self.ui, self.controller, self.seen).draw

    def monster(self):
        world = self.seen.now()
        monster_panel(self.ui, world, SHIP, MONSTER, next_move(world, MONSTER, SHIP, world.get(SHIP, Position).at))

    def ship(self):
        ship_panel(self.ui, self.seen.now(), SHIP)

    def roster(self):
        roster(self.ui, self.controller, self.live, self.seen.now(), MARGIN, TOP, 400)

    def play_on(self):
        self.controller.answer(self.game.advice()) if self.controller.question else self.controller.go_on()


@pytest.mark.parametrize("kind", CLASSES)
def test_the_panels_fit_and_the_first_ones_have_no_jargon(page, kind):
    turns = 3 if kind == CLASSES[0] else 2  # By then any ship has damage to show.
    game = new_game({"ship.class": kind, "year": 180, "turn_limit": turns, "ship.armor": 0}, seed=3)
    panels, ui = Panels(page, game), page.ui
    controller, opening = panels.controller, page.draw(lambda: heading_card(ui, 0, 3))
    panels.seen.now = lambda: game.world
    while not game.over:
        if isinstance(controller.question, Allocation):
            panel = EnergyPanel(ui, game.world, SHIP, every_line=False)
            for plan in panel.plans:
                panel.plan = plan
                words = page.draw(panel.draw, panels.monster, panels.weapons)
                opening += words * (game.world.clock.turn == 1)
            panel.every_line = True
            page.draw(panel.draw)
            page.draw(panels.ship, panels.weapons, panels.monster, panels.roster)
        elif alert := controller.alert:
            text = f"{alert.text} {orders_in_words(game.world, SHIP, controller.pending)}"
            page.draw(panels.monster, panels.weapons, panels.roster, lambda: Card(ui, alert.title, text))  # noqa: B023
        panels.play_on()
    assert not page.faults
    assert "Dracolich" in opening
    assert not JARGON.findall(opening)


def test_the_menus_fit_and_have_no_jargon(page, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    ui, words = page.ui, ""
    window = SimpleNamespace(ui=ui, preferences=ui.preferences, quality="low", sound=SimpleNamespace(muted=True))
    title = Title(window)
    for name in ("Missions", "Quick battle", "Watch", "Custom"):
        title.show(name)
        words += page.draw(title.update)
    for ui.preferences.scenario in title.options.names:
        for _ in title.options.pages:
            ui.controls.press("arrow_right")
            words += page.draw(title.update)
    ui.preferences.scenario = "dracolich"
    for variants in title.options.pages.values():
        for variant in variants:
            ui.preferences.variants.clear()
            title.options.choose(variant, max(title.options.choices(variant), key=lambda value: len(str(value))))
            for _ in title.options.pages:
                ui.controls.press("arrow_right")
                words += page.draw(title.update)
    game = new_game({"turn_limit": 1})
    words += page.draw(ShipOptions(game.scenario, ui).update).replace("called T-bombs", "")
    while not game.over:
        game.give(game.advice(), automatic=True)
    page.draw(EndScreen(window, game, Summary(game), tmp_path / "a.battle", "It could not be saved. " * 30).update)
    assert not page.faults
    assert "Points to spend" in words
    assert not JARGON.findall(words)


@pytest.mark.parametrize("kind", [kind for kind, card in CARDS.items() if "weapons" in card])
def test_no_two_weapons_have_the_same_row(kind):
    for refit in versions(kind, CARDS[kind]):
        if kind in CLASSES:
            settings = {"ship.class": kind, "ship.refit": refit}
        else:
            settings = {"ship.class": "pf-tender"}  # It brings all three kinds of PF.
            if "pf" not in CARDS[kind]:
                settings = {"units.other": {"class": kind, "side": "ship", "at": (30, 14)}}
        world = new_game(settings | {"year": 180}).world
        for unit, _ in world.query(Position):
            names = list(weapon_status.bank_names(world, unit).values())
            assert len(set(names)) == len(names) >= (unit != MONSTER)


def test_no_panel_shows_a_blow_before_it_lands(page):
    game = new_game(
        {"ship.armor": 0, "ship.shields": 1, "dracolich.claws.count": 3, "dracolich.hit_points": 60, "turn_limit": 3},
        seed=3,
    )
    panels, kinds = Panels(page, game), set()
    live, parts = panels.live, (panels.ship, panels.roster, panels.monster)
    while not game.over:
        panels.seen.now()
        logged, before = len(live.timeline.events), page.draw(*parts)
        lost = page.draw(panels.weapons).count("destroyed")
        panels.play_on()
        panels.seen.now()
        news = zip(live.timeline.events[logged:], live.timeline.times[logged:], strict=True)
        losses = ((event, time) for event, time in news if event["type"] in ("internal", "destroyed"))
        blows = {event["type"]: time for event, time in losses if live.timeline.actors[event["unit"]].is_unit}
        if blows and min(blows.values()) > live.now + 0.02 and not game.over:
            live.advance(min(blows.values()) - live.now - 0.01)
            assert page.draw(*parts) == before
            assert page.draw(panels.weapons).count("destroyed") == lost
            live.advance(live.backlog + 0.1)
            kinds |= {"weapon"} if page.draw(panels.weapons).count("destroyed") > lost else set()
            assert panels.seen.now() is game.world
            assert page.draw(*parts) != before
            kinds |= set(blows)
        live.now = max(live.now, live.busy_until + 0.1)
    assert kinds == {"internal", "destroyed", "weapon"}

"""The commander's desk: it hands each decision to the part that asks it, and keeps the picture on the action."""

import time
from typing import Any

from ....bots.city.veteran import VeteranPlayer
from ....ecs.city.components import SPANS
from ....ecs.city.orders import Activate, Attack, Charge, Hold, SetUp
from ....ecs.city.squares import block
from ....ecs.orders import UnitDecision
from ....models.vectors import Array
from ....scenes.live import Live
from ....scenes.view import View
from ....systems.city.activation import Acting
from ....systems.city.cleave import FollowThrough
from ....systems.city.opportunity import Opportunity
from ....systems.city.rounds import FirstOrSecond, UnitChoice
from ....systems.city.set_up import CornerChoice, Placement, figure_of
from ...commentary.commentator import unit_names
from ..game import Game
from ..ui import ROW, Ui
from .advice import plain_advice, turn_advice
from .cameraman import Cameraman
from .marks import CHALK
from .orders import Orders
from .previews import about_unit
from .questions import first_or_second, free_blow
from .roster import Tale, roster
from .set_up import Deployment, choose_corner
from .table import INSET, MARGIN, RIGHT_WIDTH, TOP, Table

SPEEDS = (1, 2, 4, 8)
THOUGHT = 0.004  # seconds of a frame that bots may have
SETTLED = 0.3  # seconds still to be seen, at which play goes on
ADVICE_WIDTH = 300
SIDE_NAMES = {"army": "The Army", "monsters": "The monsters"}


class Command:
    keys = (
        ("Click", "Choose a unit, move, dismount or attack"),
        ("Right click", "Add a waypoint; off the lit squares, cancel"),
        ("1 to 9, X", "Choose a weapon, or the charge"),
        ("T, Enter", "Next target, and attack it"),
        ("R", "Turn a Long unit"),
        ("B, E", "Board a transport; end the unit's turn"),
        ("Drag, wheel, arrows", "Swing, zoom and pan the camera"),
        ("+, -", "Speed up or slow the action"),
        ("G, D", "Show the grid, or the last dice"),
    )

    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.table = table = Table(game, live, ui)
        self.orders, self.deployment, self.tale = Orders(table), Deployment(table), Tale(table)
        self.grid, self.paused, self.speed = False, False, SPEEDS[0]
        self.side = next(iter(sorted(game.humans)), game.scenario.sides[0])  # whose warband is listed
        self._advice_words, self._advised_at = "", table.moment
        self.cameraman, self._seen = Cameraman(table), len(game.events)

    def view(self) -> View:
        return self.table.camera.view()

    def marks(self) -> list[Array]:
        return self.table.marks.at(self.table.live.now)

    def forget(self) -> None:
        table = self.table
        table.advice, self.deployment.delegated, self.orders.turn = None, None, None
        table.names, self._seen = unit_names(table.game.events), len(table.live.timeline.events)
        self.cameraman.forget()

    def advise(self, order: Any) -> None:
        table, decision = self.table, self.table.game.decision
        if isinstance(decision, UnitChoice | Acting):
            if isinstance(order, Activate):
                self.orders.select(order.unit)
            turn = self.orders.turn_for(decision)
            turn.choice = turn.aimed = None
            if isinstance(order, Activate):
                order = Hold() if turn.routing else VeteranPlayer().choose(turn.acting, turn.world)
            if isinstance(order, Attack | Charge):
                turn.choice, turn.aimed = order.slot if isinstance(order, Attack) else Charge, order.target
            self._advice_words = turn_advice(turn, order)
        else:
            unit = decision.unit if isinstance(decision, UnitDecision) else 0
            self._advice_words = plain_advice(table.world, order, unit, table.names)
        table.advice, self._advised_at = order, table.moment

    def update(self, seconds: float) -> None:
        table, game, live, ui = self.table, self.table.game, self.table.live, self.table.ui
        table.marks.wipe()
        table.watched = []
        self.grid ^= ui.pressed("g")
        self.paused ^= ui.pressed("space")
        self._pace(ui.pressed("+", "=") - ui.pressed("-"))
        self._play_on()
        asking = game.yours and live.backlog <= SETTLED
        if asking and game.decision:
            self.side = game.decision.side
        if not game.over:
            table.point()
            if clicked := roster(table, self.side, self.orders.unit if self._ordering else None):
                self.orders.select(clicked)
            self._ask() if asking else self._watch()
            if table.advice is None:
                self.tale.update()
        self._catch_up()
        self.paused &= not asking
        seconds *= self.speed if live.backlog > 0 else 1
        live.advance(0 if self.paused else seconds)
        turn = None
        if self._ordering and isinstance(decision := game.decision, UnitChoice | Acting):
            turn = self.orders.turn_for(decision)
        self.cameraman.update(self.side, turn, seconds, asking=game.yours and live.backlog <= SETTLED)

    @property
    def _ordering(self) -> bool:
        game = self.table.game
        return game.yours and self.table.live.backlog <= SETTLED and isinstance(game.decision, UnitChoice | Acting)

    def _pace(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def _play_on(self) -> None:
        """Bots answer one thing to be seen at a time, so that the camera can go with each."""
        table, game, deadline = self.table, self.table.game, time.perf_counter() + THOUGHT
        self._catch_up()
        while not (game.over or self.paused or table.live.backlog > SETTLED or time.perf_counter() > deadline):
            decision = game.decision
            if not game.yours:
                game.let_bot_answer()
            elif isinstance(decision, Acting) and self.orders.turn_for(decision).is_spent:
                game.give(Hold(), automatic=True)
            else:
                break
            self._catch_up()

    def _catch_up(self) -> None:
        table, events = self.table, self.table.game.events
        if self._seen == len(events):
            return
        table.live.grow(events)
        self.cameraman.expect(self._seen)
        if any(event["type"] == "spawn" for event in events[self._seen :]):
            table.names = unit_names(events)
        self._seen = len(events)

    def _ask(self) -> None:
        table, decision = self.table, self.table.game.decision
        if table.advice is not None and self._advised_at == table.moment and self._offer_advice():
            return
        match decision:
            case CornerChoice():
                choose_corner(table, decision)
            case Placement():
                self.deployment.update(decision)
            case FirstOrSecond():
                first_or_second(table, decision)
            case UnitChoice() | Acting():
                self.orders.update(decision)
            case Opportunity() | FollowThrough():
                free_blow(table, decision)

    def _offer_advice(self) -> bool:
        """Returns whether it was taken."""
        table, ui, order, decision = self.table, self.table.ui, self.table.advice, self.table.game.decision
        x, width, half = MARGIN + 10, ADVICE_WIDTH - 20, (ADVICE_WIDTH - 26) / 2
        height = 48 + ROW + 18 * len(ui.canvas.wrapped(self._advice_words, 15, width))
        y = ui.canvas.height - MARGIN - height
        ui.panel(MARGIN, y, ADVICE_WIDTH, height, "The veteran says", alpha=0.94)
        y = ui.paragraph(self._advice_words, x, y + 32, width, color=ui.style.paper) + 8
        if isinstance(order, SetUp):
            span = SPANS[figure_of(table.world, order.kind).size]
            table.marks.light(
                table.marks.grid.area((order.at, order.rear) if order.rear else block(order.at, span)), CHALK, 0.8
            )
        if ui.button("No, thanks", x + width - half, y, half, key="escape"):
            table.advice = self.orders.turn = None
        if not ui.button("Do it", x, y, half, key="enter"):
            return False
        if isinstance(decision, UnitChoice | Acting):
            self.orders.carry_out(self.orders.turn_for(decision), order)
        else:
            table.give(order)
        return True

    def _watch(self) -> None:
        table, ui, decision = self.table, self.table.ui, self.table.game.decision
        actor = table.live.timeline.actors[self.cameraman.cast[0]] if self.cameraman.cast else None
        side = actor.side if actor else decision.side if decision else self.side
        who = table.names[actor.unit] if actor else SIDE_NAMES[side]
        table.prompt("Paused: Space goes on" if self.paused else f"{who} in action", side)
        ui.panel(table.right, TOP, RIGHT_WIDTH, ROW + 14)
        if table.world.clock.turn == 1 and side not in table.game.humans:
            ui.hint("The enemy's turn. + speeds it up, and Space pauses.")
        tip = "How fast moves and attacks are shown. + and - change it, and Space pauses."
        speed = f"{self.speed}\N{MULTIPLICATION SIGN}"
        self._pace(ui.stepper("Speed", speed, table.right + INSET, TOP + 8, RIGHT_WIDTH - 2 * INSET, tip=tip))
        if table.pointed and self.paused:
            table.show(about_unit(table.world, table.pointed, table.names))

"""The city's interface hands each decision to the panel that asks it, and keeps the camera on the action."""

import math
import time
from typing import Any

from matinee.models.geometry.vectors import Array
from matinee.play.game import Game
from matinee.play.goals import briefing
from matinee.play.option_list import OptionList
from matinee.scenes.hud.layout import Box
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, UnitChoice
from matinee.systems.city.rounds.set_up import CornerChoice, Placement
from matinee.systems.events import start_of
from matinee.systems.spawning import spawns_in
from matinee.ui.actions import FASTER, GRID, PAUSE, SLOWER
from matinee.ui.widgets import Ui

from .actions import ADVANCE, END_ROUND, REACH, SEND
from .advice_panel import AdvicePanel
from .camera_target import CameraTarget
from .context import RIGHT_WIDTH, TOP, Context
from .ground_tips import about_ground
from .group_orders import GroupOrders
from .health_bars import health_bars
from .orders import Orders
from .pace import Pace
from .previews import Preview, about_unit
from .questions import first_or_second, fits_the_panel, free_attack
from .recap import recap
from .roster import passengers_lost, rosters
from .set_up import SetUpPanel
from .standing_orders import StandingOrders
from .threat_view import ThreatView
from .watching import Watching

BOT_SECONDS = 0.008  # Bots and standing orders may take this long in each frame.
TIP_SECONDS = 6
WITH_A_PANEL = (CornerChoice, Placement, FirstOrSecond, UnitChoice, Acting)


class CityUi:
    keys = (
        ("Click", "Choose a unit, move, dismount or attack"),
        ("Right click", "Add a waypoint; off the lit squares, cancel"),
        ("1 to 9", "Choose a weapon"),
        ("Enter", "Confirm the move or the attack"),
        ("Drag, wheel, arrows", "Swing, zoom and pan the camera"),
    )

    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.context = context = Context(game, live, ui)
        self.orders, self.deployment, self.threats = Orders(context), SetUpPanel(context), ThreatView(context)
        self.standing, self.camera_target = StandingOrders(context), CameraTarget(context)
        self.group, self.advice = GroupOrders(context, self.standing), AdvicePanel(context, self.orders)
        self.orders.can_only_wait = self.standing.can_only_wait
        self.pace, self.grid = Pace(context, self.camera_target), False
        self.watching = Watching(context, self.pace, self.standing)
        self.side = next(iter(sorted(game.humans)), game.scenario.sides[0])  # The rosters list this side first.
        self.options: OptionList | None = None
        self.bars: dict[int, Box] = {}  # Each unit's health bar, or its marker at the edge, is here.
        self._pointer, self._pointed_at = ui.pointer, -math.inf
        self._losses_told_at, self._offered_at = live.now, object()
        self._told, self._told_at = len(game.events), live.now  # The player has had the news up to here.
        self._briefed: set[str] = set()  # These sides have been told the goals.

    def view(self) -> View:
        return self.context.camera.view()

    @property
    def subjects(self) -> tuple[int, ...]:
        return self.camera_target.subjects

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(self.orders.turn.shots) if self.orders.turn and self._asking else ()

    @property
    def situations(self) -> set[str]:
        turn = self.orders.turn
        if not (turn and self._asking and isinstance(self.context.game.decision, UnitChoice | Acting)):
            return set()
        found = {"driving": turn.driven, "aiming": turn.aimed, "in_range": turn.shots and not turn.driven}
        return {"your_move", *(name for name, is_so in found.items() if is_so)}

    def briefed(self) -> None:
        self._briefed |= self.context.game.humans

    def reveal(self, view: View, units: tuple[int, ...], seconds: float) -> None:
        self.camera_target.reveal(view, units, seconds)

    def marks(self) -> list[Array]:
        return self.context.marks.at(self.context.live.now)

    def forget(self) -> None:
        context = self.context
        context.advice = self.options = self.group.party = None
        self._losses_told_at = context.live.now
        self._told, self._told_at = len(context.game.events), context.live.now
        for part in (self.orders, self.deployment, self.standing, self.pace, self.camera_target):
            part.forget()

    def advise(self, order: Any) -> None:
        self.group.party, self.context.ui.notice = None, ""
        if options := self._option_list():
            options.advise()
        else:
            self.advice.open(order)

    def update(self, seconds: float) -> None:
        context, game, ui, pace = self.context, self.context.game, self.context.ui, self.pace
        context.marks.wipe()
        context.watched, context.cards = [], []
        self.grid ^= ui.pressed(GRID)
        pace.paused ^= ui.pressed(PAUSE)
        pace.change_speed(ui.pressed(FASTER) - ui.pressed(SLOWER))
        if self.standing.marches and not self._asking and ui.pressed("escape"):
            self.standing.halt(list(self.standing.marches))
            ui.say("Those on their way will halt.")
        asking = self._play_on()
        if asking and game.decision:
            self.side = game.decision.side
            self._tell_the_news()
        if not (game.over and pace.is_settled):
            context.point()
            self._panels(asking=asking)
        pace.catch_up()
        pace.paused &= not asking
        seconds, turn = pace.advance(seconds), None
        asking &= self._asking
        if asking and isinstance(decision := game.decision, UnitChoice | Acting):
            turn = self.orders.turn_for(decision)
        self.camera_target.overview = () if self.group.party is not None else self.threats.overview(turn)
        self.camera_target.update(self.side, turn, seconds, asking=asking)
        self.bars = health_bars(context, self.view(), self.side)
        if losses := passengers_lost(context, self._losses_told_at):
            ui.say(" ".join(losses))
        self._losses_told_at = context.live.now

    def _tell_the_news(self) -> None:
        context, events = self.context, self.context.game.events
        if len(events) > self._told or self.standing.news:
            ours = {unit for unit, spawn in spawns_in(events).items() if spawn["side"] == self.side}
            if news := f"{recap(events[self._told :], ours, context.names)} {self.standing.news}".strip():
                context.ui.say(" ".join([*passengers_lost(context, self._told_at), news]))
        self._told, self._told_at, self.standing.news = len(events), context.live.now, ""
        if self.side not in self._briefed and (goals := briefing(start_of(events), self.side)):
            self._briefed.add(self.side)
            context.ui.say(f"{goals} {context.ui.notice}".strip())

    @property
    def _asking(self) -> bool:
        return self.context.game.yours and self.pace.is_settled

    def _play_on(self) -> bool:
        """Give the orders that need no question, one visible move at a time. Return whether the player is asked."""
        game, pace, deadline = self.context.game, self.pace, time.perf_counter() + BOT_SECONDS
        pace.catch_up()
        while not game.over and pace.may_play_on:
            if time.perf_counter() > deadline:
                return self._asking and self.standing.has_no_answer
            if not game.yours:
                game.think()
                pace.catch_up()
            elif self.deployment.answer() or self.standing.answer():
                pace.catch_up(self.standing.marched)
            else:
                break
        return self._asking

    def _panels(self, *, asking: bool) -> None:
        context, ui, decision = self.context, self.context.ui, self.context.game.decision
        ordering = asking and isinstance(decision, UnitChoice | Acting)
        if ordering and isinstance(decision, UnitChoice):
            self._offer_a_unit(decision)
        self.group.party = self.group.party if ordering else None
        chosen = self.orders.turn_for(decision).unit if ordering and isinstance(decision, UnitChoice | Acting) else None
        lit = [chosen, self.threats.pinned] if self.group.party is None else self.group.party
        hovered, clicked = rosters(context, self.side, lit, self.standing.marches)
        enemy = hovered if hovered and context.world.side_of(hovered) != self.side else None
        if clicked and enemy:
            self.threats.toggle(enemy)
        elif clicked and ordering:
            self.orders.select(clicked) if self.group.party is None else self.group.toggle(clicked)
        elif clicked:
            ui.say("Answer the question on the right first." if asking else self.watching.wait_words(self.side))
        driving = ordering and bool(self.orders.turn and self.orders.turn.driven)
        if driving and ui.pressed(ADVANCE, SEND, END_ROUND):
            ui.say("First Enter makes this move, or Esc drops it.")
        commanding = ordering and not driving and self.group.party is None and not self.advice.is_open
        if (commanding and self.group.buttons(self.side)) or ui.pressed(REACH):
            self.threats.step(self.side, chosen)
        if context.game.decision is not decision:
            return
        self.group.mark_goals(self.side)
        card = self.threats.draw(enemy, chosen)
        if hovered and not enemy and asking:
            card = about_unit(context.world, hovered, context.names)
        self._ask() if asking else self.watching.update(self.side)
        if self.threats.pinned and ui.pressed("escape"):
            self.threats.pinned = None
        self._explain(card, chosen)

    def _offer_a_unit(self, decision: UnitChoice) -> None:
        """Begin with a unit that has stopped to ask, or else with one that has something to decide."""
        context, standing = self.context, self.standing
        if self._offered_at == (offer := (context.moment, standing.stopped)) or self.advice.is_open:
            return
        self._offered_at, units = offer, [order.unit for order in decision.options(context.world)]
        if standing.stopped and not decision.refusal(context.world, Activate(standing.stopped)):
            self.orders.select(standing.stopped)
        elif standing.is_idle(self.orders.turn_for(decision).unit):
            self.orders.select(next((unit for unit in units if not standing.is_idle(unit)), units[0]))

    def _explain(self, card: Preview | None, chosen: int | None) -> None:
        context = self.context
        if card:
            context.show(card)
        if context.ui.pointer != self._pointer:
            self._pointer, self._pointed_at = context.ui.pointer, context.live.now
        is_pointing = context.live.now - self._pointed_at < TIP_SECONDS  # A pointer that is left lying asks nothing.
        if is_pointing and context.square and not context.pointed and self.pace.is_settled:
            chosen = chosen if chosen and context.world.exists(chosen) else None
            if lines := about_ground(context.world, context.square, chosen, context.names):
                context.ui.tip(lines)

    def _option_list(self) -> OptionList | None:
        """Find the list for a decision that has no panel of its own."""
        game, decision = self.context.game, self.context.game.decision
        has_odds = isinstance(decision, FreeAttack) and fits_the_panel(game.world, decision)
        if decision is None or has_odds or isinstance(decision, WITH_A_PANEL):
            self.options = None
        elif not self.options or self.options.decision is not decision:
            self.options = OptionList(game, self.context.ui, decision)
        return self.options

    def _ask(self) -> None:
        context, decision = self.context, self.context.game.decision
        if options := self._option_list():
            context.prompt(options.question, options.decision.side)
            if options.draw(context.right + RIGHT_WIDTH, TOP):
                self.options = None
                context.give(options.order)
            return
        if self.advice.is_open and self.advice.update():
            return
        match decision:
            case CornerChoice():
                self.deployment.choose_corner(decision)
            case Placement():
                self.deployment.update(decision)
            case FirstOrSecond():
                first_or_second(context, decision)
            case UnitChoice() | Acting() if self.group.party is not None:
                self.group.choose_place(decision.side)
            case UnitChoice() | Acting():
                self.orders.update(decision)
            case FreeAttack():
                free_attack(context, decision)

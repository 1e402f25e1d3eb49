"""The player gives a unit its orders by driving and aiming it, or by pointing at the board."""

from collections.abc import Callable, Hashable

from matinee.ecs.events import Event, events_of
from matinee.models.geometry.vectors import UP
from matinee.systems.city.board import place_of
from matinee.systems.city.movement.boarding import Dismount
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack
from matinee.systems.city.rounds.activation import Acting, Action
from matinee.systems.city.rounds.rounds import Activate, ActivateEvent, Round, UnitChoice
from matinee.systems.components import Aboard
from matinee.systems.transport import carrier, passengers
from matinee.ui.actions import NEXT

from .actions import END_TURN, TURN
from .context import Context
from .drive import Drive
from .gauge import draw_gauge
from .hints import show_prompt_and_hint
from .marks import HIGHLIGHT, middles
from .orders_panel import aim_at_next, orders_panel
from .previews import Preview, Row, about_unit
from .proposals import show_drive, show_odds, show_path, show_reach, show_shot, show_targets
from .shots import refusal
from .smashing import at_building, building_pointed_at, show_smashes
from .turn import Turn


class Orders:
    def __init__(self, context: Context) -> None:
        self.context, self.drive = context, Drive(context)
        self.unit: int | None = None
        self.turn: Turn | None = None
        self.can_only_wait: Callable[[int], bool] = lambda unit: False  # The key for the next unit passes these by.
        self._key: Hashable = None
        self._log: list[Event] = []  # An undo leaves this as it was, with the events that were taken back.
        self._logged = 0  # The log was this long when the present turn was planned.
        self._next_aim: tuple[int, int] | None = None  # This unit aims at this enemy once its last order is over.
        self._turned_to: tuple[Turn, int | None] | None = None
        self._pointer = context.ui.pointer
        self._pointer_moved = True  # This is false after a key drives or aims, until the pointer moves.

    def forget(self) -> None:
        """Drop what is half made. After an undo, choose the unit whose order was taken back."""
        undone = events_of(self._log[len(self.context.game.events) :], ActivateEvent)
        self.drive.drop(self.turn)
        self.unit, self.turn, self._next_aim = undone[0]["unit"] if undone else self.unit, None, None

    def turn_for(self, decision: UnitChoice | Acting) -> Turn:
        context, self._log = self.context, self.context.game.events
        if isinstance(decision, Acting):
            self.unit = decision.unit
        elif self.unit is None or decision.refusal(context.world, Activate(self.unit)):
            self.unit = context.game.advice().unit
        assert self.unit is not None
        if self.turn is None or self._key != (context.moment, self.unit):
            if len(context.game.events) == self._logged:  # No order came of a drive, so its figure must go back.
                self.drive.drop(None)
            self._logged = len(context.game.events)
            self._key = context.moment, self.unit
            self.turn = turn = Turn(context.world, self.unit, context.names, begun=isinstance(decision, Acting))
            (unit, target), self._next_aim = self._next_aim or (None, 0), None
            turn.aimed = target if unit == turn.unit and target in turn.shots else None
        return self.turn

    def select(self, unit: int) -> None:
        context, decision = self.context, self.context.game.decision
        if isinstance(decision, Acting) and unit != decision.unit:
            context.ui.say(
                f"{context.names[decision.unit]} must end its turn first: {context.ui.key(END_TURN)} ends it."
            )
        elif isinstance(decision, UnitChoice):
            if reason := decision.refusal(context.world, Activate(unit)):
                context.ui.say(reason)
            else:
                self.unit, context.advice = unit, None

    def update(self, decision: UnitChoice | Acting) -> None:
        context, ui, turn = self.context, self.context.ui, self.turn_for(decision)
        aimed, step = turn.aimed, ui.pressed(NEXT) - ui.pressed("shift-tab")
        if step and isinstance(decision, UnitChoice) and not aimed:
            units = [order.unit for order in decision.options(context.world)]
            units = [unit for unit in units if unit == turn.unit or not self.can_only_wait(unit)]
            self.select(units[(units.index(turn.unit) + step) % len(units)])
            turn = self.turn_for(decision)
        elif step and not turn.driven:
            aim_at_next(context, turn, step)
        turn.turns += ui.pressed(TURN)
        drives = self.drive.update(turn)
        order = orders_panel(context, turn, self.drive)
        if turn.moves.pinned and (drives or ui.pressed("escape")):
            turn.pin(())
        by_key = drives or aimed != turn.aimed
        self._pointer_moved = not by_key and (self._pointer_moved or ui.pointer != self._pointer or ui.clicking)
        self._pointer = ui.pointer
        show_prompt_and_hint(context, turn, begun=isinstance(decision, Acting))
        self._show(turn)
        if order := order or self._preview_or_order(turn):
            self.carry_out(turn, order)

    def carry_out(self, turn: Turn, order: Action) -> None:
        """A unit is activated by its first order, and the two are undone together."""
        context, game, logged = self.context, self.context.game, len(self.context.game.events)
        if reason := turn.acting.refusal(turn.world, order):
            context.ui.say(reason)
            return
        target = turn.aimed if isinstance(order, Attack) else turn.aims_next
        self._next_aim = (turn.unit, target) if target else None
        if isinstance(game.decision, Acting):
            context.give(order)
        else:
            rolled = game.world.dice.rolled
            if context.give(Activate(turn.unit)) and game.decision == turn.acting:  # Poison may have ended its turn.
                context.give(order, automatic=game.world.dice.rolled == rolled)
        self.drive.let_go()
        if len(game.events) == logged:  # An enemy may strike before its first step.
            self.drive.drop(turn)

    def _show(self, turn: Turn) -> None:
        context = self.context
        show_reach(context, turn)
        show_targets(context, turn)
        show_smashes(context, turn)
        if turn.driven:
            show_drive(context, turn)
        if turn.gets_off_at:
            self._propose(turn, Dismount(turn.gets_off_at))
        if turn.aimed and (shot := turn.shot_at(turn.aimed)):
            show_odds(context, shot)
            if self._turned_to != (turn, turn.aimed):
                self._turned_to = turn, turn.aimed
                self.drive.live.take_aim(turn.unit, turn.aimed)
        elif turn.moves.limit and not turn.routing:
            draw_gauge(context.ui, turn)

    def _preview_or_order(self, turn: Turn) -> Action | None:
        """Show what the pointer, the advice or the keys propose, and return it if it is ordered."""
        context, ui = self.context, self.context.ui
        if ui.board_right_click():
            self.drive.drop(turn) if turn.driven else self._pin(turn)
        if context.advice is not None:
            self._propose(turn, context.advice)
        aimed = turn.shot_at(turn.aimed) if turn.aimed else None
        at_another = self._pointer_moved and context.pointed not in (None, turn.unit, turn.aimed)
        at_a_square = self._pointer_moved and context.spot and turn.choice is None and not context.camera.close
        if aimed and not (at_another or at_a_square):
            show_shot(context, turn, aimed)
            if context.pointed == turn.aimed and ui.board_click():
                return aimed.order
            if ui.board_click():
                turn.choice = turn.aimed = None
            return None
        if not self._pointer_moved:
            return None
        own_squares = place_of(turn.world, turn.unit).squares
        # The unit's own body, and the place that it has been driven from, must not block a click on a square.
        is_own = context.pointed == carrier(turn.world, turn.unit)
        if context.pointed and not (is_own and (turn.driven or context.square not in own_squares)):
            return self._at_unit(turn, context.pointed)
        if is_own and turn.driven and context.square not in own_squares:
            return Move(turn.driven) if ui.board_click() else None
        if context.spot and not turn.routing:
            return self._at_square(turn, context.spot)
        return None

    def _propose(self, turn: Turn, order: object) -> None:
        if isinstance(order, Move):
            show_path(self.context, turn, order.path)
        elif isinstance(order, Dismount):
            self.context.marks.light(self.context.marks.grid.bit(order.at), HIGHLIGHT, 2)

    def _pin(self, turn: Turn) -> None:
        """A right click adds a waypoint or, off the lit squares, drops them all and the chosen weapon too."""
        spot = self.context.spot
        pinned = turn.moves.waypoint(turn.moves.anchor_for(*spot)) if spot and turn.choice is None else None
        turn.pin(pinned or ())
        turn.choice = turn.aimed = None

    def _at_unit(self, turn: Turn, unit: int) -> Action | None:
        context, world = self.context, turn.world
        if world.side_of(unit) == turn.acting.side:
            context.show(about_unit(world, unit, context.names))
            if context.ui.board_click():  # A second click picks whoever is aboard.
                party = [unit, *passengers(world, unit)]
                party = [each for each in party if each in world.resource(Round).waiting[turn.acting.side]] or party
                self.select(party[(party.index(turn.unit) + 1) % len(party)] if turn.unit in party else party[0])
        elif turn.driven:
            return self._at_enemy_after_driving(turn, unit)
        elif shot := turn.shot_at(unit):
            show_shot(context, turn, shot)
            return shot.order if context.ui.board_click() else None
        elif approach := turn.approach(unit):
            show_path(context, turn, approach[0])
            context.show(approach[1])
            if context.ui.board_click():
                turn.aims_next = unit
                return Move(approach[0])
        else:
            reason = "A routing unit cannot attack." if turn.routing else refusal(world, turn.unit, unit, turn.choice)
            context.show(about_unit(world, unit, context.names, reason))
            if context.ui.board_click():
                context.ui.say(reason)
        return None

    def _at_enemy_after_driving(self, turn: Turn, enemy: int) -> Action | None:
        context = self.context
        in_reach = any(shot.attack.target == enemy for shot in turn.shots_after(turn.driven))
        reason = "" if in_reach else "It could not attack that from here."
        context.show(about_unit(turn.world, enemy, context.names, reason))
        if not context.ui.board_click():
            return None
        if reason:
            context.ui.say(reason)
            return None
        turn.aims_next = enemy
        return Move(turn.driven)

    def _at_square(self, turn: Turn, spot: tuple[float, float]) -> Action | None:
        context, end = self.context, turn.moves.anchor_for(*spot)
        if turn.choice is not None:
            if context.ui.board_click():
                turn.choice = None
        elif turn.world.has(turn.unit, Aboard):
            if end in turn.dismount_squares:
                context.marks.light(context.marks.grid.bit(end), HIGHLIGHT, 2)
                context.show(Preview("Dismount", [Row("That is its whole turn.")]))
            return Dismount(end) if context.ui.board_click() else None
        elif path := turn.path_to(end):
            show_path(context, turn, path)
            context.watched.append(middles(path[-1:])[0] + UP * 0.3)
            context.show(turn.about_move(path))
            return Move(path) if context.ui.board_click() else None
        elif building := building_pointed_at(context, turn):
            return at_building(context, turn, building)
        elif context.ui.board_click():
            context.ui.say(turn.no_way_to(end))
        return None

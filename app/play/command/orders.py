"""Giving a unit its orders on the board."""

from collections.abc import Hashable

from ....ecs.city.orders import Activate, Dismount, Move
from ....ecs.city.state import Place, Round
from ....ecs.components import Aboard
from ....models.vectors import UP, vector
from ....scenes.hud.colors import ALARM
from ....systems.city.activation import Acting, Action
from ....systems.city.board import place_of
from ....systems.city.rounds import UnitChoice
from ....systems.transport import carrier, passengers
from .cards import percent
from .guide import guide
from .marks import CHALK, DANGER, DOUBLE, SINGLE, middles
from .moves import Path
from .orders_panel import orders_panel
from .previews import Preview, Row, about_unit
from .shots import Shot, refusal
from .table import LEFT_WIDTH, MARGIN, TOP, Table
from .turn import Turn

LABELLED = 5  # of the targets


class Orders:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.unit: int | None = None
        self.turn: Turn | None = None
        self._key: Hashable = None
        self._quarry: int | None = None  # the enemy that the unit has moved up to attack
        self._pointer = table.ui.pointer
        self._stirred = True  # the pointer has moved since a target was picked by key

    def turn_for(self, decision: UnitChoice | Acting) -> Turn:
        table = self.table
        if isinstance(decision, Acting):
            self.unit = decision.unit
        elif self.unit is None or decision.refusal(table.world, Activate(self.unit)):
            self.unit = table.game.advice().unit
        assert self.unit is not None
        if self.turn is None or self._key != (table.moment, self.unit):
            self._key = table.moment, self.unit
            self.turn = Turn(table.world, self.unit, table.names, begun=isinstance(decision, Acting))
            self.turn.aimed, self._quarry = self._quarry if self._quarry in self.turn.shots else None, None
        return self.turn

    def select(self, unit: int) -> None:
        table, decision = self.table, self.table.game.decision
        if isinstance(decision, Acting) and unit != decision.unit:
            table.ui.say(f"{table.names[decision.unit]} must end its turn first: E ends it.")
        elif isinstance(decision, UnitChoice):
            if reason := decision.refusal(table.world, Activate(unit)):
                table.ui.say(reason)
            else:
                self.unit, table.advice = unit, None

    def update(self, decision: UnitChoice | Acting) -> None:
        table, ui, turn = self.table, self.table.ui, self.turn_for(decision)
        step = ui.pressed("tab") - ui.pressed("shift-tab")
        if step and isinstance(decision, UnitChoice):
            units = [order.unit for order in decision.options(table.world)]
            self.select(units[(units.index(turn.unit) + step) % len(units)])
            turn = self.turn_for(decision)
        aimed = turn.aimed
        if (step and isinstance(decision, Acting)) or ui.pressed("t"):
            self._aim(turn, step or 1)
        turn.turns += ui.pressed("r")
        if (turn.choice is not None or turn.aimed or turn.moves.pinned) and ui.pressed("escape"):
            turn.choice = turn.aimed = None
            turn.pin(())
        order = orders_panel(table, turn)
        self._stirred = aimed == turn.aimed and (self._stirred or ui.pointer != self._pointer)
        self._pointer = ui.pointer
        guide(table, turn, begun=isinstance(decision, Acting))
        self._light(turn)
        if order := order or self._weigh(turn):
            self.carry_out(turn, order)

    def carry_out(self, turn: Turn, order: Action) -> None:
        """A unit is activated by its first order, and the two are undone together."""
        table, game = self.table, self.table.game
        if reason := turn.acting.refusal(turn.world, order):
            table.ui.say(reason)
        elif isinstance(game.decision, Acting):
            table.give(order)
        else:
            rolled = game.world.dice.rolled
            if table.give(Activate(turn.unit)) and game.decision == turn.acting:  # poison may have ended its turn
                table.give(order, automatic=game.world.dice.rolled == rolled)

    def _aim(self, turn: Turn, step: int) -> None:
        targets = [shot.strike.target for shot in turn.targets()]
        if not targets:
            self.table.ui.say("It has no enemy to attack from where it stands.")
        else:
            turn.aimed = targets[(targets.index(turn.aimed) + step) % len(targets) if turn.aimed in targets else 0]

    def _light(self, turn: Turn) -> None:
        table, marks, moves = self.table, self.table.marks, turn.moves
        if not turn.routing and turn.choice is None:
            own = place_of(turn.world, turn.unit).area
            single = marks.grid.covered(moves.single, moves.span) | marks.grid.area(turn.doorstep)
            double = marks.grid.covered(moves.stops, moves.span) & ~single & ~own
            marks.light(double, DOUBLE, 0.4)
            marks.outline(double and double | single | own, DOUBLE)
            marks.light(single & ~own, SINGLE)
            marks.outline(single and single | own, SINGLE)
        if moves.pinned:
            marks.path(moves.pinned, moves.span, CHALK)
        for number, shot in enumerate(turn.targets()):
            place = turn.world.get(shot.strike.target, Place)
            marks.light(place.area, DANGER, 0.49)
            marks.outline(place.area, DANGER)
            x, y = table.on_screen(middles(place.squares).mean(axis=0))
            if number < LABELLED and not shot.area and y > TOP + 30 and MARGIN + LEFT_WIDTH < x < table.right:
                table.label(percent(shot.chances.hit), (x, y + 14), ALARM)

    def _weigh(self, turn: Turn) -> Action | None:
        """Show what the pointer, the advice or the keys propose, and return it if it is ordered."""
        table, ui = self.table, self.table.ui
        if ui.board_right_click():
            self._pin(turn)
        if table.advice is not None:
            self._propose(turn, table.advice)
        aimed = turn.shot_at(turn.aimed) if turn.aimed else None
        if aimed and ui.pressed("enter"):
            return aimed.order
        if aimed and self._stirred and (table.pointed or (table.spot and turn.choice is None)):
            table.marks.outline(turn.world.get(aimed.strike.target, Place).area, CHALK)
        elif aimed:
            self._show_shot(turn, aimed)
            if table.pointed == turn.aimed and ui.board_click():
                return aimed.order
            if ui.board_click():
                turn.choice = turn.aimed = None
            return None
        body = (
            table.pointed == carrier(turn.world, turn.unit)
            and table.square not in place_of(turn.world, turn.unit).squares
        )
        if table.pointed and not body:  # its own body must not keep a click from the square behind it
            return self._at_unit(turn, table.pointed)
        if table.spot and not turn.routing:
            return self._at_square(turn, table.spot)
        return None

    def _propose(self, turn: Turn, order: object) -> None:
        if isinstance(order, Move):
            self._show_path(turn, order.path)
        elif isinstance(order, Dismount):
            self.table.marks.light(self.table.marks.grid.bit(order.at), CHALK, 2)

    def _pin(self, turn: Turn) -> None:
        """A right click adds a waypoint or, off the lit squares, drops them all and the chosen weapon too."""
        spot = self.table.spot
        pinned = turn.moves.waypoint(turn.moves.anchor_for(*spot)) if spot and turn.choice is None else None
        turn.pin(pinned or ())
        turn.choice = turn.aimed = None

    def _at_unit(self, turn: Turn, unit: int) -> Action | None:
        table, world = self.table, turn.world
        if world.side_of(unit) == turn.acting.side:
            table.show(about_unit(world, unit, table.names))
            if table.ui.board_click():  # a second click finds whoever is aboard
                party = [unit, *passengers(world, unit)]
                party = [each for each in party if each in world.resource(Round).waiting[turn.acting.side]] or party
                self.select(party[(party.index(turn.unit) + 1) % len(party)] if turn.unit in party else party[0])
        elif shot := turn.shot_at(unit):
            self._show_shot(turn, shot)
            return shot.order if table.ui.board_click() else None
        elif approach := turn.approach(unit):
            self._show_path(turn, approach[0])
            table.show(approach[1])
            if table.ui.board_click():
                self._quarry = unit
                return Move(approach[0])
        else:
            reason = "A routing unit cannot attack." if turn.routing else refusal(world, turn.unit, unit, turn.choice)
            table.show(about_unit(world, unit, table.names, reason))
            if table.ui.board_click():
                table.ui.say(reason)
        return None

    def _at_square(self, turn: Turn, spot: tuple[float, float]) -> Action | None:
        table, end = self.table, turn.moves.anchor_for(*spot)
        if turn.choice is not None:
            if table.ui.board_click():
                turn.choice = None
        elif turn.world.has(turn.unit, Aboard):
            if end in turn.doorstep:
                table.marks.light(table.marks.grid.bit(end), CHALK, 2)
                table.show(Preview("Dismount", [Row("That is its whole turn.")]))
            return Dismount(end) if table.ui.board_click() else None
        elif path := turn.path_to(end):
            self._show_path(turn, path)
            table.show(turn.about_move(path))
            return Move(path) if table.ui.board_click() else None
        elif table.ui.board_click():
            table.ui.say(turn.no_way_to(end))
        return None

    def _show_path(self, turn: Turn, path: Path) -> None:
        marks, moves = self.table.marks, turn.moves
        marks.path(path, moves.span, CHALK)
        marks.light(marks.grid.area(moves.lie(path)), CHALK, 1)
        marks.outline(marks.grid.area(moves.lie(path)), CHALK)
        for risk in moves.risks(path):
            ends = middles(risk.at).mean(axis=0), self.table.place(risk.enemy) + UP
            marks.light(marks.grid.area(risk.at), DANGER, 3)
            marks.line(vector(ends), DANGER, 0.5)

    def _show_shot(self, turn: Turn, shot: Shot) -> None:
        table, target = self.table, shot.strike.target
        ends = vector([table.place(turn.unit) + UP, table.place(target) + UP])
        table.watched.append(ends[1])
        table.marks.light(shot.area, DANGER, 2)
        table.marks.outline(shot.area or turn.world.get(target, Place).area, DANGER)
        if shot.run:
            self._show_path(turn, shot.run)
        else:
            table.marks.line(ends, DANGER)
        table.show(turn.about_shot(shot))

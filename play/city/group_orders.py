"""These buttons give orders to the whole warband: advance, go to a place, and end the round."""

from collections.abc import Hashable

from matinee.boards.squares import Square
from matinee.ecs.wording import counted
from matinee.ecs.world import Side
from matinee.systems.city.board import place_of, terrain
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Round
from matinee.systems.transport import carrier
from matinee.ui.actions import FIRE
from matinee.ui.widgets import ROW

from .actions import ADVANCE, END_ROUND, REACH, SEND
from .context import INSET, MARGIN, RIGHT_WIDTH, TOP, Context
from .marks import HIGHLIGHT, middles
from .reach import targets_of
from .standing_orders import StandingOrders, may_march

BUTTON = 104
GAP = 2
HEIGHT = 2 * ROW
ON_THE_WAY = "They move in their own activations, and stop to ask when they can attack or are threatened."


class GroupOrders:
    def __init__(self, context: Context, standing: StandingOrders) -> None:
        self.context, self.standing = context, standing
        self.party: set[int] | None = None  # While a place is being chosen, these units are to go there.
        self._warned: Hashable = None

    def buttons(self, side: str) -> bool:
        """Draw the buttons, and return whether the one for an enemy's reach was used."""
        ui, x, y = self.context.ui, MARGIN, self.context.ui.canvas.height - MARGIN - HEIGHT
        right = x + BUTTON + GAP
        if ui.button("Advance", x, y, BUTTON, key=ADVANCE, tip=["Send everyone toward the enemy", ON_THE_WAY]):
            self._send(self._free(side), None)
        if ui.button(
            "Send to\N{HORIZONTAL ELLIPSIS}", right, y, BUTTON, key=SEND, tip=["Choose who and where", ON_THE_WAY]
        ):
            self.party = self._free(side)
        tip = "Your units that have yet to act do nothing this round. Those that were sent somewhere go on."
        if ui.button("End round", right, y + ROW, BUTTON, key=END_ROUND, tip=tip):
            self._end_round(side)
        return ui.button("Reach", x, y + ROW, BUTTON, key=REACH, tip="Show where an enemy could move and strike next.")

    def toggle(self, unit: int) -> None:
        """Add a unit to the party, or take it out. A passenger goes with its transport."""
        world, unit = self.context.world, carrier(self.context.world, unit)
        if self.party is not None and may_march(world, unit):
            self.party ^= {unit}
        else:
            self.context.ui.say(f"{self.context.names[unit]} cannot be sent anywhere just now.")

    def choose_place(self, side: str) -> None:
        context, ui, party = self.context, self.context.ui, self.party or set()
        x, y, width = context.right + INSET, TOP + 32.0, RIGHT_WIDTH - 2 * INSET
        context.prompt(f"Click where to send {counted(len(party), 'unit')}", side)
        sent = self.standing.on_the_way(side)
        ui.panel(context.right, TOP, RIGHT_WIDTH, 82 + ROW * (3 + bool(sent)), "Send to a place")
        y = ui.paragraph("Click a name on the left to add it or to leave it out.", x + 2, y, width - 4) + 6
        for unit in party:
            context.marks.outline(place_of(context.world, unit).area, HIGHLIGHT)
        if ui.button("Toward the enemy", x, y, width, key="enter", tip=ON_THE_WAY):
            self._send(party, None)
        elif ui.button("Choose nobody" if party else "Choose everyone", x, y + ROW, width):
            self.party = set() if party else set(self._able(side))
        elif sent and ui.button("Halt those on their way", x, y + 2 * ROW, width):
            self.standing.halt(sent)
            self.party = None
        elif ui.button("Cancel", x, y + ROW * (2 + bool(sent)), width, key="escape") or ui.pressed(SEND):
            self.party = None
        else:
            self._point(side, party)

    def mark_goals(self, side: str) -> None:
        marks = self.context.marks
        for unit in self.standing.on_the_way(side):
            if goal := self.standing.marches[unit].goal:
                marks.outline(marks.grid.bit(goal), HIGHLIGHT)

    def _point(self, side: str, party: set[int]) -> None:
        context, ui, square, ground = self.context, self.context.ui, self.context.square, terrain(self.context.world)
        if context.pointed and context.world.side_of(context.pointed) == side:
            if ui.board_click():
                self.toggle(context.pointed)
        elif square and ground.grid.holds(square) and ground.grid.bit(square) & ground.open:
            context.marks.light(ground.grid.bit(square), HIGHLIGHT, 2)
            for unit in party:
                context.marks.line(middles([place_of(context.world, unit).squares[0], square]), HIGHLIGHT, 0.15)
            if ui.board_click():
                self._send(party, square)
        elif ui.board_click():
            ui.say("Choose a place in the streets.")

    def _able(self, side: str) -> list[int]:
        world = self.context.world
        return [unit for unit, (its,) in world.query(Side) if its.name == side and may_march(world, unit)]

    def _free(self, side: str) -> set[int]:
        """Leave out a unit that is in the middle of its turn, and those that would give up an attack to go."""
        copy, decision = self.context.world.clone(), self.context.game.decision
        busy = decision.unit if isinstance(decision, Acting) else None
        return {unit for unit in self._able(side) if unit != busy and not targets_of(copy, unit)}

    def _send(self, party: set[int], goal: Square | None) -> None:
        ui, decision = self.context.ui, self.context.game.decision
        if party:
            self.standing.send(party, goal)
            self.party = None
            if isinstance(decision, Acting):
                ui.say(f"They will set off once {self.context.names[decision.unit]} has ended its turn.")
            elif ui.hints:
                ui.say("They march by themselves, round after round, until an enemy is near. Esc halts them.")
        elif self.party is None:
            ui.say(f"Nobody needs to advance: each can reach an enemy this turn. {ui.key(FIRE)} shows how.")
        else:
            ui.say("Choose who goes first: click their names on the left.")

    def _end_round(self, side: str) -> None:
        """Dice follow, so this cannot be undone. If it would waste attacks, the key must be pressed twice."""
        context, copy = self.context, self.context.world.clone()
        waiting = [unit for unit in copy.resource(Round).waiting[side] if unit not in self.standing.marches]
        able = [unit for unit in waiting if targets_of(copy, unit)]
        if able and self._warned != context.moment:
            self._warned, who = context.moment, context.names[able[0]] if len(able) == 1 else f"{len(able)} units"
            context.ui.say(f"{who} could still attack. {context.ui.key(END_ROUND)} again ends the round.")
        else:
            context.ui.notice = ""
            self.standing.end_round(side)

"""Before the first round, the player chooses a corner and puts the warband down."""

from collections.abc import Hashable

from matinee.boards.squares import Area, Square, block
from matinee.ecs.wording import capital
from matinee.scenes.city.badges import CREAM
from matinee.systems.city.board import terrain
from matinee.systems.city.components import SPANS, Deployment
from matinee.systems.city.rounds.rounds import FirstOrSecond
from matinee.systems.city.rounds.set_up import (
    Corner,
    CornerChoice,
    Placement,
    SetUp,
    SetUpAboard,
    figure_of,
    order_for,
    zone_of,
)
from matinee.systems.transport import Passenger, Transport
from matinee.ui.actions import NEXT
from matinee.ui.widgets import ROW

from .actions import BOARD, TURN
from .cards import card_lines
from .context import INSET, RIGHT_WIDTH, TOP, Context
from .marks import DANGER, HIGHLIGHT, SINGLE, middles
from .moves import DIRECTIONS

WIDTH = RIGHT_WIDTH - 2 * INSET


class SetUpPanel:
    def __init__(self, context: Context) -> None:
        self.context, self.kind, self.turns = context, "", 0
        # The veteran is setting up for these sides.
        self.delegated = set() if context.game.set_up_by_hand else set(context.game.humans)
        self._lit: tuple[Hashable, Area] = (None, 0)

    def forget(self) -> None:
        self.delegated = set()

    def answer(self) -> bool:
        """Answer for a side that has left its set-up to the veteran. That goes for who acts first in round 1 too."""
        game, decision = self.context.game, self.context.game.decision
        if decision is None or decision.side not in self.delegated:
            return False
        opening = isinstance(decision, FirstOrSecond) and game.world.clock.turn == 1 and not game.set_up_by_hand
        if not (opening or isinstance(decision, CornerChoice | Placement)):
            return False
        return self.context.give(game.advice(), automatic=True)

    def choose_corner(self, decision: CornerChoice) -> None:
        context, ui, ground = self.context, self.context.ui, terrain(self.context.world)
        corners, square, x = ground.corners(), context.square, context.right + INSET
        context.prompt("You won the roll: choose your corner", decision.side)
        ui.hint("The enemy starts at the opposite corner.")
        ui.panel(context.right, TOP, RIGHT_WIDTH, 48 + ROW * (len(corners) + 1), "Corner")
        for number, corner in enumerate(corners):
            y, exit_ = TOP + 32 + ROW * number, ground.exits[corner]
            on_the_map = square is not None and ground.grid.holds(square)
            near = bool(square and on_the_map and ground.grid.bit(square) & ground.grid.within(exit_, 3))
            lit = near or ui.hovering(x, y, WIDTH, ROW)
            context.marks.light(exit_, HIGHLIGHT if lit else SINGLE, 0.8)
            context.marks.outline(exit_, HIGHLIGHT)
            across, down = context.on_screen(middles(list(ground.grid.squares(exit_))).mean(axis=0))
            context.label(str(number + 1), (across, down - 9), CREAM)
            if ui.button(capital(corner), x, y, WIDTH, key=str(number + 1), chosen=lit) or (near and ui.board_click()):
                context.give(Corner(corner))
                return
        if ui.button("Choose and set up for me", x, TOP + 40 + ROW * len(corners), WIDTH, key="enter"):
            self._delegate(decision.side)
        elif ui.board_click():
            ui.say("Choose a corner with an exit: they are lit.")

    def _delegate(self, side: str) -> bool:
        self.delegated.add(side)
        return self.context.give(self.context.game.advice())

    def update(self, decision: Placement) -> None:
        context, ui, kinds = self.context, self.context.ui, decision.kinds(self.context.world)
        self.kind = self.kind if self.kind in kinds else kinds[0]
        step = ui.pressed(NEXT) - ui.pressed("shift-tab")
        self.kind = kinds[(kinds.index(self.kind) + step) % len(kinds)]
        self.turns += ui.pressed(TURN)
        context.prompt(f"Set up your {context.world.setting.cards[self.kind].name}", decision.side)
        ui.hint("Click a lit square to put it down, or press Enter to have it all done.")
        if not self._panel(decision, kinds):
            self._board(decision)

    def _panel(self, decision: Placement, kinds: list[str]) -> bool:
        context, ui, world = self.context, self.context.ui, self.context.world
        x, y, reserves = context.right + INSET, TOP + 32, world.resource(Deployment).reserves[decision.side]
        seats = [SetUpAboard(self.kind, unit) for unit, _ in world.query(Transport)]
        seats = [seat for seat in seats if not decision.refusal(world, seat)][:3]
        shown = kinds[max(kinds.index(self.kind) - 11, 0) :][:12]
        ui.panel(context.right, TOP, RIGHT_WIDTH, 48 + ROW * (len(shown) + len(seats) + 1), "To set up")
        for kind in shown:
            card, count = world.setting.cards[kind], reserves.count(kind)
            label = f"{card.name} \N{MULTIPLICATION SIGN} {count}" if count > 1 else card.name
            if ui.button(label, x, y, WIDTH, chosen=kind == self.kind, tip=[card.name, *card_lines(card)]):
                self.kind = kind
            y += ROW
        y += 8
        for number, seat in enumerate(seats):
            if ui.button(f"Put aboard {context.names[seat.transport]}", x, y, WIDTH, key=None if number else BOARD):
                return context.give(seat)
            y += ROW
        if ui.button("Set up the rest for me", x, y, WIDTH, key="enter"):
            return self._delegate(decision.side)
        return False

    def _board(self, decision: Placement) -> None:
        context, world, grid = self.context, self.context.world, self.context.marks.grid
        size = figure_of(world, self.kind).size
        if self._lit[0] != (key := (context.moment, self.kind)):
            places = zone_of(world, decision.side).places(size)
            self._lit = key, grid.area(square for squares in places for square in squares)
        context.marks.light(self._lit[1], SINGLE)
        context.marks.outline(self._lit[1], SINGLE)
        if context.spot is None:
            return
        order: SetUp | SetUpAboard
        if (
            context.pointed
            and world.has(context.pointed, Transport)
            and world.setting.cards[self.kind].trait(Passenger)
        ):
            order, squares = SetUpAboard(self.kind, context.pointed), self._squares(decision, context.spot)[:1]
        else:
            squares = self._squares(decision, context.spot)
            order = order_for(self.kind, squares)
        refusal = decision.refusal(world, order)
        context.marks.light(grid.area(filter(grid.holds, squares)), DANGER if refusal else HIGHLIGHT, 2)
        if not refusal and (size == "long" or isinstance(order, SetUpAboard)):
            context.ui.tip(f"{context.ui.key(TURN)} turns it." if size == "long" else "Click to put it aboard.")
        if context.ui.board_click():
            context.give(order)

    def _squares(self, decision: Placement, spot: tuple[float, float]) -> tuple[Square, ...]:
        """A Long unit's front is under the pointer, and a key moves its rear through the legal squares."""
        world = self.context.world
        size = figure_of(world, self.kind).size
        x, y = (round(along - (SPANS[size] - 1) / 2) for along in spot)
        if size != "long":
            return block((x, y), SPANS[size])
        straight_first = DIRECTIONS[::2] + DIRECTIONS[1::2]
        lies = [((x, y), (x + east, y + south)) for east, south in straight_first]
        legal = [lie for lie in lies if not decision.refusal(world, order_for(self.kind, lie))] or lies[:1]
        return legal[self.turns % len(legal)]

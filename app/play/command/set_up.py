"""Before the first round: choosing a corner, and putting the warband down."""

from collections.abc import Hashable

from ....ecs.city.components import SPANS
from ....ecs.city.orders import Corner, SetUp, SetUpAboard
from ....ecs.city.squares import Area, Square, block
from ....ecs.city.state import Muster
from ....ecs.components import Passenger, Transport
from ....scenes.manhattan.hud import CREAM
from ....systems.city.board import terrain
from ....systems.city.set_up import CornerChoice, Placement, camp_of, figure_of, order_for
from ...wording import capital
from ..ui import ROW
from .cards import card_lines
from .marks import CHALK, DANGER, SINGLE, middles
from .moves import ROUND_THE_COMPASS
from .table import INSET, RIGHT_WIDTH, TOP, Table

WIDTH = RIGHT_WIDTH - 2 * INSET


def choose_corner(table: Table, decision: CornerChoice) -> None:
    ui, ground, x = table.ui, terrain(table.world), table.right + INSET
    corners, square = ground.corners(), table.square
    table.prompt("You won the roll: choose your corner", decision.side)
    ui.hint("You start at that corner, and the enemy at the opposite one.")
    ui.panel(table.right, TOP, RIGHT_WIDTH, 40 + ROW * len(corners), "Corner")
    for number, corner in enumerate(corners):
        y, exit_ = TOP + 32 + ROW * number, ground.exits[corner]
        near = bool(square and ground.grid.holds(square) and ground.grid.bit(square) & ground.grid.within(exit_, 3))
        lit = near or ui.hovering(x, y, WIDTH, ROW)
        table.marks.light(exit_, CHALK if lit else SINGLE, 0.8)
        table.marks.outline(exit_, CHALK)
        across, down = table.on_screen(middles(list(ground.grid.squares(exit_))).mean(axis=0))
        table.label(str(number + 1), (across, down - 9), CREAM)
        pressed = ui.button(capital(corner), x, y, WIDTH, key=str(number + 1), chosen=lit)
        if pressed or (near and ui.board_click()) or (not number and ui.pressed("enter")):
            table.give(Corner(corner))
            return
    if ui.board_click():
        ui.say("Choose a corner with an exit: they are lit.")


class Deployment:
    def __init__(self, table: Table) -> None:
        self.table, self.kind, self.turns = table, "", 0
        self.delegated: str | None = None  # the side that is having it done
        self._lit: tuple[Hashable, Area] = (None, 0)

    def update(self, decision: Placement) -> None:
        table, ui, kinds = self.table, self.table.ui, decision.kinds(self.table.world)
        if self.delegated == decision.side:
            table.give(table.game.advice(), automatic=True)
            return
        self.kind = self.kind if self.kind in kinds else kinds[0]
        step = ui.pressed("tab") - ui.pressed("shift-tab")
        self.kind = kinds[(kinds.index(self.kind) + step) % len(kinds)]
        self.turns += ui.pressed("r")
        table.prompt(f"Set up your {table.world.setting.cards[self.kind].name}", decision.side)
        ui.hint("Click a blue square to put it down, or press Enter to have it all done.")
        if not self._panel(decision, kinds):
            self._board(decision)

    def _panel(self, decision: Placement, kinds: list[str]) -> bool:
        table, ui, world = self.table, self.table.ui, self.table.world
        x, y, reserves = table.right + INSET, TOP + 32, world.resource(Muster).reserves[decision.side]
        seats = [SetUpAboard(self.kind, unit) for unit, _ in world.query(Transport)]
        seats = [seat for seat in seats if not decision.refusal(world, seat)][:3]
        shown = kinds[max(kinds.index(self.kind) - 11, 0) :][:12]
        ui.panel(table.right, TOP, RIGHT_WIDTH, 48 + ROW * (len(shown) + len(seats) + 1), "To set up")
        for kind in shown:
            card, count = world.setting.cards[kind], reserves.count(kind)
            label = f"{card.name} \N{MULTIPLICATION SIGN} {count}" if count > 1 else card.name
            if ui.button(label, x, y, WIDTH, chosen=kind == self.kind, tip=[card.name, *card_lines(card)]):
                self.kind = kind
            y += ROW
        y += 8
        for number, seat in enumerate(seats):
            if ui.button(f"Put aboard {table.names[seat.transport]}", x, y, WIDTH, key=None if number else "b"):
                return table.give(seat)
            y += ROW
        if ui.button("Set up the rest for me", x, y, WIDTH, key="enter"):
            self.delegated = decision.side
            return table.give(table.game.advice())
        return False

    def _board(self, decision: Placement) -> None:
        table, world, grid = self.table, self.table.world, self.table.marks.grid
        size = figure_of(world, self.kind).size
        if self._lit[0] != (key := (table.moment, self.kind)):
            places = camp_of(world, decision.side).places(size)
            self._lit = key, grid.area(square for squares in places for square in squares)
        table.marks.light(self._lit[1], SINGLE)
        table.marks.outline(self._lit[1], SINGLE)
        if table.spot is None:
            return
        order: SetUp | SetUpAboard
        if table.pointed and world.has(table.pointed, Transport) and world.setting.cards[self.kind].trait(Passenger):
            order, squares = SetUpAboard(self.kind, table.pointed), self._squares(decision, table.spot)[:1]
        else:
            squares = self._squares(decision, table.spot)
            order = order_for(self.kind, squares)
        refusal = decision.refusal(world, order)
        table.marks.light(grid.area(filter(grid.holds, squares)), DANGER if refusal else CHALK, 2)
        if not refusal and (size == "long" or isinstance(order, SetUpAboard)):
            table.ui.tip("R turns it." if size == "long" else "Click to put it aboard.")
        if table.ui.board_click():
            table.give(order)

    def _squares(self, decision: Placement, spot: tuple[float, float]) -> tuple[Square, ...]:
        """A Long unit's lead is under the pointer, and its rear in each legal place in turn."""
        world = self.table.world
        size = figure_of(world, self.kind).size
        x, y = (round(along - (SPANS[size] - 1) / 2) for along in spot)
        if size != "long":
            return block((x, y), SPANS[size])
        straight_first = ROUND_THE_COMPASS[::2] + ROUND_THE_COMPASS[1::2]
        lies = [((x, y), (x + east, y + south)) for east, south in straight_first]
        legal = [lie for lie in lies if not decision.refusal(world, order_for(self.kind, lie))] or lies[:1]
        return legal[self.turns % len(legal)]

"""The veteran's advice is set up so that one key takes it."""

from typing import Any

from matinee.boards.squares import block
from matinee.bots.city.veteran import CityVeteran
from matinee.systems.city.components import SPANS
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Activate, UnitChoice
from matinee.systems.city.rounds.set_up import SetUp, figure_of
from matinee.ui.widgets import ROW

from .advice import plain_advice, turn_advice
from .context import MARGIN, Context
from .marks import HIGHLIGHT
from .orders import Orders

WIDTH = 330


class AdvicePanel:
    def __init__(self, context: Context, orders: Orders) -> None:
        self.context, self.orders = context, orders
        self.words, self._given_at = "", context.moment

    @property
    def is_open(self) -> bool:
        return self.context.advice is not None and self._given_at == self.context.moment

    def open(self, order: Any) -> None:
        context, decision = self.context, self.context.game.decision
        if isinstance(decision, UnitChoice | Acting):
            if isinstance(order, Activate):
                self.orders.select(order.unit)
            turn = self.orders.turn_for(decision)
            self.orders.drive.drop(turn)
            turn.choice = turn.aimed = None
            if isinstance(order, Activate):
                order = Hold() if turn.routing else CityVeteran().choose(turn.acting, turn.world)
            if isinstance(order, Attack | Charge):
                turn.choice, turn.aimed = order.slot if isinstance(order, Attack) else Charge, order.target
            self.words = turn_advice(turn, order)
        else:
            self.words = plain_advice(context.world, decision, order, context.names)
        context.advice, self._given_at = order, context.moment

    def update(self) -> bool:
        """Show the advice, and return whether the player took it."""
        context, ui, order, decision = self.context, self.context.ui, self.context.advice, self.context.game.decision
        x, width, half = MARGIN + 10, WIDTH - 20, (WIDTH - 26) / 2
        height = 48 + ROW + 18 * len(ui.canvas.wrapped(self.words, 15, width))
        y = ui.canvas.height - MARGIN - height
        ui.panel(MARGIN, y, WIDTH, height, "The veteran says", alpha=0.97)
        y = ui.paragraph(self.words, x, y + 32, width, color=ui.style.paper) + 8
        if isinstance(order, SetUp):
            span = SPANS[figure_of(context.world, order.kind).size]
            squares = (order.at, order.rear) if order.rear else block(order.at, span)
            context.marks.light(context.marks.grid.area(squares), HIGHLIGHT, 0.8)
        if ui.button("No, thanks", x + width - half, y, half, key="escape"):
            context.advice = self.orders.turn = None
        if not ui.button("Do it", x, y, half, key="enter"):
            return False
        if isinstance(decision, UnitChoice | Acting):
            self.orders.carry_out(self.orders.turn_for(decision), order)
        else:
            context.give(order)
        return True

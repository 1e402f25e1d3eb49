"""The round: initiative, and then two activations a side in turn."""

from collections.abc import Iterable

from ...ecs.city.orders import Activate, GoFirst
from ...ecs.city.state import SIDES, Activation, Round, Rules
from ...ecs.components import Dormant, Routing, Side
from ...ecs.names import saved_as
from ...ecs.orders import Decision
from ...ecs.world import System, World
from .board import other_side


class NewRound(System):
    def process(self) -> None:
        world = self.world
        world.clock.turn += 1
        world.clock.tick += 1
        world.emit("turn")
        waiting = {side: [unit for unit, (its,) in world.query(Side) if its.name == side] for side in SIDES}
        world.resource(Round).waiting = waiting


class Initiative(System):
    """A d20 each with no modifiers, and again on a tie."""

    def process(self) -> None:
        winner = None
        while winner is None:
            rolls = {side: self.world.dice.d20() for side in SIDES}
            winner = max(rolls, key=rolls.__getitem__) if len(set(rolls.values())) > 1 else None
            self.world.emit("initiative", rolls=rolls, winner=winner)
        self.world.resource(Round).initiative = winner


@saved_as("first_or_second")
class FirstOrSecond(Decision[GoFirst]):
    answered_by = (GoFirst,)

    def candidates(self, world: World) -> Iterable[GoFirst]:
        return GoFirst(True), GoFirst(False)

    def refusal(self, world: World, order: GoFirst) -> None:
        return None

    def obey(self, world: World, order: GoFirst) -> None:
        state = world.resource(Round)
        state.side, state.left = self.side if order.first else other_side(self.side), world.resource(Rules).activations
        world.emit("first", side=state.side)


class ChooseWhoGoesFirst(System):
    def process(self) -> None:
        self.world.ask(FirstOrSecond(self.world.resource(Round).initiative))


def is_ready(world: World, unit: int) -> bool:
    return world.exists(unit) and not world.has(unit, Dormant)


def anyone_waits(world: World, sides: Iterable[str] = SIDES) -> bool:
    waiting = world.resource(Round).waiting
    for side in sides:
        for unit in waiting[side]:
            if is_ready(world, unit):
                return True
    return False


@saved_as("unit_choice")
class UnitChoice(Decision[Activate]):
    answered_by = (Activate,)

    def candidates(self, world: World) -> Iterable[Activate]:
        return map(Activate, world.resource(Round).waiting[self.side])

    def refusal(self, world: World, order: Activate) -> str | None:
        if order.unit in world.resource(Round).waiting[self.side] and is_ready(world, order.unit):
            return None
        return "Choose one of your own units that has not yet activated this round."

    def obey(self, world: World, order: Activate) -> None:
        state = world.resource(Round)
        state.waiting[self.side].remove(order.unit)
        state.left -= 1
        world.provide(Activation(order.unit, began_routing=world.has(order.unit, Routing)))
        world.emit("activate", unit=order.unit)


class ChooseUnit(System):
    """When one side has nobody left to activate, the other activates the rest."""

    def process(self) -> None:
        world, state = self.world, self.world.resource(Round)
        while not (state.left and anyone_waits(world, [state.side])):
            state.side, state.left = other_side(state.side), world.resource(Rules).activations
        world.ask(UnitChoice(state.side))

"""A round begins with initiative. The sides then take turns, with two activations each."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from matinee.ecs.decisions import Decision
from matinee.ecs.events import D20Roll, Event, SideName, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import Side, World
from matinee.systems.city.board import is_ready, other_side
from matinee.systems.city.components import ARMY, SIDES, Activation
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules
from matinee.systems.components import Routing


@dataclass(frozen=True, slots=True)
class GoFirst(Order):
    first: bool = True


@dataclass(frozen=True, slots=True)
class Activate(Order):
    unit: int


@saved_as("round")
@dataclass(slots=True)
class Round:
    initiative: str = ARMY  # This side won the roll.
    side: str = ARMY  # This side is activating units.
    left: int = 0  # It has this many activations before the other side's turn.
    waiting: dict[str, list[int]] = field(default_factory=dict)  # Each side has these units still to activate.
    quiet: int = 0  # This counts rounds in a row without fighting.


@event(
    "initiative",
    game="city",
    told="Initiative: {rolls}.{winner:/ A tie, so roll again.}",
    rule="Initiative: the higher d20 chooses who acts first",
    style="routine",
)
class InitiativeEvent(Event):
    """Each side rolls, in set-up and as a round begins."""

    rolls: dict[SideName, D20Roll]
    winner: SideName | None  # null for a tie, which is rolled again


@event("first", game="city", told="First to act: {side}.")
class FirstEvent(Event):
    """The winner of the initiative has chosen which side acts first."""

    side: SideName


@event("activate", game="city", told="")
class ActivateEvent(UnitEvent):
    """A unit's turn begins."""


@system("new_round", CityPhase.NEW_ROUND)
class NewRound(System):
    def process(self) -> None:
        world = self.world
        world.clock.turn += 1
        world.clock.tick += 1
        world.emit("turn")
        waiting = {side: [unit for unit, (its,) in world.query(Side) if its.name == side] for side in SIDES}
        world.resource(Round).waiting = waiting


@system("initiative", CityPhase.INITIATIVE)
class Initiative(System):
    """Each side rolls a d20 with no modifiers, and again on a tie."""

    def process(self) -> None:
        winner, turn = None, self.world.clock.turn
        purpose = "Initiative of the {side} in round {turn}" if turn else "Initiative of the {side} for the set-up"
        while winner is None:
            rolls = {side: self.world.dice.d20(purpose, side=side, turn=turn) for side in SIDES}
            winner = max(rolls, key=rolls.__getitem__) if len(set(rolls.values())) > 1 else None
            self.world.emit("initiative", rolls=rolls, winner=winner)
        self.world.resource(Round).initiative = winner


@saved_as("first_or_second")
class FirstOrSecond(Decision[GoFirst]):
    title = "Will you go first?"
    answered_by = (GoFirst,)

    def candidates(self, world: World) -> Iterable[GoFirst]:
        return GoFirst(True), GoFirst(False)

    def refusal(self, world: World, order: GoFirst) -> None:
        return None

    def obey(self, world: World, order: GoFirst) -> None:
        state = world.resource(Round)
        state.side, state.left = self.side if order.first else other_side(self.side), world.resource(Rules).activations
        world.emit("first", side=state.side)


@system("choose_who_goes_first", CityPhase.WHO_GOES_FIRST, asks=FirstOrSecond)
class ChooseWhoGoesFirst(System):
    def process(self) -> None:
        self.world.ask(FirstOrSecond(self.world.resource(Round).initiative))


def anyone_waits(world: World, sides: Iterable[str] = SIDES) -> bool:
    waiting = world.resource(Round).waiting
    for side in sides:
        for unit in waiting[side]:
            if is_ready(world, unit):
                return True
    return False


@saved_as("unit_choice")
class UnitChoice(Decision[Activate]):
    title = "Which unit acts next?"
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


@system("choose_unit", CityPhase.CHOOSE_UNIT, asks=UnitChoice)
class ChooseUnit(System):
    """When one side has nobody left to activate, the other activates the rest."""

    def process(self) -> None:
        world, state = self.world, self.world.resource(Round)
        while not (state.left and anyone_waits(world, [state.side])):
            state.side, state.left = other_side(state.side), world.resource(Rules).activations
        world.ask(UnitChoice(state.side))

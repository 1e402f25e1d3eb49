"""An offer is a chance to act, which a unit may take or let go by."""

from abc import abstractmethod
from collections.abc import Iterable
from random import Random
from typing import ClassVar, Generic

from matinee.ecs.decisions import Names, OrderT, UnitDecision
from matinee.ecs.world import Side, World
from matinee.systems.components import Dormant, Routing
from matinee.systems.space.energy.lines import Line

from .orders import Wait


def can_act(world: World, unit: int) -> bool:
    return not (world.has(unit, Dormant) or world.has(unit, Routing))


class Offer(UnitDecision[OrderT | Wait], Generic[OrderT]):
    """`Wait` lets an offer go by. Once one is taken it is made again, for as long as there is more to do."""

    eagerness: ClassVar[float] = 0.5  # This is how often a random player takes it.

    # Play reads the rest. An offer that names no equipment is asked as a list, and joins the menu if it keeps coming.
    equipment: ClassVar[str] = ""  # This names its page in the equipment menu.
    fitted_with: ClassVar[type] = Side  # A unit without this component is never made the offer.
    about: ClassVar[str] = ""  # The page and the alert explain it with this.
    alert: ClassVar[str] = ""  # This heads the stop for it, when the veteran would take it.
    line: ClassVar[type[Line] | None] = None  # This line of the energy form powers it.
    routine: ClassVar[bool] = False  # Once the player agrees to it, the veteran carries on for the rest of the turn.
    decided_by_dice: ClassVar[bool] = False  # If so, the menu does not show later orders as if it had worked.

    @abstractmethod
    def choices(self, world: World) -> Iterable[OrderT]:
        """List the orders that take the offer, legal or not."""

    @abstractmethod
    def objection(self, world: World, order: OrderT) -> str | None:
        """Say why the rules forbid one of the choices, if they do."""

    @abstractmethod
    def carry_out(self, world: World, order: OrderT) -> None:
        """Carry out a legal choice."""

    def describe_choice(self, world: World, order: OrderT, names: Names) -> str:
        """Put a choice as a command, such as "Launch a probe"."""
        return super().describe(world, order, names)

    def menu_choices(self, world: World, target: int) -> Iterable[OrderT]:
        """List the choices for the equipment menu, legal or not, given the target that the player has picked."""
        return self.choices(world)

    def unready(self, world: World) -> str | None:
        """Say what keeps the offer from being made at all, where `objection` does not."""
        return None

    def is_open(self, world: World) -> bool:
        return any(self.objection(world, order) is None for order in self.choices(world))

    @classmethod
    def make(cls, world: World, unit: int) -> None:
        if can_act(world, unit) and (offer := cls(world.side_of(unit), unit)).is_open(world):
            world.ask(offer)

    def candidates(self, world: World) -> Iterable[OrderT | Wait]:
        yield Wait()
        yield from self.choices(world)

    def refusal(self, world: World, order: OrderT | Wait) -> str | None:
        if isinstance(order, Wait):
            return None
        # Another unit's order, earlier in the same step, may have put this one in stasis.
        return self.objection(world, order) if can_act(world, self.unit) else "It cannot act now."

    def describe(self, world: World, order: OrderT | Wait, names: Names) -> str:
        return "Not now" if isinstance(order, Wait) else self.describe_choice(world, order, names)

    def random(self, world: World, rng: Random) -> OrderT | Wait:
        return rng.choice(self.options(world)[1:] or [Wait()]) if rng.random() < self.eagerness else Wait()

    def obey(self, world: World, order: OrderT | Wait) -> None:
        if not isinstance(order, Wait):
            self.carry_out(world, order)
            self.make(world, self.unit)

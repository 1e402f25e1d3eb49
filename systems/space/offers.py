"""Things that a unit may do or leave undone."""

from abc import abstractmethod
from collections.abc import Iterable
from random import Random
from typing import ClassVar, Generic

from ...ecs.components import Dormant, Routing
from ...ecs.orders import OrderT, UnitDecision
from ...ecs.space.orders import Wait
from ...ecs.world import World


def can_act(world: World, unit: int) -> bool:
    return not (world.has(unit, Dormant) or world.has(unit, Routing))


class Offer(UnitDecision[OrderT | Wait], Generic[OrderT]):
    """`Wait` lets it go by. Once an offer is taken it is made again, for as long as there is more to do."""

    eagerness: ClassVar[float] = 0.5  # how often a random player takes one

    @abstractmethod
    def choices(self, world: World) -> Iterable[OrderT]:
        """Legal or not."""

    @abstractmethod
    def objection(self, world: World, order: OrderT) -> str | None: ...

    @abstractmethod
    def carry_out(self, world: World, order: OrderT) -> None: ...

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

    def random(self, world: World, rng: Random) -> OrderT | Wait:
        return rng.choice(self.options(world)[1:] or [Wait()]) if rng.random() < self.eagerness else Wait()

    def obey(self, world: World, order: OrderT | Wait) -> None:
        if not isinstance(order, Wait):
            self.carry_out(world, order)
            self.make(world, self.unit)

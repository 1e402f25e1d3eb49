"""Decisions, which a battle stops for, and the orders that answer them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from .errors import IllegalOrderError

if TYPE_CHECKING:
    from .world import World

OrderT = TypeVar("OrderT")


@dataclass(frozen=True)
class Decision(ABC, Generic[OrderT]):
    """A request to one side for an order. Each kind lives beside the rule that asks it."""

    side: str
    answered_by: ClassVar[tuple[type, ...]]

    @abstractmethod
    def candidates(self, world: "World") -> Iterable[OrderT]:
        """Orders worth considering, legal or not, the mildest first. Where there are too many, a few."""

    @abstractmethod
    def refusal(self, world: "World", order: OrderT) -> str | None:
        """Why the rules forbid an order, if they do."""

    @abstractmethod
    def obey(self, world: "World", order: OrderT) -> None:
        """Carry out a legal order."""

    def check(self, world: "World", order: OrderT) -> None:
        if not isinstance(order, self.answered_by):
            wanted = " or ".join(kind.__name__ for kind in self.answered_by)
            raise TypeError(f"{type(self).__name__} is answered by {wanted}, not by {order!r}")
        if reason := self.refusal(world, order):
            raise IllegalOrderError(reason)

    def options(self, world: "World") -> list[OrderT]:
        return [order for order in self.candidates(world) if self.refusal(world, order) is None]

    def default(self, world: "World") -> OrderT:
        return next(order for order in self.candidates(world) if self.refusal(world, order) is None)

    def random(self, world: "World", rng: Random) -> OrderT:
        return rng.choice(self.options(world))


@dataclass(frozen=True)
class UnitDecision(Decision[OrderT]):
    unit: int

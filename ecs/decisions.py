"""A battle stops for decisions, and orders answer them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from random import Random
from typing import ClassVar, Generic, TypeVar

from .errors import IllegalOrderError
from .world import World

OrderT = TypeVar("OrderT")
Names = Mapping[int, str]  # This gives each unit's name by its id.

UNIT_FIELDS = ("unit", "target", "transport", "craft")  # In an order, each of these holds a unit's id.


@dataclass(frozen=True)
class Decision(ABC, Generic[OrderT]):
    """A decision asks one side for an order. Each kind is declared beside the rule that asks it."""

    side: str
    answered_by: ClassVar[tuple[type, ...]]
    title: ClassVar[str] = ""  # This is the question that a player reads. Without one, the class's name is shown.

    @abstractmethod
    def candidates(self, world: World) -> Iterable[OrderT]:
        """List orders worth considering, legal or not, with the mildest first. Where there are too many, list a few."""

    @abstractmethod
    def refusal(self, world: World, order: OrderT) -> str | None:
        """Say why the rules forbid an order, if they do."""

    @abstractmethod
    def obey(self, world: World, order: OrderT) -> None:
        """Carry out a legal order."""

    def check(self, world: World, order: OrderT) -> None:
        if not isinstance(order, self.answered_by):
            wanted = " or ".join(kind.__name__ for kind in self.answered_by)
            raise TypeError(f"{type(self).__name__} is answered by {wanted}, not by {order!r}")
        if reason := self.refusal(world, order):
            raise IllegalOrderError(reason)

    def options(self, world: World) -> list[OrderT]:
        return [order for order in self.candidates(world) if self.refusal(world, order) is None]

    def default(self, world: World) -> OrderT:
        return next(order for order in self.candidates(world) if self.refusal(world, order) is None)

    def question(self, world: World) -> str:
        return self.title or _in_words(type(self).__name__)

    def describe(self, world: World, order: OrderT, names: Names) -> str:
        """Give an option's words for a list. By default they are the order's kind and its fields."""
        if not is_dataclass(order):
            return _in_words(str(getattr(order, "value", order)))
        details = [
            names.get(value, str(value)) if name in UNIT_FIELDS and isinstance(value, int) else f"{name} {value}"
            for name, value in ((field.name, getattr(order, field.name)) for field in fields(order))
            if value is not None
        ]
        return ": ".join(filter(None, [_in_words(type(order).__name__), ", ".join(details)]))

    def worth(self, world: World, order: OrderT) -> float:
        """With no tactics for a decision, the veteran picks the order that is worth most. Acting beats waiting."""
        return 0 if getattr(order, "declines", False) else 1

    def best(self, world: World) -> OrderT:
        return max(self.options(world), key=lambda order: self.worth(world, order))

    def random(self, world: World, rng: Random) -> OrderT:
        return rng.choice(self.options(world))


@dataclass(frozen=True)
class UnitDecision(Decision[OrderT]):
    unit: int


def _in_words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).capitalize()

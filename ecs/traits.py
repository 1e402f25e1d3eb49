"""Traits are the components that a card may list: frozen figures, kept apart from the state that changes.

The one declaration of a trait is also its schema in card files.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar, dataclass_transform

from pydantic import AfterValidator, BeforeValidator, Field

from .saved_names import saved_as
from .slug import slug

T = TypeVar("T")


def _not_a_truth(value: object) -> object:
    if isinstance(value, bool):  # Otherwise pydantic would take true for 1.
        raise ValueError("input should be a number")
    return value


def between(least: int, most: int) -> tuple[object, object]:
    """Bound a number in its annotation, as in `Annotated[int, *between(1, 20)]`."""
    return Field(ge=least, le=most), BeforeValidator(_not_a_truth)


Count = Annotated[int, *between(0, 100_000)]
Positive = Annotated[int, *between(1, 100_000)]
Few = Annotated[int, *between(0, 100)]
DieFace = Annotated[int, *between(1, 6)]
CardName = Annotated[str, AfterValidator(slug)]

TRAITS: dict[str, type] = {}
STATE_OF: dict[type, tuple[type, ...]] = {}
GAME_OF: dict[type, str | None] = {}
REQUIRES: dict[type, tuple[type, ...]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def trait(
    key: str, *state: type, game: str | None = None, requires: tuple[type, ...] = ()
) -> Callable[[type[T]], type[T]]:
    """Declare a trait by its key on a card. A unit that has it also starts with a fresh one of each `state`.

    `game` is the one game whose rules read it, and `requires` lists the traits that a card must have with it.
    """

    def declare(cls: type[T]) -> type[T]:
        cls = TRAITS[key] = saved_as(key)(dataclass(frozen=True, slots=True)(cls))
        STATE_OF[cls], GAME_OF[cls], REQUIRES[cls] = state, game, requires
        return cls

    return declare


@saved_as("card")
@dataclass(frozen=True, slots=True)
class Card:
    """A card holds everything that is printed about one kind of unit."""

    kind: str
    name: str
    model: str
    scale: float
    color: str | None
    traits: tuple[object, ...]

    def trait(self, kind: type[T]) -> T | None:
        for each in self.traits:
            if isinstance(each, kind):
                return each
        return None

    def components(self) -> list[object]:
        return [self, *self.traits, *(state() for each in self.traits for state in STATE_OF[type(each)])]

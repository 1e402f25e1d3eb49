"""A blow is damage on its way down the damage path."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from .events import Amount, Unit


@dataclass(slots=True)
class Blow:
    """A rule hurts a unit by adding one of these to `world.blows`."""

    source: Unit
    target: Unit
    weapon: str
    amount: Amount
    facing: Annotated[int, Field(ge=0, le=5)] = 0  # This is the shield that it comes through.
    bearing: int | None = None  # This is where it comes from, as the target sees it.
    skips: tuple[str, ...] = ()  # It may skip "shield", "armor" and "resistance".
    irresistible: Amount = 0  # This part is magic or energy, which damage resistance cannot reduce.
    absorbed: dict[str, Amount] = field(default_factory=lambda: {"shield": 0, "armor": 0, "resistance": 0})

    @property
    def left(self) -> int:
        return self.amount - sum(self.absorbed.values())

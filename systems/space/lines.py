"""What a piece of equipment needs to have a line on the energy allocation form."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from ...ecs.space.components import Arrival
from ...ecs.space.orders import EnergyPlan
from ...ecs.world import World
from ..boxes import lost, printed


class Energy(NamedTuple):
    warp: float  # that only warp engines can give
    total: float


def exact(energy: float) -> float:
    """Five fifths of a point must make one, which in binary they don't."""
    return round(energy, 6)


class Line(ABC):
    """A whole number in `EnergyPlan.equipment`."""

    name: ClassVar[str]
    about: ClassVar[str]

    @abstractmethod
    def most(self, world: World, unit: int) -> int:
        """0 for a ship that has none."""

    @abstractmethod
    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy: ...

    @abstractmethod
    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        """Called each turn, also when the plan leaves the line out."""

    def refusal(self, world: World, unit: int, plan: EnergyPlan) -> str | None:
        most = self.most(world, unit)
        return f"The line {self.name} can be {most} at most." if self.amount(plan) > most else None

    def prepare(self, world: World, unit: int, arrival: Arrival) -> None:  # noqa: B027 - most start cold
        """Bring it to the ship's weapon status."""

    def amount(self, plan: EnergyPlan) -> int:
        return plan.equipment.get(self.name, 0)


def has_device(world: World, unit: int, device: type) -> bool:
    """A device works until the last device box is lost."""
    return world.has(unit, device) and not 0 < printed(world, unit, "device") == lost(world, unit, "device")

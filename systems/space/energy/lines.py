"""A piece of equipment gets its energy through a line of its own on the allocation form."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple, TypeVar

from matinee.ecs.hooks import Hook
from matinee.ecs.ordering import Follows
from matinee.ecs.world import World
from matinee.systems.boxes import lost, printed
from matinee.systems.space.components import Arrival
from matinee.systems.space.orders import EnergyPlan


class Energy(NamedTuple):
    warp: float  # Only warp engines can give this part.
    total: float


def exact(energy: float) -> float:
    """Round an amount of energy, because five fifths of a point do not make exactly one in binary."""
    return round(energy, 6)


class Line(ABC):
    """A line's amount is a whole number in `EnergyPlan.equipment`."""

    name: ClassVar[str]
    about: ClassVar[str]
    defensive: ClassVar[bool] = False  # If so, play's Defend preset powers it.

    @abstractmethod
    def most(self, world: World, unit: int) -> int:
        """Give the largest amount that a ship may enter, or 0 if it lacks the equipment."""

    @abstractmethod
    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy: ...

    @abstractmethod
    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        """This is called each turn, also when the plan leaves the line out."""

    def refusal(self, world: World, unit: int, plan: EnergyPlan) -> str | None:
        most = self.most(world, unit)
        return f"The line {self.name} can be {most} at most." if self.amount(plan) > most else None

    def prepare(self, world: World, unit: int, arrival: Arrival) -> None:  # noqa: B027 - most start cold
        """Bring the equipment to the ship's weapon status at set-up."""

    def amount(self, plan: EnergyPlan) -> int:
        return plan.equipment.get(self.name, 0)


def has_device(world: World, unit: int, device: type) -> bool:
    """A device works until the last device box is lost."""
    return world.has(unit, device) and not 0 < printed(world, unit, "device") == lost(world, unit, "device")


LineT = TypeVar("LineT", bound=type[Line])
LINES = Hook[Line]()


def energy_line(after: Follows = ()) -> Callable[[LineT], LineT]:
    """Put a line on the energy form of every ship for which its `most` is more than 0."""

    def declare(kind: LineT) -> LineT:
        LINES.add(kind.name, after)(kind())
        return kind

    return declare


def lines_of(world: World, unit: int) -> list[Line]:
    return [line for line in LINES.values() if line.most(world, unit)]

"""A shuttle can be charged in the bay, and then launched as something else."""

from dataclasses import dataclass
from typing import ClassVar

from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.components import Wounds
from matinee.systems.space.components import Arrival, Craft
from matinee.systems.space.energy.lines import Line
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.transport import passengers

ROLES = ("wild-weasel", "suicide-shuttle")
HOLD = 1


@saved_as("charged")
@dataclass(slots=True)
class Charged:
    """This shuttle is being made into something else."""

    role: str  # It will be launched as this card.
    turns: int = 0
    energy: int = 0


def convertible(world: World, ship: int) -> list[int]:
    aboard = passengers(world, ship)
    return [craft for craft in aboard if world.get(craft, Craft).convertible and not world.get(craft, Wounds).taken]


class SpecialShuttleLine(Line):
    """The amount is how many to charge or hold. The readiest are kept, and the rest are plain shuttles again."""

    turns_to_charge: ClassVar[int]
    full_charge: ClassVar[int]

    def charged(self, world: World, ship: int) -> list[tuple[int, Charged]]:
        found = ((craft, world.find(craft, Charged)) for craft in passengers(world, ship))
        own = [(craft, charge) for craft, charge in found if charge and charge.role == self.name]
        return sorted(own, key=lambda each: -each[1].turns)

    def ready(self, world: World, ship: int) -> list[int]:
        return [craft for craft, charge in self.charged(world, ship) if charge.turns >= self.turns_to_charge]

    def energy_a_turn(self, plan: EnergyPlan) -> int:
        return 1

    def most(self, world: World, unit: int) -> int:
        return len(convertible(world, unit))

    def refusal(self, world: World, unit: int, plan: EnergyPlan) -> str | None:
        wanted, there = sum(plan.equipment.get(role, 0) for role in ROLES), self.most(world, unit)
        return f"The bay has only {there} undamaged shuttles to charge." if wanted > there else None

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        for craft, _ in self.charged(world, unit)[self.amount(plan) :]:
            world.discard(craft, Charged)
        while len(self.charged(world, unit)) < self.amount(plan):
            world.add(self._spare(world, unit), Charged(self.name))
        for _, charge in self.charged(world, unit):
            if charge.turns < self.turns_to_charge:
                charge.turns, charge.energy = charge.turns + 1, charge.energy + self.energy_a_turn(plan)

    def prepare(self, world: World, unit: int, arrival: Arrival) -> None:
        for _ in range(arrival.ready_shuttles.count(self.name)):
            world.add(self._spare(world, unit), Charged(self.name, self.turns_to_charge, self.full_charge))

    def _spare(self, world: World, ship: int) -> int:
        """Pick a plain shuttle or, failing that, the least ready of those that the plan gives up."""

        def claim(craft: int) -> tuple[bool, int]:
            charge = world.find(craft, Charged)
            return (charge.role == self.name, charge.turns) if charge else (False, -1)

        return min(convertible(world, ship), key=claim)

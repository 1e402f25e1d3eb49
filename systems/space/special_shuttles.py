"""Charging a shuttle in the bay, so that it can be launched as something else."""

from typing import ClassVar

from ...ecs.components import Wounds
from ...ecs.space.components import Arrival
from ...ecs.space.craft import Charged, Craft
from ...ecs.space.orders import EnergyPlan
from ...ecs.world import World
from ..transport import passengers
from .lines import Line

ROLES = ("wild-weasel", "suicide-shuttle")
HOLD = 1


def convertible(world: World, ship: int) -> list[int]:
    aboard = passengers(world, ship)
    return [craft for craft in aboard if world.get(craft, Craft).convertible and not world.get(craft, Wounds).taken]


class SpecialShuttleLine(Line):
    """How many to charge or hold. The readiest are kept, and one that gets no energy is a plain shuttle again."""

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
        """A plain one or, failing that, the least ready of those that the plan gives up."""

        def claim(craft: int) -> tuple[bool, int]:
            charge = world.find(craft, Charged)
            return (charge.role == self.name, charge.turns) if charge else (False, -1)

        return min(convertible(world, ship), key=claim)

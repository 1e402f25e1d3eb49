"""Goals and triggers name units by their cards, or in space by their keys in the scenario."""

from collections.abc import Collection
from dataclasses import dataclass

from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card
from matinee.ecs.world import Side, World


@saved_as("called")
@dataclass(frozen=True, slots=True)
class Called:
    key: str  # This is the NAME of its [units.NAME] table.


def answers_to(world: World, unit: int, names: Collection[str]) -> bool:
    called = world.find(unit, Called)
    return world.get(unit, Card).kind in names or (called is not None and called.key in names)


def units_named(world: World, names: Collection[str], sides: Collection[str]) -> list[int]:
    return [
        unit for unit, (side, _) in world.query(Side, Card) if side.name in sides and answers_to(world, unit, names)
    ]

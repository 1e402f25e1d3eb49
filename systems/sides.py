"""These functions say which units keep a side in the battle, and so are its enemy's concern."""

from matinee.ecs.derived import derived_for_each
from matinee.ecs.world import Side, World

from .components import Expendable


@derived_for_each(Side, Expendable)
def opposing(world: World, side: str) -> list[int]:
    """List the units that a side must beat, whether they are whole or in bones.

    There are none while the other side waits for reinforcements.
    """
    return [unit for unit, (its,) in world.query(Side) if its.name != side and not world.has(unit, Expendable)]


def enemies_of(world: World, unit: int) -> list[int]:
    return opposing(world, world.side_of(unit))

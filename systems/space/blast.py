"""An explosion that hits friend and foe."""

from ...ecs.components import Side
from ...ecs.space.components import Plasma, Position
from ...ecs.world import World
from ..wounds import is_inert
from .bearings import strike


def blast(world: World, source: int, weapon: str, damage: int, radius: int) -> None:
    """It spares plasma, which only phasers weaken."""
    for unit, _ in world.query(Side, Position):
        distance = world.distance(source, unit)
        if distance <= radius and unit != source and not (world.has(unit, Plasma) or is_inert(world, unit)):
            how = {"weapon": weapon, "range": distance, "roll": None, "hit": True, "damage": damage}
            world.emit("attack", unit=source, target=unit, **how)
            strike(world, source, unit, weapon, damage)

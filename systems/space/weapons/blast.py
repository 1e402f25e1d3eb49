"""An explosion hits friend and foe alike."""

from matinee.ecs.world import Side, World
from matinee.systems.space.bearings import strike
from matinee.systems.space.components import Plasma, Position
from matinee.systems.wounds import is_inert


def blast(world: World, source: int, weapon: str, damage: int, radius: int) -> None:
    """A blast spares plasma, which only phasers weaken."""
    for unit, _ in world.query(Side, Position):
        distance = world.distance(source, unit)
        if distance <= radius and unit != source and not (world.has(unit, Plasma) or is_inert(world, unit)):
            how = {"weapon": weapon, "range": distance, "roll": None, "hit": True, "damage": damage}
            world.emit("attack", unit=source, target=unit, **how)
            strike(world, source, unit, weapon, damage)

"""The sacred circles of the monsters' shrine."""

from ...ecs.city.components import DamageType, Monster
from ...ecs.world import World
from .board import place_of, terrain


def is_blessed(world: World, unit: int) -> bool:
    """A monster with any square on a circle attacks at +2. The Army gains nothing there."""
    circles = terrain(world).circles
    return bool(circles and world.has(unit, Monster) and place_of(world, unit).area & circles)


def damage_type(world: World, unit: int, printed: DamageType) -> DamageType:
    """From a circle, a monster's attacks deal magic damage."""
    return "magic" if printed == "plain" and is_blessed(world, unit) else printed

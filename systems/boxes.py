"""Reading and marking a unit's sheet of system boxes."""

from dataclasses import fields

from ..ecs.components import Boxes, BoxesLost
from ..ecs.world import World

TRACKS = ("sensor", "scanner", "damage_control")
SYSTEMS = tuple(field.name for field in fields(Boxes))
WARP = ("left_warp", "center_warp", "right_warp")
CONTROL = ("bridge", "flag_bridge", "emergency_bridge", "auxiliary_control")


def _losable(boxes: Boxes, system: str) -> int:
    figure: int = len(getattr(boxes, system)) - 1 if system in TRACKS else getattr(boxes, system)
    return figure


def printed(world: World, unit: int, *systems: str) -> int:
    """How many boxes of these systems can be lost in all."""
    boxes = world.get(unit, Boxes)
    return sum([_losable(boxes, name) for name in systems])


def lost(world: World, unit: int, *systems: str) -> int:
    count = world.get(unit, BoxesLost).count
    return sum([count.get(name, 0) for name in systems]) if count else 0


def working(world: World, unit: int, *systems: str) -> int:
    boxes, count, left = world.get(unit, Boxes), world.get(unit, BoxesLost).count, 0
    for name in systems:
        left += _losable(boxes, name) - count.get(name, 0)
    return left


def rating(world: World, unit: int, track: str) -> int:
    ratings: tuple[int, ...] = getattr(world.get(unit, Boxes), track)
    return ratings[world.get(unit, BoxesLost).count.get(track, 0)]


def mark(world: World, unit: int, system: str, boxes: int = 1) -> None:
    """Cross boxes off or, with a negative number, restore them."""
    count = world.get(unit, BoxesLost).count
    count[system] = count.get(system, 0) + boxes


def internal_boxes(world: World, unit: int) -> int:
    return printed(world, unit, *SYSTEMS)

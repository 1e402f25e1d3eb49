"""These functions read and mark a unit's sheet of system boxes."""

from dataclasses import dataclass, field, fields
from typing import Annotated

from pydantic import Field

from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World

TRACKS = ("sensor", "scanner", "damage_control")
WARP = ("left_warp", "center_warp", "right_warp")
CONTROL = ("bridge", "flag_bridge", "emergency_bridge", "auxiliary_control")


@saved_as("boxes_lost")
@dataclass(slots=True)
class BoxesLost:
    count: dict[str, int] = field(default_factory=dict)


@trait("boxes", BoxesLost, game="space")
class Boxes:
    """These are a ship's systems. A track lists its ratings from the best to the last, which is never lost."""

    left_warp: Few = 0
    center_warp: Few = 0
    right_warp: Few = 0
    impulse: Few = 0
    reactor: Few = 0
    battery: Few = 0
    forward_hull: Few = 0
    center_hull: Few = 0
    aft_hull: Few = 0
    cargo: Few = 0
    lab: Few = 0
    probe: Few = 0
    bridge: Few = 0
    flag_bridge: Few = 0
    emergency_bridge: Few = 0
    auxiliary_control: Few = 0
    transporter: Few = 0
    tractor: Few = 0
    shuttle: Few = 0
    device: Few = 0  # A ship's special device works until the last of these is lost.
    excess_damage: Few = 0
    sensor: Annotated[tuple[Few, ...], Field(min_length=1)] = (6,)
    scanner: Annotated[tuple[Few, ...], Field(min_length=1)] = (0,)
    damage_control: Annotated[tuple[Few, ...], Field(min_length=1)] = (0,)


SYSTEMS = tuple(field.name for field in fields(Boxes))


def _losable(boxes: Boxes, system: str) -> int:
    figure: int = len(getattr(boxes, system)) - 1 if system in TRACKS else getattr(boxes, system)
    return figure


def printed(world: World, unit: int, *systems: str) -> int:
    """Count the boxes of these systems that can be lost in all."""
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

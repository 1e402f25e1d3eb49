"""Putting a unit on the board."""

from typing import Any

from ..ecs.components import Armor, Boxes, HitPoints, Reconstitution, Shields, Side
from ..ecs.traits import Card
from ..ecs.world import World
from .boxes import internal_boxes


def spawn(world: World, card: Card, side: str, *components: object, **announced: Any) -> int:
    unit = world.create(*card.components(), Side(side), *components)
    announce(world, unit, **announced)
    return unit


def announce(world: World, unit: int, **announced: Any) -> None:
    """The event carries all that a viewer needs, so that a stored battle never depends on today's cards."""
    card, side = world.get(unit, Card), world.side_of(unit)
    figures: dict[str, Any] = {"name": card.name, "model": card.model, "scale": card.scale, "color": card.color}
    if hit_points := world.find(unit, HitPoints):
        figures["hp"] = hit_points.maximum
    if shields := world.find(unit, Shields):
        figures["shields"] = shields.boxes
    if armor := world.find(unit, Armor):
        figures["armor"] = armor.boxes
    if world.has(unit, Boxes):
        figures["boxes"] = internal_boxes(world, unit)
    if reconstitution := world.find(unit, Reconstitution):
        figures["data_required"] = reconstitution.data_required
    world.emit("spawn", unit=unit, kind=card.kind, side=side, **figures | announced)

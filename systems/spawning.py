"""These functions put a unit on the board and announce it in the log."""

from typing import Annotated, Any, NotRequired

from pydantic import Field

from matinee.ecs.events import Event, SideName, UnitEvent, event, events_of
from matinee.ecs.traits import Card, Count, Positive
from matinee.ecs.world import Side, World

from .armor import Armor
from .boxes import Boxes, internal_boxes
from .components import HitPoints
from .events import Coordinates, ShieldBoxes
from .reconstitution import Reconstitution
from .shield import Shields

COMBATANTS = ("ship", "monster", "craft")  # These are roles in space. A figure in the city has none.


@event("spawn")
class SpawnEvent(UnitEvent):
    """A unit comes into play. The event has all that a viewer needs, so that a stored battle never depends on cards."""

    kind: str
    side: SideName
    name: str
    model: str
    scale: Annotated[float, Field(gt=0, le=20)]
    color: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None
    at: Coordinates
    hp: NotRequired[Positive]
    shields: NotRequired[ShieldBoxes]
    armor: NotRequired[Count]
    boxes: NotRequired[Count]  # system boxes that can be lost, without weapons
    data_required: NotRequired[Count]
    key: NotRequired[str]  # its name in [units], in a scenario whose goals or triggers may use that
    expendable: NotRequired[bool]  # for a figure that does not keep its side in the battle


def spawns_in(events: list[Event]) -> dict[int, SpawnEvent]:
    return {spawn["unit"]: spawn for spawn in events_of(events, SpawnEvent)}


def is_combatant(spawn: Event) -> bool:
    """A combatant is a figure, ship, monster or craft, and not something that one of them has launched or laid."""
    return spawn.get("role") in (None, *COMBATANTS)


def spawn(world: World, card: Card, side: str, *components: object, **announced: Any) -> int:
    unit = world.create(*card.components(), Side(side), *components)
    announce(world, unit, **announced)
    return unit


def announce(world: World, unit: int, **announced: Any) -> None:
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

"""These functions put a ship, a monster or a craft on the map, at set-up or later."""

from dataclasses import dataclass
from typing import Any

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.traits import Card
from matinee.ecs.world import World
from matinee.systems.goals.reinforcements import ENTRANCES
from matinee.systems.spawning import spawn, spawns_in

from .bearings import nearest_enemy_hex
from .components import Arrival, Helm, Motion, Position, Starship
from .craft.shuttle_bay import stock_bay
from .monster.pursuit import Pursuit
from .set_up import ready_weapons
from .weapons.mounts import Weapons

ARRIVING_SPEED = 10  # A ship that comes in later was flying at this speed.
ARRIVING_STATUS = 2


@dataclass(frozen=True, slots=True)
class Pose:
    at: Hex
    heading: int
    speed: int


def own_speed(card: Card) -> int:
    """A ship lies still, and anything else flies at its own speed."""
    if pursuit := card.trait(Pursuit):
        return pursuit.speed
    helm = card.trait(Helm)
    return helm.top_speed if helm and not card.trait(Starship) else 0


def place(world: World, card: Card, side: str, pose: Pose, arrival: Arrival, **announced: Any) -> int:
    pursuit = card.trait(Pursuit) is not None
    position = Position(pose.at, pose.heading, came_from=hexes.neighbor(pose.at, pose.heading + 3))
    motion = Motion(pose.speed, straight=int(pursuit), may_slip=pursuit)
    role = "monster" if pursuit else "ship" if card.trait(Starship) else "craft"
    fields: dict[str, Any] = {"role": role, "at": pose.at, "heading": pose.heading, "speed": pose.speed}
    if weapons := card.trait(Weapons):
        fields["weapons"] = [mount.type for mount in weapons.mounts]
    return spawn(world, card, side, position, motion, arrival, **fields | announced)


@ENTRANCES.add("space")
def enter(world: World, side: str, kind: str, at: Hex | None) -> int:
    """With no hex given, a unit comes in where its side began. It faces the nearest enemy."""
    card = world.setting.cards[kind]
    if not (card.trait(Helm) or card.trait(Pursuit)):
        raise ValueError(f"a {kind} is launched, and cannot be brought in")
    first = next(spawn["at"] for spawn in spawns_in(world.events).values() if spawn["side"] == side)
    here = at or (first[0], first[1])
    heading = hexes.toward(here, nearest_enemy_hex(world, side, here) or here)
    helm = card.trait(Helm)
    speed = own_speed(card) or min(ARRIVING_SPEED, helm.top_speed if helm else 0)
    unit = place(world, card, side, Pose(here, heading, speed), Arrival(ARRIVING_STATUS, chooses_heading=False))
    stock_bay(world, unit)
    ready_weapons(world, unit)
    return unit

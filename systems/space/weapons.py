"""What every mounted weapon needs before it may fire."""

from collections.abc import Container

from ...ecs.components import Dormant, Routing, Side
from ...ecs.space import hexes
from ...ecs.space.components import LONG_AGO, FireControl, Position, Weapons, WeaponState
from ...ecs.space.craft import Sortie
from ...ecs.world import World
from ..boxes import rating
from ..wounds import is_inert
from .impulses import impulse

GAP = 8  # impulses between two shots of one weapon, and from a shuttle's launch to its first


def slots_of(world: World, unit: int, *types: str) -> list[int]:
    """A unit's working weapons of these types, or of any."""
    weapons = world.find(unit, Weapons)
    if weapons is None:
        return []
    destroyed = world.get(unit, WeaponState).destroyed
    mounts = enumerate(weapons.mounts)
    return [slot for slot, mount in mounts if (not types or mount.type in types) and slot not in destroyed]


def is_working(world: World, unit: int, slot: int, types: Container[str]) -> bool:
    """Whether a slot is one of `slots_of`."""
    weapons = world.find(unit, Weapons)
    there = weapons is not None and 0 <= slot < len(weapons.mounts) and weapons.mounts[slot].type in types
    return there and slot not in world.get(unit, WeaponState).destroyed


def type_of(world: World, unit: int, slot: int) -> str:
    return world.get(unit, Weapons).mounts[slot].type


def bears(world: World, unit: int, slot: int, bearing: int) -> bool:
    return bearing in hexes.arc(world.get(unit, Weapons).mounts[slot].arc)


def enemies(world: World, unit: int) -> list[int]:
    own = world.get(unit, Side).name
    return [other for other, (side, _) in world.query(Side, Position) if side.name != own]


def targets(world: World, unit: int) -> list[int]:
    return [other for other in enemies(world, unit) if not is_inert(world, other)]


def effective_range(world: World, unit: int, target: int) -> int:
    """The range that the tables are read at: doubled without lock-on, plus the scanner's penalty (D6.21)."""
    distance, control = world.distance(unit, target), world.find(unit, FireControl)
    if control is None:
        return distance
    return distance * (1 if control.locked_on else 2) + rating(world, unit, "scanner")


def fire_control_refusal(world: World, unit: int) -> str | None:
    if world.has(unit, Dormant):
        return "It does not attack in stasis, or until the turn after it re-forms."
    if world.has(unit, Routing):
        return "It does not attack while it is routing."
    if (sortie := world.find(unit, Sortie)) and world.clock.tick < sortie.launched + GAP:
        return f"It cannot fire for {GAP} impulses after its launch."
    control = world.find(unit, FireControl)
    if control and not control.active:
        return "Fire control is switched off." if control.powered else "Fire control has no power."
    if control and world.clock.tick <= control.jammed_until:
        return "The weapons are locked out after the breakdown."
    return None


def recycled_by(world: World) -> int:
    """The last tick on which a weapon can have fired, and be ready now."""
    return world.clock.tick - max(impulse(world), GAP)


def recycling_refusal(world: World, unit: int, slot: int) -> str | None:
    fired = world.get(unit, WeaponState).last_fired.get(slot, LONG_AGO)
    if fired <= recycled_by(world):
        return None
    this_turn = world.clock.tick - fired < impulse(world)
    return "That weapon has fired this turn." if this_turn else f"A weapon needs {GAP} impulses between shots."


def mark_fired(world: World, unit: int, slot: int) -> None:
    world.get(unit, WeaponState).last_fired[slot] = world.clock.tick

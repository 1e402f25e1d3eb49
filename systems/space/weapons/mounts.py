"""Every mounted weapon must meet these conditions before it may fire."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Annotated, get_args

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from matinee.boards import hexes
from matinee.ecs.derived import derived_for_each
from matinee.ecs.orders import Order
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import CardName, Few, trait
from matinee.ecs.world import Side, World
from matinee.systems.boxes import rating
from matinee.systems.components import Dormant, InStasis, Reforming, Routing
from matinee.systems.space.components import LONG_AGO, LOWER_CASE, Arc, FireControl, PhaserType, Position, Sortie, Speed
from matinee.systems.space.impulses import impulse
from matinee.systems.wounds import is_inert

from .heavy_weapon import GUNS, HEAVY, Tube

GAP = 8  # This many impulses pass between two shots of one weapon, and from a shuttle's launch to its first.


def _any_type_of_weapon(*_: object) -> core_schema.LiteralSchema:
    """The choices are listed when a card is first read, by which time every weapon has been declared."""
    return core_schema.literal_schema([*get_args(PhaserType), *HEAVY, "drone-rack"])


@dataclass(frozen=True, slots=True)
class Shot(Order):
    slot: int
    target: int
    low_power: bool = False  # A phaser may fire as a Ph-3.


@dataclass(frozen=True, slots=True)
class Mount:
    type: Annotated[str, GetPydanticSchema(_any_type_of_weapon), LOWER_CASE]
    arc: Arc = "ALL"  # It fires in this arc, such as "FA" or "LS".
    range: Few | None = None  # This may cut its range to less than its table's.


@saved_as("weapon_state")
@dataclass(slots=True)
class WeaponState:
    """Weapons are known here by slot, which is a weapon's place in the card's list."""

    destroyed: list[int] = field(default_factory=list)
    last_fired: dict[int, int] = field(default_factory=dict)
    tubes: dict[int, Tube] = field(default_factory=dict)
    racks: dict[int, list[str]] = field(default_factory=dict)  # Each rack holds these kinds of drone.
    declared: tuple[Shot, ...] = ()
    reloads: int = 0  # These spare drones are on no rack yet.


@trait("weapons", WeaponState, game="space")
class Weapons:
    """It has these mounts, and its drone racks hold these drones."""

    mounts: Annotated[tuple[Mount, ...], Field(max_length=100)]
    drone: CardName = "drone"  # Its racks launch this card.
    drones_per_rack: Few = 4  # A rack has this many spaces.
    special_drones: Annotated[tuple[CardName, ...], Field(max_length=100)] = ()  # These cards take the place of some.
    reloads: Few = 0  # A rack takes on these spare drones in a turn without a launch.
    drone_speed: Speed | None = None  # Without one, it is the year's best that a ship's bpv pays for.


def slots_of(world: World, unit: int, *types: str) -> list[int]:
    """List a unit's working weapons of these types, or of any."""
    weapons = world.find(unit, Weapons)
    if weapons is None:
        return []
    destroyed = world.get(unit, WeaponState).destroyed
    mounts = enumerate(weapons.mounts)
    return [slot for slot, mount in mounts if (not types or mount.type in types) and slot not in destroyed]


@derived_for_each(Weapons)
def guns_of(world: World, unit: int) -> list[tuple[int, Mount]]:
    """List a unit's direct-fire weapons with their slots, whether or not they work."""
    weapons = world.find(unit, Weapons)
    return [(slot, mount) for slot, mount in enumerate(weapons.mounts) if mount.type in GUNS] if weapons else []


def is_rested(state: WeaponState, slot: int, by: int) -> bool:
    """Tell whether a weapon is whole, and has not fired since the tick that `recycled_by` gave."""
    return state.last_fired.get(slot, LONG_AGO) <= by and slot not in state.destroyed


def is_working(world: World, unit: int, slot: int, types: Container[str]) -> bool:
    """Tell whether a slot is one of `slots_of`."""
    weapons = world.find(unit, Weapons)
    there = weapons is not None and 0 <= slot < len(weapons.mounts) and weapons.mounts[slot].type in types
    return there and slot not in world.get(unit, WeaponState).destroyed


def type_of(world: World, unit: int, slot: int) -> str:
    return world.get(unit, Weapons).mounts[slot].type


def bears(world: World, unit: int, slot: int, bearing: int) -> bool:
    return bearing in hexes.arc(world.get(unit, Weapons).mounts[slot].arc)


@derived_for_each(Side, Weapons, Position)
def armed_units(world: World, side: str) -> list[int]:
    """List a side's units on the map that have weapons, working or not."""
    return [unit for unit, (its, _, _) in world.query(Side, Weapons, Position) if its.name == side]


@derived_for_each(Side, Position)
def enemies(world: World, unit: int) -> list[int]:
    own = world.get(unit, Side).name
    return [other for other, (side, _) in world.query(Side, Position) if side.name != own]


@derived_for_each(Side, Position, Reforming, InStasis)
def targets(world: World, unit: int) -> list[int]:
    return [other for other in enemies(world, unit) if not is_inert(world, other)]


def effective_range(world: World, unit: int, target: int) -> int:
    """The tables are read at this range: doubled without lock-on, plus the scanner's penalty (D6.21)."""
    return effective_at(world, unit, world.distance(unit, target))


def effective_at(world: World, unit: int, distance: int) -> int:
    """Say what a true range would count as for this unit now."""
    control = world.find(unit, FireControl)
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
    """Give the last tick on which a weapon can have fired, and be ready now."""
    now = impulse(world)
    return world.clock.tick - (now if now > GAP else GAP)


def recycling_refusal(world: World, unit: int, slot: int) -> str | None:
    fired = world.get(unit, WeaponState).last_fired.get(slot, LONG_AGO)
    if fired <= recycled_by(world):
        return None
    this_turn = world.clock.tick - fired < impulse(world)
    return "That weapon has fired this turn." if this_turn else f"A weapon needs {GAP} impulses between shots."


def mark_fired(world: World, unit: int, slot: int) -> None:
    world.get(unit, WeaponState).last_fired[slot] = world.clock.tick

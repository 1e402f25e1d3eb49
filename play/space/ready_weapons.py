"""This sums up a ship's weapons for flight: which are ready, where they point, and which have a fair shot."""

from typing import NamedTuple

from matinee.ecs.world import World
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import Shot, Weapons, slots_of
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS

from . import weapon_status
from .snap_shot import snap_shot


class Weapon(NamedTuple):
    slot: int
    arc: str
    ready: bool
    bears: bool  # The fire key would fire it.
    lost: bool


class Family(NamedTuple):
    name: str
    heavy: bool
    weapons: list[Weapon]


def families_of(world: World, unit: int, enemy: int, cued: list[Shot]) -> list[Family]:
    """List the phasers first, and then each kind of heavy weapon. `cued` is the volley on offer, if there is one."""
    found: dict[str, Family] = {}
    fair = {shot.slot for shot in cued or snap_shot(world, unit).shots}
    for slot in (slot for bank in weapon_status.banks(world, unit) for slot in bank):
        mount = world.get(unit, Weapons).mounts[slot]
        heavy = mount.type in HEAVY
        name = "plasma" if mount.type in LAUNCHERS else HEAVY[mount.type].title if heavy else "phasers"
        ready = weapon_status.readiness(world, unit, Shot(slot, enemy)).charged
        weapon = Weapon(slot, mount.arc, ready, slot in fair, slot not in slots_of(world, unit))
        found.setdefault(name, Family(name, heavy, [])).weapons.append(weapon)
    return sorted(found.values(), key=lambda family: family.heavy)

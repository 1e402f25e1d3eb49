"""This rule says when a ship counts as crippled (S2.4)."""

from matinee.ecs.world import World
from matinee.systems.boxes import CONTROL, SYSTEMS, TRACKS, WARP, BoxesLost, lost, printed, working
from matinee.systems.space.weapons.mounts import Weapons, WeaponState

INTERIOR = tuple(system for system in SYSTEMS if system not in (*TRACKS, "excess_damage"))


def is_crippled(world: World, unit: int) -> bool:
    mounts = weapons_lost = 0
    if weapons := world.find(unit, Weapons):
        mounts, weapons_lost = len(weapons.mounts), len(world.get(unit, WeaponState).destroyed)
    if not (weapons_lost or any(world.get(unit, BoxesLost).count.values())):
        return False  # An unhurt ship is not crippled, even if it was built without warp engines.
    return (
        working(world, unit, *WARP) * 10 <= printed(world, unit, *WARP)
        or (lost(world, unit, *INTERIOR) + weapons_lost) * 2 >= printed(world, unit, *INTERIOR) + mounts
        or lost(world, unit, "excess_damage") > 0
        or working(world, unit, *CONTROL) == 0
        or weapons_lost == mounts > 0
    )

"""Photon torpedoes: two turns to arm, and standard, proximity or overloaded."""

from bisect import bisect_left

from ...ecs.components import Blow
from ...ecs.space.components import Tube, WeaponState
from ...ecs.space.orders import Arming
from ...ecs.world import World
from .bearings import bearing_of, facing_shield, strike
from .weapons import slots_of

TURNS_TO_ARM, ENERGY_A_TURN, MOST_OVERLOAD = 2, 2, 4
RANGES = (1, 2, 4, 8, 12, 30)  # the far end of each column
HITS_ON = (6, 5, 4, 3, 2, 1)
PROXIMITY_BONUS = 2


def tube_of(world: World, unit: int, slot: int) -> Tube:
    return world.get(unit, WeaponState).tubes.get(slot) or Tube()


def arming_cost(tube: Tube, arming: Arming) -> tuple[int, int]:
    """The warp energy and the energy of any kind that a tube takes this turn."""
    if tube.turns < TURNS_TO_ARM:
        return ENERGY_A_TURN + arming.overload, 0
    return arming.overload, 2 if tube.overload else 1


def arming_refusal(world: World, unit: int, slot: int, arming: Arming) -> str | None:
    if slot not in slots_of(world, unit, "photon"):
        return f"Slot {slot} is not a working photon tube."
    overload = tube_of(world, unit, slot).overload + arming.overload
    if overload > MOST_OVERLOAD:
        return f"A photon takes from 0 to {MOST_OVERLOAD} points of overload in all."
    return "An overloaded photon cannot have a proximity fuse." if overload and arming.proximity else None


def arm_photons(world: World, unit: int, orders: dict[int, Arming]) -> None:
    """A tube that gets no energy loses what it had."""
    if state := world.find(unit, WeaponState):
        before = {slot: tube_of(world, unit, slot) for slot in orders}
        state.tubes = {
            slot: Tube(min(before[slot].turns + 1, TURNS_TO_ARM), before[slot].overload + o.overload, o.proximity)
            for slot, o in sorted(orders.items())
        }


def range_limits(tube: Tube) -> tuple[int, int]:
    return (0, 8) if tube.overload else (9, 30) if tube.proximity else (2, 30)


def photon_refusal(tube: Tube, distance: int) -> str | None:
    if tube.turns < TURNS_TO_ARM:
        return "That photon is not armed."
    nearest, farthest = range_limits(tube)
    return None if nearest <= distance <= farthest else f"That photon fires at {nearest} to {farthest} hexes."


def hits_on(tube: Tube, effective: int) -> int:
    column = bisect_left(RANGES, effective)
    return HITS_ON[column] + PROXIMITY_BONUS * tube.proximity if column < len(RANGES) else 0


def photon_damage(tube: Tube) -> int:
    return 4 if tube.proximity else 2 * (TURNS_TO_ARM * ENERGY_A_TURN + tube.overload)


def damage_on(tube: Tube, effective: int, roll: int) -> int:
    return photon_damage(tube) if roll <= hits_on(tube, effective) else 0


def feedback(tube: Tube, distance: int) -> int:
    """What an overload that hits does to the ship that fired it."""
    return tube.overload if distance <= 1 else 0


def load_of(tube: Tube) -> str:
    return "overload" if tube.overload else "proximity" if tube.proximity else "standard"


def fire_photon(world: World, unit: int, slot: int, target: int, effective: int) -> None:
    tube, distance = world.get(unit, WeaponState).tubes.pop(slot), world.distance(unit, target)
    roll = world.dice.d6()
    damage = damage_on(tube, effective, roll)
    hit = damage > 0
    how = {"range": distance, "effective_range": effective, "slot": slot, "load": load_of(tube)}
    world.emit("attack", unit=unit, target=target, weapon="photon", **how, roll=roll, hit=hit, damage=damage)
    strike(world, unit, target, "photon", damage)
    if hit and (backlash := feedback(tube, distance)):
        facing, bearing = facing_shield(world, unit, target), bearing_of(world, target, seen_by=unit)
        world.blows.append(Blow(unit, unit, "feedback", backlash, facing, bearing))

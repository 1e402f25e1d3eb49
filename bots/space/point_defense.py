"""Phasers and tractor beams against the seeking weapons that are aimed at a ship."""

from ...ecs.components import Shields
from ...ecs.space import hexes
from ...ecs.space.components import Attacks, Breath, Drone, Motion, Plasma, Seeking, Weapons
from ...ecs.space.equipment import Held, Trapped
from ...ecs.space.orders import Engage
from ...ecs.world import World
from ...systems.shield import shield_strength
from ...systems.space.bearings import bearing_of, facing_shield
from ...systems.space.impulses import impulse, moves_on
from ...systems.space.phasers import PHASERS
from ...systems.space.plasma import warhead
from ...systems.space.weapons import slots_of
from ...systems.wounds import hit_points_left
from .gunnery import Chance, chances
from .threat import is_hunting

LAST_MOMENT = 2  # hexes


def range_next_impulse(world: World, unit: int, attacker: int) -> int:
    """It closes a hex, and the ship's own move may close another."""
    ahead = hexes.off_the_bow(bearing_of(world, attacker, seen_by=unit)) < hexes.BEARINGS // 6
    return world.distance(unit, attacker) - 1 - (ahead and moves_on(world.get(unit, Motion).speed, impulse(world) + 1))


def defensive_fire(world: World, unit: int, enemy: int) -> list[Chance]:
    """At the last moment, with the smallest phasers that will do. A drone in a tractor beam waits for spare ones."""
    wanted: list[Chance] = []
    for seeker, (seeking,) in world.query(Seeking):
        if seeking.target != unit or world.distance(unit, seeker) > LAST_MOMENT or world.has(seeker, Trapped):
            continue
        if not is_hunting(world, enemy) if world.has(seeker, Held) else range_next_impulse(world, unit, seeker) <= 0:
            taken = {chance.shot.slot for chance in wanted}
            free = (chance for chance in chances(world, unit, seeker, PHASERS) if chance.shot.slot not in taken)
            against = _against_plasma if world.has(seeker, Plasma) else _against_drone
            wanted += against(world, unit, seeker, sorted(free, key=lambda chance: chance.average))
    return wanted


def _against_plasma(world: World, unit: int, torpedo: int, shots: list[Chance]) -> list[Chance]:
    """Small phasers always, big ones only for what the shield will not stop."""
    strength: float = warhead(world, torpedo, hexes_more=1)
    shield = world.has(unit, Shields) and shield_strength(world, unit, facing_shield(world, unit, torpedo))
    wanted = []
    for chance in shots:
        if strength > (0 if chance.weapon == "ph-3" else shield):
            wanted.append(chance)
            strength -= chance.average / 2
    return wanted


def _against_drone(world: World, unit: int, drone: int, shots: list[Chance]) -> list[Chance]:
    left: float = hit_points_left(world, drone)
    wanted = []
    for chance in shots:
        if left > 0:
            wanted.append(chance)
            left -= chance.average
    return wanted


def drones_a_turn(world: World, enemy: int) -> int:
    """How many it can launch."""
    breath, attacks = world.find(enemy, Breath), world.find(enemy, Attacks)
    kinds = [(attack.weapon, attack.count) for attack in attacks.each] if attacks else []
    kinds += [(breath.torpedo, breath.count)] if breath else []
    cards = world.setting.cards
    racks = len(slots_of(world, enemy, "drone-rack")) if world.has(enemy, Weapons) else 0
    return racks + sum(count for kind, count in kinds if kind in cards and cards[kind].trait(Drone) is not None)


def drones_to_hold(world: World, unit: int) -> list[Engage]:
    """A beam is cheapest at one hex, so it waits for that unless the drone would be past it."""
    coming = (drone for drone, (seeking, _) in world.query(Seeking, Drone) if seeking.target == unit)
    near = (drone for drone in coming if world.distance(unit, drone) <= LAST_MOMENT and not world.has(drone, Held))
    return [Engage(drone) for drone in near if range_next_impulse(world, unit, drone) <= 0]

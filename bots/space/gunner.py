"""The veteran's fire: phasers against plasma that would hurt, and everything else when it counts."""

from ...ecs.components import Dormant, Shields
from ...ecs.space import hexes
from ...ecs.space.components import Motion
from ...ecs.space.orders import Fire
from ...ecs.world import World
from ...systems.armor import armor_left
from ...systems.shield import shield_strength
from ...systems.space.bearings import bearing_of, facing_shield
from ...systems.space.impulses import IMPULSES, impulse, moves_on
from ...systems.space.plasma import warhead
from .gunnery import Chance, chances, nearest_enemy, volley
from .outlook import outlook
from .threat import incoming_plasma, is_hunting

CLEAR_OF_FEEDBACK, WORTH_A_SHOT = 2, 8  # hexes
OVERKILL = 6  # for low rolls


def fire(world: World, unit: int, *, minds_the_data: bool = True) -> Fire:
    """A captain who does not mind the data kills the monster whenever possible, even to no purpose."""
    at_the_enemy = _against(world, unit, nearest_enemy(world, unit), minds_the_data)
    return volley(world, unit, [*_against_plasma(world, unit), *at_the_enemy])


def _range_next_impulse(world: World, unit: int, attacker: int) -> int:
    """It closes a hex, and the ship's own move may close another."""
    ahead = hexes.off_the_bow(bearing_of(world, attacker, seen_by=unit)) < hexes.BEARINGS // 6
    return world.distance(unit, attacker) - 1 - (ahead and moves_on(world.get(unit, Motion).speed, impulse(world) + 1))


def _against_plasma(world: World, unit: int) -> list[Chance]:
    """At the last moment: small phasers always, big ones only for what the shield will not stop."""
    wanted = []
    for torpedo in incoming_plasma(world, unit):
        if world.distance(unit, torpedo) <= 2 and _range_next_impulse(world, unit, torpedo) <= 0:
            strength: float = warhead(world, torpedo, hexes_more=1)
            shield = world.has(unit, Shields) and shield_strength(world, unit, facing_shield(world, unit, torpedo))
            for chance in sorted(chances(world, unit, torpedo), key=lambda chance: chance.average):
                if strength > (0 if chance.weapon == "ph-3" else shield):
                    wanted.append(chance)
                    strength -= chance.average / 2
    return wanted


def _against(world: World, unit: int, enemy: int, minds_the_data: bool) -> list[Chance]:
    distance, hunting = world.distance(unit, enemy), is_hunting(world, enemy)
    last_chance = not (hunting or world.has(enemy, Dormant)) or impulse(world) == IMPULSES
    if distance > (WORTH_A_SHOT if last_chance else CLEAR_OF_FEEDBACK + 1):
        return []
    shots = chances(world, unit, enemy)
    if not shots:
        return []
    reading = outlook(world, unit, enemy)
    may_kill = reading.may_kill or not minds_the_data
    # A kill on its way in also spares the ship the claws.
    if may_kill and sum(chance.average for chance in shots) >= reading.enemy_hit_points + OVERKILL / 2:
        return _just_enough(shots, reading.enemy_hit_points)
    photons = [chance for chance in shots if chance.weapon == "photon" and chance.average >= chance.most / 2]
    phasers = [chance for chance in shots if chance.weapon != "photon" and chance.average >= 1]
    if hunting and not last_chance:
        next_range = _range_next_impulse(world, unit, enemy)
        # Once the armor is gone, the claws may wreck a phaser that waits for range 0.
        now_or_never = next_range <= 0 and distance == 1 and not armor_left(world, unit)
        shots = photons * (next_range < CLEAR_OF_FEEDBACK) + phasers * now_or_never
    elif last_chance:
        shots = photons + [c for c in phasers if c.weapon != "ph-3" or not incoming_plasma(world, unit)]
    else:
        shots = photons * (distance <= CLEAR_OF_FEEDBACK) + phasers * (distance <= 1)
    return shots if may_kill else _short_of_a_kill(shots, reading.enemy_hit_points)


def _just_enough(shots: list[Chance], hit_points: float) -> list[Chance]:
    """Phasers first, so that a photon not needed stays in its tube."""
    wanted: list[Chance] = []
    for chance in sorted(shots, key=lambda chance: chance.weapon == "photon"):
        if sum(each.average for each in wanted) < hit_points + OVERKILL:
            wanted.append(chance)
    return wanted


def _short_of_a_kill(shots: list[Chance], hit_points: float) -> list[Chance]:
    """Leave it one blow from death until the data is in."""
    wanted = []
    for chance in sorted(shots, key=lambda chance: chance.weapon == "photon"):
        if chance.most < hit_points:
            wanted.append(chance)
            hit_points -= chance.most
    return wanted

"""The veteran's fire: phasers against plasma that would hurt, and everything else when it counts."""

from ...ecs.components import Dormant, Shields
from ...ecs.space.components import Plasma, Retreating, Seeking
from ...ecs.space.orders import Fire
from ...ecs.world import World
from ...systems.shield import shield_strength
from ...systems.space.bearings import facing_shield
from ...systems.space.impulses import IMPULSES, impulse
from ...systems.space.plasma import warhead
from .gunnery import Chance, chances, nearest_enemy, volley
from .outlook import outlook

POINT_BLANK, WORTH_A_SHOT = 1, 8


def fire(world: World, unit: int) -> Fire:
    return volley(world, unit, [*_against_plasma(world, unit), *_against(world, unit, nearest_enemy(world, unit))])


def _against_plasma(world: World, unit: int) -> list[Chance]:
    """Small phasers always; big ones only for what the shield will not stop."""
    wanted = []
    for torpedo, (_, seeking) in world.query(Plasma, Seeking):
        if seeking.target == unit and world.distance(unit, torpedo) <= POINT_BLANK and world.has(unit, Shields):
            strength: float = warhead(world, torpedo, hexes_more=1)
            shield = shield_strength(world, unit, facing_shield(world, unit, torpedo))
            for chance in sorted(chances(world, unit, torpedo), key=lambda chance: chance.average):
                if strength > (0 if chance.weapon == "ph-3" else shield):
                    wanted.append(chance)
                    strength -= chance.average / 2
    return wanted


def _against(world: World, unit: int, enemy: int) -> list[Chance]:
    distance = world.distance(unit, enemy)
    leaving = world.has(enemy, Retreating) and not world.has(enemy, Dormant)
    last_chance = leaving or impulse(world) == IMPULSES
    if distance > (WORTH_A_SHOT if last_chance else 2):
        return []
    shots, reading = chances(world, unit, enemy), outlook(world, unit, enemy)
    if reading.may_kill and sum(chance.average for chance in shots) >= 1.1 * reading.enemy_hit_points:
        return _just_enough(shots, reading.enemy_hit_points)
    if distance > POINT_BLANK and not last_chance:
        return [chance for chance in shots if chance.weapon == "photon" and chance.most == 8 and reading.may_kill]
    shots = [chance for chance in shots if chance.average >= (chance.most / 2 if chance.weapon == "photon" else 1)]
    # Ph-3s wait for the plasma, which arrives just behind the monster.
    shots = [chance for chance in shots if chance.weapon != "ph-3" or not world.query(Plasma)]
    return shots if reading.may_kill else _short_of_a_kill(shots, reading.enemy_hit_points)


def _just_enough(shots: list[Chance], hit_points: float) -> list[Chance]:
    """Phasers first, so that a photon not needed stays in its tube."""
    wanted: list[Chance] = []
    for chance in sorted(shots, key=lambda chance: chance.weapon == "photon"):
        if sum(each.average for each in wanted) < hit_points + 6:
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

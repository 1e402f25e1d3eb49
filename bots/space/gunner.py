"""The veteran's fire: first at seeking weapons that would hurt, and then everything else when it counts."""

from ...ecs.components import Dormant, Side
from ...ecs.space import hexes
from ...ecs.space.components import Hunt, WeaponState
from ...ecs.space.orders import Fire
from ...ecs.world import World
from ...systems.armor import armor_left
from ...systems.space.impulses import IMPULSES, impulse
from ...systems.space.odds import shot_odds
from ...systems.space.plasma_launchers import LAUNCHERS, loaded_launchers
from ...systems.space.tubes import HEAVY, tube_of
from ...systems.space.weapons import slots_of
from .gunnery import Chance, chances, nearest_enemy, volley
from .outlook import Outlook
from .point_defense import defensive_fire, range_next_impulse
from .reckoning import plot_chase, straight_on
from .salvo import damage_on_its_way, swamps
from .stasis_officer import means_to_freeze
from .threat import incoming_plasma, is_hunting

CLOSE, WORTH_A_SHOT = 3, 8  # hexes
CLEAR_OF_FEEDBACK = {"photon": 2}  # any other heavy weapon is best at one hex
OVERKILL = 6  # for low rolls
HOLD_FIRE = Fire()


def fire(world: World, unit: int, *, minds_the_data: bool = True) -> Fire:
    """A captain who does not mind the data kills the monster whenever possible, even to no purpose."""
    enemy = nearest_enemy(world, unit)
    wanted = defensive_fire(world, unit, enemy) + _against(world, unit, enemy, minds_the_data)
    return volley(world, unit, wanted) if wanted else HOLD_FIRE


def _against(world: World, unit: int, enemy: int, minds_the_data: bool) -> list[Chance]:
    distance = world.distance(unit, enemy)
    if distance > WORTH_A_SHOT:
        return []
    hunting = is_hunting(world, enemy)
    last_chance = not (hunting or world.has(enemy, Dormant)) or impulse(world) == IMPULSES
    if (distance > CLOSE and not last_chance) or not (shots := chances(world, unit, enemy)):
        return []
    reading = Outlook(world, unit, enemy)
    left = reading.enemy_hit_points - _declared(world, unit, enemy)
    # A kill on its way in also spares the ship the claws.
    if sum(chance.average for chance in shots) >= left + OVERKILL / 2 and (not minds_the_data or reading.may_kill):
        return _just_enough(shots, left)
    heavy = [c for c in shots if c.weapon in HEAVY and c.average >= c.most / 2 and not _kept(world, unit, enemy, c)]
    phasers = [chance for chance in shots if chance.weapon not in HEAVY and chance.average >= 1]
    if last_chance:
        shots = heavy + [c for c in phasers if c.weapon != "ph-3" or not incoming_plasma(world, unit)]
    elif hunting:
        shots = _as_it_closes(world, unit, enemy, heavy, phasers)
    else:
        shots = heavy * (distance <= 2) + phasers * (distance <= 1)
    left -= damage_on_its_way(world, enemy) if shots else 0
    if sum(chance.most for chance in shots) < left or not minds_the_data or reading.may_kill:
        return shots
    return _short_of_a_kill(shots, left)


def _as_it_closes(world: World, unit: int, enemy: int, heavy: list[Chance], phasers: list[Chance]) -> list[Chance]:
    """Each weapon waits for its best range, if that is going to come."""
    distance, hunt = world.distance(unit, enemy), world.find(enemy, Hunt)
    if hunt is None:
        return heavy + phasers
    if hunt.quarry == unit:
        next_range = range_next_impulse(world, unit, enemy)
        # Once the armor is gone, the claws may wreck a phaser that waits for range 0.
        now_or_never = next_range <= 0 and distance == 1 and not armor_left(world, unit)
        now_or_never |= next_range <= 1 and means_to_freeze(world, unit)
    else:
        next_range = hexes.distance(straight_on(world, unit, 1), plot_chase(world, enemy)[1].monster)
        now_or_never = next_range > distance or distance <= 1
        next_range -= 1  # it may be out of the arc by then
    if now_or_never:
        return heavy + phasers
    return [chance for chance in heavy if next_range < CLEAR_OF_FEEDBACK.get(chance.weapon, 1)]


def _kept(world: World, unit: int, enemy: int, chance: Chance) -> bool:
    """A plasma torpedo is not bolted if it can be held for a salvo on the next turn."""
    launcher = LAUNCHERS.get(chance.weapon)
    if launcher is None or launcher.hold is None:
        return False
    nearly = [
        s for s in slots_of(world, unit, *LAUNCHERS) if tube_of(world, unit, s).turns >= launcher.turns_to_arm - 1
    ]
    return swamps(world, enemy, len(nearly)) and len(loaded_launchers(world, unit)) < len(nearly)


def _declared(world: World, unit: int, enemy: int) -> float:
    """What friends have already ordered on this impulse."""
    own = world.get(unit, Side)
    firing = ((friend, state) for friend, (state, side) in world.query(WeaponState, Side) if side == own)
    shots = ((friend, shot) for friend, state in firing for shot in state.declared if shot.target == enemy)
    return sum(shot_odds(world, friend, shot).average for friend, shot in shots)


def _just_enough(shots: list[Chance], hit_points: float) -> list[Chance]:
    """Phasers first, so that a torpedo not needed stays in its tube."""
    wanted: list[Chance] = []
    for chance in sorted(shots, key=lambda chance: chance.weapon in HEAVY):
        if sum(each.average for each in wanted) < hit_points + OVERKILL:
            wanted.append(chance)
    return wanted


def _short_of_a_kill(shots: list[Chance], hit_points: float) -> list[Chance]:
    """Leave it one blow from death until the data is in."""
    wanted = []
    for chance in sorted(shots, key=lambda chance: chance.weapon in HEAVY):
        if chance.most < hit_points:
            wanted.append(chance)
            hit_points -= chance.most
    return wanted

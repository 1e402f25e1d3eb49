"""The veteran fires first at seeking weapons that would hurt, and holds the rest for their best range."""

from matinee.boards import hexes
from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.derived import derived_for_each
from matinee.ecs.world import World
from matinee.systems.armor import armor_left
from matinee.systems.components import Dormant
from matinee.systems.sides import enemies_of
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import Weapons, WeaponState, armed_units, guns_of
from matinee.systems.space.weapons.odds import Odds, shot_odds
from matinee.systems.space.weapons.tubes import heavy_in
from matinee.systems.wounds import is_inert

from .assessment import Assessment
from .chase_forecast import forecast_chase, straight_on
from .goals import named_targets
from .open_shots import OpenShot, average_at_best_range, open_shots, volley
from .plasma_launchers import is_kept_for_salvo
from .point_defense import defensive_fire, range_next_impulse
from .seekers import damage_on_its_way
from .stasis import means_to_freeze
from .style import Style, style_of
from .threat import incoming_plasma, is_hunting

CLOSE = 3  # Beyond this many hexes it holds its fire, unless this is its last chance.
WORTH_A_SHOT = 8  # Only a heavy weapon with a longer best range fires from beyond this many hexes.
OVERKILL = 6  # This much extra damage allows for low rolls.
HOLD_FIRE = Fire()


@answers_in_character(Firing)
def choose_volley(decision: Firing, world: World, character: Character) -> Fire:
    return fire(decision, world, style_of(character))


def fire(decision: Firing, world: World, style: Style) -> Fire:
    unit, enemy = decision.unit, target_of(world, decision.unit)
    wanted = defensive_fire(world, unit, enemy, style) + _shots_at(world, unit, enemy, style)
    return volley(world, unit, wanted) if wanted else HOLD_FIRE


def target_of(world: World, unit: int) -> int:
    """The guns are kept for an enemy that a goal names, once it is in range. Bones are no target."""
    enemies = enemies_of(world, unit)
    if len(enemies) == 1:
        return enemies[0]
    named = [each for each in named_targets(world, unit) if world.distance(unit, each) <= WORTH_A_SHOT]
    return min(enemies, key=lambda each: (is_inert(world, each), each not in named, world.distance(unit, each)))


def _shots_at(world: World, unit: int, enemy: int, style: Style) -> list[OpenShot]:
    distance = world.distance(unit, enemy)
    is_close = distance <= CLOSE or _nears_a_best_range(world, unit, distance)
    if not is_close and distance > WORTH_A_SHOT:
        return []
    hunting = is_hunting(world, enemy)
    last_chance = not (hunting or world.has(enemy, Dormant)) or impulse(world) == IMPULSES
    if not (is_close or last_chance) or not (shots := open_shots(world, unit, enemy)):
        return []
    assessment = Assessment(world, unit, enemy, style)
    declared = _declared(world, unit, enemy)
    left = assessment.enemy_hit_points - sum(odds.average if assessment.may_kill else odds.most for odds in declared)
    # A kill on its way in also spares the ship the claws.
    if sum(option.average for option in shots) >= left + OVERKILL / 2 and assessment.may_kill:
        return _just_enough(shots, left)
    heavy = [option for option in shots if option.weapon in HEAVY and _has_good_odds(world, option)]
    heavy = [option for option in heavy if not is_kept_for_salvo(world, unit, enemy, option)]
    phasers = [option for option in shots if option.weapon not in HEAVY and option.average >= 1]
    if last_chance:
        shots = heavy + [each for each in phasers if each.weapon != "ph-3" or not incoming_plasma(world, unit)]
    elif hunting:
        shots = _as_it_closes(world, unit, enemy, heavy, phasers)
    else:
        shots = [option for option in heavy if distance <= max(2, HEAVY[option.weapon].best_range)]
        shots += phasers if distance <= 1 else []
    left -= damage_on_its_way(world, enemy) if shots else 0
    if sum(option.most for option in shots) < left or assessment.may_kill:
        return shots
    return _short_of_a_kill(shots, left)


def _nears_a_best_range(world: World, unit: int, distance: int) -> bool:
    """Tell whether an enemy is within a hex of a loaded weapon's best range, since it can close two in one impulse."""
    return distance <= _longest_best_range(world, unit) + 1 and any(
        distance <= heavy_in(world, unit, slot).best_range + 1 for slot in world.get(unit, WeaponState).tubes
    )


@derived_for_each(Weapons)
def _longest_best_range(world: World, unit: int) -> int:
    return max((HEAVY[mount.type].best_range for _, mount in guns_of(world, unit) if mount.type in HEAVY), default=0)


def _has_good_odds(world: World, option: OpenShot) -> bool:
    """Tell whether a heavy weapon's shot is as likely to hit as not, or is as good as that weapon ever gets."""
    best = average_at_best_range(world, HEAVY[option.weapon])
    return best > 0 and option.average >= min(option.most / 2, best)


def _as_it_closes(
    world: World, unit: int, enemy: int, heavy: list[OpenShot], phasers: list[OpenShot]
) -> list[OpenShot]:
    """Hold each weapon for its best range, if that range is going to come."""
    distance, hunt = world.distance(unit, enemy), world.find(enemy, Hunt)
    if hunt is None:
        return heavy + phasers
    if hunt.quarry == unit:
        next_range = range_next_impulse(world, unit, enemy)
        # Once the armor is gone, the claws may wreck a phaser that waits for range 0.
        now_or_never = next_range <= 0 and distance == 1 and not armor_left(world, unit)
        now_or_never |= next_range <= 1 and means_to_freeze(world, unit)
    else:
        monster = forecast_chase(world, enemy, impulses=1)[1].monster
        next_range = hexes.distance(straight_on(world, unit, 1), monster)
        now_or_never = next_range > distance or distance <= 1
        next_range -= 1  # The enemy may be out of the arc by then.
    if now_or_never:
        return heavy + phasers
    return [option for option in heavy if next_range < HEAVY[option.weapon].best_range]


def _declared(world: World, unit: int, enemy: int) -> list[Odds]:
    """Give the odds of the shots that friends have already ordered on this impulse."""
    return [
        shot_odds(world, friend, shot)
        for friend in armed_units(world, world.side_of(unit))
        for shot in world.get(friend, WeaponState).declared
        if shot.target == enemy
    ]


def _just_enough(shots: list[OpenShot], hit_points: float) -> list[OpenShot]:
    """Pick enough shots to kill. Phasers go first, so that a torpedo that is not needed stays in its tube."""
    wanted: list[OpenShot] = []
    for option in sorted(shots, key=lambda option: option.weapon in HEAVY):
        if sum(each.average for each in wanted) < hit_points + OVERKILL:
            wanted.append(option)
    return wanted


def _short_of_a_kill(shots: list[OpenShot], hit_points: float) -> list[OpenShot]:
    """Leave the monster one hit from death until the data is in."""
    wanted = []
    for option in sorted(shots, key=lambda option: option.weapon in HEAVY):
        if option.most < hit_points:
            wanted.append(option)
            hit_points -= option.most
    return wanted

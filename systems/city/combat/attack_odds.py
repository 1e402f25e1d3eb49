"""An attack's exact chances are worked out from every face of every die that the rules would roll for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import prod

from matinee.ecs.world import World
from matinee.systems.armor import armor_left
from matinee.systems.city.board import place_of
from matinee.systems.city.pending import PendingAttack
from matinee.systems.components import Reforming, Routing
from matinee.systems.damage_resistance import DamageResistance, resistible
from matinee.systems.rout_rally import Command, Commander, Fearless, Nerve, commander_bonus, is_at_half_strength
from matinee.systems.saving_throws import D20, chance, level_of, succeeds
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.wounds import hit_points_left

from .areas import AreaEffect, area_effect_of, caught, template
from .arsenal import weapon_in
from .attack_roll import harm_from, odds
from .harm import Harm
from .modifiers import miss_chances
from .projectiles import gets_through

Harms = list[tuple[float, Harm]]  # Each harm comes with its chance.


@dataclass(frozen=True)
class Chances:
    """These are one figure's chances from the attack itself. What its death or flight sets off is not counted."""

    target: int
    hit: float  # In an area, this is the chance that it fails its save.
    harm: Harm  # An ordinary hit does this, before defenses.
    resisted: float  # Damage resistance works this often against such a hit, or 0 if it is not rolled.
    wounds: float  # This is an average.
    kill: float
    rout: float
    swatted: float = 0.0  # A tail stops the shot this often. Every figure above allows for that.


def at_least(face: int) -> float:
    return sum(roll >= face for roll in D20) / len(D20)


def chances(world: World, attack: PendingAttack) -> list[Chances]:
    """Give the chances for the target or, with an area weapon, for everyone caught."""
    past = gets_through(world, attack)
    return [
        replace(
            each,
            hit=past * each.hit,
            wounds=past * each.wounds,
            kill=past * each.kill,
            rout=past * each.rout,
            swatted=1 - past,
        )
        for each in _once_past_the_tails(world, attack)
    ]


def _once_past_the_tails(world: World, attack: PendingAttack) -> list[Chances]:
    weapon, target = weapon_in(world, attack.unit, attack.slot), attack.target
    if weapon.shape:
        area, _ = template(world, place_of(world, attack.unit).squares, weapon, target)
        return area_chances(world, area_effect_of(weapon, attack.slot), caught(world, area))
    bonus, defense, _ = odds(world, attack)
    each = prod(at_least(miss.hit_on) for miss in miss_chances(world, attack)) / len(D20)
    harms = [(each, harm_from(world, attack, roll)) for roll in D20 if succeeds(roll, bonus, defense)]
    return [_chances(world, each * len(harms), harm_from(world, attack, D20[0]), harms, {})]


def area_chances(world: World, effect: AreaEffect, victims: list[int]) -> list[Chances]:
    harms: dict[int, Harms] = {}
    for victim in victims:
        saved, full, reduced = chance(level_of(world, victim), effect.dc), Harm(victim), Harm(victim)
        full.add(world, effect.damage, effect.type)
        reduced.add(world, effect.on_a_save, effect.type)
        harms[victim] = [(1 - saved, full), (saved, reduced)]
    leaders = {victim: _kill(world, harms[victim]) for victim in victims if world.has(victim, Commander)}
    return [
        _chances(world, *its[0], its, {leader: falls for leader, falls in leaders.items() if leader != victim})
        for victim, its in harms.items()
    ]


def morale_chance(world: World, unit: int, leaders: Mapping[int, float] | None = None) -> float:
    """Give the chance to pass a morale save or to rally. Some commanders may have a chance of falling first."""
    if world.has(unit, Fearless):
        return 1.0
    side, total, all_fall, fallen = world.side_of(unit), 0.0, 1.0, list[int]()

    def passes() -> float:
        return chance(level_of(world, unit) + commander_bonus(world, side, fallen), world.resource(Command).dc)

    for leader, falls in sorted((leaders or {}).items(), key=lambda pair: -world.get(pair[0], Commander).rating):
        total += all_fall * (1 - falls) * passes() if world.side_of(leader) == side else 0
        all_fall *= falls if world.side_of(leader) == side else 1
        fallen.append(leader)
    return total + all_fall * passes()


def _chances(world: World, hit: float, plain: Harm, harms: Harms, leaders: Mapping[int, float]) -> Chances:
    target, wounds = plain.target, list(_wounds(world, harms))
    left, nerve = hit_points_left(world, target), world.find(target, Nerve)
    tested = nerve is None or nerve.tested or world.has(target, Routing)
    shaken = sum(share for share, taken in wounds if taken < left and is_at_half_strength(world, target, left - taken))
    rout = 0.0 if tested else shaken * (1 - morale_chance(world, target, leaders))
    average = sum(share * min(taken, left) for share, taken in wounds)
    return Chances(target, hit, plain, _defenses(world, plain)[1], average, _kill(world, harms), rout)


def _kill(world: World, harms: Harms) -> float:
    left = hit_points_left(world, harms[0][1].target)
    return sum(share for share, taken in _wounds(world, harms) if taken >= left)


def _wounds(world: World, harms: Harms) -> Iterator[tuple[float, int]]:
    for share, harm in harms:
        if harm.amount and not world.has(harm.target, Reforming):
            through, works, stopped = _defenses(world, harm)
            yield share * (1 - works), through
            yield share * works, through - stopped


def _defenses(world: World, harm: Harm) -> tuple[int, float, int]:
    """Give what gets past shield and armor, the chance that damage resistance then works, and how much it stops."""
    target, resistance = harm.target, world.find(harm.target, DamageResistance)
    shield = shield_strength(world, target, 0) if world.has(target, Shields) else 0
    through = max(0, harm.amount - shield - armor_left(world, target))
    stopped = resistible(resistance, through, harm.irresistible) if resistance else 0
    return through, at_least(resistance.works_on) if resistance and stopped else 0.0, stopped

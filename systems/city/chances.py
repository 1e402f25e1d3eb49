"""The exact chances of an attack, from every face of every die that the rules would roll for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ...ecs.city.components import Conceal
from ...ecs.city.state import Strike
from ...ecs.components import Command, Commander, DamageResistance, Fearless, Nerve, Reforming, Routing, Shields
from ...ecs.world import World
from ..armor import armor_left
from ..damage_resistance import resistible
from ..rout_rally import commander_bonus, is_shaken
from ..saves import D20, chance, level_of, succeeds
from ..shield import shield_strength
from ..wounds import hit_points_left
from .areas import Spread, caught, spread_of, template
from .arsenal import weapon_in
from .attack_roll import harm_from, odds
from .board import place_of
from .harm import Harm
from .projectiles import gets_through

Harms = list[tuple[float, Harm]]  # each with its chance


@dataclass(frozen=True)
class Chances:
    """For one figure, from the attack itself: what its death or flight then sets off is not counted."""

    target: int
    hit: float  # or, in an area, that it fails its save
    harm: Harm  # of an ordinary hit, before its defenses
    resisted: float  # that damage resistance works against such a hit; 0 if it is not rolled
    wounds: float  # on average
    kill: float
    rout: float
    swatted: float = 0.0  # that a tail stops the shot, which every figure above allows for


def at_least(face: int) -> float:
    return sum(roll >= face for roll in D20) / len(D20)


def chances(world: World, strike: Strike) -> list[Chances]:
    """For the target or, with an area weapon, for everyone caught."""
    past = gets_through(world, strike)
    return [
        replace(
            each,
            hit=past * each.hit,
            wounds=past * each.wounds,
            kill=past * each.kill,
            rout=past * each.rout,
            swatted=1 - past,
        )
        for each in _once_past_the_tails(world, strike)
    ]


def _once_past_the_tails(world: World, strike: Strike) -> list[Chances]:
    weapon, target = weapon_in(world, strike.unit, strike.slot), strike.target
    if weapon.shape:
        area, _ = template(world, place_of(world, strike.unit).squares, weapon, target)
        return area_chances(world, spread_of(weapon, strike.slot), caught(world, strike.unit, area))
    bonus, defense, _ = odds(world, strike)
    conceal = world.find(target, Conceal)
    each = (at_least(conceal.hit_on) if conceal else 1) / len(D20)
    harms = [(each, harm_from(world, strike, roll)) for roll in D20 if succeeds(roll, bonus, defense)]
    return [_chances(world, each * len(harms), harm_from(world, strike, D20[0]), harms, {})]


def area_chances(world: World, spread: Spread, victims: list[int]) -> list[Chances]:
    harms: dict[int, Harms] = {}
    for victim in victims:
        saved, full, reduced = chance(level_of(world, victim), spread.dc), Harm(victim), Harm(victim)
        full.add(world, spread.damage, spread.type)
        reduced.add(world, spread.on_a_save, spread.type)
        harms[victim] = [(1 - saved, full), (saved, reduced)]
    leaders = {victim: _kill(world, harms[victim]) for victim in victims if world.has(victim, Commander)}
    return [
        _chances(world, *its[0], its, {leader: falls for leader, falls in leaders.items() if leader != victim})
        for victim, its in harms.items()
    ]


def steadiness(world: World, unit: int, leaders: Mapping[int, float] | None = None) -> float:
    """The chance to pass a morale save or to rally. Some commanders may have a chance of falling first."""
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
    shaken = sum(share for share, taken in wounds if taken < left and is_shaken(world, target, left - taken))
    rout = 0.0 if tested else shaken * (1 - steadiness(world, target, leaders))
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
    """What gets past shield and armor, the chance that damage resistance then works, and how much it stops."""
    target, resistance = harm.target, world.find(harm.target, DamageResistance)
    shield = shield_strength(world, target, 0) if world.has(target, Shields) else 0
    through = max(0, harm.amount - shield - armor_left(world, target))
    stopped = resistible(resistance, through, harm.irresistible) if resistance else 0
    return through, at_least(resistance.works_on) if resistance and stopped else 0.0, stopped

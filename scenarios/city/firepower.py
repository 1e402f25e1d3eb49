"""These rules of thumb say how fast one card wears down another. They read only the figures that are printed.

The weights here and in strength.py were fitted to some 11,000 battles between veterans on the `manhattan` map.
They make sense only together, so after changing one, run benchmarks/city_win_rates.py.
"""

from math import ceil
from typing import NamedTuple

from matinee.ecs.traits import Card
from matinee.systems.armor import Armor
from matinee.systems.city.abilities.cleave import Cleave
from matinee.systems.city.abilities.conceal import Conceal
from matinee.systems.city.abilities.death_burst import DeathBurst
from matinee.systems.city.abilities.poison import Venom
from matinee.systems.city.abilities.rend import Rend
from matinee.systems.city.abilities.trample import Trample
from matinee.systems.city.board import is_large_or_huge
from matinee.systems.city.combat.arsenal import Weapon, arsenal_of
from matinee.systems.city.combat.attacks import Reach
from matinee.systems.city.combat.harm import Immune, Vulnerable
from matinee.systems.city.components import Figure
from matinee.systems.city.settings import Rules
from matinee.systems.components import HitPoints
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.rout_rally import Fearless
from matinee.systems.saving_throws import Level, chance
from matinee.systems.shield import Shields
from matinee.systems.tail_defense import Tail

USUAL = Rules()
USUAL_SPEED = 6
LONG_RANGE = 14  # A weapon gains nothing by reaching farther than this in the streets.
# Each of these multiplies an attack's worth. A blow in melee at the usual speed is worth 1.
GUN = 4.27
STANDING_GUN = 1.16
SLOW_GUN = 0.66
BLAST = 2.0
BREATH = 2.62
WEB = 0.05
POISON = 1.31
TRAMPLE = 1.29
BURST = 0.17
REACH = 1.48
LESSER_MODE = 0.25  # A unit with both guns and blows uses the better, and gets this share of the other.
CLEAVE = 0.19  # This is added for a blow that is sure to kill, and less for a lighter one.
# The worth grows with these powers of a gun's range and of a brawler's speed.
RANGE_POWER = 0.36
SPEED_POWER = 1.0
BIG_TARGET = 1.33  # A Large or Huge target has little cover.
ROUT = 1.1  # This is added for a target that is sure to fail its morale save.
PAST_A_TAIL = 0.25  # This share of projectiles gets by a tail.
# A hit that takes a greater share of its target is worth more than in proportion, by this power.
HEAVY_HIT_POWER = 1.26
BLOW_AT_ARMOR = 2.76  # This multiplies a blow at a target that cannot strike back in melee.


def figure_on(card: Card) -> Figure:
    figure = card.trait(Figure)
    assert figure, "a warband has no card without one"
    return figure


def toughness(card: Card) -> int:
    hit_points, armor, shields = card.trait(HitPoints), card.trait(Armor), card.trait(Shields)
    return (
        (hit_points.maximum if hit_points else 1) + (armor.boxes if armor else 0) + (shields.boxes[0] if shields else 0)
    )


class Wear(NamedTuple):
    """These numbers grow with the share of a target that a card puts out of the fight in a round."""

    aimed: float
    spread: float  # This comes from attacks on an area, which gain from a crowd.


def wear(card: Card, target: Card) -> Wear:
    weapons = arsenal_of(card).weapons
    guns = [each for each in weapons if each.mode == "ranged" and not each.uses]
    shots, blows = sum(_gun(each, target) for each in guns if not each.shape), _melee(card, target)
    aimed = (
        max(shots, blows)
        + LESSER_MODE * min(shots, blows)
        + sum(_limited(each, target) for each in weapons if each.uses and not each.shape)
    )
    spread = sum(_gun(each, target) for each in guns if each.shape)
    spread += sum(_limited(each, target) for each in weapons if each.uses and each.shape)
    if burst := card.trait(DeathBurst):
        spread += BURST * _in_an_area(Weapon(burst.name, burst.damage, type=burst.type, dc=burst.dc), target)
    if (trample := card.trait(Trample)) and not is_large_or_huge(figure_on(target)):
        spread += TRAMPLE * _fails(target, trample.dc) * _of_a_hit(Weapon("trample", trample.damage), target)
    routs = 0 if target.trait(Fearless) else _fails(target, USUAL.morale_dc - USUAL.commander)
    ease = (1 + ROUT * routs) * (BIG_TARGET if is_large_or_huge(figure_on(target)) else 1)
    return Wear(aimed * ease, spread * ease)


def _gun(weapon: Weapon, target: Card) -> float:
    share = BLAST * _in_an_area(weapon, target) if weapon.shape else _hits(weapon, target) * _of_a_hit(weapon, target)
    share *= SLOW_GUN if weapon.slow else STANDING_GUN if weapon.standing else 1
    share *= PAST_A_TAIL if weapon.projectile and target.trait(Tail) is not None else 1
    return float(GUN * share * (min(weapon.range or LONG_RANGE, LONG_RANGE) / LONG_RANGE) ** RANGE_POWER)


def _limited(weapon: Weapon, target: Card) -> float:
    uses = (weapon.uses or 1) ** 0.5
    if weapon.entangles:
        return float(uses * WEB * _hits(weapon, target))
    return float(uses * BREATH * _in_an_area(weapon, target))


def _melee(card: Card, target: Card) -> float:
    figure, blows = figure_on(card), [each for each in arsenal_of(card).weapons if each.mode == "melee"]
    hits = [_hits(blow, target) for blow in blows]
    share = sum(hit * _of_a_hit(blow, target) for hit, blow in zip(hits, blows, strict=True))
    if blows and card.trait(Cleave) is not None:
        share *= 1 + CLEAVE * _of_a_hit(blows[0], target)
    if len(blows) > 1 and (rend := card.trait(Rend)):
        share += hits[0] * hits[1] * min(rend.damage / toughness(target), 1 - _of_a_hit(blows[0], target))
    if blows and (venom := card.trait(Venom)) and not _is_immune(target, "poison"):
        share += POISON * hits[0] * _fails(target, venom.dc) * USUAL.poison_damage / toughness(target)
    share *= 1 if arsenal_of(target).melee else BLOW_AT_ARMOR
    share *= REACH if card.trait(Reach) else 1
    return float(share * (max(figure.speed, 1) / USUAL_SPEED) ** SPEED_POWER)


def _hits(weapon: Weapon, target: Card) -> float:
    conceal = target.trait(Conceal)
    return chance(weapon.bonus, figure_on(target).ac) * (chance(0, conceal.hit_on) if conceal else 1)


def _fails(target: Card, dc: int) -> float:
    return 1 - chance((target.trait(Level) or Level(0)).level, dc)


def _in_an_area(weapon: Weapon, target: Card) -> float:
    return _of_a_hit(weapon, target) * (1 + _fails(target, weapon.dc)) / 2


def _is_immune(target: Card, to: str) -> bool:
    immune = target.trait(Immune)
    return immune is not None and to in immune.to


def _of_a_hit(weapon: Weapon, target: Card) -> float:
    """Give the share of a target that one hit takes. Damage beyond what kills it is wasted."""
    vulnerable, resistance, plain, other = target.trait(Vulnerable), target.trait(DamageResistance), 0, 0
    for amount, kind in (weapon.damage, weapon.type), (weapon.plus, weapon.plus_type):
        if kind == "plain":
            plain += amount
        elif not _is_immune(target, kind):
            other += amount + (amount // 10 * 5 if vulnerable and kind in vulnerable.to else 0)
    works, stopped = (chance(0, resistance.works_on), min(resistance.amount, plain)) if resistance else (0, 0)
    whole, reduced = (1 / ceil(toughness(target) / it) if it else 0 for it in (plain + other, plain + other - stopped))
    return float((1 - works) * whole**HEAVY_HIT_POWER + works * reduced**HEAVY_HIT_POWER)

"""The attack roll: a d20 and bonuses against armor class."""

from typing import NamedTuple

from ...ecs.city.components import Conceal, Figure, Rend
from ...ecs.city.state import Activation, Agenda, Rules, Strike, Weapon
from ...ecs.world import System, World
from ..saves import succeeds
from .arsenal import weapon_in
from .attack_log import Rolled, log_attack
from .board import place_of
from .cover import has_melee_cover, has_ranged_cover
from .harm import Harm, is_immune
from .shrine import damage_type, is_blessed
from .threats import flanks, in_melee


class Odds(NamedTuple):
    bonus: int
    defense: int
    modifiers: dict[str, int]  # each as it bears on the roll, so that cover is less than 0


def odds(world: World, strike: Strike) -> Odds:
    unit, target, rules = strike.unit, strike.target, world.resource(Rules)
    weapon = weapon_in(world, unit, strike.slot)
    melee = weapon.mode == "melee"
    adjacent = melee and world.distance(unit, target) == 1
    modifiers, bonus, defense = {}, weapon.bonus, world.get(target, Figure).ac
    if adjacent:
        covered = has_melee_cover(world, place_of(world, unit).squares, place_of(world, target).squares)
    else:
        covered = has_ranged_cover(world, unit, target)
    for name, by, helps in (
        ("charge", rules.charge_bonus, strike.occasion == "charge"),
        ("flanking", rules.flanking_bonus, adjacent and flanks(world, unit, target)),
        ("sacred circle", rules.circle_bonus, is_blessed(world, unit)),
    ):
        if helps and by:
            modifiers[name], bonus = by, bonus + by
    for name, by, hinders in (
        ("cover", rules.cover_bonus, covered),
        ("into melee", rules.into_melee_bonus, not melee and in_melee(world, unit, target)),
    ):
        if hinders and by:
            modifiers[name], defense = -by, defense + by
    return Odds(bonus, defense, modifiers)


def harm_of(world: World, unit: int, weapon: Weapon, target: int, critical: bool = False) -> Harm:
    """A critical hit doubles the damage, but not what a card adds to it."""
    harm = Harm(target)
    harm.add(world, weapon.damage * (2 if critical else 1), damage_type(world, unit, weapon.type))
    if weapon.plus:
        harm.add(world, weapon.plus, damage_type(world, unit, weapon.plus_type))
    return harm


def harm_from(world: World, strike: Strike, roll: int) -> Harm:
    """Of a hit on this roll. The second of a unit's own melee attacks to hit one enemy in a turn may rend."""
    weapon = weapon_in(world, strike.unit, strike.slot)
    harm = harm_of(world, strike.unit, weapon, strike.target, is_critical(world, strike.target, roll))
    if (rend := _rend(world, strike)) and world.resource(Activation).struck.count(strike.target) == 1:
        harm.add(world, rend.damage, damage_type(world, strike.unit, weapon.type))
        harm.modifiers.append("rend")
    return harm


def is_critical(world: World, target: int, roll: int) -> bool:
    return roll == 20 and not is_immune(world, target, "criticals")


def _rend(world: World, strike: Strike) -> Rend | None:
    rend = world.find(strike.unit, Rend) if strike.occasion == "attack" else None
    return rend if rend and weapon_in(world, strike.unit, strike.slot).mode == "melee" else None


class AttackRoll(System):
    """A natural 1 misses. A natural 20 hits and is a critical. Concealment can undo any hit."""

    def process(self) -> None:
        world, agenda = self.world, self.world.resource(Agenda)
        strike = agenda.strike
        if strike is None or (weapon := weapon_in(world, strike.unit, strike.slot)).shape:
            return
        unit, target, (bonus, defense, modifiers) = strike.unit, strike.target, odds(world, strike)
        roll = world.dice.d20()
        hit, conceal = succeeds(roll, bonus, defense), world.find(target, Conceal)
        second_roll = world.dice.d20() if hit and conceal else None
        if conceal and second_roll:
            hit = second_roll >= conceal.hit_on
        critical = hit and is_critical(world, target, roll)
        harm = harm_from(world, strike, roll) if hit else Harm(target)
        if hit and _rend(world, strike):
            world.resource(Activation).struck.append(target)
        notes = list(modifiers) + ["cleave"] * (strike.occasion == "cleave")
        rolled = Rolled(roll, bonus, defense, critical, strike.occasion == "opportunity", notes)
        log_attack(world, unit, weapon.name, weapon.look, strike.slot, hit, harm, rolled)
        if second_roll:
            world.emit("conceal", unit=target, roll=second_roll, passed=not hit)
        harm.deal(world, unit, weapon.name)
        agenda.strike, agenda.hit = None, strike if hit else None


class HitSettled(System):
    def process(self) -> None:
        self.world.resource(Agenda).hit = None

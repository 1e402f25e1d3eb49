"""An attack roll is a d20 and bonuses, against armor class."""

from typing import NamedTuple

from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.components import Figure
from matinee.systems.city.pending import PendingActions, PendingAttack
from matinee.systems.city.phases import CityPhase
from matinee.systems.saving_throws import least_roll, succeeds

from .arsenal import Weapon, weapon_in
from .attack_log import Rolled, log_attack
from .harm import Harm, is_immune
from .modifiers import ATTACK_BONUSES, DEFENSE_BONUSES, EXTRA_DAMAGE, damage_type, miss_chances

TO_HIT = "{unit} attacks {target} ({weapon}): needs {needs} or more"
NOT_TO_MISS = "{unit} has hit {target}, but for its miss chance: needs {needs} or more"


class Odds(NamedTuple):
    bonus: int
    defense: int
    modifiers: dict[str, int]  # Each is signed as it bears on the roll, so cover is less than 0.


def odds(world: World, attack: PendingAttack) -> Odds:
    weapon = weapon_in(world, attack.unit, attack.slot)
    modifiers, bonus, defense = {}, weapon.bonus, world.get(attack.target, Figure).ac
    for name, rule in ATTACK_BONUSES.items():
        if by := rule(world, attack, weapon):
            modifiers[name], bonus = by, bonus + by
    for name, rule in DEFENSE_BONUSES.items():
        if by := rule(world, attack, weapon):
            modifiers[name], defense = -by, defense + by
    return Odds(bonus, defense, modifiers)


def harm_of(world: World, unit: int, weapon: Weapon, target: int, critical: bool = False) -> Harm:
    """A critical hit doubles the damage, but not what a card adds to it."""
    harm = Harm(target)
    harm.add(world, weapon.damage * (2 if critical else 1), damage_type(world, unit, weapon.type))
    if weapon.plus:
        harm.add(world, weapon.plus, damage_type(world, unit, weapon.plus_type))
    return harm


def harm_from(world: World, attack: PendingAttack, roll: int) -> Harm:
    """Give the harm that a hit on this roll does."""
    weapon = weapon_in(world, attack.unit, attack.slot)
    harm = harm_of(world, attack.unit, weapon, attack.target, is_critical(world, attack.target, roll))
    for name, rule in EXTRA_DAMAGE.items():
        if more := rule(world, attack, weapon):
            harm.add(world, more, damage_type(world, attack.unit, weapon.type))
            harm.modifiers.append(name)
    return harm


def is_critical(world: World, target: int, roll: int) -> bool:
    return roll == 20 and not is_immune(world, target, "criticals")


@system("attack_roll", CityPhase.ATTACK_ROLL)
class AttackRoll(System):
    """A natural 1 misses. A natural 20 hits and is a critical. A miss chance can undo any hit."""

    def process(self) -> None:
        world, pending = self.world, self.world.resource(PendingActions)
        attack = pending.attack
        if attack is None or (weapon := weapon_in(world, attack.unit, attack.slot)).shape:
            return
        unit, target, (bonus, defense, modifiers) = attack.unit, attack.target, odds(world, attack)
        needs = least_roll(bonus, defense)
        roll = world.dice.d20(TO_HIT, unit=unit, target=target, weapon=weapon.name, needs=needs)
        hit, second_rolls = succeeds(roll, bonus, defense), []
        for miss_chance in miss_chances(world, attack):
            if hit:
                second_roll = world.dice.d20(NOT_TO_MISS, unit=unit, target=target, needs=miss_chance.hit_on)
                hit = second_roll >= miss_chance.hit_on
                second_rolls.append((miss_chance.log, second_roll, not hit))
        critical = hit and is_critical(world, target, roll)
        harm = harm_from(world, attack, roll) if hit else Harm(target)
        notes = list(modifiers)
        if attack.occasion not in ("attack", "charge", "opportunity"):
            notes.append(attack.occasion)
        rolled = Rolled(roll, bonus, defense, critical, attack.occasion == "opportunity", notes)
        log_attack(world, unit, weapon.name, weapon.look, attack.slot, hit, harm, rolled)
        for log, second_roll, missed in second_rolls:
            log(second_roll, missed)
        harm.deal(world, unit, weapon.name)
        pending.attack, pending.hit = None, attack if hit else None


@system("hit_settled", CityPhase.END_OF_ATTACK)
class HitSettled(System):
    def process(self) -> None:
        self.world.resource(PendingActions).hit = None

"""Rules change an attack by registering with these hooks. The attack roll and the odds in play both go through them."""

from collections.abc import Callable
from typing import NamedTuple

from matinee.ecs.hooks import Hook
from matinee.ecs.world import World
from matinee.systems.city.components import DamageType
from matinee.systems.city.pending import PendingAttack

from .arsenal import Weapon


class MissChance(NamedTuple):
    """A hit stands only if a second d20 reaches `hit_on`. `log` is given that roll and whether it undid the hit."""

    hit_on: int
    log: Callable[[int, bool], None]


# Each of these gives a number, or 0 where it does not apply. Its key is its name in the `attack` event.
ATTACK_BONUSES = Hook[Callable[[World, PendingAttack, Weapon], int]]()
DEFENSE_BONUSES = Hook[Callable[[World, PendingAttack, Weapon], int]]()
EXTRA_DAMAGE = Hook[Callable[[World, PendingAttack, Weapon], int]]()

MISS_CHANCES = Hook[Callable[[World, PendingAttack], MissChance | None]]()
# Each is given the attacker and the type of its damage so far, and gives the type that it is to have.
DAMAGE_TYPES = Hook[Callable[[World, int, DamageType], DamageType]]()


def miss_chances(world: World, attack: PendingAttack) -> list[MissChance]:
    return [chance for rule in MISS_CHANCES.values() if (chance := rule(world, attack))]


def damage_type(world: World, unit: int, printed: DamageType) -> DamageType:
    for rule in DAMAGE_TYPES.values():
        printed = rule(world, unit, printed)
    return printed


def is_close_combat(world: World, attack: PendingAttack, weapon: Weapon) -> bool:
    """A melee attack with reach is not close combat. A trampler may be partly on top of its attacker."""
    return weapon.mode == "melee" and world.distance(attack.unit, attack.target) <= 1

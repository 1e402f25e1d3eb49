"""The saving throw."""

from functools import cache

from ..ecs.components import Level
from ..ecs.world import World

D20 = range(1, 21)


def level_of(world: World, unit: int) -> int:
    level = world.find(unit, Level)
    return level.level if level else 0


def succeeds(roll: int, bonus: int, needed: int) -> bool:
    """A natural 20 always does, and a natural 1 never."""
    return roll == 20 or (roll > 1 and roll + bonus >= needed)


@cache
def chance(bonus: int, needed: int) -> float:
    return sum(succeeds(roll, bonus, needed) for roll in D20) / len(D20)


def save(world: World, unit: int, dc: int, bonus: int = 0, event: str = "save", **about: str) -> bool:
    roll, bonus = world.dice.d20(), level_of(world, unit) + bonus
    passed = succeeds(roll, bonus, dc)
    world.emit(event, unit=unit, **about, roll=roll, bonus=bonus, dc=dc, passed=passed)
    return passed

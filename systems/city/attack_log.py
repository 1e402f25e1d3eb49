"""The `attack` event, whether a roll or a save decided it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...ecs.world import World
from .harm import Harm


class Rolled(NamedTuple):
    """What only an attack roll has."""

    roll: int | None = None
    bonus: int | None = None
    defense: int | None = None
    critical: bool = False
    opportunity: bool = False
    modifiers: Sequence[str] = ()


UNROLLED = Rolled()


def log_attack(
    world: World, unit: int, weapon: str, look: str, slot: int | None, hit: bool, harm: Harm, rolled: Rolled = UNROLLED
) -> None:
    world.emit(
        "attack",
        unit=unit,
        target=harm.target,
        weapon=weapon,
        look=look,
        slot=slot,
        range=world.distance(unit, harm.target),
        roll=rolled.roll,
        bonus=rolled.bonus,
        defense=rolled.defense,
        hit=hit,
        damage=harm.amount,
        critical=rolled.critical,
        opportunity=rolled.opportunity,
        modifiers=[*rolled.modifiers, *harm.modifiers],
    )

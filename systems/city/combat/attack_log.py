"""Every attack is logged here, whether a roll or a save decided it."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired

from matinee.ecs.events import Amount, Tally, event
from matinee.ecs.world import World
from matinee.systems.city.components import Place
from matinee.systems.city.pending import PendingActions
from matinee.systems.events import AttackEvent, Squares

from .harm import Harm


@event("attack", game="city", rule="Attack: d20 + bonus must reach the armor class")
class CityAttackEvent(AttackEvent):
    """A figure attacks another. An area attack has one for each figure caught, with no roll, bonus or defense."""

    look: str  # a weapon's look, or burst, or trample
    slot: Tally | None  # along the card's ranged attacks, melee attacks, ray, web and breath weapon
    bonus: Amount | None
    defense: Amount | None
    critical: bool
    opportunity: bool
    modifiers: Sequence[str]  # the names of those that applied, such as cover
    passing: NotRequired[Squares]  # those that a mover was leaving, if it could not stop on them


class Rolled(NamedTuple):
    """Only an attack with a roll has these fields."""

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
    moves = world.resource(PendingActions).moves
    in_passing = rolled.opportunity and moves[-1].last_alone
    where = {"passing": world.get(harm.target, Place).squares} if in_passing else {}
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
        **where,
    )

"""A saving throw is a d20 plus the unit's level, against a DC."""

from functools import cache

from matinee.ecs.events import Amount, D20Roll, UnitEvent, event
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World

D20 = range(1, 21)
# The purpose of a saving throw's die has these words, by what it is against or else by its event.
SAVES = {
    "area": "saves against an area attack",
    "web": "saves against a web",
    "garden": "saves against the garden",
    "morale": "makes a morale save",
    "rally": "tries to rally",
}


@trait("level")
class Level:
    """Its level is added to every save."""

    level: Few


class SaveRoll(UnitEvent):
    roll: D20Roll
    bonus: Amount
    dc: Amount
    passed: bool


@event("save", game="city", rule="Save: d20 + bonus must reach the DC")
class SaveEvent(SaveRoll):
    """A figure makes a saving throw."""

    against: str  # such as area, poison, garden or web


def level_of(world: World, unit: int) -> int:
    level = world.find(unit, Level)
    return level.level if level else 0


def succeeds(roll: int, bonus: int, needed: int) -> bool:
    """A natural 20 always succeeds, and a natural 1 never does."""
    return roll == 20 or (roll > 1 and roll + bonus >= needed)


@cache
def least_roll(bonus: int, needed: int) -> int:
    """Give the lowest face that succeeds."""
    return next(roll for roll in D20 if succeeds(roll, bonus, needed))


@cache
def chance(bonus: int, needed: int) -> float:
    return sum(succeeds(roll, bonus, needed) for roll in D20) / len(D20)


def save(world: World, unit: int, dc: int, bonus: int = 0, event: str = "save", **about: str) -> bool:
    bonus += level_of(world, unit)
    what = SAVES.get(against := about.get("against", event), f"saves against {against}")
    roll = world.dice.d20("{unit} {what}: needs {needs} or more", unit=unit, what=what, needs=least_roll(bonus, dc))
    passed = succeeds(roll, bonus, dc)
    world.emit(event, unit=unit, **about, roll=roll, bonus=bonus, dc=dc, passed=passed)
    return passed

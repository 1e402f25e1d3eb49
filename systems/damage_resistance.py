"""Damage resistance works only half the time."""

from typing import Annotated

from matinee.ecs.events import D20Roll, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.traits import Positive, between, trait

from .phases import SharedPhase


@trait("damage_resistance")
class DamageResistance:
    """It may take some damage off each hit. Magic and energy skip it."""

    amount: Positive  # This much is taken off.
    works_on: Annotated[int, *between(1, 21)] = 11  # It works on this or more, on a d20.


@event(
    "resistance",
    told="{unit} rolls {roll} for damage resistance, which {passed:holds/fails}.",
    rule="Damage resistance: works on a high d20",
)
class ResistanceEvent(UnitEvent):
    """Damage resistance is rolled, before the `damage`."""

    roll: D20Roll
    passed: bool


def resistible(resistance: DamageResistance, damage: int, irresistible: int) -> int:
    """Say how much damage the resistance stops if it works."""
    return max(0, min(damage - irresistible, resistance.amount))


@system("resistance", SharedPhase.DEFENSES, after="armor_plating", needs=DamageResistance)
class Resistance(System):
    """A d20 is rolled against each blow that resistance could reduce."""

    def process(self) -> None:
        for blow in self.world.blows:
            resistance = self.world.find(blow.target, DamageResistance)
            if resistance and blow.left > blow.irresistible and "resistance" not in blow.skips:
                purpose = "Damage resistance of {unit}: works on {needs} or more"
                roll = self.world.dice.d20(purpose, unit=blow.target, needs=resistance.works_on)
                passed = roll >= resistance.works_on
                self.world.emit("resistance", unit=blow.target, roll=roll, passed=passed)
                if passed:
                    blow.absorbed["resistance"] = resistible(resistance, blow.left, blow.irresistible)

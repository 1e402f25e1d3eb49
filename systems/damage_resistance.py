"""Damage resistance, which works only half the time."""

from ..ecs.components import DamageResistance
from ..ecs.world import System


def resistible(resistance: DamageResistance, damage: int, irresistible: int) -> int:
    """How much it stops if it works."""
    return max(0, min(damage - irresistible, resistance.amount))


class Resistance(System):
    """Roll a d20 against each blow that resistance could reduce; on 11 or more it does."""

    needs = DamageResistance

    def process(self) -> None:
        for blow in self.world.blows:
            resistance = self.world.find(blow.target, DamageResistance)
            if resistance and blow.left > blow.irresistible and "resistance" not in blow.skips:
                roll = self.world.dice.d20()
                passed = roll >= resistance.works_on
                self.world.emit("resistance", unit=blow.target, roll=roll, passed=passed)
                if passed:
                    blow.absorbed["resistance"] = resistible(resistance, blow.left, blow.irresistible)

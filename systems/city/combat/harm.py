"""Harm is what an attack does to one target, once damage types, immunity and vulnerability are counted."""

from dataclasses import dataclass, field
from typing import Literal

from matinee.ecs.blows import Blow
from matinee.ecs.traits import trait
from matinee.ecs.world import World
from matinee.systems.city.components import DamageType, Energy


@trait("immune", game="city")
class Immune:
    """It takes no harm from these."""

    to: tuple[Literal[Energy, "poison", "criticals"], ...]
    card_text = "Immune to {to}"


@trait("vulnerable", game="city")
class Vulnerable:
    """It takes 5 more for each full 10 of these."""

    to: tuple[Energy, ...]
    card_text = "Vulnerable to {to}"


def is_immune(world: World, unit: int, to: str) -> bool:
    immune = world.find(unit, Immune)
    return immune is not None and to in immune.to


@dataclass(slots=True)
class Harm:
    target: int
    amount: int = 0
    irresistible: int = 0
    modifiers: list[str] = field(default_factory=list)

    def add(self, world: World, amount: int, kind: DamageType) -> None:
        """Magic and energy skip damage resistance. A vulnerable target takes 5 more for each full 10."""
        if not amount:
            return
        if is_immune(world, self.target, kind):
            self.modifiers.append("immune")
            return
        if (vulnerable := world.find(self.target, Vulnerable)) and kind in vulnerable.to and amount >= 10:
            self.modifiers.append("vulnerable")
            amount += amount // 10 * 5
        self.amount += amount
        if kind != "plain":
            self.irresistible += amount

    def deal(self, world: World, source: int, weapon: str) -> None:
        if self.amount:
            world.blows.append(Blow(source, self.target, weapon, self.amount, irresistible=self.irresistible))

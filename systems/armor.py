"""Neutronium armor lies behind the shields, and is worn away by what it stops."""

from dataclasses import dataclass

from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, trait
from matinee.ecs.world import World

from .phases import SharedPhase


@saved_as("armor_lost")
@dataclass(slots=True)
class ArmorLost:
    boxes: int = 0


@trait("armor", ArmorLost)
class Armor:
    """Armor stops damage that gets through the shields."""

    boxes: Count  # Each stops one point, once.
    card_text = "Armor: stops the first {boxes} damage"


def armor_left(world: World, unit: int) -> int:
    armor = world.find(unit, Armor)
    return armor.boxes - world.get(unit, ArmorLost).boxes if armor else 0


@system("armor_plating", SharedPhase.DEFENSES, after="shield", needs=Armor)
class ArmorPlating(System):
    """Armor is one pool of boxes, and all of it is used up before any damage gets inside."""

    def process(self) -> None:
        for blow in self.world.blows:
            if "armor" not in blow.skips and (stopped := min(blow.left, armor_left(self.world, blow.target))):
                self.world.get(blow.target, ArmorLost).boxes += stopped
                blow.absorbed["armor"] = stopped

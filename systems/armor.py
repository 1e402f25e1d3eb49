"""Neutronium armor."""

from ..ecs.components import Armor, ArmorLost
from ..ecs.world import System, World


def armor_left(world: World, unit: int) -> int:
    armor = world.find(unit, Armor)
    return armor.boxes - world.get(unit, ArmorLost).boxes if armor else 0


class ArmorPlating(System):
    """One pool behind the shields, a box for a point, all used up before anything gets inside."""

    needs = Armor

    def process(self) -> None:
        for blow in self.world.blows:
            if "armor" not in blow.skips and (stopped := min(blow.left, armor_left(self.world, blow.target))):
                self.world.get(blow.target, ArmorLost).boxes += stopped
                blow.absorbed["armor"] = stopped

"""Monsters that heal."""

from ...ecs.city.state import Activation
from ...ecs.components import Regeneration, Wounds
from ...ecs.world import System
from ..wounds import hit_points_left


class Regenerate(System):
    """At the start of its turn, and never past its starting hit points."""

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        if (regeneration := world.find(unit, Regeneration)) and (wounds := world.get(unit, Wounds)).taken:
            amount = min(regeneration.amount, wounds.taken)
            wounds.taken -= amount
            world.emit("heal", unit=unit, amount=amount, hp=hit_points_left(world, unit))

"""Things that mend themselves, in space."""

from ...ecs.components import Boxes, Reforming, Regeneration
from ...ecs.space.components import Position, WeaponState
from ...ecs.world import System
from ..boxes import SYSTEMS
from ..regeneration import regenerate
from ..wounds import is_inert
from .repairs import REPAIR_COST, is_broken, restore


class Regenerate(System):
    """At the start of each turn. For a ship a point is a box, the hardest to repair first."""

    needs = Regeneration

    def process(self) -> None:
        world = self.world
        for unit, (regeneration, _) in world.query(Regeneration, Position):
            if is_inert(world, unit):
                continue
            regenerate(world, unit)
            for _ in range(regeneration.amount if world.has(unit, Boxes) else 0):
                broken = [box for box in (*REPAIR_COST, *SYSTEMS) if is_broken(world, unit, box)]
                if not broken:
                    break
                restore(world, unit, max(broken, key=lambda box: REPAIR_COST.get(box, 0)))


class WeaponsReform(System):
    """A ship that re-forms has its weapons back with the rest."""

    needs = Reforming

    def process(self) -> None:
        for _, (_, state) in self.world.query(Reforming, WeaponState):
            state.destroyed.clear()

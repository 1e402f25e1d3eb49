"""Regeneration in space heals monsters and mends ships."""

from matinee.ecs.phases import System, system
from matinee.systems.boxes import SYSTEMS, Boxes
from matinee.systems.components import Reforming
from matinee.systems.regeneration import Regeneration, regenerate
from matinee.systems.space.energy.repairs import is_broken, repair_costs, restore
from matinee.systems.space.weapons.mounts import WeaponState
from matinee.systems.wounds import is_inert

from .components import Position
from .phases import SpacePhase


@system("regenerate", SpacePhase.START_OF_TURN, after="stasis_holds", needs=Regeneration)
class Regenerate(System):
    """A unit regenerates at the start of each turn. For a ship a point is a box, the hardest to repair first."""

    def process(self) -> None:
        world = self.world
        for unit, (regeneration, _) in world.query(Regeneration, Position):
            if is_inert(world, unit):
                continue
            regenerate(world, unit)
            for _ in range(regeneration.amount if world.has(unit, Boxes) else 0):
                broken = [box for box in (*repair_costs(), *SYSTEMS) if is_broken(world, unit, box)]
                if not broken:
                    break
                restore(world, unit, max(broken, key=lambda box: repair_costs().get(box, 0)))


@system("weapons_reform", SpacePhase.END_OF_IMPULSE, after="stasis_timers", needs=Reforming)
class WeaponsReform(System):
    """A ship that re-forms has its weapons back with the rest."""

    def process(self) -> None:
        for _, (_, state) in self.world.query(Reforming, WeaponState):
            state.destroyed.clear()

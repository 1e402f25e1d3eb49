"""How ships stand as the battle opens (MXSM1.2)."""

from collections.abc import Iterable

from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Arrival, Reserves, Tube, WeaponState
from ...ecs.space.orders import Face
from ...ecs.world import System, World
from .drones import load_racks
from .equipment import LINES
from .movement import heading_refusal, pivot
from .phasers import capacitor_size
from .tubes import HEAVY, heavy_in
from .weapons import slots_of


@saved_as("starting_heading")
class StartingHeading(UnitDecision[Face]):
    answered_by = (Face,)

    def candidates(self, world: World) -> Iterable[Face]:
        return map(Face, range(6))

    def refusal(self, world: World, order: Face) -> str | None:
        return heading_refusal(order.heading)

    def obey(self, world: World, order: Face) -> None:
        pivot(world, self.unit, order.heading, "heading")


class ChooseHeading(System):
    def process(self) -> None:
        for unit, (arrival,) in self.world.query(Arrival):
            if arrival.chooses_heading:
                self.world.ask(StartingHeading(self.world.side_of(unit), unit))


class WeaponStatus(System):
    """Racks are always loaded. From status II the capacitor is full, and what takes turns to arm is well on."""

    def process(self) -> None:
        world = self.world
        for unit, _ in world.query(WeaponState):
            load_racks(world, unit)
        for unit, (arrival, reserves) in world.query(Arrival, Reserves):
            if arrival.weapon_status >= 2:
                reserves.capacitor = capacitor_size(world, unit)
            for slot in slots_of(world, unit, *HEAVY):
                if turns := heavy_in(world, unit, slot).turns_at_start(arrival.weapon_status):
                    world.get(unit, WeaponState).tubes[slot] = Tube(turns)
            for line in LINES.values():
                line.prepare(world, unit, arrival)

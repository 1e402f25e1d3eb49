"""How ships stand as the battle opens (MXSM1.2)."""

from collections.abc import Iterable

from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Arrival, Reserves, Tube, WeaponState
from ...ecs.space.orders import Face
from ...ecs.world import System, World
from .movement import pivot
from .phasers import capacitor_size
from .weapons import slots_of


@saved_as("starting_heading")
class StartingHeading(UnitDecision[Face]):
    answered_by = (Face,)

    def candidates(self, world: World) -> Iterable[Face]:
        return map(Face, range(6))

    def refusal(self, world: World, order: Face) -> str | None:
        return None if order.heading in range(6) else "A heading is 0 to 5."

    def obey(self, world: World, order: Face) -> None:
        pivot(world, self.unit, order.heading, "heading")


class ChooseHeading(System):
    def process(self) -> None:
        for unit, (arrival,) in self.world.query(Arrival):
            if arrival.chooses_heading:
                self.world.ask(StartingHeading(self.world.side_of(unit), unit))


class WeaponStatus(System):
    """From status II the capacitor is full and photons lack only their last turn of arming; at III they are held."""

    def process(self) -> None:
        for unit, (arrival, reserves, state) in self.world.query(Arrival, Reserves, WeaponState):
            if arrival.weapon_status >= 2:
                reserves.capacitor = capacitor_size(self.world, unit)
                state.tubes = {slot: Tube(arrival.weapon_status - 1) for slot in slots_of(self.world, unit, "photon")}

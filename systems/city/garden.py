"""The alien garden."""

from ...ecs.city.components import Sealed
from ...ecs.city.state import ARMY, Rules
from ...ecs.world import System
from ..saves import save
from .board import terrain
from .journeys import journey_under_way
from .poison import can_be_poisoned, poison


class Spores(System):
    """An Army unit that moves into or through the garden saves against poison, once for the move. Passengers don't."""

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if not journey or journey.breathed_spores or not journey.trodden & terrain(world).garden:
            return
        journey.breathed_spores, unit = True, journey.unit
        if world.side_of(unit) == ARMY and can_be_poisoned(world, unit):
            sealed = world.find(unit, Sealed)
            if not save(world, unit, world.resource(Rules).garden_dc, sealed.bonus if sealed else 0, against="garden"):
                poison(world, unit, by=None)

"""The alien garden."""

from ...ecs.city.components import Sealed
from ...ecs.city.state import ARMY, Activation, Rules
from ...ecs.world import System
from ..saves import save
from .board import terrain
from .journeys import journey_under_way
from .poison import can_be_poisoned, poison


class Spores(System):
    """An Army unit that moves into or through the garden during its own activation saves against poison, once."""

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if not journey or not journey.trodden & terrain(world).garden:
            return
        turn, unit = world.resource(Activation), journey.unit
        if unit != turn.unit or turn.breathed_spores:
            return
        turn.breathed_spores = True
        if world.side_of(unit) == ARMY and can_be_poisoned(world, unit):
            sealed = world.find(unit, Sealed)
            if not save(world, unit, world.resource(Rules).garden_dc, sealed.bonus if sealed else 0, against="garden"):
                poison(world, unit, by=None)

"""The alien garden."""

from ...ecs.city.components import Sealed
from ...ecs.city.state import ARMY, Activation, Rules
from ...ecs.world import System, World
from ..saves import chance, level_of, save
from .board import terrain
from .journeys import journey_under_way
from .poison import can_be_poisoned, poison


def poisoning_chance(world: World, unit: int) -> float:
    """For a unit that enters the garden."""
    bonus = level_of(world, unit) + _protection(world, unit)
    return 1 - chance(bonus, world.resource(Rules).garden_dc) if _at_risk(world, unit) else 0


def _at_risk(world: World, unit: int) -> bool:
    return world.side_of(unit) == ARMY and can_be_poisoned(world, unit)


def _protection(world: World, unit: int) -> int:
    sealed = world.find(unit, Sealed)
    return sealed.bonus if sealed else 0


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
        dc = world.resource(Rules).garden_dc
        if _at_risk(world, unit) and not save(world, unit, dc, _protection(world, unit), against="garden"):
            poison(world, unit, by=None)

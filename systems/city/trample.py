"""Walking over smaller enemies."""

from ...ecs.city.components import Trample
from ...ecs.city.state import Activation, Place
from ...ecs.world import System
from .areas import Spread, engulf
from .board import enemies_in, terrain
from .bones import bones
from .journeys import journey_under_way


def trampling(trample: Trample) -> Spread:
    return Spread("trample", "trample", trample.damage, "plain", trample.dc, save_halves=False)


class Trampling(System):
    """Each enemy in the trampler's path saves or takes the damage, once a turn. A router tramples nobody."""

    needs = Trample

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if not journey or journey.mode == "rout" or not (trample := world.find(journey.unit, Trample)):
            return
        trampled, underfoot = world.resource(Activation).trampled, journey.trodden & ~bones(world)
        if victims := [unit for unit in enemies_in(world, journey.unit, underfoot) if unit not in trampled]:
            trampled += victims
            squares = [square for victim in victims for square in world.get(victim, Place).squares]
            engulf(world, journey.unit, trampling(trample), terrain(world).grid.area(squares), squares[0], victims)

"""Regeneration: some monsters heal."""

from matinee.ecs.phases import System, system
from matinee.systems.city.components import Activation
from matinee.systems.city.phases import CityPhase
from matinee.systems.regeneration import Regeneration, regenerate


@system("regenerate", CityPhase.START_OF_ACTIVATION, needs=Regeneration)
class Regenerate(System):
    """A unit heals at the start of its turn."""

    def process(self) -> None:
        regenerate(self.world, self.world.resource(Activation).unit)

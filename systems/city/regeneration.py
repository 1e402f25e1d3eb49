"""Monsters that heal."""

from ...ecs.city.state import Activation
from ...ecs.components import Regeneration
from ...ecs.world import System
from ..regeneration import regenerate


class Regenerate(System):
    """At the start of its turn."""

    needs = Regeneration

    def process(self) -> None:
        regenerate(self.world, self.world.resource(Activation).unit)

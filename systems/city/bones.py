"""What falling to bones means in the street."""

from ...ecs.city.squares import Area
from ...ecs.city.state import Entangled, Place, Poisoned, Spent
from ...ecs.components import Destroyed, Reconstitution, Reforming
from ...ecs.world import System, World


def bones(world: World) -> Area:
    """The squares of all that are re-forming. They block the way, but there is nothing there to fight."""
    area = 0
    for _, (_, place) in world.query(Reforming, Place):
        area |= place.area
    return area


class LaidToRest(System):
    """Neither poison nor a web outlasts its victim, and what bursts when it dies will burst again."""

    needs = Reconstitution

    def process(self) -> None:
        for unit, (_, _, spent) in self.world.query(Destroyed, Reconstitution, Spent):
            self.world.discard(unit, Poisoned)
            self.world.discard(unit, Entangled)
            spent.burst = False

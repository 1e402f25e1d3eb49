"""Webs, which hold a figure where it is."""

from ...ecs.city.state import Activation, Agenda, Entangled
from ...ecs.world import System, World
from ..saves import save
from .arsenal import weapon_in
from .journeys import journey_under_way


def breaks_free(world: World, unit: int) -> bool:
    """True too of a figure that is not caught."""
    if web := world.find(unit, Entangled):
        if not save(world, unit, web.dc, against="web"):
            return False
        world.discard(unit, Entangled)
        world.emit("freed", unit=unit)
    return True


class Entangle(System):
    """A web that hits allows no save at first."""

    def process(self) -> None:
        world, hit = self.world, self.world.resource(Agenda).hit
        if hit and world.exists(hit.unit) and world.exists(hit.target):
            weapon = weapon_in(world, hit.unit, hit.slot)
            if weapon.entangles and not world.has(hit.target, Entangled):
                world.add(hit.target, Entangled(weapon.dc))
                world.emit("webbed", unit=hit.target, by=hit.unit)


class Struggle(System):
    """A webbed figure that tries to move saves, or stays put and loses the move."""

    needs = Entangled

    def process(self) -> None:
        journey = journey_under_way(self.world)
        if journey and not journey.arrived and not breaks_free(self.world, journey.unit):
            journey.path, journey.strike = journey.path[: journey.step + 1], None


class WorkLoose(System):
    """It saves again at the end of its turn."""

    needs = Entangled

    def process(self) -> None:
        breaks_free(self.world, self.world.resource(Activation).unit)

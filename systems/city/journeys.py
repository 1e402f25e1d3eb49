"""The moves that have begun and not ended."""

from ...ecs.city.state import Agenda, Journey
from ...ecs.components import Routing
from ...ecs.world import System, World
from .rounds import is_ready


def journey_under_way(world: World) -> Journey | None:
    journeys = world.resource(Agenda).journeys
    return journeys[-1] if journeys else None


class BreakOff(System):
    """A move ends where the mover is destroyed or routs."""

    def process(self) -> None:
        world, agenda = self.world, self.world.resource(Agenda)
        agenda.journeys = [
            journey
            for journey in agenda.journeys
            if is_ready(world, journey.unit) and (journey.mode == "rout" or not world.has(journey.unit, Routing))
        ]


class Arrival(System):
    def process(self) -> None:
        if (journey := journey_under_way(self.world)) and journey.arrived:
            self.world.resource(Agenda).journeys.pop()

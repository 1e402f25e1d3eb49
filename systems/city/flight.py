"""Routers in the city: the rally on activating, the run for the exit, and leaving by it."""

from ...ecs.city.components import SPANS, Figure
from ...ecs.city.paths import field
from ...ecs.city.squares import Area, Square
from ...ecs.city.state import Activation, Agenda, Journey, Muster, Place
from ...ecs.components import Routing
from ...ecs.world import System, World
from ..rout_rally import attempt_rally
from ..transport import passengers
from .board import terrain
from .journeys import journey_under_way
from .rounds import is_ready
from .routes import going_for, open_going, routes, starts


def exit_of(world: World, unit: int) -> Area:
    return terrain(world).exits[world.resource(Muster).corners[world.side_of(unit)]]


def way_home(world: World, unit: int) -> tuple[Square, ...]:
    """Twice its speed along the quickest way that is open or, if enemies bar them all, as near as it can get."""
    ground, figure, place = terrain(world), world.get(unit, Figure), world.get(unit, Place)
    grid, span = ground.grid, SPANS[figure.size]
    here = grid.area(starts(world, unit))
    layers = field(going_for(world, unit), grid.touching(exit_of(world, unit), span), until=here)
    if not layers[-1] & here:
        layers = ground.way_out(world.resource(Muster).corners[world.side_of(unit)], span, figure.travels == "ground")
    ways = routes(world, unit, 2 * figure.speed)
    stops = ways.stops()
    for layer in layers:
        if layer & here:
            break
        if layer & stops:
            return ways.path_to(grid.first(ways.cheapest(layer)))
    return place.squares[:1]


class Rally(System):
    """A router's turn is a rally attempt, and nothing more even if it succeeds."""

    needs = Routing

    def process(self) -> None:
        turn = self.world.resource(Activation)
        if turn.began_routing and is_ready(self.world, turn.unit):
            turn.done = True
            attempt_rally(self.world, turn.unit)


class Bolt(System):
    """A unit that has failed a morale save or a rally runs at once. Several go one after another."""

    needs = Routing

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if journey and journey.mode == "rout":
            return
        for unit, (routing,) in world.query(Routing):
            if routing.bolting:
                routing.bolting, path = False, way_home(world, unit)
                flight = Journey(unit, path, open_going(world, unit).costs(path), "rout", routed_by=routing.by)
                world.resource(Agenda).journeys.append(flight)
                return


def anyone_bolts(world: World) -> bool:
    routers = world.query(Routing)
    return bool(routers) and any(routing.bolting for _, (routing,) in routers)


def reaches_exit(world: World) -> bool:
    journey = journey_under_way(world)
    if not journey or journey.mode != "rout":
        return False
    return bool(world.get(journey.unit, Place).area & exit_of(world, journey.unit))


class Escape(System):
    """A router on one of its own exit squares is eliminated, with any passengers."""

    def process(self) -> None:
        world = self.world
        router = world.resource(Agenda).journeys.pop().unit
        for unit in [router, *passengers(world, router)]:
            world.emit("fled", unit=unit)
            world.delete(unit)

"""A routing figure tries to rally as it activates. If it fails it runs for its exit, and leaves by it."""

from matinee.boards.squares import Area, Square
from matinee.boards.squeezing import field_with_squeezing
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import is_ready, terrain
from matinee.systems.city.components import SPANS, Activation, Deployment, Figure, Place
from matinee.systems.city.pending import PendingActions, PendingMove, move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.terrain.water import footing_of
from matinee.systems.components import Routing
from matinee.systems.rout_rally import attempt_rally
from matinee.systems.transport import passengers

from .routes import empty_board_costs, routes, starts, step_costs_for


@event("fled", game="city", told="{unit} flees by its exit, and is eliminated.", style="loss")
class FledEvent(UnitEvent):
    """A routing unit leaves by its exit, and is eliminated. A transport and its passengers have one each."""


def exit_of(world: World, unit: int) -> Area:
    return terrain(world).exits[world.resource(Deployment).corners[world.side_of(unit)]]


def path_to_exit(world: World, unit: int) -> tuple[Square, ...]:
    """Plan a run of twice its speed along the quickest open way or, if enemies bar them all, as near as it can get."""
    ground, figure, place = terrain(world), world.get(unit, Figure), world.get(unit, Place)
    grid, span = ground.grid, SPANS[figure.size]
    here = grid.area(starts(world, unit))
    home, run = grid.touching(exit_of(world, unit), span), 2 * figure.speed
    layers = field_with_squeezing(step_costs_for(world, unit), home, run, until=here)
    if not layers[-1] & here:
        layers = ground.way_in(home, span, footing_of(world, unit), here, run)
    ways = routes(world, unit, run)
    stops = ways.stops()
    for layer in layers:
        if layer & here:
            break
        if layer & stops:
            return ways.path_to(grid.first(ways.cheapest(layer)))
    return place.squares[:1]


@system("rally", CityPhase.RALLY, needs=Routing)
class Rally(System):
    """A routing unit's turn is a rally attempt, and nothing more even if it succeeds."""

    def process(self) -> None:
        turn = self.world.resource(Activation)
        if turn.began_routing and is_ready(self.world, turn.unit):
            turn.done = True
            attempt_rally(self.world, turn.unit)


@system("start_rout", CityPhase.BEFORE_STEP, after="break_off", needs=Routing)
class StartRout(System):
    """A unit that has failed a morale save or a rally runs at once. Several go one after another."""

    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if move and move.mode == "rout":
            return
        for unit, (routing,) in world.query(Routing):
            if routing.bolting:
                routing.bolting, path = False, path_to_exit(world, unit)
                flight = PendingMove(
                    unit, path, empty_board_costs(world, unit).costs(path), "rout", routed_by=routing.by
                )
                world.resource(PendingActions).moves.append(flight)
                return


def anyone_must_run(world: World) -> bool:
    routers = world.query(Routing)
    return bool(routers) and any(routing.bolting for _, (routing,) in routers)


def reaches_exit(world: World) -> bool:
    move = move_under_way(world)
    if not move or move.mode != "rout":
        return False
    return bool(world.get(move.unit, Place).area & exit_of(world, move.unit))


@system("escape", CityPhase.ESCAPE)
class Escape(System):
    """A routing unit on one of its own exit squares is eliminated, with any passengers."""

    def process(self) -> None:
        world = self.world
        router = world.resource(PendingActions).moves.pop().unit
        for unit in [router, *passengers(world, router)]:
            world.emit("fled", unit=unit)
            world.delete(unit)

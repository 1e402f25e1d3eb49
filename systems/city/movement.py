"""Moving: how far a turn allows, and the walk itself, which pauses wherever something happens on the way."""

from ...ecs.city.components import SPANS, Figure, Trample
from ...ecs.city.squares import Square
from ...ecs.city.state import Activation, Agenda, Journey, Place
from ...ecs.components import Aboard
from ...ecs.world import System, World
from ..transport import hurry, may_hurry
from .arsenal import weapon_in
from .board import footprint, held, other_side, put, terrain
from .journeys import journey_under_way
from .opportunity import opportunists
from .routes import can_stand, open_going, others, path_refusal


def _stillness(world: World, unit: int) -> str | None:
    turn = world.resource(Activation)
    if world.has(unit, Aboard):
        return "A passenger cannot move; it can dismount."
    if turn.moved:
        return "It has already moved this turn."
    if len(turn.used) > 1 or (turn.used and weapon_in(world, unit, turn.used[0]).standing):
        return "It stood still to make those attacks."
    return None


def allowance(world: World, unit: int) -> int:
    """How far the active unit may still move: twice its speed if that is all that it does."""
    if _stillness(world, unit):
        return 0
    double = not world.resource(Activation).used and may_hurry(world, unit)
    return world.get(unit, Figure).speed * (2 if double else 1)


def move_refusal(world: World, unit: int, path: tuple[Square, ...]) -> str | None:
    if reason := _stillness(world, unit) or path_refusal(world, unit, path):
        return reason
    cost, limit = open_going(world, unit).costs(path)[-1], allowance(world, unit)
    whole_turn_for_one_square = len(path) == 2 and limit > world.get(unit, Figure).speed
    if cost <= limit or whole_turn_for_one_square:
        return None
    why = "" if may_hurry(world, unit) else " A transport makes no double move in a round when it loads or unloads."
    return f"That path costs {cost}, and it can move {limit}.{why}"


def start_move(world: World, unit: int, path: tuple[Square, ...]) -> None:
    journey, turn = Journey(unit, path, open_going(world, unit).costs(path)), world.resource(Activation)
    turn.moved, turn.done = True, journey.costs[-1] > world.get(unit, Figure).speed
    world.resource(Agenda).journeys.append(journey)


class Movement(System):
    """Walk on to the end of the path, or to where the mover is open to attack or has trampled someone."""

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if not journey or journey.arrived:
            return
        journey.trodden = 0
        if opportunists(world, journey, world.get(journey.unit, Place).squares, journey.step):
            return
        unit, figure, first = journey.unit, world.get(journey.unit, Figure), journey.step
        journey.waived.clear()
        last = self._pause(journey, figure)
        if last == first:  # someone has fled into its way since it set out
            journey.path, journey.strike = journey.path[: first + 1], None
            return
        path, grid = journey.path[first : last + 1], terrain(world).grid
        squares = footprint(figure, path[-1], path[-2])
        put(world, unit, squares)
        journey.step = last
        journey.trodden = grid.covered(
            grid.area(path[1:] if figure.travels == "ground" else path[-1:]), SPANS[figure.size]
        )
        if journey.costs[last] > figure.speed:
            hurry(world, unit)
        cost = journey.costs[last] - journey.costs[first]
        world.emit(
            "move",
            unit=unit,
            at=path[-1],
            path=path,
            squares=squares,
            cost=cost,
            mode=journey.mode,
            continued=first > 0,
        )

    def _pause(self, journey: Journey, figure: Figure) -> int:
        """The next step to stop at. It is always one where the mover has its squares to itself."""
        world, unit, path, grid = self.world, journey.unit, journey.path, terrain(self.world).grid
        crowd, enemies = others(world, unit), held(world, other_side(world.side_of(unit)))
        near_enemies, tramples = grid.around(enemies), world.has(unit, Trample)
        last, trampling, ahead = journey.step, False, range(journey.step + 1, len(path))
        if not grid.covered(grid.area(path[last:]), SPANS[figure.size]) & near_enemies:  # so nothing can happen
            for step in reversed(ahead):
                if can_stand(world, unit, footprint(figure, path[step], path[step - 1]), crowd):
                    return step
        for step in ahead:
            squares = footprint(figure, path[step], path[step - 1])
            area = grid.area(squares)
            trampling |= tramples and bool(area & enemies)
            if can_stand(world, unit, squares, crowd):
                last = step
                if trampling or (area & near_enemies and opportunists(world, journey, squares, step)):
                    break
        return last

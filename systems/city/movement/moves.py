"""These rules say how far a turn lets a figure move, and walk it there, with a pause wherever a rule reacts."""

from dataclasses import dataclass

from matinee.boards.squares import Square
from matinee.ecs.events import Tally, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import footprint, held, other_side, put, terrain
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.components import SPANS, Activation, Figure
from matinee.systems.city.pending import Mode, PendingActions, PendingMove, move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.components import Aboard
from matinee.systems.events import Coordinates, Squares
from matinee.systems.transport import may_double_move, note_double_move

from .reactions import MOVE_REACTIONS
from .routes import can_stand, empty_board_costs, others, path_refusal, squares_at


@dataclass(frozen=True, slots=True)
class Move(Order):
    """Follow a path, which starts where the figure is. Costing more than its speed makes it a double move."""

    path: tuple[Square, ...]


@event("move", game="city", style="routine")
class CityMoveEvent(UnitEvent):
    """A figure moves, with any passengers. An attack of opportunity or a trampling splits a move into parts."""

    at: Coordinates
    path: Squares  # the places of `at`, from the one that it starts in
    squares: Squares  # those held at the end
    cost: Tally
    mode: Mode
    continued: bool  # true for all but the first part of a move


def _moving_refusal(world: World, unit: int) -> str | None:
    turn = world.resource(Activation)
    if world.has(unit, Aboard):
        return "A passenger cannot move; it can dismount."
    if turn.moved:
        return "It has already moved this turn."
    if len(turn.used) > 1 or (turn.used and weapon_in(world, unit, turn.used[0]).standing):
        return "It stood still to make those attacks."
    return None


def allowance(world: World, unit: int) -> int:
    """Say how far the active unit may still move: twice its speed if that is all that it does."""
    if _moving_refusal(world, unit):
        return 0
    double = not world.resource(Activation).used and may_double_move(world, unit)
    return world.get(unit, Figure).speed * (2 if double else 1)


def move_refusal(world: World, unit: int, path: tuple[Square, ...]) -> str | None:
    if reason := _moving_refusal(world, unit) or path_refusal(world, unit, path):
        return reason
    cost, limit = empty_board_costs(world, unit).costs(path)[-1], allowance(world, unit)
    whole_turn_for_one_square = len(path) == 2 and limit > world.get(unit, Figure).speed
    if cost <= limit or whole_turn_for_one_square:
        return None
    why = (
        "" if may_double_move(world, unit) else " A transport makes no double move in a round when it loads or unloads."
    )
    return f"That path costs {cost}, and it can move {limit}.{why}"


def start_move(world: World, unit: int, path: tuple[Square, ...]) -> None:
    move, turn = PendingMove(unit, path, empty_board_costs(world, unit).costs(path)), world.resource(Activation)
    turn.moved, turn.done = True, move.costs[-1] > world.get(unit, Figure).speed
    world.resource(PendingActions).moves.append(move)


@system("movement", CityPhase.STEP)
class Movement(System):
    """The mover walks on to the end of its path, or to where a rule reacts to it."""

    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if not move or move.arrived:
            return
        move.trodden = 0
        if any(reaction.is_due(world, move) for reaction in MOVE_REACTIONS.values()):
            return
        unit, figure, first = move.unit, world.get(move.unit, Figure), move.step
        move.passing, move.waived = 0, []
        last = self._pause(move, figure)
        if last == first:  # Someone has fled into its way since it set out.
            move.path, move.attack = move.path[: first + 1], None
            return
        path, grid = move.path[first : last + 1], terrain(world).grid
        squares = footprint(figure, path[-1], path[-2])
        put(world, unit, squares)
        move.step = last
        move.trodden = grid.covered(
            grid.area(path[1:] if figure.travels == "ground" else path[-1:]), SPANS[figure.size]
        )
        if move.costs[last] > figure.speed:
            note_double_move(world, unit)
        cost = move.costs[last] - move.costs[first]
        world.emit(
            "move",
            unit=unit,
            at=path[-1],
            path=path,
            squares=squares,
            cost=cost,
            mode=move.mode,
            continued=first > 0,
        )

    def _pause(self, move: PendingMove, figure: Figure) -> int:
        """Find the next step to stop at. It is always one where the mover has its squares to itself."""
        world, unit, path, grid = self.world, move.unit, move.path, terrain(self.world).grid
        crowd, enemies = others(world, unit), held(world, other_side(world.side_of(unit)))
        near_enemies, reactions = grid.around(enemies), MOVE_REACTIONS.values()
        last, entered, ahead = move.step, False, range(move.step + 1, len(path))
        # Nothing can happen on the way.
        if not grid.covered(grid.area(path[last:]), SPANS[figure.size]) & near_enemies:
            for step in reversed(ahead):
                if can_stand(world, unit, footprint(figure, path[step], path[step - 1]), crowd):
                    return step
        for step in ahead:
            squares = footprint(figure, path[step], path[step - 1])
            area = grid.area(squares)
            entered = entered or any(each.on_entering(world, move, area & enemies) for each in reactions)
            if can_stand(world, unit, squares, crowd):
                last = step
                if entered or (area & near_enemies and self._reacts_to_leaving(move, squares, step)):
                    break
            elif last > move.step and self._reacts_to_leaving(move, squares_at(world, unit, path, step), step):
                break
        return last

    def _reacts_to_leaving(self, move: PendingMove, squares: tuple[Square, ...], step: int) -> bool:
        return any(reaction.on_leaving(self.world, move, squares, step) for reaction in MOVE_REACTIONS.values())

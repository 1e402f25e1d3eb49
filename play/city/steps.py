"""This finds the path that a driven unit has after one more step. Every step is one that the rules allow."""

from typing import NamedTuple

from matinee.boards.squares import Square
from matinee.systems.city.components import Place
from matinee.systems.city.movement.routes import starts, step_costs_for

from .moves import DIRECTIONS, Moves, Path


class Step(NamedTuple):
    path: Path  # It is empty when the unit is back where it began.
    heading: int  # This is the step's place in DIRECTIONS.
    retraces: bool


def take_step(moves: Moves, path: Path, heading: int, lean: int = 1) -> Step | str:
    """Step one way or, if that is barred, slide past what bars it, to the side of `lean` first. Or say why not."""
    for veer in (0, lean, -lean, 2 * lean, -2 * lean):
        turned = (heading + veer) % len(DIRECTIONS)
        longer = _extended(moves, path, turned)
        if not _leads_on(moves, longer, turned):
            continue
        # A step to the side is worth its cost only if it clears a corner.
        if abs(veer) == 2 and (heading % 2 or not _leads_on(moves, _extended(moves, longer, heading), heading)):
            continue
        retraces = len(path) > 1 and longer[-1] == path[-2]
        shorter = _shortened(moves, path[:-1] if retraces else longer)
        if shorter and moves.cost(shorter) > moves.limit and not moves.is_legal(shorter):
            return "It has no movement left for that step. Driving back gives some back."
        return Step(shorter, turned, retraces)
    return "The way is barred."


def _extended(moves: Moves, path: Path, heading: int) -> Path:
    """A Long unit sets off from whichever of its ends is farther along the way."""
    east, south = DIRECTIONS[heading]

    def progress(square: Square) -> int:
        return square[0] * east + square[1] * south

    path = path or (max(starts(moves.world, moves.unit), key=progress),)
    return (*path, (path[-1][0] + east, path[-1][1] + south))


def _is_open(moves: Moves, path: Path) -> bool:
    return moves.grid.holds(path[-1]) and len(step_costs_for(moves.world, moves.unit).costs(path[-2:])) == 2


def _leads_on(moves: Moves, path: Path, heading: int) -> bool:
    """The rules let a big figure squeeze against any wall, but that is only worth doing where there is a gap."""
    if not _is_open(moves, path):
        return False
    tight = step_costs_for(moves.world, moves.unit).tight
    enters = moves.grid.bit(path[-1]) & tight and not moves.grid.bit(path[-2]) & tight
    return not enters or _is_open(moves, _extended(moves, path, heading))


def _shortened(moves: Moves, path: Path) -> Path:
    """Wandering costs nothing: a cheaper way to the same place is taken, unless it would change what happens."""
    if len(path) < 2 or set(moves.lie(path)) == set(moves.world.get(moves.unit, Place).squares):
        return ()
    dangers, trampled = moves.dangers(path), set(moves.trampled(path))
    rivals = [
        other
        for other in moves.legal_paths(path[-1])
        if moves.lie(other) == moves.lie(path) and moves.cost(other) < moves.cost(path)
        if moves.dangers(other) <= dangers and set(moves.trampled(other)) == trampled
    ]
    return min(rivals, key=moves.cost, default=path)

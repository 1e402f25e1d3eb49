"""Where a figure may go: round buildings and enemies, through friends, and never stopping on anyone."""

from ...ecs.city.components import SPANS, Figure, Trample
from ...ecs.city.paths import Going, Routes
from ...ecs.city.squares import Area, Square, distance
from ...ecs.city.state import Place
from ...ecs.components import Side
from ...ecs.world import World
from .board import footprint, held, is_slanted, other_side, slanted, terrain

BULK = {"small": 0, "medium": 1, "long": 2, "large": 3, "huge": 4}


def open_going(world: World, unit: int) -> Going:
    """The ground with nobody on it. Rubble slows neither fliers nor burrowers, but buildings stop both."""
    figure = world.get(unit, Figure)
    return terrain(world).going(SPANS[figure.size], figure.travels == "ground")


def going_for(world: World, unit: int) -> Going:
    """Enemies block the way, except to those that pass over them, under them or through smaller ones."""
    figure, going, enemy = world.get(unit, Figure), open_going(world, unit), other_side(world.side_of(unit))
    if figure.travels != "ground":
        return going
    smallest = BULK[figure.size] if world.has(unit, Trample) else 0
    blocked, barriers = 0, []
    for _, (place, side, other) in world.query(Place, Side, Figure):
        if side.name == enemy and BULK[other.size] >= smallest:
            blocked |= place.area
            if other.size == "long" and is_slanted(place.squares):
                barriers.append(place.squares)
    span = SPANS[figure.size]
    return going.avoiding(going.grid.touching(blocked, span), tuple(barriers) if span == 1 else ())


def starts(world: World, unit: int) -> tuple[Square, ...]:
    """Where its path may begin. A Long unit may swap ends first."""
    squares = world.get(unit, Place).squares
    return squares if len(squares) == 2 else squares[:1]


def others(world: World, unit: int) -> Area:
    return held(world) ^ world.get(unit, Place).area


def routes(world: World, unit: int, limit: int, avoid: Area = 0, halt_in: Area = 0) -> Routes:
    """A player may also want to keep out of some squares, and not to move on from others."""
    figure, grid, going = world.get(unit, Figure), terrain(world).grid, going_for(world, unit)
    span = SPANS[figure.size]
    if avoid:
        going = going.avoiding(grid.touching(avoid, span))
    free = grid.everywhere ^ grid.touching(others(world, unit), span)
    last_step = going.avoiding(0, slanted(world, but=unit)) if figure.size == "long" else None
    return Routes(going, grid.area(starts(world, unit)), limit, free, grid.touching(halt_in, span), last_step)


def can_stand(world: World, unit: int, squares: tuple[Square, ...], crowd: Area) -> bool:
    """Nobody else is on these squares, and a Long unit on them would not lie across another."""
    if terrain(world).grid.area(squares) & crowd:
        return False
    if not is_slanted(squares):
        return True
    (x, y), (rear_x, rear_y) = squares
    return not any({(x, rear_y), (rear_x, y)} == set(other) for other in slanted(world, but=unit))


def path_refusal(world: World, unit: int, path: tuple[Square, ...]) -> str | None:
    """Why a figure cannot take a path, whatever it costs."""
    if len(path) < 2 or path[0] not in starts(world, unit):
        return "A path starts where the figure is and has at least one step."
    if set(map(distance, path, path[1:])) != {1}:
        return "Each step of a path is to an adjacent square."
    if not all(map(terrain(world).grid.holds, path)):
        return "The edge of the board is a wall."
    if (steps := len(going_for(world, unit).costs(path))) < len(path):
        walled = len(open_going(world, unit).costs(path)) == steps
        return f"{'A building, its corner or the edge' if walled else 'An enemy'} bars the step to {path[steps]}."
    if not can_stand(world, unit, footprint(world.get(unit, Figure), path[-1], path[-2]), others(world, unit)):
        return "A move cannot end on another figure."
    return None

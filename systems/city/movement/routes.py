"""A figure goes round buildings and enemies and through friends. It never stops on anyone, or squeezed."""

from matinee.boards.paths import Routes, StepCosts
from matinee.boards.squares import Area, Square, distance
from matinee.boards.terrain import FLYING
from matinee.ecs.world import Side, World
from matinee.systems.city.abilities.trample import Trample
from matinee.systems.city.board import footprint, held, is_slanted, other_side, slanted, terrain
from matinee.systems.city.components import SPANS, Figure, Place
from matinee.systems.city.terrain.water import CANNOT_SWIM, footing_of, passable

BULK = {"small": 0, "medium": 1, "long": 2, "large": 3, "huge": 4}
ENDS_SQUEEZED = "A big figure can squeeze through a gap, but cannot end its move squeezed."


def empty_board_costs(world: World, unit: int) -> StepCosts:
    """Give the step costs on an empty board. Rubble slows neither fliers nor burrowers, but buildings stop both."""
    return terrain(world).squeezing(SPANS[world.get(unit, Figure).size], footing_of(world, unit))


def step_costs_for(world: World, unit: int) -> StepCosts:
    """Enemies block the way, except to those that pass over them, under them or through smaller ones."""
    figure, step_costs, enemy = world.get(unit, Figure), empty_board_costs(world, unit), other_side(world.side_of(unit))
    if figure.travels != "ground":
        return step_costs
    smallest = BULK[figure.size] if world.has(unit, Trample) else 0
    blocked, barriers = 0, []
    for _, (place, side, other) in world.query(Place, Side, Figure):
        if side.name == enemy and BULK[other.size] >= smallest:
            blocked |= place.area
            if other.size == "long" and is_slanted(place.squares):
                barriers.append(place.squares)
    span = SPANS[figure.size]
    return step_costs.avoiding(step_costs.grid.touching(blocked, span), tuple(barriers) if span == 1 else ())


def starts(world: World, unit: int) -> tuple[Square, ...]:
    """List the squares where a figure's path may begin. A Long unit may swap ends first."""
    squares = world.get(unit, Place).squares
    return squares if len(squares) == 2 else squares[:1]


def others(world: World, unit: int) -> Area:
    return held(world) ^ world.get(unit, Place).area


def routes(world: World, unit: int, limit: int, avoid: Area = 0, halt_in: Area = 0) -> Routes:
    """A player may also want to keep out of some squares, and not to move on from others."""
    figure, grid, step_costs = world.get(unit, Figure), terrain(world).grid, step_costs_for(world, unit)
    span = SPANS[figure.size]
    if avoid:
        step_costs = step_costs.avoiding(grid.touching(avoid, span))
    free = grid.everywhere & ~grid.touching(others(world, unit), span) & ~step_costs.tight
    last_step = step_costs.avoiding(0, slanted(world, but=unit)) if figure.size == "long" else None
    return Routes(step_costs, grid.area(starts(world, unit)), limit, free, grid.touching(halt_in, span), last_step)


def can_stand(world: World, unit: int, squares: tuple[Square, ...], crowd: Area) -> bool:
    """These squares are empty and passable, and a Long unit on them would not lie across another."""
    area = terrain(world).grid.area(squares)
    if area & crowd or area & passable(world, unit) != area:
        return False
    if not is_slanted(squares):
        return True
    (x, y), (rear_x, rear_y) = squares
    return not any({(x, rear_y), (rear_x, y)} == set(other) for other in slanted(world, but=unit))


def squares_at(world: World, unit: int, path: tuple[Square, ...], step: int) -> tuple[Square, ...]:
    """List the squares that a figure is on after some steps of a path. A squeezed one has fewer than usual."""
    grid, room = terrain(world).grid, passable(world, unit)
    return tuple(at for at in footprint(world.get(unit, Figure), path[step], path[step - 1]) if grid.bit(at) & room)


def _only_water_bars(world: World, unit: int, path: tuple[Square, ...]) -> bool:
    return len(terrain(world).squeezing(SPANS[world.get(unit, Figure).size], FLYING).costs(path)) == len(path)


def path_refusal(world: World, unit: int, path: tuple[Square, ...]) -> str | None:
    """Say why a figure cannot take a path, whatever it costs."""
    if len(path) < 2 or path[0] not in starts(world, unit):
        return "A path starts where the figure is and has at least one step."
    if set(map(distance, path, path[1:])) != {1}:
        return "Each step of a path is to an adjacent square."
    if not all(map(terrain(world).grid.holds, path)):
        return "The edge of the board is a wall."
    if (steps := len(step_costs_for(world, unit).costs(path))) < len(path):
        walled = len(empty_board_costs(world, unit).costs(path)) == steps
        if walled and _only_water_bars(world, unit, path[: steps + 1]):
            return f"Water bars the step to {path[steps]}. {CANNOT_SWIM}"
        return f"{'A building, its corner or the edge' if walled else 'An enemy'} bars the step to {path[steps]}."
    if terrain(world).grid.bit(path[-1]) & empty_board_costs(world, unit).tight:
        return ENDS_SQUEEZED
    if not can_stand(world, unit, footprint(world.get(unit, Figure), path[-1], path[-2]), others(world, unit)):
        return "A move cannot end on another figure."
    return None

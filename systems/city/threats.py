"""Who threatens whom, and flanking."""

from ...ecs.city.squares import Square
from ...ecs.city.state import Arsenal, Place
from ...ecs.components import Dormant, Routing
from ...ecs.world import World
from ..transport import carrier
from .board import enemies_in, is_slanted, next_to, place_of


def can_threaten(world: World, unit: int) -> bool:
    """It takes a melee attack, so vehicles threaten nothing. Nor do routers and passengers."""
    armed = bool(world.get(unit, Arsenal).melee)
    return armed and world.has(unit, Place) and not world.has(unit, Routing) and not world.has(unit, Dormant)


def threats(world: World, unit: int, squares: tuple[Square, ...] | None = None) -> list[int]:
    """The enemies that threaten a unit where it is, or on other squares. Reach threatens no farther."""
    near = enemies_in(world, unit, next_to(world, squares or place_of(world, unit).squares))
    return near and [enemy for enemy in near if can_threaten(world, enemy)]


def in_melee(world: World, shooter: int, target: int) -> bool:
    """Whether a target threatens one of the shooter's allies, or is threatened by one."""
    allies = enemies_in(world, target, next_to(world, world.get(target, Place).squares))
    if not allies:
        return False
    own = carrier(world, shooter)
    return any(can_threaten(world, target) or can_threaten(world, ally) for ally in allies if ally != own)


def flanks(world: World, unit: int, target: int) -> bool:
    """Both threaten it, and a line between their centers crosses opposite sides or corners of it."""
    allies = threats(world, target)
    if unit not in allies or len(allies) == 1:
        return False
    squares, mine = world.get(target, Place).squares, world.get(unit, Place).squares
    shapes = [squares, squares[:1], squares[1:]] if is_slanted(squares) else [squares]
    theirs = [square for ally in allies if ally != unit for square in world.get(ally, Place).squares]
    return any(_astride(a, b, shape, axis) for a in mine for b in theirs for shape in shapes for axis in (0, 1))


def _astride(a: Square, b: Square, shape: tuple[Square, ...], axis: int) -> bool:
    """Whether the line between two squares' centers crosses both of a shape's sides along one axis."""
    along, across = [square[axis] for square in shape], [square[1 - axis] for square in shape]
    if a[axis] > b[axis]:
        a, b = b, a
    if not (a[axis] < min(along) and max(along) < b[axis]):
        return False
    # In half squares from a's center, and scaled by the run, so that corners compare exactly.
    run, rise = b[axis] - a[axis], b[1 - axis] - a[1 - axis]
    low, high = 2 * (min(across) - a[1 - axis]) - 1, 2 * (max(across) - a[1 - axis]) + 1
    sides = 2 * (min(along) - a[axis]) - 1, 2 * (max(along) - a[axis]) + 1
    return all(low * run <= side * rise <= high * run for side in sides)

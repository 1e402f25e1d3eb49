"""Flanking: two units on opposite sides of an enemy attack it at a bonus."""

from matinee.boards.squares import Square
from matinee.ecs.world import World
from matinee.systems.city.board import is_slanted
from matinee.systems.city.components import Place
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.settings import Rules

from .arsenal import Weapon
from .modifiers import ATTACK_BONUSES, is_close_combat
from .threats import threats


@ATTACK_BONUSES.add("flanking")
def flanking_bonus(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    flanked = is_close_combat(world, attack, weapon) and flanks(world, attack.unit, attack.target)
    return world.resource(Rules).flanking_bonus if flanked else 0


def flanks(world: World, unit: int, target: int) -> bool:
    """A unit flanks if it and an ally threaten the target, and the line between them crosses opposite sides."""
    allies = threats(world, target)
    if unit not in allies or len(allies) == 1:
        return False
    squares, mine = world.get(target, Place).squares, world.get(unit, Place).squares
    shapes = [squares, squares[:1], squares[1:]] if is_slanted(squares) else [squares]
    theirs = [square for ally in allies if ally != unit for square in world.get(ally, Place).squares]
    return any(
        _crosses_both_sides(a, b, shape, axis) for a in mine for b in theirs for shape in shapes for axis in (0, 1)
    )


def _crosses_both_sides(a: Square, b: Square, shape: tuple[Square, ...], axis: int) -> bool:
    """Tell whether the line between two squares' centers crosses both of a shape's sides along one axis."""
    along, across = [square[axis] for square in shape], [square[1 - axis] for square in shape]
    if a[axis] > b[axis]:
        a, b = b, a
    if not (a[axis] < min(along) and max(along) < b[axis]):
        return False
    # The sums are in half squares from a's center, scaled by the run, so that corners compare exactly.
    run, rise = b[axis] - a[axis], b[1 - axis] - a[1 - axis]
    low, high = 2 * (min(across) - a[1 - axis]) - 1, 2 * (max(across) - a[1 - axis]) + 1
    sides = 2 * (min(along) - a[axis]) - 1, 2 * (max(along) - a[axis]) + 1
    return all(low * run <= side * rise <= high * run for side in sides)

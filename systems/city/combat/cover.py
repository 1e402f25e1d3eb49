"""Buildings and figures give cover."""

from functools import lru_cache

from matinee.boards.lines import fan, outline
from matinee.boards.squares import Area, Grid, Square, distance
from matinee.ecs.derived import derived_for_each
from matinee.ecs.traits import trait
from matinee.ecs.world import World
from matinee.systems.city.board import is_large_or_huge, place_of, terrain
from matinee.systems.city.components import Figure, Place
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.settings import Rules

from .arsenal import Weapon
from .modifiers import DEFENSE_BONUSES, is_close_combat


@trait("low_profile", game="city")
class LowProfile:
    """It gives no cover, like soldiers and jeeps."""


def screens(world: World, target: int) -> Area:
    """Give the squares that can give a target cover."""
    area = terrain(world).walls
    for place in _screening(world, is_large_or_huge(world.get(target, Figure))):
        area |= place.area
    return area


@derived_for_each(Place, Figure, LowProfile)
def _screening(world: World, is_big: bool) -> list[Place]:
    """Only a Large or Huge figure screens another such."""
    return [
        place
        for unit, (place, figure) in world.query(Place, Figure)
        if (is_large_or_huge(figure) if is_big else not world.has(unit, LowProfile))
    ]


def is_screened(world: World, shooter: tuple[Square, ...], target: tuple[Square, ...], obstacles: Area) -> bool:
    """The shooter picks its corner and the target's square. There is cover if any line between them is crossed."""
    return _all_crossed(terrain(world).grid, shooter, target, obstacles)


@lru_cache(maxsize=64)  # A bot weighs each of its guns against a target, and then the rules ask again.
def _all_crossed(grid: Grid, shooter: tuple[Square, ...], target: tuple[Square, ...], obstacles: Area) -> bool:
    obstacles ^= obstacles & grid.area(shooter + target)
    for corner in outline(shooter):
        for square in target:
            if not fan(grid, corner, square) & obstacles:
                return False
    return True


def has_ranged_cover(world: World, attacker: int, target: int) -> bool:
    squares = world.get(target, Place).squares
    return is_screened(world, place_of(world, attacker).squares, squares, screens(world, target))


def has_melee_cover(world: World, attacker: tuple[Square, ...], target: tuple[Square, ...]) -> bool:
    """An adjacent target has cover if a building's corner is between every pair of squares that touch."""
    ground = terrain(world)
    touching = [(a, b) for a in attacker for b in target if distance(a, b) == 1]
    return all(ground.grid.area(((a[0], b[1]), (b[0], a[1]))) & ground.walls for a, b in touching)


@DEFENSE_BONUSES.add("cover")
def cover_bonus(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    if is_close_combat(world, attack, weapon):
        covered = has_melee_cover(world, place_of(world, attack.unit).squares, place_of(world, attack.target).squares)
    else:
        covered = has_ranged_cover(world, attack.unit, attack.target)
    return world.resource(Rules).cover_bonus if covered else 0

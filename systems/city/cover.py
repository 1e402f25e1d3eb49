"""Cover from buildings and from figures."""

from functools import lru_cache

from ...ecs.city.components import Figure, LowProfile
from ...ecs.city.lines import fan, outline
from ...ecs.city.squares import Area, Grid, Square, distance
from ...ecs.city.state import Place
from ...ecs.world import World
from .board import place_of, terrain, towers


def screens(world: World, target: int) -> Area:
    """What can give a target cover. Soldiers and jeeps never do, and only its equals screen a towering monster."""
    area = terrain(world).walls
    if towers(world.get(target, Figure)):
        for _, (place, figure) in world.query(Place, Figure):
            if towers(figure):
                area |= place.area
        return area
    for _, (place,) in world.query(Place):
        area |= place.area
    for _, (place, _) in world.query(Place, LowProfile):
        area ^= place.area
    return area


def is_screened(world: World, shooter: tuple[Square, ...], target: tuple[Square, ...], obstacles: Area) -> bool:
    """The shooter picks its corner and the target's square. There is cover if any line between them is crossed."""
    return _all_crossed(terrain(world).grid, shooter, target, obstacles)


@lru_cache(maxsize=64)  # a bot weighs each of its guns against a target, and then the rules ask again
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
    """Adjacent, but round a corner from every square of the attacker to every square of the target."""
    ground = terrain(world)
    touching = [(a, b) for a in attacker for b in target if distance(a, b) == 1]
    return all(ground.grid.area(((a[0], b[1]), (b[0], a[1]))) & ground.walls for a, b in touching)

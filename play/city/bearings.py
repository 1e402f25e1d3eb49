"""This finds the way that the camera should look from behind a unit."""

from matinee.boards.paths import field
from matinee.ecs.world import World
from matinee.scenes.city.walker import middle_of
from matinee.scenes.timeline.tracks import yaw_of
from matinee.systems.city.board import enemies_in, held, other_side, place_of, sight_of, terrain
from matinee.systems.city.terrain.water import footing_of

STEPS_AHEAD = 6
EIGHTH = 45
NEAR = 3  # The unit would hide an enemy within this many squares, so the camera stands to one side.
ASIDE = 19


def toward_the_enemy(world: World, unit: int) -> float | None:
    """Face the nearest enemy in sight or else the street that leads to one, along a line of squares to drive on."""
    ground, here, enemies = terrain(world), place_of(world, unit), held(world, other_side(world.side_of(unit)))
    if not enemies:
        return None
    aside = 0
    if seen := enemies_in(world, unit, sight_of(world, unit)):
        nearest = min(seen, key=lambda enemy: world.distance(unit, enemy))
        goal, aside = place_of(world, nearest).squares, ASIDE * (world.distance(unit, nearest) <= NEAR)
    else:
        footing = footing_of(world, unit)._replace(slowed_by_rubble=False)
        layers, front = field(ground.squeezing(1, footing), enemies, until=here.area), here.area
        if not layers[-1] & front:
            return None
        for layer in layers[-2::-1][:STEPS_AHEAD]:
            front = ground.grid.around(front) & layer or front
        goal = (max(ground.grid.squares(front), key=lambda at: _straightness(at, here.squares[0])),)
    return aside + EIGHTH * round(float(yaw_of(middle_of(goal) - middle_of(here.squares))) / EIGHTH)


def _straightness(at: tuple[int, int], start: tuple[int, int]) -> int:
    return abs(abs(at[0] - start[0]) - abs(at[1] - start[1]))

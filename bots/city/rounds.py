"""The veteran acts first with the units that are nearest to the enemy, which have most to lose by waiting."""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.city.board import held, is_ready, other_side, place_of, places_of, terrain
from matinee.systems.city.components import Place
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, GoFirst, Round, UnitChoice
from matinee.systems.components import Routing

GO_FIRST_WITHIN = 16
DISTANCE_BANDS = (1, 6, 12)  # Units within each of these distances of an enemy activate before the rest.


@answers(FirstOrSecond)
def go_first_if_near(decision: FirstOrSecond, world: World) -> GoFirst:
    grid, enemies = terrain(world).grid, held(world, other_side(decision.side))
    return GoFirst(any(grid.within(own.area, GO_FIRST_WITHIN) & enemies for _, own in places_of(world, decision.side)))


@answers(UnitChoice)
def choose_unit(decision: UnitChoice, world: World) -> Activate:
    return Activate(_next_unit(world, decision.side))


def _next_unit(world: World, side: str) -> int:
    """Pick the unit nearest to the enemy. Passengers follow their drivers, and routing units go last."""
    waiting = [unit for unit in world.resource(Round).waiting[side] if is_ready(world, unit)]
    steady = [unit for unit in waiting if not world.has(unit, Routing)] or waiting
    if len(steady) == 1:
        return steady[0]
    grid, enemies = terrain(world).grid, held(world, other_side(side))
    nearest, bands = None, list(DISTANCE_BANDS)
    for unit in steady:
        area = place_of(world, unit).area
        while grid.within(area, bands[-1]) & enemies:  # A later unit must be in a nearer band to go first.
            nearest = unit
            bands.pop()
            if not bands:
                return unit
    if nearest is not None:
        return nearest
    return next((unit for unit in steady if world.has(unit, Place)), steady[0])

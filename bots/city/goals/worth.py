"""An enemy that a goal hangs on is worth more than its cost."""

from matinee.bots.stakes import goals_at_stake, units_at_stake
from matinee.ecs.world import World
from matinee.systems.city.board import is_big_monster, other_side
from matinee.systems.city.components import Figure
from matinee.systems.goals.objectives import is_in
from matinee.systems.transport import passengers

NAMED_BY_A_GOAL = 15  # A unit that a goal names is worth this many points more.
ON_THE_GROUND = 8  # So is one that stands in an area that must be held.
WRECKER_WEIGHT = 2.0  # This multiplies the cost of a monster that could bring down a building that a goal names.


def worth_to_the_goals(world: World, enemy: int) -> float:
    side = other_side(world.side_of(enemy))
    worth = float(NAMED_BY_A_GOAL * len(units_at_stake(world, side) & {enemy, *passengers(world, enemy)}))
    for goal, _ in goals_at_stake(world, side):
        if goal.kind == "hold" and is_in(world, enemy, goal.area):
            worth += ON_THE_GROUND
        elif goal.buildings and goal.side != side and is_big_monster(world, enemy):
            worth += WRECKER_WEIGHT * world.get(enemy, Figure).cost
    return worth

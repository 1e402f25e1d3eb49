"""The ace judges a position by the points that each side has left, and by how its goals stand."""

from matinee.ecs.world import Side, World
from matinee.systems.city.components import Figure
from matinee.systems.components import HitPoints, Routing
from matinee.systems.goals.objectives import open_goals
from matinee.systems.reconstitution import data_wanted
from matinee.systems.victory import end_of
from matinee.systems.wounds import hit_points_left

from .attack_worth import protection_of

VICTORY = 15  # Winning is worth this many points, besides the figures that are left.
WHOLE_GOAL = 30
ALIVE = 0.35  # A figure keeps this share of its cost however badly it is hurt, since it still fights as well.
ROUTING = 0.45


def standing(world: World, side: str) -> float:
    points = sum(_worth(world, unit) * (1 if its.name == side else -1) for unit, (its, _) in world.query(Side, Figure))
    for goal, progress in open_goals(world):
        points += WHOLE_GOAL * (not goal.optional) * progress.done / goal.needed * (1 if goal.side == side else -1)
    if world.over and (end := end_of(world.events))["winner"]:
        points += (VICTORY + 2 * WHOLE_GOAL * ("goal" in end)) * (1 if end["winner"] == side else -1)
    return points


def _worth(world: World, unit: int) -> float:
    protection, full_protection = protection_of(world, unit)
    health = (hit_points_left(world, unit) + protection) / (world.get(unit, HitPoints).maximum + full_protection)
    share = 1 if data_wanted(world, unit) else ALIVE + (1 - ALIVE) * health  # Wounds mean little if it will re-form.
    return world.get(unit, Figure).cost * share * (ROUTING if world.has(unit, Routing) else 1)

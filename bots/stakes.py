"""These functions say which goals and which units a battle hangs on, in either game."""

from matinee.ecs.world import World
from matinee.systems.goals.objectives import Objective, Progress, open_goals


def goals_at_stake(world: World, side: str) -> list[tuple[Objective, Progress]]:
    """List the open goals of both sides that end the battle, and a side's optional ones if it has troops to spare."""
    goals = open_goals(world)
    is_busy = any(goal.side == side and not goal.optional and goal.kind in ("hold", "destroy") for goal, _ in goals)
    return [each for each in goals if not each[0].optional or (each[0].side == side and not is_busy)]


def still_to_arrive(world: World, progress: Progress) -> list[int]:
    """List a goal's named units that are in play, and have not been escorted to safety."""
    return [unit for unit in progress.named if world.exists(unit) and unit not in progress.arrived]


def units_at_stake(world: World, side: str) -> set[int]:
    """Name the units, of both sides, whose death would bring a goal nearer or put one out of reach."""
    return {unit for _, progress in goals_at_stake(world, side) for unit in still_to_arrive(world, progress)}

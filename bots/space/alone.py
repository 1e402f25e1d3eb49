"""While the enemy has nobody on the board, a bot keeps to its errands and makes ready."""

from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.world import World
from matinee.systems.space.components import Position
from matinee.systems.space.energy.allocation import Allocation, Budget
from matinee.systems.space.movement.steering import Steering

from .allocation import arm_tubes
from .errands import steer_for, want_errand_speed
from .goals import errand_of


def order_when_alone(decision: Decision[Any], world: World) -> object:
    if not isinstance(decision, Allocation | Steering) or not (errand := errand_of(world, decision.unit)):
        return decision.default(world)
    if isinstance(decision, Steering):
        return steer_for(errand, world.get(decision.unit, Position), decision.options(world))
    budget = Budget(world, decision.unit)
    budget.want_essentials()
    want_errand_speed(budget, errand)
    budget.want_phasers()
    arm_tubes(budget)
    return budget.plan

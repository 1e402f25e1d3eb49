"""A captain who shoots first, never reinforces a shield, and thinks of probes only once the monster has risen."""

from typing import Any

from ...ecs.orders import Decision
from ...ecs.space.orders import EnergyPlan, Launch, Wait
from ...ecs.world import World
from ...systems.space.direct_fire import Firing
from ...systems.space.drones import DroneLaunch
from ...systems.space.energy import Allocation, Budget
from ...systems.space.movement import Steering
from ...systems.space.plasma_launchers import PlasmaLaunch
from ...systems.space.probes import ProbeLaunch, usable_launchers
from ...systems.space.set_up import StartingHeading
from .engineer import arm_tubes, overload
from .gunner import fire
from .gunnery import nearest_enemy
from .helmsman import best_course, starting_heading

SPEED = 9


class CadetCaptain:
    def choose(self, decision: Decision[Any], world: World) -> object:
        match decision:
            case StartingHeading(unit=unit):
                return starting_heading(world, unit)
            case Allocation(unit=unit):
                return _guns_and_engines(world, unit)
            case Steering(unit=unit):
                return best_course(world, unit, decision.options(world))
            case Firing(unit=unit):
                return fire(world, unit, minds_the_data=False)
            case ProbeLaunch():
                return decision.options(world)[-1]
            case DroneLaunch(unit=unit) | PlasmaLaunch(unit=unit):
                launch = Launch(nearest_enemy(world, unit))
                return Wait() if decision.refusal(world, launch) else launch
        return decision.default(world)


def _guns_and_engines(world: World, unit: int) -> EnergyPlan:
    budget = Budget(world, unit)
    budget.want_essentials()
    if any(event["type"] == "reconstituted" for event in world.events):
        budget.want(probes=usable_launchers(world, unit))
    budget.want_phasers()
    armed = arm_tubes(budget)
    budget.want_speed(SPEED)
    overload(budget, armed)
    return budget.plan

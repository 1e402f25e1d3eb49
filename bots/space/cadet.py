"""The cadet shoots first, never reinforces a shield, and thinks of probes only once the monster has risen."""

from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.world import World
from matinee.systems.sides import opposing
from matinee.systems.space.devices.probes import ProbeLaunch, usable_launchers
from matinee.systems.space.energy.allocation import Allocation, Budget
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.orders import EnergyPlan, Launch, Wait
from matinee.systems.space.set_up import StartingHeading
from matinee.systems.space.weapons.direct_fire import Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch

from .allocation import arm_tubes, overload
from .alone import order_when_alone
from .direct_fire import fire
from .errands import want_errand_speed
from .goals import errand_of
from .open_shots import nearest_enemy
from .set_up import starting_heading
from .steering import best_course
from .style import Style

SPEED = 9
RASH = Style(early_kill=0, spare_boxes=0)  # It kills the monster whenever it can, even to no purpose.


class SpaceCadet:
    def choose(self, decision: Decision[Any], world: World) -> object:
        if not opposing(world, decision.side):
            return order_when_alone(decision, world)
        match decision:
            case StartingHeading(unit=unit):
                return starting_heading(world, unit, RASH)
            case Allocation(unit=unit):
                return _guns_and_engines(world, unit)
            case Steering():
                return best_course(decision, world, RASH)
            case Firing():
                return fire(decision, world, RASH)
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
    arm_tubes(budget)
    if errand := errand_of(world, unit):
        want_errand_speed(budget, errand)
    else:
        budget.want_speed(SPEED)
    overload(budget)
    return budget.plan

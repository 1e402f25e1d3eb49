"""A captain who shoots at whatever comes near, and spares no energy for probes or for the shields."""

from typing import Any

from ...ecs.orders import Decision
from ...ecs.space.orders import Arming, EnergyPlan, Fire, Launch
from ...ecs.world import World
from ...systems.space.direct_fire import Firing
from ...systems.space.drones import DroneLaunch
from ...systems.space.energy import Allocation, Budget
from ...systems.space.movement import Steering
from ...systems.space.set_up import StartingHeading
from ...systems.space.weapons import slots_of, targets
from .engineer import overload
from .gunnery import chances, nearest_enemy, volley
from .helmsman import best_course, starting_heading

OPENS_FIRE_AT, SPEED = 2, 9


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
                return _everything_that_bears(world, unit)
            case DroneLaunch(unit=unit) if not decision.refusal(world, launch := Launch(nearest_enemy(world, unit))):
                return launch
        return decision.default(world)


def _guns_and_engines(world: World, unit: int) -> EnergyPlan:
    budget = Budget(world, unit)
    budget.want_essentials()
    budget.want_phasers()
    armed = [slot for slot in slots_of(world, unit, "photon") if budget.want_photon(slot, Arming())]
    budget.want_speed(SPEED)
    overload(budget, armed)
    return budget.plan


def _everything_that_bears(world: World, unit: int) -> Fire:
    near = [target for target in targets(world, unit) if world.distance(unit, target) <= OPENS_FIRE_AT]
    return volley(world, unit, (chance for target in near for chance in chances(world, unit, target)))

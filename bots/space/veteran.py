"""A captain who follows the scenario's advice (MXSM1.7)."""

from typing import Any

from ...ecs.components import Dormant
from ...ecs.orders import Decision
from ...ecs.space.components import Retreating
from ...ecs.space.orders import Launch, Reinforce, Wait
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.space.batteries import ReserveReinforcement, battery_charge
from ...systems.space.direct_fire import Firing
from ...systems.space.drones import DroneLaunch
from ...systems.space.emergency_deceleration import Deceleration
from ...systems.space.energy import Allocation
from ...systems.space.movement import Steering
from ...systems.space.probes import ProbeLaunch
from ...systems.space.set_up import StartingHeading
from .engineer import energy_plan
from .gunner import fire
from .gunnery import nearest_enemy
from .helmsman import best_course, starting_heading
from .outlook import outlook

DRONE_RANGE = 12


class VeteranCaptain:
    def choose(self, decision: Decision[Any], world: World) -> object:
        match decision:
            case Deceleration():
                return Wait()
            case Firing(unit=unit):
                return fire(world, unit)
            case Steering(unit=unit):
                return best_course(world, unit, decision.options(world))
            case DroneLaunch():
                return _drone(decision, world)
            case Allocation(unit=unit):
                return energy_plan(world, unit)
            case ProbeLaunch():
                wanted = (o for o in decision.options(world) if isinstance(o, Launch) and data_wanted(world, o.target))
                return next(wanted, Wait())
            case ReserveReinforcement(unit=unit, damage=damage):
                return Reinforce(min(damage, int(battery_charge(world, unit))))
            case StartingHeading(unit=unit):
                return starting_heading(world, unit)
        return decision.default(world)


def _drone(decision: DroneLaunch, world: World) -> Launch | Wait:
    """Launch into its approach, since a drone cannot catch it from behind."""
    unit, enemy = decision.unit, nearest_enemy(world, decision.unit)
    if world.distance(unit, enemy) > DRONE_RANGE or (world.has(enemy, Retreating) and not world.has(enemy, Dormant)):
        return Wait()
    wise = outlook(world, unit, enemy).needs_heavy_fire
    return Launch(enemy) if wise and not decision.refusal(world, Launch(enemy)) else Wait()

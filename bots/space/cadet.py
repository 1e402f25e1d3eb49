"""A captain who charges in and shoots at the first chance, with no thought for probes or shields."""

from typing import Any

from ...ecs.orders import Decision
from ...ecs.space import hexes
from ...ecs.space.components import Position
from ...ecs.space.orders import Arming, EnergyPlan, Face, Launch, Steer
from ...ecs.world import World
from ...systems.space.direct_fire import Firing
from ...systems.space.drones import DroneLaunch
from ...systems.space.energy import Allocation, Budget
from ...systems.space.movement import Steering, destination
from ...systems.space.set_up import StartingHeading
from ...systems.space.weapons import slots_of
from .gunnery import chances, nearest_enemy, volley

OPENS_FIRE_AT, SPEED = 8, 16


class CadetCaptain:
    def choose(self, decision: Decision[Any], world: World) -> object:
        match decision:
            case StartingHeading(unit=unit):
                return Face(hexes.toward(world.get(unit, Position).at, _enemy_hex(world, unit)))
            case Allocation(unit=unit):
                return _guns_and_engines(world, unit)
            case Steering(unit=unit):
                return min(decision.options(world), key=lambda steer: _angle_off(world, unit, steer))
            case Firing(unit=unit) if world.distance(unit, enemy := nearest_enemy(world, unit)) <= OPENS_FIRE_AT:
                return volley(world, unit, chances(world, unit, enemy))
            case DroneLaunch(unit=unit) if not decision.refusal(world, launch := Launch(nearest_enemy(world, unit))):
                return launch
        return decision.default(world)


def _guns_and_engines(world: World, unit: int) -> EnergyPlan:
    budget = Budget(world, unit)
    budget.want_essentials()
    budget.want_phasers()
    for slot in slots_of(world, unit, "photon"):
        budget.want_photon(slot, Arming())
    budget.want_speed(SPEED)
    return budget.plan


def _enemy_hex(world: World, unit: int) -> hexes.Hex:
    return world.get(nearest_enemy(world, unit), Position).at


def _angle_off(world: World, unit: int, steer: Steer) -> int:
    position = world.get(unit, Position)
    at, heading = destination(position.at, position.heading, steer)
    return hexes.off_the_bow(hexes.bearing(at, _enemy_hex(world, unit), heading))

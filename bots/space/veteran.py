"""A captain who follows the scenario's advice (MXSM1.7), and hands each decision to the officer whose job it is."""

from collections.abc import Callable
from typing import Any

from ...ecs.orders import Decision
from ...ecs.space.orders import Engage, Launch, Reinforce, Throttle, Wait
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.space.batteries import ReserveReinforcement, battery_charge
from ...systems.space.direct_fire import Firing
from ...systems.space.displacement import Displacing
from ...systems.space.drones import DroneLaunch
from ...systems.space.emergency_deceleration import Deceleration
from ...systems.space.energy import Allocation
from ...systems.space.lock_on import Reactivation
from ...systems.space.mines import MineLaying
from ...systems.space.movement import Steering
from ...systems.space.plasma_launchers import PlasmaLaunch
from ...systems.space.probes import ProbeLaunch
from ...systems.space.set_up import StartingHeading
from ...systems.space.shuttles import CraftLaunch, CraftSpeed, Recovery, top_speed
from ...systems.space.stasis import Freezing
from ...systems.space.suicide_shuttles import SuicideLaunch
from ...systems.space.tactical_maneuvers import TacticalManeuver
from ...systems.space.tractors import Tractoring
from ...systems.space.transporters import ShieldDrop
from ...systems.space.web import Weaving
from ...systems.space.wild_weasel import WeaselLaunch
from .deck_officer import craft_to_hold, recover, scramble
from .displacer_officer import displace
from .engineer import energy_plan
from .gunner import fire
from .helmsman import best_course, starting_heading
from .minelayer import drop_shield, lay
from .point_defense import drones_to_hold
from .salvo import launch_drone, launch_plasma, launch_suicide_shuttle
from .stasis_officer import freeze, turn_on_the_spot
from .weasel_officer import is_decoying, launch_weasel, reactivate
from .weaver import weave

WAIT = Wait()


def _probe(decision: ProbeLaunch, world: World) -> Launch | Wait:
    if is_decoying(world, decision.unit):
        return WAIT
    return next((o for o in decision.options(world) if isinstance(o, Launch) and data_wanted(world, o.target)), WAIT)


def _tractor(decision: Tractoring, world: World) -> Engage | Wait:
    wanted = drones_to_hold(world, decision.unit) + craft_to_hold(world, decision.unit)
    return next((order for order in wanted if not decision.refusal(world, order)), WAIT)


def _reinforce(decision: ReserveReinforcement, world: World) -> Reinforce:
    return Reinforce(min(decision.damage, int(battery_charge(world, decision.unit))))


OFFICERS: dict[type, Callable[[Any, World], object]] = {
    StartingHeading: lambda decision, world: starting_heading(world, decision.unit),
    Allocation: lambda decision, world: energy_plan(world, decision.unit),
    Steering: lambda decision, world: best_course(world, decision.unit, decision.options(world)),
    TacticalManeuver: lambda decision, world: turn_on_the_spot(world, decision.unit),
    Deceleration: lambda decision, world: WAIT,
    Firing: lambda decision, world: fire(world, decision.unit),
    ReserveReinforcement: _reinforce,
    ProbeLaunch: _probe,
    DroneLaunch: launch_drone,
    PlasmaLaunch: launch_plasma,
    SuicideLaunch: launch_suicide_shuttle,
    CraftLaunch: scramble,
    CraftSpeed: lambda decision, world: Throttle(top_speed(world, decision.unit)),
    Recovery: recover,
    Tractoring: _tractor,
    WeaselLaunch: launch_weasel,
    Reactivation: lambda decision, world: reactivate(world, decision.unit),
    ShieldDrop: lambda decision, world: drop_shield(world, decision.unit),
    MineLaying: lay,
    Freezing: freeze,
    Displacing: displace,
    Weaving: weave,
}


class VeteranCaptain:
    def choose(self, decision: Decision[Any], world: World) -> object:
        officer = OFFICERS.get(type(decision))
        return officer(decision, world) if officer else decision.default(world)

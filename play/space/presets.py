"""A preset is a whole energy plan with one aim."""

from collections.abc import Callable
from typing import NamedTuple

from matinee.bots.space.allocation import energy_plan
from matinee.bots.space.course_forecast import Forecaster, Track
from matinee.bots.space.goals import opponent_of
from matinee.bots.space.threat import next_threat
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.components import Reserves
from matinee.systems.space.craft.special_shuttles import SpecialShuttleLine
from matinee.systems.space.devices.probes import usable_launchers
from matinee.systems.space.devices.stasis import StasisLine
from matinee.systems.space.devices.transporters import TransporterLine
from matinee.systems.space.devices.webs import WebLine
from matinee.systems.space.energy.allocation import Budget, on_shield
from matinee.systems.space.energy.lines import lines_of
from matinee.systems.space.energy.repairs import repairable
from matinee.systems.space.movement.speed_changes import speed_limit
from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mines import bombs_left
from matinee.systems.space.weapons.mounts import slots_of
from matinee.systems.space.weapons.tubes import heavy_in, tube_of

SLOW_SPEED = 4  # These three are the cruiser's fastest speeds with turn modes 1, 2 and 3.
CRUISING_SPEED = 9
FAST_SPEED = 14


class Preset(NamedTuple):
    name: str
    about: str
    plan: Callable[[World, int], EnergyPlan]


def study(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want(probes=usable_launchers(world, unit))
    budget.want_phasers()
    budget.want_speed(FAST_SPEED)
    _keep_charges(budget)
    return _finished(budget, ("lab", "probe"))


def attack(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    budget.want_speed(SLOW_SPEED)
    tubes = sorted(slots_of(world, unit, *HEAVY), key=lambda slot: -tube_of(world, unit, slot).turns)
    for slot in [slot for slot in tubes if budget.want_tube(slot, Arming())]:
        for load in heavy_in(world, unit, slot).loads:  # The heaviest load comes last.
            if load.overload:
                budget.want_tube(slot, load)
    _arm_probes(budget)
    _keep_shuttles(budget)
    if bombs := bombs_left(world, unit).total():
        budget.want_line(TransporterLine.name, min(bombs, TransporterLine().most(world, unit)))
    budget.want_speed(CRUISING_SPEED)
    return _finished(budget, ("ph-2", "ph-1", *HEAVY, "ph-3"))


def defend(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    if not budget.want_line(StasisLine.name):  # The stasis field works only at rest.
        budget.want_speed(SLOW_SPEED)
    _arm_probes(budget)
    _keep_charges(budget)
    for line in lines_of(world, unit):
        if line.defensive:
            budget.want_line(line.name)
    if WebLine().most(world, unit):
        budget.want_line(WebLine.name, int(budget.spare))
    budget.want(recharge=min(world.get(unit, Reserves).batteries_spent, budget.spare))
    return _finished(budget, ("battery", "ph-3"))


def run(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_speed(speed_limit(world, unit))
    budget.want_phasers()
    _arm_probes(budget)
    _keep_charges(budget)
    return _finished(budget, ("left_warp", "right_warp", "center_warp", "impulse"))


def _begun(world: World, unit: int) -> Budget:
    budget = Budget(world, unit)
    budget.want_essentials()
    return budget


def _arm_probes(budget: Budget) -> None:
    if data_wanted(budget.world, opponent_of(budget.world, budget.unit)):
        budget.want(probes=usable_launchers(budget.world, budget.unit))


def _keep_charges(budget: Budget) -> None:
    """What has taken more than a turn to charge is not thrown away."""
    world, unit = budget.world, budget.unit
    for slot in slots_of(world, unit, *HEAVY):
        if (tube := tube_of(world, unit, slot)).turns > 1:
            budget.want_tube(slot, Arming(proximity=tube.proximity))
    _keep_shuttles(budget)


def _keep_shuttles(budget: Budget) -> None:
    for line in lines_of(budget.world, budget.unit):
        if isinstance(line, SpecialShuttleLine) and (charged := line.charged(budget.world, budget.unit)):
            budget.want_line(line.name, len(charged))


def _finished(budget: Budget, to_mend: tuple[str, ...]) -> EnergyPlan:
    """What is left goes to the shield that will be hit if the ship holds its course or, if that is down, to all."""
    world, unit = budget.world, budget.unit
    track = Track.of(world, unit, budget.plan.speed)
    forecaster = Forecaster(world, unit, next_threat(world, unit, opponent_of(world, unit)))
    budget.want(specific_reinforcement=on_shield(forecaster.forecast(track, track.heading).facing, int(budget.spare)))
    budget.want(general_reinforcement=int(budget.spare // 2))
    budget.want(repairs=tuple(box for box in to_mend if box in repairable(world, unit)))
    return budget.plan


PRESETS = (
    Preset("Balanced", "The veteran's own plan for this turn.", energy_plan),
    Preset("Study", "A probe, and the speed to get close for the labs. No new heavy weapons.", study),
    Preset("Attack", "Every heavy weapon armed and overloaded, and power to place any mines.", attack),
    Preset("Defend", "Crawl, power any device, and put the rest into the shield that faces the attack.", defend),
    Preset("Run", "All the speed there is. Plasma fades over a long chase, but the Dracolich is faster still.", run),
)

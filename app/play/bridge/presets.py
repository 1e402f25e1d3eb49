"""Whole energy plans, each with one aim."""

from collections.abc import Callable
from typing import NamedTuple

from ....bots.space.engineer import energy_plan
from ....bots.space.gunnery import nearest_enemy
from ....bots.space.navigator import Navigator, Track
from ....bots.space.threat import next_threat
from ....ecs.space.components import Reserves
from ....ecs.space.orders import Arming, EnergyPlan
from ....ecs.world import World
from ....systems.reconstitution import data_wanted
from ....systems.space.displacement import DisplacerLine
from ....systems.space.energy import Budget, on_shield
from ....systems.space.equipment import lines_of
from ....systems.space.mines import bombs_left
from ....systems.space.probes import usable_launchers
from ....systems.space.repairs import repairable
from ....systems.space.special_shuttles import SpecialShuttleLine
from ....systems.space.speed_changes import speed_limit
from ....systems.space.stasis import StasisLine
from ....systems.space.transporters import TransporterLine
from ....systems.space.tubes import HEAVY, heavy_in, tube_of
from ....systems.space.weapons import slots_of
from ....systems.space.web import WebLine

STEERAGE, CRUISING, BRISK = 4, 9, 14  # the cruiser's fastest with turn modes 1, 2 and 3


class Preset(NamedTuple):
    name: str
    about: str
    plan: Callable[[World, int], EnergyPlan]


def study(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want(probes=usable_launchers(world, unit))
    budget.want_phasers()
    budget.want_speed(BRISK)
    _keep_charges(budget)
    return _finished(budget, ("lab", "probe"))


def attack(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    budget.want_speed(STEERAGE)
    tubes = sorted(slots_of(world, unit, *HEAVY), key=lambda slot: -tube_of(world, unit, slot).turns)
    for slot in [slot for slot in tubes if budget.want_tube(slot, Arming())]:
        for load in heavy_in(world, unit, slot).loads:  # the heaviest comes last
            if load.overload:
                budget.want_tube(slot, load)
    _arm_probes(budget)
    _keep_shuttles(budget)
    if bombs := bombs_left(world, unit).total():
        budget.want_line(TransporterLine.name, min(bombs, TransporterLine().most(world, unit)))
    budget.want_speed(CRUISING)
    return _finished(budget, ("ph-2", "ph-1", *HEAVY, "ph-3"))


def defend(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    if not budget.want_line(StasisLine.name):  # which works only at rest
        budget.want_speed(STEERAGE)
    _arm_probes(budget)
    _keep_charges(budget)
    budget.want_line(DisplacerLine.name)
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
    if data_wanted(budget.world, nearest_enemy(budget.world, budget.unit)):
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
    navigator = Navigator(world, unit, next_threat(world, unit, nearest_enemy(world, unit)))
    budget.want(specific_reinforcement=on_shield(navigator.forecast(track, track.heading).facing, int(budget.spare)))
    budget.want(general_reinforcement=int(budget.spare // 2))
    budget.want(repairs=tuple(box for box in to_mend if box in repairable(world, unit)))
    return budget.plan


PRESETS = (
    Preset(
        "Balanced", "The engineer's plan, which weighs guns, speed and shields against the next attack.", energy_plan
    ),
    Preset("Study", "A probe, and the speed to get close for the labs. No new heavy weapons.", study),
    Preset("Attack", "Every heavy weapon armed and overloaded, and power for any T-bombs.", attack),
    Preset("Defend", "Crawl, power any device, and put the rest into the shield that faces the attack.", defend),
    Preset("Run", "All the speed there is. Plasma fades over a long chase, but the Dracolich is faster still.", run),
)

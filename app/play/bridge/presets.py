"""Whole energy plans, each with one aim."""

from collections.abc import Callable
from typing import NamedTuple

from ....bots.space.engineer import energy_plan, overload
from ....bots.space.gunnery import nearest_enemy
from ....bots.space.navigator import Navigator, Track
from ....bots.space.threat import next_threat
from ....ecs.space.components import Reserves
from ....ecs.space.orders import Arming, EnergyPlan
from ....ecs.world import World
from ....systems.reconstitution import data_wanted
from ....systems.space.energy import Budget, on_shield
from ....systems.space.photons import Photon
from ....systems.space.probes import usable_launchers
from ....systems.space.repairs import repairable
from ....systems.space.speed_changes import speed_limit
from ....systems.space.tubes import tube_of
from ....systems.space.weapons import slots_of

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
    _hold_photons(budget)
    return _finished(budget, ("lab", "probe"))


def attack(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    budget.want_speed(STEERAGE)
    overload(budget, [slot for slot in slots_of(world, unit, "photon") if budget.want_tube(slot, Arming())])
    _arm_probes(budget)
    budget.want_speed(CRUISING)
    return _finished(budget, ("ph-2", "ph-1", "photon", "ph-3"))


def defend(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_phasers()
    budget.want_speed(STEERAGE)
    _arm_probes(budget)
    _hold_photons(budget)
    budget.want(recharge=min(world.get(unit, Reserves).batteries_spent, budget.spare))
    return _finished(budget, ("battery", "ph-3"))


def run(world: World, unit: int) -> EnergyPlan:
    budget = _begun(world, unit)
    budget.want_speed(speed_limit(world, unit))
    budget.want_phasers()
    _arm_probes(budget)
    _hold_photons(budget)
    return _finished(budget, ("left_warp", "right_warp", "center_warp", "impulse"))


def _begun(world: World, unit: int) -> Budget:
    budget = Budget(world, unit)
    budget.want_essentials()
    return budget


def _arm_probes(budget: Budget) -> None:
    if data_wanted(budget.world, nearest_enemy(budget.world, budget.unit)):
        budget.want(probes=usable_launchers(budget.world, budget.unit))


def _hold_photons(budget: Budget) -> None:
    for slot in slots_of(budget.world, budget.unit, "photon"):
        if (tube := tube_of(budget.world, budget.unit, slot)).turns >= Photon.turns_to_arm:
            budget.want_tube(slot, Arming(proximity=tube.proximity))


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
    Preset("Study", "A probe, and the speed to get close for the labs. No new photons.", study),
    Preset("Attack", "Every photon armed, and overloaded as far as the warp engines go.", attack),
    Preset("Defend", "Crawl, and put all the rest into the shield that faces the attack.", defend),
    Preset("Run", "All the speed there is. Plasma fades over a long chase, but the Dracolich is faster still.", run),
)

"""The veteran's energy plan: data first, then guns, then enough speed to turn, and the rest into a shield."""

from ...ecs.components import Dormant, ShieldState
from ...ecs.space.components import RepairWork, Reserves
from ...ecs.space.orders import Arming, EnergyPlan
from ...ecs.world import World
from ...systems.boxes import rating
from ...systems.reconstitution import data_wanted
from ...systems.shield import shield_boxes
from ...systems.space.bearings import facing_shield
from ...systems.space.energy import Budget, on_shield
from ...systems.space.photons import MOST_OVERLOAD, tube_of
from ...systems.space.probes import usable_launchers
from ...systems.space.repairs import repairable
from ...systems.space.weapons import slots_of
from .gunnery import nearest_enemy

STEERAGE_WAY, CRUISING_SPEED = 4, 9
BOW_SHIELDS = (0, 1, 5)


def energy_plan(world: World, unit: int) -> EnergyPlan:
    enemy, budget = nearest_enemy(world, unit), Budget(world, unit)
    studying = data_wanted(world, enemy) > 0
    budget.want_essentials()
    if studying:
        budget.want(probes=usable_launchers(world, unit))
    budget.want_phasers()
    budget.want_speed(STEERAGE_WAY)
    tubes = sorted(slots_of(world, unit, "photon"), key=lambda slot: -tube_of(world, unit, slot).turns)
    armed = [slot for slot in tubes if budget.want_photon(slot, Arming())]
    # The monster comes to point-blank range every turn, where only an overload fires and cannot miss.
    _overload(budget, [slot for slot in armed if tube_of(world, unit, slot).turns], most=2)
    budget.want_speed(CRUISING_SPEED)
    _overload(budget, [slot for slot in armed if tube_of(world, unit, slot).turns], most=MOST_OVERLOAD)
    _overload(budget, [slot for slot in armed if not tube_of(world, unit, slot).turns], most=1)
    budget.want(recharge=min(world.get(unit, Reserves).batteries_spent, budget.spare))
    if world.has(enemy, Dormant):
        _mend_shields(budget)
    _reinforce(budget, facing_shield(world, unit, enemy))
    budget.want(repairs=_repairs(world, unit, studying))
    return budget.plan


def _overload(budget: Budget, slots: list[int], most: int) -> None:
    for slot in slots:
        room = most - tube_of(budget.world, budget.unit, slot).overload
        for energy in range(room, budget.plan.photons[slot].overload, -1):
            if budget.want_photon(slot, Arming(overload=energy)):
                break


def _mend_shields(budget: Budget) -> None:
    lost = budget.world.get(budget.unit, ShieldState).lost
    worst = max(BOW_SHIELDS, key=lambda facing: lost[facing])
    boxes = min(lost[worst], rating(budget.world, budget.unit, "damage_control") // 2)
    budget.want(shield_repairs=on_shield(worst, boxes))


def _reinforce(budget: Budget, threatened: int) -> None:
    """The helm will turn the best shield to the enemy, so back the best of those that it can reach."""
    reachable = [(threatened + turn) % 6 for turn in (0, 1, -1)]
    facing = max(reachable, key=lambda facing: shield_boxes(budget.world, budget.unit, facing))
    if not budget.want(specific_reinforcement=on_shield(facing, int(budget.spare))):
        budget.want(general_reinforcement=int(budget.spare // 2))


def _repairs(world: World, unit: int, studying: bool) -> tuple[str, ...]:
    wishes = [world.get(unit, RepairWork).under_way, *(("lab", "probe") if studying else ()), "ph-1", "photon", "ph-2"]
    broken = repairable(world, unit)
    return tuple(dict.fromkeys(box for box in wishes if box in broken and box is not None))

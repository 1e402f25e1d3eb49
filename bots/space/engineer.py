"""The veteran's energy plan: data first, then guns and the speed that pays, and the rest into a shield."""

from ...ecs.components import ShieldState
from ...ecs.space.components import Helm, RepairWork, Reserves
from ...ecs.space.orders import Arming, EnergyPlan
from ...ecs.world import World
from ...systems.boxes import rating
from ...systems.reconstitution import data_wanted
from ...systems.shield import shield_boxes
from ...systems.space.energy import Budget, on_shield
from ...systems.space.movement import TURN_MODES
from ...systems.space.photons import MOST_OVERLOAD
from ...systems.space.probes import usable_launchers
from ...systems.space.repairs import repairable
from ...systems.space.speed_changes import speed_limit
from ...systems.space.tubes import tube_of
from ...systems.space.weapons import slots_of
from .gunnery import nearest_enemy
from .navigator import Forecast, Navigator, Track
from .outlook import outlook
from .threat import is_hunting, next_threat

ENERGY = 0.8  # what a point is worth, on the navigator's scale
TURN_MODES_TRIED = slice(1, 4)  # 2 to 4: any slower, and the ship cannot come round in time
WEAPONS_TO_MEND = ("ph-2", "ph-3", "ph-1", "photon")  # those that take one turn first
SHIELD_MARGIN = 4  # for high rolls


def energy_plan(world: World, unit: int) -> EnergyPlan:
    enemy, budget = nearest_enemy(world, unit), Budget(world, unit)
    studying = data_wanted(world, enemy) > 0
    budget.want_essentials()
    if studying:
        budget.want(probes=usable_launchers(world, unit))
    budget.want_phasers()
    navigator = Navigator(world, unit, next_threat(world, unit, enemy))
    tubes = sorted(slots_of(world, unit, "photon"), key=lambda slot: -tube_of(world, unit, slot).turns)
    budget.want_speed(_speeds(world, unit)[0])
    armed = [slot for slot in tubes if budget.want_tube(slot, Arming())]
    attack = _choose_speed(budget, navigator)
    attacked = is_hunting(world, enemy)
    if attacked:
        _reinforce(budget, attack.facing, attack.damage + SHIELD_MARGIN - shield_boxes(world, unit, attack.facing))
    if outlook(world, unit, enemy).needs_heavy_fire:
        overload(budget, armed)
    if attacked:
        _reinforce(budget, attack.facing, attack.damage)
    budget.want(recharge=min(world.get(unit, Reserves).batteries_spent, budget.spare))
    _mend_shields(budget)
    budget.want(general_reinforcement=int(budget.spare // 2))
    budget.want(repairs=_repairs(world, unit, studying))
    return budget.plan


def _speeds(world: World, unit: int) -> list[int]:
    """The fastest for each turn mode, since anything slower turns no sooner."""
    thresholds = TURN_MODES[world.get(unit, Helm).turn_class][TURN_MODES_TRIED]
    return [min(speed - 1, speed_limit(world, unit)) for speed in thresholds]


def _choose_speed(budget: Budget, navigator: Navigator) -> Forecast:
    """Speed costs energy, but brings a fresh shield round and makes the plasma fade on a longer chase."""
    world, unit = budget.world, budget.unit
    price, most = ENERGY * world.get(unit, Helm).move_cost, budget.plan.speed + int(budget.spare)
    speeds = sorted({min(speed, most) for speed in _speeds(world, unit)})
    forecasts = {speed: navigator.best(Track.of(world, unit, speed)) for speed in speeds}
    speed = max(speeds, key=lambda speed: forecasts[speed].merit - price * speed)
    budget.want_speed(speed)
    return forecasts[speed]


def overload(budget: Budget, slots: list[int]) -> None:
    for slot in slots:
        for energy in range(MOST_OVERLOAD - tube_of(budget.world, budget.unit, slot).overload, 0, -1):
            if energy <= budget.spare and budget.want_tube(slot, Arming(overload=energy)):
                break


def _reinforce(budget: Budget, facing: int, points: float) -> None:
    """Bring a shield's reinforcement up to so many points, or as near as the energy goes."""
    there = budget.plan.specific_reinforcement[facing]
    if points > there:
        budget.want(specific_reinforcement=on_shield(facing, int(min(points, there + budget.spare))))


def _mend_shields(budget: Budget) -> None:
    lost = budget.world.get(budget.unit, ShieldState).lost
    worst = max(range(6), key=lambda facing: lost[facing])
    energy = min(rating(budget.world, budget.unit, "damage_control"), budget.spare)
    budget.want(shield_repairs=on_shield(worst, min(lost[worst], int(energy // 2))))


def _repairs(world: World, unit: int, studying: bool) -> tuple[str, ...]:
    wishes = [world.get(unit, RepairWork).under_way, *(("lab", "probe") if studying else ()), *WEAPONS_TO_MEND]
    broken = repairable(world, unit)
    return tuple(dict.fromkeys(box for box in wishes if box in broken and box is not None))

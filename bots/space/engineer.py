"""The veteran's energy plan: data first, then guns and the speed that pays, and the rest into a shield."""

from dataclasses import replace

from ...ecs.components import Expendable, InStasis, ShieldState
from ...ecs.space.components import Helm, Hunt, RepairWork, Reserves, Rules
from ...ecs.space.orders import Arming, EnergyPlan
from ...ecs.world import World
from ...systems.boxes import rating, working
from ...systems.reconstitution import data_wanted
from ...systems.shield import shield_boxes
from ...systems.space.energy import Budget, on_shield
from ...systems.space.movement import TURN_MODES
from ...systems.space.phasers import capacitor_room
from ...systems.space.probes import usable_launchers
from ...systems.space.repairs import repairable
from ...systems.space.speed_changes import speed_limit
from ...systems.space.stasis import frozen_by
from ...systems.space.tractors import held_by
from ...systems.space.tubes import HEAVY, heavy_in, tube_of
from ...systems.space.weapons import slots_of
from ...systems.space.wild_weasel import TOP_SHIP_SPEED
from .armorer import arm_suicide_shuttle, keep_suicide_shuttles
from .deck_officer import coming_home
from .displacer_officer import arm_displacer
from .gunnery import nearest_enemy
from .minelayer import power_transporters
from .navigator import Forecast, Navigator, Track
from .outlook import Outlook
from .point_defense import drones_a_turn
from .reckoning import quarry_of
from .stasis_officer import power_field
from .threat import Threat, is_hunting, next_threat
from .weasel_officer import charge_weasel
from .weaver import is_weaving, power_web, weaving_speed

ENERGY = 0.8  # what a point is worth, on the navigator's scale
TURN_MODES_TRIED = slice(1, 4)  # 2 to 4: any slower, and the ship cannot come round in time
WEAPONS_TO_MEND = ("ph-2", "ph-3", "ph-1", *HEAVY)  # those that take one turn first
SHIELD_MARGIN = 4  # for high rolls
ON_STATION = 4  # hexes
LANDING = 2  # tractor energy for a craft


def energy_plan(world: World, unit: int) -> EnergyPlan:
    enemy, budget = nearest_enemy(world, unit), Budget(world, unit)
    studying = data_wanted(world, enemy) > 0
    _want_necessities(budget, usable_launchers(world, unit) if studying else 0)
    _power_tractors(budget, enemy)
    power_transporters(budget)
    keep_suicide_shuttles(budget)
    hunted = not world.has(unit, Expendable) and (not world.has(enemy, Hunt) or quarry_of(world, enemy) == unit)
    if hunted:
        _meet_the_attack(budget, enemy)
    else:
        _escort(budget, enemy)
    if spent := world.get(unit, Reserves).batteries_spent:
        budget.want(recharge=min(spent, budget.spare))
    arm_suicide_shuttle(budget, enemy)
    _mend_shields(budget)
    budget.want(general_reinforcement=int(budget.spare // 2))
    budget.want(repairs=_repairs(world, unit, studying))
    return budget.plan


def _want_necessities(budget: Budget, probes: int) -> None:
    """All at once if it can, since each wish is checked against the whole form."""
    room = capacitor_room(budget.world, budget.unit)
    if not budget.want(fire_control=True, shields="full", probes=probes, phasers=max(0, room)):
        budget.want_essentials()
        budget.want(probes=probes)
        budget.want_phasers()


def _meet_the_attack(budget: Budget, enemy: int) -> None:
    world, unit = budget.world, budget.unit
    threat, attacked = next_threat(world, unit, enemy), is_hunting(world, enemy)
    decoy = charge_weasel(budget, enemy) and attacked
    if (facing := power_field(budget, enemy)) is not None:
        armed = arm_tubes(budget)
        attack = Forecast(0, facing, threat.eyes if decoy else threat.damage(world.distance(unit, enemy)))
    elif world.has(enemy, InStasis) and frozen_by(world, unit):  # it strikes before the ship could move
        armed = arm_tubes(budget)
        attack = Navigator(world, unit, threat).best(Track.of(world, unit, 0))
    elif is_weaving(world, unit, enemy):
        budget.want_speed(weaving_speed(world, unit))
        power_web(budget)
        armed = arm_tubes(budget)
        attack = Navigator(world, unit, threat).best(Track.of(world, unit, budget.plan.speed))
    else:
        budget.want_speed(_speeds(world, unit)[0])
        armed = arm_tubes(budget)
        attack = _choose_speed(budget, threat, decoy)
    if attacked:
        _reinforce(budget, attack.facing, attack.damage + SHIELD_MARGIN - shield_boxes(world, unit, attack.facing))
    if Outlook(world, unit, enemy).needs_heavy_fire:
        overload(budget, armed)
    arm_displacer(budget, enemy)
    if attacked:
        _reinforce(budget, attack.facing, attack.damage)


def _escort(budget: Budget, enemy: int) -> None:
    """Nothing is coming for it, so all goes to guns and to keeping up."""
    world, unit = budget.world, budget.unit
    speeds = _speeds(world, unit)
    budget.want_speed(speeds[0] if world.distance(unit, quarry_of(world, enemy)) <= ON_STATION else speeds[1])
    armed = arm_tubes(budget)
    if Outlook(world, unit, enemy).needs_heavy_fire:
        overload(budget, armed)


def arm_tubes(budget: Budget) -> list[int]:
    """The readiest first. Gives those that got their energy."""
    world, unit = budget.world, budget.unit
    tubes = sorted(slots_of(world, unit, *HEAVY), key=lambda slot: -tube_of(world, unit, slot).turns)
    if not tubes or budget.want(tubes=dict.fromkeys(tubes, Arming())):
        return tubes
    return [slot for slot in tubes if budget.want_tube(slot, Arming())]


def _power_tractors(budget: Budget, enemy: int) -> None:
    world, unit = budget.world, budget.unit
    drones = drones_a_turn(world, enemy)
    energy = (drones and drones + len(held_by(world, unit))) + LANDING * len(coming_home(world, unit))
    if energy := energy and min(energy, LANDING * working(world, unit, "tractor")):
        budget.want_line("tractors", energy)


def _speeds(world: World, unit: int) -> list[int]:
    """The fastest for each turn mode, since anything slower turns no sooner."""
    thresholds = TURN_MODES[world.get(unit, Helm).turn_class][TURN_MODES_TRIED]
    return [min(speed - 1, speed_limit(world, unit)) for speed in thresholds]


def _choose_speed(budget: Budget, threat: Threat, decoy: bool) -> Forecast:
    """Speed costs energy, but brings a fresh shield round and makes the plasma fade on a longer chase."""
    world, unit, navigator = budget.world, budget.unit, Navigator(budget.world, budget.unit, threat)
    price, most = ENERGY * world.get(unit, Helm).move_cost, budget.plan.speed + int(budget.spare)
    speeds = sorted({min(speed, most) for speed in _speeds(world, unit)})
    forecasts = {speed: navigator.best(Track.of(world, unit, speed)) for speed in speeds}
    if decoy:  # a weasel takes the plasma, but only from a slow ship
        slow, unthreatened = min(TOP_SHIP_SPEED, most), Navigator(world, unit, replace(threat, plasma=None))
        forecasts[slow] = unthreatened.best(Track.of(world, unit, slow))
    speed = max(forecasts, key=lambda speed: forecasts[speed].merit - price * speed)
    budget.want_speed(speed)
    _slow_down_after(budget, forecasts[speed].impulses)
    return forecasts[speed]


def _slow_down_after(budget: Budget, attack: int) -> None:
    """Speed is for meeting the attack. Once that is over, a speed that turns sooner costs less too."""
    speed = budget.plan.speed
    slower = max(_speeds(budget.world, budget.unit)[0], speed - speed // 2)
    if slower < speed:
        budget.want(speed_changes=((max(attack + 2, budget.world.resource(Rules).speed_change_window[0]), slower),))


def overload(budget: Budget, slots: list[int]) -> None:
    world, unit = budget.world, budget.unit
    for slot in slots:
        heavy, tube = heavy_in(world, unit, slot), tube_of(world, unit, slot)
        for load in reversed(heavy.loads):
            affordable = 0 < load.overload <= budget.spare and not heavy.arming_refusal(tube, load)
            if affordable and budget.want_tube(slot, load):
                break


def _reinforce(budget: Budget, facing: int, points: float) -> None:
    """Bring a shield's reinforcement up to so many points, or as near as the energy goes."""
    there = budget.plan.specific_reinforcement[facing]
    if points > there:
        budget.want(specific_reinforcement=on_shield(facing, int(min(points, there + budget.spare))))


def _mend_shields(budget: Budget) -> None:
    lost = budget.world.get(budget.unit, ShieldState).lost
    if budget.spare < 2:
        return
    worst = max(range(6), key=lambda facing: lost[facing])
    energy = min(rating(budget.world, budget.unit, "damage_control"), budget.spare)
    budget.want(shield_repairs=on_shield(worst, min(lost[worst], int(energy // 2))))


def _repairs(world: World, unit: int, studying: bool) -> tuple[str, ...]:
    wishes = [world.get(unit, RepairWork).under_way, *(("lab", "probe") if studying else ()), *WEAPONS_TO_MEND]
    broken = repairable(world, unit)
    return tuple(dict.fromkeys(box for box in wishes if box in broken and box is not None))

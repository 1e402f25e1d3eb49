"""The veteran spends energy on data first, then on guns and the speed that pays, and puts the rest into a shield."""

from collections.abc import Callable
from dataclasses import replace

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.discovery import import_all
from matinee.ecs.hooks import Hook
from matinee.ecs.world import World
from matinee.systems.boxes import rating
from matinee.systems.components import Expendable
from matinee.systems.reconstitution import data_wanted
from matinee.systems.shield import ShieldState, shield_boxes
from matinee.systems.space.components import Arrival, Helm, Position, RepairWork, Reserves, Rules
from matinee.systems.space.devices.probes import usable_launchers
from matinee.systems.space.energy.allocation import Allocation, Budget, on_shield
from matinee.systems.space.energy.lines import LINES
from matinee.systems.space.energy.repairs import repairable
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.speed_changes import speed_limit
from matinee.systems.space.movement.steering import TURN_MODES
from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import slots_of
from matinee.systems.space.weapons.phasers import capacitor_room
from matinee.systems.space.weapons.tubes import heavy_in, tube_of

from .assessment import Assessment
from .chase_forecast import quarry_of
from .course_forecast import Forecast, Forecaster, Track
from .errands import course_for, want_errand_speed
from .goals import Errand, errand_of, opponent_of
from .style import STEADY, Style, style_of
from .threat import Threat, is_hunting, next_threat

FAVORED = 12  # A captain's own opening speed is taken unless another scores this much better.
TURN_MODES_TRIED = slice(1, 4)  # These are turn modes 2 to 4. With a higher one, the ship cannot come round in time.
PHASERS_TO_MEND = ("ph-2", "ph-3", "ph-1")  # Those that take one turn to mend come first.
SHIELD_MARGIN = 4  # This much extra reinforcement allows for high rolls.
NEAR_ENOUGH = 4  # An escort within this many hexes of the quarry need not hurry.


class Planner(Budget):
    """The veteran's budget also holds what the wishes for energy need to know of the battle."""

    def __init__(self, world: World, unit: int, style: Style) -> None:
        super().__init__(world, unit)
        self.style = style
        self.enemy = enemy = opponent_of(world, unit)
        self.is_hunted = not world.has(unit, Expendable) and (
            not world.has(enemy, Hunt) or quarry_of(world, enemy) == unit
        )
        self.decoy_speed: int | None = None  # At this speed or less, a decoy will draw off this turn's plasma.


# A rule's tactics ask for energy through these hooks, which run in this order. Each key is the name of a `Line`.
BEFORE_GUNS = Hook[Callable[[Planner], None]]()
WAYS_TO_MEET_ATTACK = Hook[Callable[[Planner, Threat], Forecast | None]]()  # The first to give a forecast is used.
AFTER_GUNS = Hook[Callable[[Planner], None]]()
LEFTOVERS = Hook[Callable[[Planner], None]]()


@answers_in_character(Allocation)
def allocate(decision: Allocation, world: World, character: Character) -> EnergyPlan:
    return energy_plan(world, decision.unit, style_of(character))


def energy_plan(world: World, unit: int, style: Style = STEADY) -> EnergyPlan:
    import_all("matinee.bots.space")  # Play asks for a plan without making a bot, which would have loaded the wishes.
    planner = Planner(world, unit, style)
    studying = data_wanted(world, planner.enemy) > 0
    if (errand := errand_of(world, unit)) and not errand.is_a_fight:
        planner.want_essentials()
        want_errand_speed(planner, errand)
    _want_necessities(planner, usable_launchers(world, unit) if studying else 0)
    for wish in BEFORE_GUNS.values():
        wish(planner)
    if errand:
        _run_errand(planner, errand)
    elif planner.is_hunted:
        _meet_the_attack(planner)
    else:
        _escort(planner)
    if spent := world.get(unit, Reserves).batteries_spent:
        planner.want(recharge=min(spent, planner.spare))
    for wish in LEFTOVERS.values():
        wish(planner)
    _mend_shields(planner)
    planner.want(general_reinforcement=int(planner.spare // 2))
    planner.want(repairs=_repairs(world, unit, studying))
    return planner.plan


def _want_necessities(budget: Budget, probes: int) -> None:
    """Ask for them all at once if possible, since each wish is checked against the whole form."""
    room = capacitor_room(budget.world, budget.unit)
    if not budget.want(fire_control=True, shields="full", probes=probes, phasers=max(0, room)):
        budget.want_essentials()
        budget.want(probes=probes)
        budget.want_phasers()


def _meet_the_attack(planner: Planner) -> None:
    threat = next_threat(planner.world, planner.unit, planner.enemy)
    forecasts = (way(planner, threat) for way in WAYS_TO_MEET_ATTACK.values())
    _guns_and_shield(planner, next(filter(None, forecasts), None) or _meet_under_way(planner, threat))


def _run_errand(planner: Planner, errand: Errand) -> None:
    """A ship that is on its way somewhere meets the attack on whichever shield its course leaves."""
    world, unit = planner.world, planner.unit
    arm_tubes(planner)
    if errand.is_a_fight:
        want_errand_speed(planner, errand)
    forecaster = Forecaster(world, unit, next_threat(world, unit, planner.enemy), planner.style)
    track, course = Track.of(world, unit, planner.plan.speed), course_for(errand, world.get(unit, Position))
    _guns_and_shield(planner, forecaster.forecast(track, course) if errand.steers else forecaster.best(track))


def _guns_and_shield(planner: Planner, attack: Forecast) -> None:
    world, unit = planner.world, planner.unit
    attacked = planner.is_hunted and is_hunting(world, planner.enemy)
    if attacked and not planner.style.guns_first:
        _reinforce(planner, attack.facing, attack.damage + SHIELD_MARGIN - shield_boxes(world, unit, attack.facing))
    _overloads_and_equipment(planner)
    if attacked:
        _reinforce(planner, attack.facing, attack.damage)


def _escort(planner: Planner) -> None:
    """Spend everything on guns and on keeping up, since nothing is coming for this ship."""
    world, unit = planner.world, planner.unit
    speeds = _speeds(world, unit)
    planner.want_speed(speeds[0] if world.distance(unit, quarry_of(world, planner.enemy)) <= NEAR_ENOUGH else speeds[1])
    arm_tubes(planner)
    _overloads_and_equipment(planner)


def _overloads_and_equipment(planner: Planner) -> None:
    """Overload the guns and power the equipment. A line that has no tactics gets as much as can be spared."""
    if Assessment(planner.world, planner.unit, planner.enemy, planner.style).needs_heavy_fire:
        overload(planner)
    for wish in AFTER_GUNS.values():
        wish(planner)
    with_tactics = {*BEFORE_GUNS, *WAYS_TO_MEET_ATTACK, *AFTER_GUNS, *LEFTOVERS}
    for line in (line for name, line in LINES.items() if name not in with_tactics):
        amount = line.most(planner.world, planner.unit)
        while amount and not planner.want_line(line.name, amount):
            amount -= 1


def arm_tubes(budget: Budget) -> None:
    """Arm every heavy weapon or, if the energy is short, those that are nearest to ready."""
    world, unit = budget.world, budget.unit
    tubes = sorted(slots_of(world, unit, *HEAVY), key=lambda slot: -tube_of(world, unit, slot).turns)
    if tubes and not budget.want(tubes=dict.fromkeys(tubes, Arming())):
        for slot in tubes:
            budget.want_tube(slot, Arming())


def _speeds(world: World, unit: int) -> list[int]:
    """List the fastest speed for each turn mode, since anything slower turns no sooner."""
    thresholds = TURN_MODES[world.get(unit, Helm).turn_class][TURN_MODES_TRIED]
    return [min(speed - 1, speed_limit(world, unit)) for speed in thresholds]


def _meet_under_way(planner: Planner, threat: Threat) -> Forecast:
    """Choose a speed. It costs energy, but brings a fresh shield round and makes the plasma fade on a longer chase."""
    world, unit, style = planner.world, planner.unit, planner.style
    forecaster, speeds = Forecaster(world, unit, threat, style), _speeds(world, unit)
    if style.only_speed is not None:
        speeds = [min(style.only_speed, speed_limit(world, unit))]
    planner.want_speed(min(speeds[0], _speeds(world, unit)[0]))
    arm_tubes(planner)
    price, most = style.energy_worth * world.get(unit, Helm).move_cost, planner.plan.speed + int(planner.spare)
    is_own_opening = world.clock.turn == 1 and world.get(unit, Arrival).chooses_heading
    favored = min(style.opening_speed, most, speed_limit(world, unit)) if is_own_opening else 0
    speeds = sorted({min(speed, most) for speed in speeds} | ({favored} if favored else set()))
    forecasts = {speed: forecaster.best(Track.of(world, unit, speed)) for speed in speeds}
    if planner.decoy_speed is not None:
        slow = min(planner.decoy_speed, most)
        unthreatened = Forecaster(world, unit, replace(threat, plasma=None), style)
        forecasts[slow] = unthreatened.best(Track.of(world, unit, slow))
    speed = max(forecasts, key=lambda speed: forecasts[speed].score - price * speed + FAVORED * (speed == favored > 0))
    planner.want_speed(speed)
    _slow_down_after(planner, forecasts[speed].impulses)
    return forecasts[speed]


def _slow_down_after(budget: Budget, attack: int) -> None:
    """Slow down once the attack is over, since a lower speed turns sooner and costs less."""
    speed = budget.plan.speed
    slower = max(_speeds(budget.world, budget.unit)[0], speed - speed // 2)
    if slower < speed:
        budget.want(speed_changes=((max(attack + 2, budget.world.resource(Rules).speed_change_window[0]), slower),))


def overload(budget: Budget) -> None:
    world, unit = budget.world, budget.unit
    for slot in budget.plan.tubes:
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
    wishes = [world.get(unit, RepairWork).under_way, *(("lab", "probe") if studying else ()), *PHASERS_TO_MEND, *HEAVY]
    broken = repairable(world, unit)
    return tuple(dict.fromkeys(box for box in wishes if box in broken and box is not None))

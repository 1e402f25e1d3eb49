"""A ship may plot changes of speed in mid-turn, along with its energy (C12)."""

from dataclasses import dataclass

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few
from matinee.ecs.world import World
from matinee.systems.space.components import Helm, Motion, Rules
from matinee.systems.space.impulses import IMPULSES, hexes_moved, impulse, moves_on
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.phases import SpacePhase
from matinee.systems.wounds import is_inert

ALWAYS_GAINS = 10
ALWAYS_DROPS = 4


@saved_as("speed_plot")
@dataclass(frozen=True, slots=True)
class SpeedPlot:
    """A ship has this in a turn in which its speed changes."""

    by_impulse: tuple[int, ...]  # The first is impulse 0.


@event("speed", game="space", told="{unit} goes to speed {speed}.")
class SpeedEvent(UnitEvent):
    """A ship makes a plotted change of speed, or a craft takes a new speed."""

    speed: Few


def speeds_of(plan: EnergyPlan) -> tuple[int, ...]:
    """List a plan's speed on each impulse, from impulse 0."""
    speeds = [plan.speed] * (IMPULSES + 1)
    for first, speed in plan.speed_changes:
        speeds[first:] = [speed] * (IMPULSES + 1 - first)
    return tuple(speeds)


def _moves_after(speeds: tuple[int, ...], last: int) -> int:
    return sum(moves_on(speeds[each], each) for each in range(last + 1, IMPULSES + 1))


def hexes_plotted(plan: EnergyPlan) -> int:
    """A ship pays for the hexes that it moves, whatever the speeds (C12.10)."""
    return _moves_after(speeds_of(plan), 0) if plan.speed_changes else plan.speed


def hexes_left(world: World, unit: int) -> int:
    plot, speed = world.find(unit, SpeedPlot), world.get(unit, Motion).speed
    return _moves_after(plot.by_impulse, impulse(world)) if plot else speed - hexes_moved(speed, impulse(world))


def speed_limit(world: World, unit: int, plan: EnergyPlan | None = None, on_impulse: int = 1) -> int:
    """A ship may double its lowest speed of the last 32 impulses or add 10, whichever is more."""
    last_turn = world.find(unit, SpeedPlot)
    lowest = min(last_turn.by_impulse[on_impulse:]) if last_turn else world.get(unit, Motion).speed
    if plan:
        lowest = min(lowest, *speeds_of(plan)[:on_impulse])
    return min(world.get(unit, Helm).top_speed, lowest + max(lowest, ALWAYS_GAINS))


def change_refusal(world: World, unit: int, plan: EnergyPlan) -> str | None:
    rules = world.resource(Rules)
    earliest, latest = max(rules.speed_change_window[0], 2), min(rules.speed_change_window[1], IMPULSES)
    if len(plan.speed_changes) > rules.speed_changes:
        return f"Speed can change {rules.speed_changes} times in a turn at most."
    if not all(earliest <= first <= latest for first, _ in plan.speed_changes):
        return f"Speed can change on impulses {earliest} to {latest}."
    before, allowed_from = plan.speed, earliest
    for first, speed in plan.speed_changes:
        if first < allowed_from:
            return f"Changes of speed come in order, {rules.speed_change_gap} impulses apart or more."
        if speed > (limit := speed_limit(world, unit, plan, first)):
            return f"On impulse {first} the ship can reach speed {limit} at most."
        if rules.gradual_slowing and before - speed > (drop := max(before // 2, ALWAYS_DROPS)):
            return f"On impulse {first} the ship can slow to {before - drop} at least."
        before, allowed_from = speed, first + max(rules.speed_change_gap, 1)
    return None


def plot_speeds(world: World, unit: int, plan: EnergyPlan) -> None:
    world.get(unit, Motion).speed = plan.speed
    if plan.speed_changes:
        world.add(unit, SpeedPlot(speeds_of(plan)))
    else:
        world.discard(unit, SpeedPlot)


def set_speed(world: World, unit: int, speed: int) -> None:
    if speed != (motion := world.get(unit, Motion)).speed:
        motion.speed = speed
        world.emit("speed", unit=unit, speed=speed)


@system("change_speed", SpacePhase.NEW_IMPULSE, after="new_impulse", needs=SpeedPlot)
class ChangeSpeed(System):
    def process(self) -> None:
        for unit, (plot,) in self.world.query(SpeedPlot):
            if not is_inert(self.world, unit):
                set_speed(self.world, unit, plot.by_impulse[impulse(self.world)])

"""Changes of speed in mid-turn, plotted with the energy (C12)."""

from ...ecs.space.components import Helm, Motion, Rules, SpeedPlot
from ...ecs.space.orders import EnergyPlan
from ...ecs.world import System, World
from ..wounds import is_inert
from .impulses import IMPULSES, hexes_moved, impulse, moves_on

ALWAYS_GAINS, ALWAYS_DROPS = 10, 4


def speeds_of(plan: EnergyPlan) -> tuple[int, ...]:
    """By impulse, from 0."""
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


class ChangeSpeed(System):
    needs = SpeedPlot

    def process(self) -> None:
        for unit, (plot,) in self.world.query(SpeedPlot):
            if not is_inert(self.world, unit):
                set_speed(self.world, unit, plot.by_impulse[impulse(self.world)])

"""A side may have goals: to hold an area, escort units to one, survive, or destroy units or buildings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from matinee.ecs.events import Event, Tally, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card
from matinee.ecs.world import Location, Side, World
from matinee.systems.components import Expendable
from matinee.systems.events import GoalKind
from matinee.systems.phases import SharedPhase

from .named_units import units_named
from .reinforcements import ON_ARRIVAL

State = Literal["open", "met", "failed"]
TIMED: tuple[GoalKind, ...] = ("hold", "survive")


@saved_as("objective")
@dataclass(frozen=True, slots=True)
class Objective:
    """Each goal is an entity, with this and its `Progress`."""

    number: int  # This is its place in the scenario's list, from 0.
    side: str
    kind: GoalKind
    needed: int  # It takes this many turns, or this many units and buildings.
    optional: bool = False
    area: tuple[Location, ...] = ()
    names: tuple[str, ...] = ()
    buildings: tuple[Location, ...] = ()  # This has one square of each.
    spare: int = 0  # Losing more than this many of its named units fails an escort or a survival.
    by: int | None = None  # It fails if it is still open when this turn ends.
    lasts_to_the_end: bool = False  # If true, only its side's victory meets it.


@saved_as("progress")
@dataclass(slots=True)
class Progress:
    done: int = 0
    state: State = "open"
    named: list[int] = field(default_factory=list)  # These of its named units have been in play.
    arrived: list[int] = field(default_factory=list)  # These have reached an escort's area.


@event("goal", style="gain")
class GoalEvent(Event):
    """A goal stands differently. Each begins open, with nothing done."""

    goal: Tally  # its place in the `objectives` of `start`, from 0
    done: Tally  # turns, units or buildings, toward its `needed`
    state: State


def open_goals(world: World) -> list[tuple[Objective, Progress]]:
    return [(goal, progress) for _, (goal, progress) in world.query(Objective, Progress) if progress.state == "open"]


def is_in(world: World, unit: int, area: Sequence[Location]) -> bool:
    return any(at in area for at in world.board.location(world, unit))


def holders(world: World, area: Sequence[Location]) -> set[str]:
    """Name the sides that have a unit in an area. Those that do not keep a side in the battle hold nothing."""
    units = world.query(Side, Card)
    return {side.name for unit, (side, _) in units if not world.has(unit, Expendable) and is_in(world, unit, area)}


def is_counting_turns(world: World) -> bool:
    """Tell whether time alone may win the battle for someone."""
    return any(goal.kind in TIMED and not goal.optional and progress.done for goal, progress in open_goals(world))


def units_named_by(world: World, goal: Objective) -> list[int]:
    """A goal to destroy names the enemy's units, and any other names its own side's."""
    sides = [side for side in world.setting.sides if (side == goal.side) != (goal.kind == "destroy")]
    return units_named(world, goal.names, sides)


@ON_ARRIVAL.add("objectives")
def enrol_named_units(world: World) -> None:
    for goal, progress in open_goals(world):
        if goal.names:
            progress.named += [unit for unit in units_named_by(world, goal) if unit not in progress.named]


def _lost(world: World, progress: Progress) -> int:
    return sum(not world.exists(unit) and unit not in progress.arrived for unit in progress.named)


def _note(world: World, goal: Objective, progress: Progress, done: int) -> None:
    has_failed = goal.kind != "destroy" and _lost(world, progress) > goal.spare
    _change(world, goal, progress, done, "failed" if has_failed else "met" if done >= goal.needed else "open")


def _change(world: World, goal: Objective, progress: Progress, done: int, state: State) -> None:
    if (done, state) != (progress.done, progress.state):
        progress.done, progress.state = done, state
        world.emit("goal", goal=goal.number, done=min(done, goal.needed), state=state)


@system("enrol_named_units", SharedPhase.ARRIVALS, needs=Objective)
class EnrolNamedUnits(System):
    """Goals note the units that they name."""

    def process(self) -> None:
        enrol_named_units(self.world)


@system("count_losses", SharedPhase.VICTORY, SharedPhase.GOALS, after="escorts", needs=Objective)
class CountLosses(System):
    """A unit that has fled is as good as destroyed, and one that will re-form is not."""

    def process(self) -> None:
        world = self.world
        for goal, progress in open_goals(world):
            done = progress.done
            if goal.kind == "destroy":
                done = _lost(world, progress) + sum(not world.board.is_built_on(world, at) for at in goal.buildings)
            _note(world, goal, progress, done)


@system("escorts", SharedPhase.GOALS, needs=Objective)
class Escorts(System):
    """A unit counts from the time that it is first in the area, as a passenger or not, whatever then becomes of it."""

    def process(self) -> None:
        world = self.world
        for goal, progress in open_goals(world):
            if goal.kind == "escort":
                on_their_way = (unit for unit in progress.named if world.exists(unit) and unit not in progress.arrived)
                progress.arrived += [unit for unit in on_their_way if is_in(world, unit, goal.area)]
                _note(world, goal, progress, len(progress.arrived))


@system("count_turns", SharedPhase.TIMED_GOALS, needs=Objective)
class CountTurns(System):
    """A hold starts again from nothing when a turn ends with the area empty, or with an enemy in it."""

    def process(self) -> None:
        world = self.world
        for goal, progress in open_goals(world):
            if goal.kind == "survive" and not goal.lasts_to_the_end:
                _note(world, goal, progress, world.clock.turn)
            elif goal.kind == "hold":
                _note(world, goal, progress, progress.done + 1 if holders(world, goal.area) == {goal.side} else 0)
            if progress.state == "open" and goal.by and world.clock.turn >= goal.by:
                _change(world, goal, progress, progress.done, "failed")


def meet_survivals(world: World, winner: str | None) -> None:
    """A side that wins has outlasted the battle, which meets its optional goals to survive."""
    for goal, progress in open_goals(world):
        if goal.side == winner and goal.kind == "survive" and goal.optional:
            _note(world, goal, progress, goal.needed)


def spare_from_destruction(world: World, unit: int) -> None:
    """Note that a unit is leaving play alive, so that no goal counts it as lost."""
    for _, progress in open_goals(world):
        if unit not in progress.arrived:
            progress.named = [each for each in progress.named if each != unit]

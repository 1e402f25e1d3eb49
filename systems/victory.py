"""These rules end a battle."""

from typing import NotRequired

from matinee.ecs.events import Event, SideName, Tally, event, is_a
from matinee.ecs.phases import System, system
from matinee.ecs.world import Side, World
from matinee.systems.goals.objectives import Objective, Progress, meet_survivals
from matinee.systems.goals.triggers import sides_expecting_units

from .components import Expendable
from .phases import SharedPhase


@event("end", style="heading")
class EndEvent(Event):
    """The battle is over."""

    winner: SideName | None
    reason: str  # elimination, a goal's kind, tie-breaker, draw, unfinished, or a house rule's own
    goal: NotRequired[Tally]  # the place of the goal that was met in the `objectives` of `start`


def battle_goes_on(world: World) -> bool:
    return not world.over


def end_of(events: list[Event]) -> EndEvent:
    """Find the result of a finished battle. A house rule may log more after it, so it need not be the last event."""
    return next(logged for logged in reversed(events) if is_a(logged, EndEvent))


def end(world: World, winner: str | None, reason: str) -> None:
    meet_survivals(world, winner)
    world.over = True
    world.emit("end", winner=winner, reason=reason)


@system(
    "goal_met",
    SharedPhase.VICTORY,
    SharedPhase.GOALS,
    SharedPhase.TIMED_GOALS,
    after=("count_losses", "count_turns", "evacuation"),
    needs=Objective,
)
class GoalMet(System):
    """A side wins by meeting a goal that is not optional. If both do in one step, it is a draw."""

    def process(self) -> None:
        world, goals = self.world, self.world.query(Objective, Progress)
        met = [goal for _, (goal, progress) in goals if progress.state == "met" and not goal.optional]
        if len({goal.side for goal in met}) > 1:
            end(world, None, "draw")
        elif met:
            meet_survivals(world, met[0].side)
            world.over = True
            world.emit("end", winner=met[0].side, reason=met[0].kind, goal=met[0].number)


@system("victory", SharedPhase.VICTORY, SharedPhase.TIMED_GOALS, after=("death_triggers", "goal_met"))
class Victory(System):
    """The last side standing wins (MXSM1.5). If both fall in one step, it is a draw.

    A side with reinforcements to come is still standing. This is asked again as each turn ends, since a side
    may have only expendable units without having lost any.
    """

    def process(self) -> None:
        standing = {side.name for unit, (side,) in self.world.query(Side) if not self.world.has(unit, Expendable)}
        standing |= sides_expecting_units(self.world)
        if not standing:
            end(self.world, None, "draw")
        elif len(standing) == 1:
            end(self.world, standing.pop(), "elimination")


@system("turn_limit", SharedPhase.TURN_LIMIT)
class TurnLimit(System):
    """A battle that reaches its turn limit has no winner, and is not a draw either."""

    def process(self) -> None:
        if self.world.clock.turn >= self.world.setting.turn_limit:
            end(self.world, None, "unfinished")

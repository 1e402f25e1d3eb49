"""A game's timeline knows its location only through this class, so that the game could be set somewhere else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from matinee.models.geometry.vectors import Array

from .obstacles import Obstacles
from .timeline import Timeline

ObstaclesT_co = TypeVar("ObstaclesT_co", bound=Obstacles, covariant=True)


@dataclass(frozen=True)
class Location(Generic[ObstaclesT_co]):
    obstacles: ObstaclesT_co
    vista: Array  # The best backdrop lies in this direction.
    narrate: Callable[[Timeline, int], None]  # This captions the events from a place in the log on.
    decorate: Callable[[Timeline], None] = lambda timeline: None  # This adds effects that belong to the scenery.
    introduce: Callable[[Timeline], None] = lambda timeline: None  # This stages the start of a film. Play has none.
    # This lays down what the events from a place in the log on do to the scenery. It is given the time that each ends.
    leave_marks: Callable[[Timeline, int, Sequence[float]], None] = lambda timeline, first, ends: None
    # This lays down what a unit knocks over from a time on as a player drives it, which makes no event.
    knock_over: Callable[[int, float], None] = lambda unit, since: None

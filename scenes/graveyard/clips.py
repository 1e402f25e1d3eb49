"""What the clips of a space battle have in common."""

from collections import Counter
from typing import cast as as_type

from ..timeline.actor import Actor
from ..timeline.choreography import Choreography
from ..timeline.timeline import Timeline
from .fliers import Flier
from .pacing import Pacing

STALE = 0.6  # what a kind of moment is still worth each time that it comes again


class Clips(Choreography):
    def __init__(self, timeline: Timeline, pacing: Pacing, actors: dict[int, Flier]) -> None:
        super().__init__(timeline)
        self.pacing, self.actors = pacing, actors
        timeline.actors = as_type(dict[int, Actor], actors)
        self.volley: tuple[str, int, float] | None = None  # which side is firing at whom, and since when
        self.bloodied: set[int] = set()
        self._seen = Counter[str]()

    def enemy_of(self, actor: Actor) -> Flier:
        return next(other for other in self.actors.values() if other.side != actor.side)

    def spare_number(self) -> int:
        """For an actor that is no unit."""
        return min(0, *self.actors) - 1

    def novelty(self, kind: str, score: float) -> float:
        """The score for one more moment of a kind that may come dozens of times."""
        self._seen[kind] += 1
        return score * max(STALE ** (self._seen[kind] - 1), 0.25)

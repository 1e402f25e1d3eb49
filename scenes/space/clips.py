"""A space clip is a function that is registered with `clip` and lays down its effects through `Clips`."""

from collections import Counter
from collections.abc import Callable
from typing import cast

from matinee.ecs.events import Event, EventT
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.choreography import Choreography
from matinee.scenes.timeline.event_table import EventTable
from matinee.scenes.timeline.timeline import Moment, Timeline

from .casting import role_in
from .fliers import Flier
from .pacing import NO_TIME, TIMINGS, Pacing, Timing

REPEAT_FACTOR = 0.6  # A kind of moment keeps this share of its score each time that it comes again.


class Clips(Choreography):
    def __init__(self, timeline: Timeline, pacing: Pacing, actors: dict[int, Flier]) -> None:
        super().__init__(timeline)
        self.pacing, self.actors = pacing, actors
        timeline.actors = cast(dict[int, Actor], actors)
        self.volley: tuple[str, int, float] | None = None  # This says which side is firing at whom, and since when.
        self.damage_seen: set[int] = set()
        self._seen = Counter[str]()

    def show(self, event: Event, t: float) -> None:
        if play := CLIPS.find(event, role_in(event, self.actors)):
            play(self, event, t)
        else:
            self.default_clip(event, t)

    def enemy_of(self, actor: Actor) -> Flier:
        return next(other for other in self.actors.values() if other.side != actor.side)

    def spare_number(self) -> int:
        """Return an unused negative number, for an actor that is not in the rules."""
        return min(0, *self.actors) - 1

    def novelty(self, kind: str, score: float) -> float:
        """Return the score for one more moment of a kind that may come dozens of times."""
        self._seen[kind] += 1
        return score * max(REPEAT_FACTOR ** (self._seen[kind] - 1), 0.25)

    def side_on_moment(
        self, t: float, kind: str, subject: Flier, score: float, seen: Flier, lead: float, hold: float
    ) -> None:
        """Add a moment that is best filmed with the actor `seen` broadside to the camera."""
        face = float(seen.path.at(t)[3]) + 90
        self.timeline.moments.append(
            Moment(t, kind, subject.unit, self.novelty(kind, score), None, lead, hold, face=face)
        )


CLIPS = EventTable[Clips, [float], None]()
Clip = Callable[[Clips, EventT, float], None]


def clip(
    kind: type[EventT], timing: Timing | Callable[[EventT], Timing] = NO_TIME, *, role: str | None = None
) -> Callable[[Clip[EventT]], Clip[EventT]]:
    """Register the function that lays down what is seen and heard of an event. With no `timing`, it takes no time."""
    TIMINGS.on(kind, role)(lambda impulse, event: timing if isinstance(timing, Timing) else timing(event))
    return CLIPS.on(kind, role)


def no_clip(kind: type[EventT], timing: Timing = NO_TIME) -> None:
    """Spare an event the default clip, because a flight path, a gauge or a later event shows it."""
    clip(kind, timing)(lambda clips, event, t: None)

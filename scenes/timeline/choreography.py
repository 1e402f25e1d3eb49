"""Going through a log and laying down a clip for each event. Each game has its own clips."""

import math
from typing import ClassVar

from ...ecs.events import Event
from ...models.vectors import Array
from .timeline import Moment, Timeline


class Choreography:
    """A method `on_TYPE(event, t)` is the clip for each type of event."""

    shown_otherwise: ClassVar[tuple[str, ...]]  # the types that need no clip of their own

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.fx = timeline, timeline.effects
        self.index = -1  # of the event in hand

    def play(self) -> None:
        """Go on through every event that has been given a time."""
        while self.index + 1 < len(self.timeline.times):
            self.index += 1
            event = self.timeline.events[self.index]
            if clip := getattr(self, f"on_{event['type']}", None):
                clip(event, self.timeline.times[self.index])

    def moment(
        self,
        t: float,
        kind: str,
        unit: int | None,
        score: float,
        source: int | None = None,
        lead: float = 0.8,
        hold: float = 0.9,
        box: tuple[Array, Array] | None = None,
    ) -> None:
        self.timeline.moments.append(Moment(t, kind, unit, score, source, lead, hold, box))

    def next_time(self, *types: str) -> float:
        """When the unit of the event in hand next has an event of these types; infinity if none is known."""
        events, unit = self.timeline.events, self.timeline.events[self.index]["unit"]
        later = range(self.index + 1, len(self.timeline.times))
        found = (self.timeline.times[n] for n in later if events[n]["type"] in types and events[n].get("unit") == unit)
        return next(found, math.inf)


def falls_to_bones(events: list[Event], index: int) -> bool:
    """Whether the `destroyed` at this place in the log is a death that will not last."""
    return any(event["type"] == "reforming" and event["unit"] == events[index]["unit"] for event in events[index:])

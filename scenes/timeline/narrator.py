"""A `Narrator` goes through a log, and lets each event's caption function offer words for it."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import cast

from matinee.ecs.events import TYPE_OF, Event, EventT, UnitEvent
from matinee.systems.reconstitution import ReformingEvent
from matinee.systems.wounds import DestroyedEvent

from .event_table import EventTable, extends
from .timeline import Caption, Offer, Timeline

LEAST_IN_PLAY = 14  # A line that scores less is only for a film, since play would have too many captions.
REPEATED_IN_PLAY = 35  # A line that scores this much is said in play even if it has been said before.
TOO_SHORT = 0.3  # A line that is true for no more than this many seconds is not offered.


class Narrator:
    """A caption function gets this and its event. It asks what came before and after, and then calls `say`."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.actors, self.index = timeline, timeline.actors, 0
        self._seed = timeline.start["seed"]
        self._times = {id(event): t for event, t in zip(timeline.events, timeline.times, strict=True)}
        self._moments = {moment.event: moment for moment in reversed(timeline.moments)}
        self._places = defaultdict[str, list[int]](list)
        for index, event in enumerate(timeline.events):
            self._places[event["type"]].append(index)

    def narrate(self, captions: "Captions", first: int) -> None:
        """Caption the events from a place in the log on. The set-up has no captions."""
        for index, event in enumerate(self.timeline.events[first:], first):
            role = self.actors[event["unit"]].role if extends(event, UnitEvent) else None
            if event["turn"] and (caption := captions.find(event, role)):
                self.index = index
                caption(self, event)

    @property
    def now(self) -> float:
        return self.timeline.times[self.index]

    @property
    def climax(self) -> float:
        """This is the time of the event's first moment, such as when its shot lands."""
        return self._moments[self.index].time if self.index in self._moments else self.now

    def say(
        self,
        about: int | None,
        score: float,
        *ways: str,
        brief: Sequence[str] = (),
        at: float | None = None,
        since: float | None = None,
        until: float | None = None,
    ) -> None:
        """Offer ways to put one thing, for shots whose main subject is the unit `about`, or scenery if it is None.

        The seed shuffles the ways. The `brief` ones say less, and are for a shot that has no time for the others.
        They are true from the event's time, or from `at`, until the unit next falls, or until `until`.
        A film may say them as early as `since`.
        """
        at = self.now if at is None else at
        if until is None:
            until = math.inf if about is None else self.next_change(about)
        if until <= at + TOO_SHORT:
            return
        shuffle = Random(f"{self._seed} {self.index}").sample
        full, short = (tuple(shuffle(texts, len(texts))) for texts in (ways, brief))
        early = 0 if since is None else max(at - since, 0)
        is_stale = score < REPEATED_IN_PLAY and {caption.text for caption in self.timeline.captions} >= set(ways)
        is_fleeting = until < at + Caption(at, max(ways, key=len), score).seconds  # Play would show it for too long.
        in_play = score >= LEAST_IN_PLAY and not (is_stale or is_fleeting)
        offer = self.timeline.say if in_play else self.timeline.offers.append
        offer(Offer(at, about, full, score, until, early))
        if short:
            self.timeline.offers.append(Offer(at, about, short, score - 0.5, until, early))

    def name(self, unit: int) -> str:
        return self.actors[unit].spawn["name"]

    def time_of(self, event: Event) -> float:
        return self._times[id(event)]

    def earlier(self, kind: type[EventT], **fields: object) -> list[EventT]:
        """List the events of a kind before this one that have these fields."""
        places = self._places[TYPE_OF[kind]]
        return cast("list[EventT]", self._having(places[: bisect_left(places, self.index)], fields))

    def later(self, kind: type[EventT], **fields: object) -> list[EventT]:
        places = self._places[TYPE_OF[kind]]
        return cast("list[EventT]", self._having(places[bisect_right(places, self.index) :], fields))

    def _having(self, places: list[int], fields: dict[str, object]) -> list[Event]:
        events = [self.timeline.events[place] for place in places]
        for key, value in fields.items():
            events = [event for event in events if event.get(key) == value]
        return events

    def next_change(self, unit: int, *kinds: type[UnitEvent], also: Sequence[Event] = ()) -> float:
        """Find when a unit next falls or has an event of these kinds, or when the first of `also` comes."""
        endings: list[type[UnitEvent]] = [DestroyedEvent, *kinds]
        changes = [event for kind in endings for event in self.later(kind, unit=unit)[:1]]
        return min(map(self.time_of, [*changes, *also]), default=math.inf)

    def will_rise(self, unit: int) -> bool:
        """Tell whether the death that is being told is not final."""
        return bool(self.later(ReformingEvent, unit=unit))

    def is_last_of_its_side(self, unit: int) -> bool:
        """Tell whether all of a unit's friends are dead or gone by now. Craft that they carried do not count."""
        friends = (each for each in self.timeline.units() if each.side == self.actors[unit].side and each.unit != unit)
        return all(min(each.died, each.gone) <= self.now for each in friends if "carrier" not in each.spawn)

    def health_left(self, unit: int) -> float:
        """Give the share of a unit's strength that this event leaves it."""
        return self.actors[unit].health.at(self.now + 1e-3) / self.actors[unit].full_health


Captions = EventTable[Narrator, [], None]

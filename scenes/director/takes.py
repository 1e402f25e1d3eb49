"""A take is a shot with its times and subjects worked out for one timeline."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.events import TargetEvent, UnitEvent
from matinee.ecs.slug import slug
from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.timeline.actor import Actor, is_logged
from matinee.scenes.timeline.event_table import extends
from matinee.scenes.timeline.timeline import Moment, Timeline
from matinee.systems.spawning import spawns_in

from .cut import READING_SPEED, Shot

USUAL_SECONDS = 4.0
LONGEST_LEAD = 1.6  # This and the next are in seconds of the battle.
USUAL_HOLD = 1.5
CAPTION_DELAY = 0.15  # A caption comes up this long after its event.
CAPTION_LINGERS = 1.6  # It stays this much longer than it takes to read, if its shot does.
GAUGES_DELAY = 0.3  # A shot that runs no further than this into the battle has no gauges.
BREATH = 0.08  # A spoken line keeps this many seconds clear of each end of its caption.

# A voice speaks a caption as mono samples, within so many seconds if it can.
Speak = Callable[[str, float], Array]


@dataclass(frozen=True)
class Take:
    shot: Shot
    event: int
    moment: Moment | None
    key: float  # The event happens at this time of the battle.
    lead: float
    seconds: float
    speed: float
    subjects: tuple[int, ...]
    last: float  # The timeline ends at this time, and the take holds there.
    speech: Array = field(default_factory=lambda: np.zeros((0, 1)), compare=False)  # This is its caption, spoken.

    def battle_time(self, into: float) -> float:
        return min(max(self.key + (into - self.lead) * self.speed, 0.0), self.last)

    def time_into(self, t: float) -> float:
        """Find how far into the take it comes nearest to a time of the battle."""
        return min(max(self.lead + (t - self.key) / self.speed, 0.0), self.seconds) if self.speed else 0.0

    @cached_property
    def start(self) -> float:
        return self.battle_time(0)

    @cached_property
    def end(self) -> float:
        return self.battle_time(self.seconds)

    @property
    def about(self) -> str:
        return self.moment.type if self.moment else ""

    @property
    def has_card(self) -> bool:
        return bool(self.shot.title or self.shot.subtitle or self.shot.overline or self.shot.scorecard)

    @property
    def caption_times(self) -> tuple[float, float]:
        """Unless it is told when, a caption follows its event. It comes sooner if it could not otherwise be read."""
        reading, at = max(reading_seconds(self.shot.caption), self.speaking_seconds), self.shot.caption_at
        at = max(min(self.lead + CAPTION_DELAY if at is None else at, self.seconds - reading), 0.0)
        until = at + reading + CAPTION_LINGERS
        return at, until if until < self.seconds - 0.7 else self.seconds

    @property
    def speaking_seconds(self) -> float:
        return len(self.speech) / RATE + 2 * BREATH if len(self.speech) else 0.0

    @property
    def speech_time(self) -> float:
        return self.caption_times[0] + BREATH


def reading_seconds(words: str) -> float:
    return len(words) / READING_SPEED


def lists_goals(take: Take, timeline: Timeline) -> bool:
    """Any goals are listed with the gauges, which are on show once the battle has begun, except with a card."""
    return bool(timeline.goals) and not take.has_card and take.end > timeline.opening + GAUGES_DELAY


def named_in_caption(take: Take, timeline: Timeline) -> list[int]:
    """List the subjects besides the main one that a take's caption names."""
    words = take.shot.caption.casefold()
    return [unit for unit in take.subjects[1:] if timeline.actors[unit].spawn["name"].casefold() in words]


def takes_of(shots: Sequence[Shot], timeline: Timeline) -> list[Take]:
    takes: list[Take] = []
    for shot in shots:
        takes.append(take_of(shot, timeline, takes[-1] if takes else None))
    return takes


def spoken(take: Take, voice: Speak) -> Take:
    """Give a take its speech. One that is too short for it is slowed, so that it shows the same part of the battle."""
    if not take.shot.caption:
        return take
    take = replace(take, speech=voice(take.shot.caption, take.seconds - take.caption_times[0] - 2 * BREATH))
    if (longer := take.speaking_seconds / take.seconds) <= 1:
        return take
    return replace(take, lead=take.lead * longer, seconds=take.speaking_seconds, speed=take.speed / longer)


def take_of(shot: Shot, timeline: Timeline, before: Take | None = None) -> Take:
    """Work out what a shot leaves open. A fault in it raises a `MatineeError`."""
    is_card = shot.event is None and bool(shot.title or shot.subtitle or shot.scorecard)
    speed = (0.0 if is_card else 1.0) if shot.speed is None else shot.speed
    if shot.event is None and before:
        event, moment, key, usual_lead, subjects = before.event, None, before.end, 0.0, before.subjects
    else:
        event = shot.event or 0
        moment = moment_of(timeline, event, shot.moment)
        key = moment.time if moment else timeline.times[timeline.place_of(event)]
        usual_lead = min(moment.lead, LONGEST_LEAD, key) / speed if moment and speed else 0.0
        usual_lead, subjects = min(usual_lead, (shot.seconds or USUAL_SECONDS) / 2), _cast(timeline, event, moment)
    lead = usual_lead if shot.lead is None else shot.lead
    if shot.subjects is not None:
        subjects = tuple(dict.fromkeys(find_actor(timeline, str(each)).unit for each in shot.subjects))
    reading = max(reading_seconds(shot.caption) + (shot.caption_at or 0), reading_seconds(shot.title + shot.subtitle))
    seconds = shot.seconds or round(max(USUAL_SECONDS, lead + USUAL_HOLD, reading + 0.5), 2)
    return Take(shot, event, moment, key, lead, seconds, speed, subjects, timeline.duration)


def moment_of(timeline: Timeline, event: int, kind: str | None = None) -> Moment | None:
    """Find an event's moment of some type, or else its biggest."""
    if not 0 <= event < timeline.logged[-1] + 1:
        raise MatineeError(f"There is no event {event}. This battle's events run from 0 to {timeline.logged[-1]}.")
    moments = timeline.moments_of.get(timeline.place_of(event), [])
    if kind is None:
        return max(moments, key=lambda moment: moment.score, default=None)
    if found := next((moment for moment in moments if slug(moment.type) == slug(kind)), None):
        return found
    if not moments:
        raise MatineeError(f"Event {event} has no moments, so leave out moment = {kind!r}.")
    raise unknown(f"moment of event {event}:", kind, [moment.type for moment in moments])


def event_near(timeline: Timeline, t: float, unit: int | None) -> int:
    """Find an event to tie a plain stretch of time to: a near one with no moments, and the unit's own if possible."""
    if t >= timeline.ending:
        return timeline.logged[-1]

    def remoteness(place: int) -> float:
        return abs(timeline.times[place] - t) + 1.5 * (timeline.events[place].get("unit") != unit)

    plain = [place for place in range(len(timeline.times)) if place not in timeline.moments_of]
    ordered = sorted(plain, key=timeline.times.__getitem__)
    middle = bisect_left(ordered, t, key=timeline.times.__getitem__)
    return timeline.logged[min(ordered[max(middle - 40, 0) : middle + 40], key=remoteness)]


def _cast(timeline: Timeline, index: int, moment: Moment | None) -> tuple[int, ...]:
    event = timeline.events[timeline.place_of(index)]
    if moment:
        units = [] if moment.box and moment.type != "remains" else [moment.unit, moment.source]
    elif extends(event, UnitEvent):
        units = [event["unit"], event["target"] if extends(event, TargetEvent) else None]
    else:
        t = timeline.times[timeline.place_of(index)]
        standing = [unit for unit in timeline.units() if unit.present(t) and t < unit.died] or [timeline.survivor()]
        units = [max(standing, key=lambda unit: unit.radius).unit]
    return tuple(unit for unit in dict.fromkeys(units) if is_logged(unit) and unit in timeline.actors)


def find_actor(timeline: Timeline, wanted: str) -> Actor:
    """Find an actor by its name or its number in the log, or else the first with that kind, card's name or side."""
    if wanted.strip().isdecimal() and (actor := timeline.actors.get(int(wanted))):
        return actor
    spawned = spawns_in(timeline.events)
    units_first = sorted(timeline.actors.values(), key=lambda actor: not actor.is_unit)
    actors = [actor for actor in units_first if actor.unit in spawned]
    names: dict[str, Actor] = {}
    for actor in reversed(actors):
        names |= {slug(name): actor for name in (actor.side, actor.spawn["name"], actor.spawn["kind"])}
    names |= {slug(actor.name): actor for actor in actors}
    if slug(wanted) not in names:
        units = timeline.units()
        raise unknown("unit", wanted, {slug(it) for unit in units for it in (unit.name, unit.spawn["kind"])})
    return names[slug(wanted)]


def name_for(timeline: Timeline, unit: int) -> str | int:
    """Give a unit's name if that leads back to it, or else its id."""
    name = timeline.actors[unit].name
    try:
        return name if find_actor(timeline, name).unit == unit else unit
    except MatineeError:
        return unit

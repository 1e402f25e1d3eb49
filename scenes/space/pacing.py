"""This module decides when each event in space is shown. Empty impulses pass quickly, and busy ones take their time."""

from collections import defaultdict, deque
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from matinee.ecs.events import Event, UnitEvent, events_of, is_a
from matinee.models.geometry.vectors import Array
from matinee.scenes.timeline.choreography import ABILITY_SECONDS
from matinee.scenes.timeline.event_table import EventTable, extends
from matinee.systems.reconstitution import ReformingEvent
from matinee.systems.research import ResearchEvent
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.movement.steering import SpaceMoveEvent
from matinee.systems.spawning import COMBATANTS
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from .roles import SEEKERS, is_breath, look_of, squadron

MAX_FILM_SECONDS = 125.0  # A longer battle is hurried.
MIN_TIME_SCALE = 0.62  # A hurried battle keeps at least this share of its time.
OPENING = 9.0
ARRIVAL = 4.2  # The first ship glides in for this long, before the bones gather.
AFTERMATH = 4.2
END_CARD = 4.5
IDLE_IMPULSE = 0.05  # This and the next three are the seconds for an impulse in which nothing else happens.
SEEKER_IMPULSE = 0.11
MONSTER_IMPULSE = 0.18
REFORMING_IMPULSE = 0.46
TRAVEL = {"monster": MONSTER_IMPULSE, **dict.fromkeys(SEEKERS, SEEKER_IMPULSE)}
SQUADRON_SHOT_SECONDS = 2.6  # A squadron is shown for this long before the first impulse.
GATHERING = 2.0  # Scattered bones need at least this many seconds to come together.
SHOT_GAP = 0.09  # The shots of a volley are this many seconds apart.
RETURN_FIRE_GAP = 0.26  # The other side's volley starts this much later.
AFTER_VOLLEY_GAP = 0.34  # The next impulse waits this long after the last shot lands.
ALLIED_VOLLEY_GAP = 0.12  # The volleys of two units on one side are this far apart.
FLIGHT = {"torpedo": 0.5, "pulses": 0.28, "plasma": 0.2, "claw": 0.0, "tail": 0.1}  # These are seconds, by look.
BEAM_FLIGHT = 0.08
WIND_UP = {"claw": 0.5, "tail": 0.45, "eye": 0.3}
CHARGING = 0.5  # A device glows for this many seconds before it takes effect.
LONGEST_GAP = 2 * IMPULSES  # A log that skips more impulses than this is shown as if it had skipped only so many.


class Timing(NamedTuple):
    seconds: float = 0.0  # The next impulse waits this long after the event.
    waits: bool = False  # If true, the event starts only when the impulse's earlier events have been seen.
    delay: float = 0.0  # The event starts this long after its cause.
    flight: float = 0.0  # Its consequences start this long after it.


NO_TIME = Timing()
DEFAULT_TIMING = Timing(ABILITY_SECONDS, waits=True)
TIMINGS = EventTable["Impulse", [], Timing]()  # The decorator `clip` fills this.


@dataclass(frozen=True)
class Pacing:
    times: list[float]  # Each event has one.
    lands: dict[int, float]  # Each attack, known by its place in the log, arrives at this time.
    clock_times: list[float]
    clock_ticks: list[int]  # At each of `clock_times`, this many impulses have gone by.
    runs_on: float = 0.8  # During the title and the end card, this many impulses pass each second.

    def impulse_at(self, times: Array) -> Array:
        beyond = np.minimum(times - self.clock_times[0], 0) + np.maximum(times - self.clock_times[-1], 0)
        return np.asarray(np.interp(times, self.clock_times, self.clock_ticks) + self.runs_on * beyond)


def tick(event: Event) -> int:
    return max((event["turn"] - 1) * IMPULSES + event.get("impulse", 0), 0)


def turn_and_impulse(now: int) -> tuple[int, int]:
    return (now - 1) // IMPULSES + 1, (now - 1) % IMPULSES + 1


def ticks_leading_to(now: int, first: int = 0) -> range:
    return range(max(now - LONGEST_GAP, first), now + 1)


def pace(events: list[Event]) -> Pacing:
    ticks = sorted({earlier for now in set(map(tick, events)) for earlier in ticks_leading_to(now)})
    count, place_of = len(ticks), {now: place for place, now in enumerate(ticks)}
    spawns = {spawn["unit"]: spawn for spawn in events_of(events, SpaceSpawnEvent)}
    by_impulse: dict[int, list[int]] = defaultdict(list)
    travel, before, after = np.full(count, IDLE_IMPULSE), np.zeros(count), np.zeros(count)
    for index, event in enumerate(events):
        now = place_of[tick(event)]
        by_impulse[now].append(index)
        before[now] = max(before[now], wind_up(event))
        if is_a(event, SpaceMoveEvent):
            travel[now] = max(travel[now], TRAVEL.get(spawns[event["unit"]]["role"], IDLE_IMPULSE))
        elif is_a(event, ReformingEvent):
            travel[now + 1 : now + 1 + event["delay"]] = REFORMING_IMPULSE * min(8 / event["delay"], 1)

    offsets, flights = [0.0] * len(events), {}
    for now, indices in by_impulse.items():
        impulse = Impulse(spawns)
        for index in indices:
            event = events[index]
            offsets[index] = impulse.place(event)
            if is_a(event, SpaceAttackEvent):
                flights[index] = impulse.flight(event)
        after[now] = impulse.busy_until

    lengths = np.maximum(travel[1:], after[:-1] + before[1:])
    for _ in range(2):  # Neighbouring impulses are evened out, so that speeds never change suddenly.
        eased = np.minimum(np.pad(lengths, 1), 0.9) * 0.42
        lengths = np.maximum(lengths, np.maximum(eased[:-2], eased[2:]))
    hurry = float(np.clip(MAX_FILM_SECONDS / (lengths.sum() + 1e-9), MIN_TIME_SCALE, 1))
    squadron_shot = SQUADRON_SHOT_SECONDS * (len(squadron(events)) > 1)
    impulses = OPENING + squadron_shot + np.concatenate([[0], np.cumsum(lengths)]) * hurry
    times = [
        float(impulses[place_of[tick(e)]] + offset * hurry) if e["turn"] else 0.0
        for e, offset in zip(events, offsets, strict=True)
    ]
    lands = {index: times[index] + flight * hurry for index, flight in flights.items()}
    return Pacing(times, lands, impulses.tolist(), ticks)


def wind_up(event: Event) -> float:
    if is_a(event, SpaceAttackEvent):
        return WIND_UP.get(event["weapon"], 0.0)
    return 0.7 if is_breath(event) else 0.0


class Impulse:
    """This spaces out the events of one impulse, each after its cause."""

    def __init__(self, spawns: dict[int, SpaceSpawnEvent]) -> None:
        self.spawns = spawns
        self.busy_until = self.latest = self.last_shot = 0.0
        self.shooter: tuple[int, str | bool] | None = None
        self.arriving: dict[tuple[int, int, str], deque[float]] = defaultdict(deque)
        self.reports: float | None = None  # A squadron's labs report together.
        self.hit: dict[int, float] = {}

    def place(self, event: Event) -> float:
        """Return the event's time, in seconds from the start of the impulse."""
        if is_a(event, SpaceAttackEvent):
            return self._attack(event)
        if is_a(event, SpaceMoveEvent):
            return 0.0
        if is_a(event, DamageEvent) and (arrivals := self.arriving[event["source"], event["unit"], event["weapon"]]):
            return arrivals.popleft()
        if is_a(event, DestroyedEvent):
            fallen = self.hit.get(event["unit"], self.latest) + 0.05
            self.latest = max(self.latest, fallen)
            return fallen
        if is_a(event, ResearchEvent) and event["source"] == "labs":
            self.latest = self.reports = self.busy_until if self.reports is None else self.reports + ALLIED_VOLLEY_GAP
        timing = self._timing(event) if event["turn"] else NO_TIME
        at = (self.busy_until if timing.waits else self.latest) + timing.delay
        self.busy_until, self.latest = max(self.busy_until, at + timing.seconds), at + timing.flight
        return at

    def _timing(self, event: Event) -> Timing:
        role = self.spawns[event["unit"]]["role"] if extends(event, UnitEvent) else None
        timing = TIMINGS.find(event, role)
        return timing(self, event) if timing else DEFAULT_TIMING

    def flight(self, attack: SpaceAttackEvent) -> float:
        if self.spawns[attack["unit"]]["role"] not in COMBATANTS:
            return 0.0
        return FLIGHT.get(look_of(attack["weapon"]), BEAM_FLIGHT)

    def _attack(self, event: SpaceAttackEvent) -> float:
        shooter = (event["unit"], event["weapon"] in WIND_UP and event["weapon"])
        spawn = self.spawns[event["unit"]]
        if shooter == self.shooter:  # A unit's shots are staggered, but a blast reaches all its victims at once.
            self.last_shot += SHOT_GAP * (1.5 if look_of(event["weapon"]) == "torpedo" else spawn["role"] in COMBATANTS)
        elif self.shooter and not shooter[1] and self.spawns[self.shooter[0]]["side"] == spawn["side"]:
            self.last_shot += ALLIED_VOLLEY_GAP
        else:
            self.last_shot = self.latest + (RETURN_FIRE_GAP + WIND_UP.get(event["weapon"], 0) / 2) * (
                self.shooter is not None
            )
        self.shooter, lands = shooter, self.last_shot + self.flight(event)
        if event["hit"] and event["damage"]:
            self.arriving[event["unit"], event["target"], event["weapon"]].append(lands)
        self.hit[event["target"]] = max(lands, self.hit.get(event["target"], 0))
        self.latest = max(self.latest, lands)
        self.busy_until = max(self.busy_until, lands + AFTER_VOLLEY_GAP)
        return self.last_shot

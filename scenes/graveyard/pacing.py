"""When each event of a space battle is shown. Empty impulses pass quickly, and busy ones take their time."""

from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np

from ...ecs.events import COMBATANTS, Event, spawns_in
from ...models.vectors import Array
from ...systems.space.impulses import IMPULSES
from .roles import SEEKERS, is_breath, squadron

LONGEST, BRISKEST = 125.0, 0.62  # a battle longer than the first is hurried, down to the second share of its time
OPENING, AFTERMATH, END_CARD = 6.2, 4.2, 4.5
IDLE, SEEKING, HUNTING, REFORMING = 0.05, 0.11, 0.18, 0.46  # seconds for an impulse in which nothing else happens
TRAVEL = {"monster": HUNTING, **dict.fromkeys(SEEKERS, SEEKING)}
MUSTER = 2.6  # for a look at a squadron, before the first impulse
GATHERING = 2.0  # the least time that bones need to come home
STAGGER, ANSWER, SETTLE = 0.09, 0.26, 0.34  # between shots of a volley, before the other side's, and after the last
WINGMAN = 0.12  # between the volleys of two on one side
FLIGHT = {"photon": 0.5, "disruptor": 0.28, "claw": 0.0, "tail": 0.1}
BEAM_FLIGHT, BOLT_FLIGHT = 0.08, 0.2
WIND_UP = {"claw": 0.5, "tail": 0.45, "eye": 0.3}
CHARGING = 0.5  # from a device's first glow to its effect
LINGER = {
    **{"probe": 0.9, "research": 1.05, "reforming": 1.5, "reconstituted": 1.3, "breakdown": 1.0},
    **{"dismount": 0.55, "board": 0.9, "retarget": 0.4, "voided": 0.3, "tractor": 0.6, "shield_dropped": 0.3},
    **{"stasis": 1.4, "stasis_off": 0.7, "displace": 0.9, "displaced": 1.5, "trapped": 1.5, "freed": 0.6},
    **{"heal": 0.4, "routed": 0.8, "rallied": 0.6},
}
LINGER_ON_SPAWN = {"plasma": 0.8, "weasel": 1.2, "mine": 0.9}
LINGER_ON_WEB, LINGER_ON_BLAST = 0.25, 0.9


@dataclass(frozen=True)
class Pacing:
    times: list[float]  # of each event
    lands: dict[int, float]  # when an attack arrives, by its place in the log
    clock_times: list[float]  # and at each of these times,
    clock_ticks: list[int]  # so many impulses have gone by
    runs_on: float = 0.8  # impulses a second, through the titles at both ends

    def impulse_at(self, times: Array) -> Array:
        beyond = np.minimum(times - self.clock_times[0], 0) + np.maximum(times - self.clock_times[-1], 0)
        return np.asarray(np.interp(times, self.clock_times, self.clock_ticks) + self.runs_on * beyond)


def tick(event: Event) -> int:
    return max(int((event["turn"] - 1) * IMPULSES + event["impulse"]), 0)


def pace(events: list[Event]) -> Pacing:
    count = tick(events[-1]) + 1
    spawns = spawns_in(events)
    by_impulse: dict[int, list[int]] = defaultdict(list)
    travel, before, after = np.full(count, IDLE), np.zeros(count), np.zeros(count)
    for index, event in enumerate(events):
        now = tick(event)
        by_impulse[now].append(index)
        before[now] = max(before[now], wind_up(event))
        if event["type"] == "move":
            travel[now] = max(travel[now], TRAVEL.get(spawns[event["unit"]]["role"], IDLE))
        elif event["type"] == "reforming":
            travel[now + 1 : now + 1 + event["delay"]] = REFORMING * min(8 / event["delay"], 1)

    offsets, flights = [0.0] * len(events), {}
    for now, indices in by_impulse.items():
        impulse = Impulse(spawns)
        for index in indices:
            offsets[index] = impulse.place(events[index])
            if events[index]["type"] == "attack":
                flights[index] = impulse.flight(events[index])
        after[now] = impulse.busy_until

    lengths = np.maximum(travel[1:], after[:-1] + before[1:])
    for _ in range(2):  # so that nothing lurches from a crawl to a sprint
        eased = np.minimum(np.pad(lengths, 1), 0.9) * 0.42
        lengths = np.maximum(lengths, np.maximum(eased[:-2], eased[2:]))
    hurry = float(np.clip(LONGEST / (lengths.sum() + 1e-9), BRISKEST, 1))
    muster = MUSTER * (len(squadron(events)) > 1)
    impulses = OPENING + muster + np.concatenate([[0], np.cumsum(lengths)]) * hurry
    times = [
        float(impulses[tick(e)] + offset * hurry) if e["turn"] else 0.0
        for e, offset in zip(events, offsets, strict=True)
    ]
    lands = {index: times[index] + flight * hurry for index, flight in flights.items()}
    return Pacing(times, lands, impulses.tolist(), list(range(count)))


def wind_up(event: Event) -> float:
    if event["type"] == "attack":
        return WIND_UP.get(event["weapon"], 0.0)
    return 0.7 if is_breath(event) else 0.0


def linger(event: Event) -> float:
    """How long it is worth watching before the next impulse."""
    match event:
        case {"type": "spawn", "turn": turn, "role": role} if turn:
            return LINGER_ON_SPAWN.get(role, 0.5 * ("warhead" in event))
        case {"type": "web", "unit": _}:
            return LINGER_ON_WEB
        case {"type": "removed", "reason": "detonated"}:
            return LINGER_ON_BLAST
    return LINGER.get(event["type"], 0.0) * bool(event.get("points", 1))


class Impulse:
    """Spaces out the events of one impulse, each after its cause."""

    def __init__(self, spawns: dict[int, Event]) -> None:
        self.spawns = spawns
        self.busy_until = self.latest = self.last_shot = 0.0
        self.shooter: tuple[int, bool] | None = None
        self.arriving: dict[tuple[int, int, str], deque[float]] = defaultdict(deque)
        self.reports: float | None = None  # a squadron's labs report together
        self.hit: dict[int, float] = {}

    def place(self, event: Event) -> float:
        kind = event["type"]
        if kind == "attack":
            return self._attack(event)
        if kind == "move":
            return 0.0
        if kind == "damage" and (arrivals := self.arriving[event["source"], event["unit"], event["weapon"]]):
            return arrivals.popleft()
        if kind == "destroyed":
            fallen = self.hit.get(event["unit"], self.latest) + 0.05
            self.latest = max(self.latest, fallen)
            return fallen
        at = self.latest
        if kind == "research" and event["source"] == "labs":
            at = self.latest = self.reports = self.busy_until if self.reports is None else self.reports + WINGMAN
        elif kind == "displace":
            at = self.latest = self.busy_until
        elif kind in ("stasis", "displaced"):
            at = self.latest = at + CHARGING
        self.busy_until = max(self.busy_until, at + linger(event))
        if kind == "probe":
            self.latest += 0.7  # it has to get there
        return at

    def flight(self, attack: Event) -> float:
        if self.spawns[attack["unit"]]["role"] not in COMBATANTS:
            return 0.0
        return BOLT_FLIGHT if attack.get("load") == "bolt" else FLIGHT.get(attack["weapon"], BEAM_FLIGHT)

    def _attack(self, event: Event) -> float:
        shooter = (event["unit"], event["weapon"] in WIND_UP and event["weapon"])
        spawn = self.spawns[event["unit"]]
        if shooter == self.shooter:  # a blast reaches all its victims at once
            self.last_shot += STAGGER * (1.5 if event["weapon"] == "photon" else spawn["role"] in COMBATANTS)
        elif self.shooter and not shooter[1] and self.spawns[self.shooter[0]]["side"] == spawn["side"]:
            self.last_shot += WINGMAN
        else:
            self.last_shot = self.latest + (ANSWER + WIND_UP.get(event["weapon"], 0) / 2) * (self.shooter is not None)
        self.shooter, lands = shooter, self.last_shot + self.flight(event)
        if event["hit"] and event["damage"]:
            self.arriving[event["unit"], event["target"], event["weapon"]].append(lands)
        self.hit[event["target"]] = max(lands, self.hit.get(event["target"], 0))
        self.latest = max(self.latest, lands)
        self.busy_until = max(self.busy_until, lands + SETTLE)
        return self.last_shot

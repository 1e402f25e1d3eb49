"""When each event of a city battle is shown.

Blows are shown in the order of the log, each with its turn in the spotlight. Moves need none: they overlap whatever
they do not depend on, so that a round reads as a battle and not as a queue.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from ...ecs.city.components import SPANS
from ...ecs.city.squares import Square, block
from ...ecs.events import Event, is_news
from ...models.city.layout import SQUARE
from .heap import FALLING, GATHERING

OPENING, AFTERMATH, END_CARD = 8.4, 3.0, 4.5
SHORTEST, LONGEST, LONGEST_RAMPAGE, RAMPAGE_POINTS = 48, 136, 218, 170  # seconds that the pace is chosen to fit
METRES_A_SECOND, LONGEST_MOVE, BURROWING = 11.0, 3.3, 0.55
CLIMB, FALL_OF_A_BUILDING, SCANNING = 0.9, 2.7, 1.4
FAR_OFF, CUT_AFTER, CUTAWAY_LEAD, CUTAWAY_FLIGHT = 30.0, 0.25, 1.1, 0.75  # a kill from so many metres is two shots
# For each look of attack: its wind-up, its speed in metres a second (0 for at once), and how long it goes on.
LOOKS = {
    "bullets": (0.4, 170, 0.35),
    "shell": (0.6, 190, 0.1),
    "rocket": (0.5, 55, 0.1),
    "lob": (0.45, 38, 0.15),
    "flame": (0.4, 32, 0.55),
    "blow": (0.6, 0, 0.0),
    "ray": (0.6, 0, 0.35),
    "lightning": (0.6, 0, 0.35),
    "web": (0.55, 45, 0.1),
    "breath": (1.0, 45, 0.8),
    "spray": (0.7, 45, 0.5),
    "burst": (0.3, 0, 0.2),
    "trample": (0.0, 0, 0.1),
}
NEW_ACTION = ("activate", "move", "turn", "area", "board", "dismount", "collapse", "tremor", "swat", "research", "end")


@dataclass
class Pacing:
    times: list[float] = field(default_factory=list)  # when each event begins
    ends: list[float] = field(default_factory=list)  # when a move is over, or an attack lands
    cutaways: set[int] = field(default_factory=set)  # attacks with time for a shot of each end

    @property
    def ending(self) -> float:
        return max(self.ends) + AFTERMATH


def footprint(at: list[int], spawn: Event) -> tuple[Square, ...]:
    return block((at[0], at[1]), SPANS[spawn["size"]])


def pace(events: list[Event]) -> Pacing:
    """A long battle gives its lesser blows less time, and a short one more."""
    points = sum(event["cost"] for event in events if event["type"] == "spawn")
    longest = LONGEST_RAMPAGE if points >= RAMPAGE_POINTS else LONGEST
    pacing = Scheduler(events, 0).run()
    for haste in (-0.5, -1, -2) if pacing.ending < SHORTEST else (0.2, 0.4, 0.6, 0.8, 1):
        if SHORTEST <= pacing.ending <= longest:
            break
        pacing = Scheduler(events, haste).run()
    return pacing


class Scheduler:
    def __init__(self, events: list[Event], haste: float, cuts_away: bool = True) -> None:
        self.events, self.haste, self.pacing = events, haste, Pacing()
        self.cuts_away, self.earliest = cuts_away and haste < 1, OPENING - 1.2
        self.spawns: dict[int, Event] = {}
        self.squares: dict[int, list[Square]] = {}
        self.carrier: dict[int, int] = {}
        self.free: dict[int, float] = defaultdict(float)  # when a unit can next act
        self.arrived: dict[int, float] = defaultdict(float)  # when it stands where the log has it
        self.cleared: dict[Square, float] = defaultdict(float)
        self.spotlight = self.round_began = self.earliest
        self.landed = self.launched = self.cause = 0.0
        self.scanned = -1  # the last round in which labs had the spotlight
        self.last_target: int | None = None
        self.struck: dict[int, float] = {}  # by the action under way

    def run(self, not_before: float = 0) -> Pacing:
        """Go on through every event that has no time yet."""
        pacing, self.earliest = self.pacing, max(self.earliest, not_before)
        self.cause = max(self.cause, not_before)
        for index in range(len(pacing.times), len(self.events)):
            self.index, event = index, self.events[index]
            start, end = getattr(self, f"_{event['type']}", self._consequence)(event)
            pacing.times.append(start)
            pacing.ends.append(end)
        return pacing

    def _party(self, unit: int) -> list[int]:
        """A transport and its passengers wait for each other."""
        carrier = self.carrier.get(unit, unit)
        return [carrier, *(passenger for passenger, its in self.carrier.items() if its == carrier)]

    def _ready(self, unit: int) -> float:
        return max(self.earliest, *(self.free[member] for member in self._party(unit)))

    def _apart(self, unit: int, squares: list[Square]) -> float:
        return math.dist(self.squares[self.carrier.get(unit, unit)][0], squares[0]) * SQUARE

    def _consequence(self, event: Event) -> tuple[float, float]:
        t = self.struck.get(event.get("unit", 0), self.cause) if event["turn"] else 0.0
        return t, t

    def _spawn(self, event: Event) -> tuple[float, float]:
        self.spawns[event["unit"]], self.squares[event["unit"]] = event, [(x, y) for x, y in event["squares"]]
        return 0, 0

    def _turn(self, event: Event) -> tuple[float, float]:
        """Marches run on into one another, a little apart."""
        self.round_began = self.cause = max(self.spotlight - 0.8, self.round_began + 1.0, self.earliest)
        self.struck = {}
        return self.cause, self.cause

    def _activate(self, event: Event) -> tuple[float, float]:
        self.struck, unit = {}, event["unit"]
        self.cause = max(self._ready(unit), self.round_began, self.spotlight - 1.4 - 2.2 * max(self.haste, 0))
        self.free[unit] = self.cause
        return self.cause, self.cause

    def _move(self, event: Event) -> tuple[float, float]:
        unit, spawn = event["unit"], self.spawns[event["unit"]]
        metres = sum(math.dist(a, b) for a, b in pairwise(event["path"])) * SQUARE
        pace = METRES_A_SECOND * (1.35 if event["mode"] == "charge" else 1) * (1 + 0.3 * max(self.haste, 0))
        seconds = min(0.45 + metres / pace, LONGEST_MOVE) + 2 * BURROWING * (spawn["travels"] == "burrow")
        steps = [
            (n / len(event["path"]), square) for n, at in enumerate(event["path"]) for square in footprint(at, spawn)
        ]
        waits = (self.cleared[square] - share * seconds for share, square in steps if square not in self.squares[unit])
        start = max(self._ready(unit), self.cause, *waits)
        for share, square in [*((0.0, square) for square in self.squares[unit]), *steps]:
            self.cleared[square] = max(self.cleared[square], start + min(share * seconds + 0.5, seconds))
        self.squares[unit], self.struck, self.cause = [(x, y) for x, y in event["squares"]], {}, start + seconds
        for member in self._party(unit):
            self.free[member] = self.arrived[member] = self.cause
        return start, self.cause

    def _board(self, event: Event) -> tuple[float, float]:
        unit, transport = event["unit"], event["transport"]
        self.carrier[unit] = transport
        if not event["turn"]:
            return 0, 0
        start = max(self._ready(unit), self.spotlight - 0.3, *(self.cleared[x, y] for x, y in event.get("squares", ())))
        for member in self._party(unit):
            self.free[member] = start + CLIMB
        for square in self.squares[unit]:
            self.cleared[square] = max(self.cleared[square], start + CLIMB)
        self.arrived[unit] = self.cause = start + CLIMB
        self.spotlight = max(self.spotlight, start + CLIMB * (1.3 - self.haste))
        return start, start + CLIMB

    def _dismount(self, event: Event) -> tuple[float, float]:
        times = self._board(event)
        del self.carrier[event["unit"]]
        self.squares[event["unit"]] = [(x, y) for x, y in event["squares"]]
        return times

    def _outcome(self) -> list[Event]:
        """The events that follow from the action now being placed."""

        def follows(event: Event) -> bool:
            return event["type"] not in NEW_ACTION and not (event["type"] == "attack" and event["roll"] is not None)

        return list(takewhile(follows, self.events[self.index + 1 : self.index + 200]))

    def _strike(self, unit: int, look: str, targets: list[int], metres: float) -> tuple[float, float]:
        wind_up, speed, lasts = LOOKS[look]
        flight = min(max(metres / speed, 0.6 * (look == "lob")), 1.1) if speed else 0.05
        big = look == "breath" or any(event["type"] == "destroyed" for event in self._outcome())
        ready = max(self._ready(unit), *(self.arrived[target] - 0.3 for target in targets), 0) + wind_up
        if big and speed and (metres > FAR_OFF or look == "breath") and self.cuts_away:
            self.pacing.cutaways.add(self.index)
            launch, flight = max(ready, self.spotlight + CUTAWAY_LEAD), max(flight, CUTAWAY_FLIGHT)
        elif targets and targets[0] == self.last_target:  # a volley, seen in one shot
            launch = max(ready, self.launched + 0.45 * (1 - 0.5 * self.haste), self.landed + 0.1 - flight)
        else:
            launch = max(
                ready, self.spotlight + wind_up * (1 if big else 1 - max(self.haste, 0)), self.landed + 0.1 - flight
            )
        if look in ("burst", "trample"):
            launch = max(self.cause + wind_up, self.landed)
        self.launched, self.landed, self.cause = launch, launch + flight, launch + flight
        self.last_target, self.struck = targets[0] if targets else None, dict.fromkeys(targets, self.landed)
        self.free[unit] = launch + lasts + 0.3
        for target in targets:
            self.free[target] = max(self.free[target], self.landed + 0.25)
        hold = (lasts + 0.42) * (1 - 0.9 * self.haste)
        self.spotlight = max(self.spotlight, launch + (flight + hold) * (1 if big else 1 - 0.55 * max(self.haste, 0)))
        return launch, self.landed

    def _attack(self, event: Event) -> tuple[float, float]:
        if event["roll"] is None:
            return self._consequence(event | {"unit": event["target"]})
        metres = self._apart(event["unit"], self.squares[event["target"]])
        return self._strike(event["unit"], event["look"], [event["target"]], metres)

    def _area(self, event: Event) -> tuple[float, float]:
        caught = [each["target"] for each in self._outcome() if each["type"] == "attack"]
        metres = self._apart(event["unit"], self.squares[caught[0]] if caught else [tuple(event["toward"])])
        return self._strike(event["unit"], event["look"], caught, metres)

    def _swat(self, event: Event) -> tuple[float, float]:
        """A swing that misses is shown with the attack that gets past it."""
        if not event["hit"]:
            return self.cause, self.cause
        metres = self._apart(event["source"], self.squares[event["unit"]])
        self.arrived[event["unit"]] = max(self.arrived[event["unit"]], self.free[event["unit"]])
        times = self._strike(event["source"], event["look"], [event["unit"]], metres)
        self.free[event["unit"]], self.spotlight = self.landed + 0.5, max(self.spotlight, self.landed + 0.6)
        return times

    def _research(self, event: Event) -> tuple[float, float]:
        """All the labs work at once, when they and their subject have come to rest."""
        lab, subject = event["unit"], event["target"]
        if not is_news(event, self.spawns[subject]):
            return self.cause, self.cause
        start = self.cause + 0.15 if self.scanned == event["turn"] else self.spotlight + 0.4
        t = self.cause = max(start, self._ready(lab) + 0.3, self._ready(subject))
        self.scanned, self.struck, self.last_target = event["turn"], {}, None
        self.free[lab] = self.spotlight = t + SCANNING
        self.free[subject] = max(self.free[subject], t + 0.6 * SCANNING)
        return t, t + SCANNING

    def _reforming(self, event: Event) -> tuple[float, float]:
        t, _ = self._consequence(event)
        self.free[event["unit"]], self.spotlight = t + FALLING, max(self.spotlight, t + FALLING + 0.4)
        return t, t

    def _take_the_spotlight(self, unit: int, lead: float, hold: float) -> float:
        self.cause = max(self._ready(unit), self.spotlight) + lead
        self.struck, self.last_target = {}, None
        self.free[unit], self.spotlight = self.cause + 0.6 * hold, self.cause + hold
        return self.cause

    def _damage(self, event: Event) -> tuple[float, float]:
        """Poison has no attack before it."""
        unit = event["unit"]
        if unit not in self.struck and any(each["type"] == "destroyed" for each in self._outcome()):
            self._take_the_spotlight(unit, 0.8, 0)
        self.free[unit] = max(self.free[unit], self.struck.get(unit, self.cause) + 0.25)
        return self._consequence(event)

    def _destroyed(self, event: Event) -> tuple[float, float]:
        unit = event["unit"]
        t = self.cause = self.struck.get(unit, self.cause)
        self.spotlight, self.last_target = max(self.spotlight, t + 1.25 - 0.3 * self.haste), None
        for square in self.squares[unit] if unit not in self.carrier else ():
            self.cleared[square] = max(self.cleared[square], t + 1.2)
        self.carrier.pop(unit, None)
        return t, t

    def _rallied(self, event: Event) -> tuple[float, float]:
        t = (
            self.cause
            if self.events[self.index - 1]["type"] == "rallied"
            else self._take_the_spotlight(event["unit"], 0.45, 0.9)
        )
        return t, t

    def _reconstituted(self, event: Event) -> tuple[float, float]:
        t = self._take_the_spotlight(event["unit"], GATHERING + 0.2, 1.9)
        return t, t

    def _fled(self, event: Event) -> tuple[float, float]:
        t = self.cause = max(self.cause, self.arrived[event["unit"]])
        self.carrier.pop(event["unit"], None)
        return t, t

    def _collapse(self, event: Event) -> tuple[float, float]:
        t = self._take_the_spotlight(event["unit"], 0.9, FALL_OF_A_BUILDING)
        for x, y in event["squares"]:
            self.cleared[x, y] = t + FALL_OF_A_BUILDING
        return t, t + FALL_OF_A_BUILDING

    def _end(self, event: Event) -> tuple[float, float]:
        t = max(self.landed, self.cause)
        return t, t

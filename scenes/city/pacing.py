"""This module decides when each event of a city battle is shown.

Attacks are shown one at a time, in the order of the log. Moves overlap whatever they do not depend on, so that units do
not seem to wait in a queue.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from matinee.boards.squares import Square, block
from matinee.ecs.events import Event, TargetEvent, UnitEvent, events_of, is_a
from matinee.models.city.layout import SQUARE
from matinee.scenes.timeline.choreography import ABILITY_SECONDS
from matinee.scenes.timeline.event_table import EventTable, extends
from matinee.systems.city.combat.areas import AreaEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.components import SPANS
from matinee.systems.city.movement.boarding import CityDismountEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.city.rounds.rounds import ActivateEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent
from matinee.systems.events import Squares, TurnEvent
from matinee.systems.goals.reinforcements import ReinforcementsEvent
from matinee.systems.reconstitution import ReconstitutedEvent, ReformingEvent
from matinee.systems.research import ResearchEvent, is_news
from matinee.systems.rout_rally import RalliedEvent
from matinee.systems.transport import BoardEvent
from matinee.systems.victory import EndEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from .heap import FALLING, GATHERING

OPENING = 15.6
AFTERMATH = 3.0
END_CARD = 4.5
MIN_FILM_SECONDS = 48  # The pace is chosen to make a film at least this long.
MAX_FILM_SECONDS = 136
MAX_RAMPAGE_SECONDS = 218
RAMPAGE_POINTS = 170
METRES_A_SECOND = 11.0
LONGEST_MOVE = 3.3
BURROWING = 0.55
TURNING = {"large": 0.3, "huge": 0.6}  # A figure of these sizes takes this many more seconds to turn round.
CLIMB = 0.9
ENTERING = 2.4  # A figure that comes after set-up takes this many seconds to reach its squares.
SCANNING = 1.4
CUTAWAY_METRES = 30.0  # A kill from farther than this is filmed as two shots, one of each end.
CUT_AFTER = 0.25
CUTAWAY_LEAD = 1.1
CUTAWAY_FLIGHT = 0.75


class Look(NamedTuple):
    wind_up: float  # The attacker takes this many seconds to get ready.
    speed: float  # The shot flies this many metres a second. With 0, it arrives at once.
    lasts: float  # It goes on for this many seconds.
    appeal: float  # This is added to the score of its moment.


LOOKS = {
    "bullets": Look(0.4, 170, 0.35, 0),
    "shell": Look(0.6, 190, 0.1, 6),
    "rocket": Look(0.5, 55, 0.1, 5),
    "lob": Look(0.45, 38, 0.15, 4),
    "flame": Look(0.4, 32, 0.55, 8),
    "blow": Look(0.6, 0, 0.0, 5),
    "ray": Look(0.6, 0, 0.35, 7),
    "lightning": Look(0.6, 0, 0.35, 10),
    "web": Look(0.55, 45, 0.1, 7),
    "breath": Look(1.0, 45, 0.8, 26),
    "spray": Look(0.7, 45, 0.5, 14),
    "burst": Look(0.3, 0, 0.2, 8),
    "trample": Look(0.0, 0, 0.1, 0),
}
NEW_ACTIONS: set[str] = set()  # An event of these types is never the result of an earlier one. `clip` fills this.

Span = tuple[float, float]


def known_look(look: str) -> str:
    """A look that a house rule has made up is drawn as a plain ray."""
    return look if look in LOOKS else "ray"


@dataclass
class Pacing:
    times: list[float] = field(default_factory=list)  # Each event begins at its time here.
    ends: list[float] = field(default_factory=list)  # A move is over, or an attack lands, at its time here.
    cutaways: set[int] = field(default_factory=set)  # These attacks have time for a shot of each end.
    driven: dict[int, float] = field(default_factory=dict)  # A player has driven these moves, which end at these times.

    @property
    def ending(self) -> float:
        return max(self.ends) + AFTERMATH


def footprint(at: Sequence[int], spawn: CitySpawnEvent) -> tuple[Square, ...]:
    return block((at[0], at[1]), SPANS[spawn["size"]])


def pace(events: list[Event]) -> Pacing:
    """A long battle gives its lesser attacks less time, and a short one gives them more."""
    points = sum(spawn["cost"] for spawn in events_of(events, CitySpawnEvent))
    longest = MAX_RAMPAGE_SECONDS if points >= RAMPAGE_POINTS else MAX_FILM_SECONDS
    pacing = Scheduler(events, 0).run()
    for haste in (-0.5, -1, -2) if pacing.ending < MIN_FILM_SECONDS else (0.2, 0.4, 0.6, 0.8, 1):
        if MIN_FILM_SECONDS <= pacing.ending <= longest:
            break
        pacing = Scheduler(events, haste).run()
    return pacing


class Scheduler:
    def __init__(self, events: list[Event], haste: float, cuts_away: bool = True) -> None:
        self.events, self.haste, self.pacing = events, haste, Pacing()
        self.cuts_away, self.earliest = cuts_away and haste < 1, OPENING - 1.2
        self.spawns: dict[int, CitySpawnEvent] = {}
        self.squares: dict[int, list[Square]] = {}
        self.carrier: dict[int, int] = {}
        self.free: dict[int, float] = defaultdict(float)  # A unit can next act at this time.
        self.arrived: dict[int, float] = defaultdict(float)  # From this time it stands where the log has it.
        self.cleared: dict[Square, float] = defaultdict(float)
        self.camera_free = self.round_began = self.earliest
        self.landed = self.launched = self.cause = 0.0
        self.scanned = -1  # This is the last round in which labs were shown.
        self.last_target: int | None = None
        self.struck: dict[int, float] = {}  # The current action hits these units at these times.

    def run(self, not_before: float = 0) -> Pacing:
        """Give a time to every event that has none yet."""
        pacing, self.earliest = self.pacing, max(self.earliest, not_before)
        self.cause = max(self.cause, not_before)
        for index in range(len(pacing.times), len(self.events)):
            self.index, event = index, self.events[index]
            start, end = (PACING.find(event) or Scheduler.default)(self, event)
            pacing.times.append(start)
            pacing.ends.append(end)
        return pacing

    def _party(self, unit: int) -> list[int]:
        """Return a transport and its passengers, which wait for each other."""
        carrier = self.carrier.get(unit, unit)
        return [carrier, *(passenger for passenger, its in self.carrier.items() if its == carrier)]

    def ready(self, unit: int) -> float:
        return max(self.earliest, *(self.free[member] for member in self._party(unit)))

    def apart(self, unit: int, squares: Squares) -> float:
        return math.dist(self.squares[self.carrier.get(unit, unit)][0], squares[0]) * SQUARE

    def with_its_cause(self, event: Event) -> Span:
        """Show an event as the blow that caused it lands, or else along with the event before it."""
        t = self.struck.get(event["unit"], self.cause) if extends(event, UnitEvent) else self.cause
        return (t, t) if event["turn"] else (0.0, 0.0)

    def default(self, event: Event) -> Span:
        """Give a little time to an event whose rule has no clip. If it is part of an attack, it is shown with that."""
        if not (event["turn"] and extends(event, UnitEvent)):
            return self.with_its_cause(event)
        unit, target = event["unit"], event["target"] if extends(event, TargetEvent) else event["unit"]
        if (t := self.struck.get(target)) is None:
            self.camera_free = max(self.camera_free, self.arrived[target])
            t = self.take_the_camera(unit, 0.5, ABILITY_SECONDS)
        self.camera_free = max(self.camera_free, t + ABILITY_SECONDS)
        self.free[target] = max(self.free[target], t + ABILITY_SECONDS)
        return t, t + ABILITY_SECONDS

    def spawn(self, event: CitySpawnEvent) -> Span:
        self.spawns[event["unit"]], self.squares[event["unit"]] = event, [(x, y) for x, y in event["squares"]]
        if not event["turn"]:
            return 0, 0
        unit = event["unit"]
        if self.events[self.index - 1]["type"] == "spawn":  # Those that are brought in together come together.
            start = self.pacing.times[-1]
        else:
            start = max(self.camera_free, self.cause, self.earliest, OPENING)
        start = max(start, *(self.cleared[square] - ENTERING / 2 for square in self.squares[unit]))
        self.free[unit] = self.arrived[unit] = start + ENTERING
        return start, start + ENTERING

    def reinforcements(self, event: ReinforcementsEvent) -> Span:
        end = self.cause = max(self.arrived[unit] for unit in event["units"])
        if not event["turn"]:
            return 0, 0
        self.camera_free, self.last_target = max(self.camera_free, end + 0.8), None
        return end - ENTERING, end

    def turn(self, event: TurnEvent) -> Span:
        """A round starts before the last is quite over, so that moves run on without a pause."""
        self.round_began = self.cause = max(self.camera_free - 0.8, self.round_began + 1.0, self.earliest)
        self.struck = {}
        return self.cause, self.cause

    def activate(self, event: ActivateEvent) -> Span:
        self.struck, unit = {}, event["unit"]
        self.cause = max(self.ready(unit), self.round_began, self.camera_free - 1.4 - 2.2 * max(self.haste, 0))
        self.free[unit] = self.cause
        return self.cause, self.cause

    def move(self, event: CityMoveEvent) -> Span:
        unit, spawn = event["unit"], self.spawns[event["unit"]]
        metres = sum(math.dist(a, b) for a, b in pairwise(event["path"])) * SQUARE
        pace = METRES_A_SECOND * (1.35 if event["mode"] == "charge" else 1) * (1 + 0.3 * max(self.haste, 0))
        seconds = min(0.45 + metres / pace, LONGEST_MOVE) + 2 * BURROWING * (spawn["travels"] == "burrow")
        steps = [
            (n / len(event["path"]), square) for n, at in enumerate(event["path"]) for square in footprint(at, spawn)
        ]
        waits = (self.cleared[square] - share * seconds for share, square in steps if square not in self.squares[unit])
        start = max(self.ready(unit), self.cause, *waits)
        if self.index in self.pacing.driven:
            start, seconds = self.earliest, self.pacing.driven[self.index] - self.earliest
        for share, square in [*((0.0, square) for square in self.squares[unit]), *steps]:
            self.cleared[square] = max(self.cleared[square], start + min(share * seconds + 0.5, seconds))
        self.squares[unit], self.struck, self.cause = [(x, y) for x, y in event["squares"]], {}, start + seconds
        for member in self._party(unit):
            self.free[member] = self.arrived[member] = self.cause
        return start, self.cause

    def board(self, event: BoardEvent, onto: Squares = ()) -> Span:
        unit, transport = event["unit"], event["transport"]
        self.carrier[unit] = transport
        if not event["turn"]:
            return 0, 0
        start = max(self.ready(unit), self.camera_free - 0.3, *(self.cleared[x, y] for x, y in onto))
        for member in self._party(unit):
            self.free[member] = start + CLIMB
        for square in self.squares[unit]:
            self.cleared[square] = max(self.cleared[square], start + CLIMB)
        self.arrived[unit] = self.cause = start + CLIMB
        self.camera_free = max(self.camera_free, start + CLIMB * (1.3 - self.haste))
        return start, start + CLIMB

    def dismount(self, event: CityDismountEvent) -> Span:
        times = self.board(event, event["squares"])
        del self.carrier[event["unit"]]
        self.squares[event["unit"]] = [(x, y) for x, y in event["squares"]]
        return times

    def _outcome(self) -> list[Event]:
        """Return the events that follow from the action now being placed."""

        def follows(event: Event) -> bool:
            return event["type"] not in NEW_ACTIONS and not (is_a(event, CityAttackEvent) and event["roll"] is not None)

        return list(takewhile(follows, self.events[self.index + 1 : self.index + 200]))

    def strike(self, unit: int, look: str, targets: list[int], metres: float) -> Span:
        wind_up, speed, lasts, _ = LOOKS[known_look(look)]
        flight = min(max(metres / speed, 0.6 if look == "lob" else 0.005), 1.1) if speed else 0.05
        big = look == "breath" or any(event["type"] == "destroyed" for event in self._outcome())
        ready = max(self.ready(unit), *(self.arrived[target] - 0.3 for target in targets), 0) + wind_up
        ready += TURNING.get(self.spawns[unit]["size"], 0)
        if big and speed and (metres > CUTAWAY_METRES or look == "breath") and self.cuts_away:
            self.pacing.cutaways.add(self.index)
            launch, flight = max(ready, self.camera_free + CUTAWAY_LEAD), max(flight, CUTAWAY_FLIGHT)
        # Attacks on one target make a volley, which is seen in one shot.
        elif targets and targets[0] == self.last_target:
            launch = max(ready, self.launched + 0.45 * (1 - 0.5 * self.haste), self.landed + 0.1 - flight)
        else:
            launch = max(
                ready, self.camera_free + wind_up * (1 if big else 1 - max(self.haste, 0)), self.landed + 0.1 - flight
            )
        if look in ("burst", "trample"):
            launch = max(self.cause + wind_up, self.landed)
        self.launched, self.landed, self.cause = launch, launch + flight, launch + flight
        self.last_target, self.struck = targets[0] if targets else None, dict.fromkeys(targets, self.landed)
        self.free[unit] = launch + lasts + 0.3
        for target in targets:
            self.free[target] = max(self.free[target], self.landed + 0.25)
        hold = (lasts + 0.42) * (1 - 0.9 * self.haste)
        self.camera_free = max(
            self.camera_free, launch + (flight + hold) * (1 if big else 1 - 0.55 * max(self.haste, 0))
        )
        return launch, self.landed

    def attack(self, event: CityAttackEvent) -> Span:
        if event["roll"] is None:
            return self.with_its_cause(event | {"unit": event["target"]})
        metres = self.apart(event["unit"], self.squares[event["target"]])
        return self.strike(event["unit"], event["look"], [event["target"]], metres)

    def area(self, event: AreaEvent) -> Span:
        caught = [attack["target"] for attack in events_of(self._outcome(), CityAttackEvent)]
        metres = self.apart(event["unit"], self.squares[caught[0]] if caught else [event["toward"]])
        return self.strike(event["unit"], event["look"], caught, metres)

    def research(self, event: ResearchEvent) -> Span:
        """All the labs work at once, as soon as they and their subject have come to rest."""
        lab, subject = event["unit"], event["target"]
        if not is_news(event, self.spawns[subject]):
            return self.cause, self.cause
        start = self.cause + 0.15 if self.scanned == event["turn"] else self.camera_free + 0.4
        t = self.cause = max(start, self.ready(lab) + 0.3, self.ready(subject))
        self.scanned, self.struck, self.last_target = event["turn"], {}, None
        self.free[lab] = self.camera_free = t + SCANNING
        self.free[subject] = max(self.free[subject], t + 0.6 * SCANNING)
        return t, t + SCANNING

    def reforming(self, event: ReformingEvent) -> Span:
        t, _ = self.with_its_cause(event)
        self.free[event["unit"]], self.camera_free = t + FALLING, max(self.camera_free, t + FALLING + 0.4)
        return t, t

    def take_the_camera(self, unit: int, lead: float, hold: float) -> float:
        self.cause = max(self.ready(unit), self.camera_free) + lead
        self.struck, self.last_target = {}, None
        self.free[unit], self.camera_free = self.cause + 0.6 * hold, self.cause + hold
        return self.cause

    def damage(self, event: DamageEvent) -> Span:
        """Damage that kills with no attack before it, as poison may, gets time of its own."""
        unit = event["unit"]
        if unit not in self.struck and any(each["type"] == "destroyed" for each in self._outcome()):
            self.take_the_camera(unit, 0.8, 0)
        self.free[unit] = max(self.free[unit], self.struck.get(unit, self.cause) + 0.25)
        return self.with_its_cause(event)

    def destroyed(self, event: DestroyedEvent) -> Span:
        unit = event["unit"]
        t = self.cause = self.struck.get(unit, self.cause)
        self.camera_free, self.last_target = max(self.camera_free, t + 1.25 - 0.3 * self.haste), None
        for square in self.squares[unit] if unit not in self.carrier else ():
            self.cleared[square] = max(self.cleared[square], t + 1.2)
        self.carrier.pop(unit, None)
        return t, t

    def rallied(self, event: RalliedEvent) -> Span:
        t = (
            self.cause
            if self.events[self.index - 1]["type"] == "rallied"
            else self.take_the_camera(event["unit"], 0.45, 0.9)
        )
        return t, t

    def reconstituted(self, event: ReconstitutedEvent) -> Span:
        t = self.take_the_camera(event["unit"], GATHERING + 0.2, 1.9)
        return t, t

    def fled(self, event: FledEvent) -> Span:
        t = self.cause = max(self.cause, self.arrived[event["unit"]])
        self.carrier.pop(event["unit"], None)
        return t, t

    def end(self, event: EndEvent) -> Span:
        t = max(self.landed, self.cause)
        return t, t


PACING = EventTable[Scheduler, [], Span]()  # The decorator `clip` fills this.

"""The timeline holds everything that is seen or heard in a battle, and when."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from matinee.ecs.events import Event, is_a
from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.effects.store import Effects
from matinee.systems.events import StartEvent, start_of
from matinee.systems.spawning import spawns_in
from matinee.systems.victory import EndEvent

from .actor import Actor
from .goals import Bounds, Goal
from .obstacles import Obstacles
from .tracks import Steps

MIN_CAPTION_GAP = 2.1
MINOR_SCORE = 5  # A death that scores no more than this neither decides a battle nor has to be seen.
DECIDING = 100  # Only the deciding blow has this score.


@dataclass(frozen=True, eq=False)
class Moment:
    """A moment is something worth pointing a camera at."""

    time: float
    type: str
    unit: int | None  # It happens to this unit.
    score: float  # It runs from 1 for a passing shot to 100 for the deciding blow.
    source: int | None = None  # This unit causes it.
    lead: float = 0.8  # Its cause begins this many seconds before it.
    hold: float = 0.9  # There is something to see for this many seconds after it.
    box: tuple[Array, Array] | None = None  # A subject that is not a unit has this middle and half-size.
    face: float | None = None  # A subject that must be seen from its front or its back faces this yaw.
    event: int = 0  # It is caused by the event at this place in the timeline's log.


class Offer(NamedTuple):
    """An offer is something that could be said. The director takes those that are about what a shot shows."""

    time: float  # It is true from this time on.
    unit: int | None  # It is about this unit. With None, it is about the scenery.
    texts: tuple[str, ...]  # These are ways to put it, best first.
    score: float
    until: float = math.inf  # It is true no longer at this time.
    early: float = 0  # It may be said this many seconds before its time, as a warning may.


class Caption(NamedTuple):
    time: float
    text: str
    score: float

    @property
    def seconds(self) -> float:
        return 1.2 + len(self.text) / 24


def dialogue_seconds(line: Caption) -> float:
    """Dialogue stays up longer than other captions, because a busy player must not miss it."""
    return 1.6 * line.seconds


class Label(NamedTuple):
    """A label is a word or a number that floats up from a unit."""

    time: float
    unit: int
    words: str
    loud: bool


@dataclass
class Timeline:
    events: list[Event]
    times: list[float]  # Each event has one.
    opening: float  # The title gives way to the battle at this time.
    ending: float  # The end card comes up at this time.
    duration: float
    obstacles: Obstacles
    sides: tuple[str, str]  # The first keeps to the left of the screen.
    vista: Array  # The best backdrop lies in this direction.
    map: Sequence[str] = ()  # These are the rows of a board with edges. Space has none.
    actors: dict[int, Actor] = field(default_factory=dict)
    effects: Effects = field(default_factory=Effects)
    moments: list[Moment] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)  # Play shows these, whatever its camera sees.
    # The timeline leaves out undeclared events, so this has each of its own events' index in the whole log.
    logged: Sequence[int] = ()
    lands: dict[int, float] = field(default_factory=dict)  # The attack at each of these places lands at this time.
    goals: list[Goal] = field(default_factory=list)
    dialogue: list[Caption] = field(default_factory=list)  # In play, each line waits until the last has been read.
    labels: list[Label] = field(default_factory=list)
    clock: Steps[tuple[int, int]] = field(default_factory=lambda: Steps((0, 0)))  # It holds the turn and the impulse.
    last_subject: int | None = None  # The last shot holds on this unit, if not on the survivor.
    featured: int | None = None  # In play, only this unit of its side has gauges, since the panels list the rest.
    players: Collection[str] = ()  # In play, people have these sides.

    @property
    def start(self) -> StartEvent:
        return start_of(self.events)

    @property
    def end(self) -> EndEvent | None:
        """A battle in play has no end yet."""
        last = self.events[-1]
        return last if is_a(last, EndEvent) else None

    @property
    def game(self) -> str:
        return self.start["game"]

    @property
    def winner(self) -> str | None:
        return self.end["winner"] if self.end else None

    @property
    def board(self) -> tuple[Array, Array]:
        """Return the middle and half-size of a map with edges."""
        half = vector((len(self.map[0]), len(self.map), 0)) * SQUARE / 2
        return half * (1, -1, 0), half

    @property
    def overview(self) -> Bounds:
        """Return something to frame while nobody is in the fight."""
        if sites := [site for goal in self.goals for site in goal.sites]:
            return sites[0].box
        return self.board if self.map else (self.units()[0].place(self.opening), vector((30, 30, 10)))

    def units(self) -> list[Actor]:
        """Return the actors that are neither weapons in flight nor props."""
        return [actor for actor in self.actors.values() if actor.is_unit]

    def is_escorted(self, unit: Actor) -> bool:
        """Tell whether a unit is to be brought to safety, and so is not there to fight."""
        return any(goal.kind == "escort" and goal.names(unit) for goal in self.goals)

    def survivor(self) -> Actor:
        """Return the unit that lasted longest, preferring the winners and then the biggest."""
        return max(self.units(), key=lambda unit: (min(unit.died, unit.gone), unit.side == self.winner, unit.radius))

    def place_of(self, index: int) -> int:
        """Find an event of the whole log in the timeline's, or the last before it that the timeline has."""
        return bisect_right(self.logged, index) - 1

    @cached_property
    def moments_of(self) -> dict[int, list[Moment]]:
        """Give the moments of each event that has any. This is only for a finished timeline."""
        moments: dict[int, list[Moment]] = {}
        for moment in self.moments:
            moments.setdefault(moment.event, []).append(moment)
        return moments

    def say(self, offer: Offer) -> None:
        """Offer a caption. In play, of two that would crowd each other, the one with the lower score is dropped."""
        self.offers.append(offer)
        rivals = [caption for caption in self.captions if abs(caption.time - offer.time) < MIN_CAPTION_GAP]
        if all(rival.score < offer.score for rival in rivals):
            said = Counter(caption.text for caption in self.captions)
            caption = Caption(offer.time, min(offer.texts, key=said.__getitem__), offer.score)
            self.captions = sorted({*self.captions, caption} - {*rivals})

    def finish(self) -> None:
        """Put the moments in order. If a death, a flight or a goal ended the battle, it gets the top score."""
        falls = [
            moment for moment in self.moments if moment.type in ("destroyed", "fled") and moment.score > MINOR_SCORE
        ]
        for number, goal in enumerate(self.goals, 1):  # A film states each goal over its place.
            self.moments += [Moment(self.opening, f"goal {number}", None, 1, box=site.box) for site in goal.sites[:1]]
        if won := self._winning_moment(falls):
            self.moments = [replace(m, score=DECIDING, hold=max(m.hold, 1.5)) if m is won else m for m in self.moments]
        elif falls and self.end and self.end["reason"] in ("elimination", "draw"):
            last = max(falls, key=lambda moment: moment.time)
            self.moments = [replace(m, score=DECIDING, hold=1.5) if m is last else m for m in self.moments]
            if last.type == "destroyed":  # The remains get a closer look afterwards.
                self.moments.append(Moment(last.time + 2, "remains", last.unit, 45, None, 0.5, 2, event=last.event))
        spawned = {spawn["unit"]: self.events.index(spawn) for spawn in spawns_in(self.events).values()}
        # A moment in the opening has no event of its own, so it is tied to its unit's spawn.
        self.moments = [m if m.event else replace(m, event=spawned.get(m.unit or 0, 0)) for m in self.moments]
        self.moments.sort(key=lambda moment: moment.time)

    @property
    def goals_met(self) -> list[Goal]:
        """List the goals that ended the battle. There is one for each side if they made it a draw."""
        return [goal for goal in self.goals if goal.standing.last.state == "met" and not goal.terms["optional"]]

    def _winning_moment(self, falls: list[Moment]) -> Moment | None:
        if not (met := self.goals_met):
            return None
        if met[0].kind == "destroy":
            moments = falls + [moment for moment in self.moments if moment.type == "collapse"]
        else:
            moments = [moment for moment in self.moments if moment.type == "goal"]
        named = {actor.unit for actor in self.units() if met[0].names(actor)}
        wanted = [moment for moment in moments if moment.type not in ("destroyed", "fled") or moment.unit in named]
        return max(wanted, key=lambda moment: moment.event, default=None)

    def caption(self, t: float) -> Caption | None:
        """Give the caption that play shows at a time. Dialogue comes before any other."""
        spoken = (line for line in self.dialogue if 0 <= t - line.time < dialogue_seconds(line))
        told = (each for each in reversed(self.captions) if 0 <= t - each.time < each.seconds)
        return next(spoken, None) or next(told, None)

"""The timeline: everything that is seen or heard in a battle, and when."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...ecs.events import Event
from ...models.city.layout import SQUARE
from ...models.vectors import Array, vector
from ..effects.store import Effects
from .actor import Actor
from .obstacles import Obstacles
from .tracks import Steps

CAPTIONS_APART = 2.1
MINOR, DECIDING = 5, 100  # scores of moments


@dataclass(frozen=True)
class Moment:
    """Something worth pointing a camera at."""

    time: float
    type: str
    unit: int | None  # whom it happens to
    score: float  # from 1 for a passing shot to 100 for the deciding blow
    source: int | None = None  # who does it
    lead: float = 0.8  # how long before it the cause begins
    hold: float = 0.9  # how long after it there is something to see
    box: tuple[Array, Array] | None = None  # the middle and half-size of a subject that is no unit
    face: float | None = None  # for a spectacle that must be seen from its front or its back, the yaw that it faces


class Travel(NamedTuple):
    """A stretch in which a unit is on its way somewhere."""

    start: float
    end: float
    unit: int
    toward: int | None = None


class Caption(NamedTuple):
    time: float
    text: str
    score: float

    @property
    def seconds(self) -> float:
        return 1.2 + len(self.text) / 24


class Label(NamedTuple):
    """A word or a number that floats up from a unit."""

    time: float
    unit: int
    words: str
    loud: bool


@dataclass
class Timeline:
    events: list[Event]
    times: list[float]  # of each event
    opening: float  # when the title gives way to the battle
    ending: float  # when the end card comes up
    duration: float
    obstacles: Obstacles
    sides: tuple[str, str]  # the first keeps to the left of the screen
    vista: Array  # the direction of the finest backdrop
    actors: dict[int, Actor] = field(default_factory=dict)
    effects: Effects = field(default_factory=Effects)
    moments: list[Moment] = field(default_factory=list)
    travels: list[Travel] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    clock: Steps[tuple[int, int]] = field(default_factory=lambda: Steps((0, 0)))  # turn and impulse
    featured: int | None = None  # in play, the only one of its side to have gauges, since the desk lists the rest

    @property
    def start(self) -> Event:
        return self.events[0]

    @property
    def game(self) -> str:
        return str(self.start["game"])

    @property
    def winner(self) -> str | None:
        return self.events[-1].get("winner")

    @property
    def board(self) -> tuple[Array, Array]:
        """The middle and half-size of a map with edges."""
        half = vector((len(self.start["map"][0]), len(self.start["map"]), 0)) * SQUARE / 2
        return half * (1, -1, 0), half

    def units(self) -> list[Actor]:
        """The actors that are not weapons in flight, or props."""
        return [actor for actor in self.actors.values() if actor.is_unit]

    def survivor(self) -> Actor:
        """The grandest of the winners."""
        return max(self.units(), key=lambda unit: (min(unit.died, unit.gone), unit.side == self.winner, unit.radius))

    def say(self, t: float, text: str, score: float) -> None:
        """Offer a caption. Of two that would crowd each other, the lesser is dropped."""
        rivals = [caption for caption in self.captions if abs(caption.time - t) < CAPTIONS_APART]
        if all(rival.score < score for rival in rivals):
            self.captions = sorted({*self.captions, Caption(t, text, score)} - {*rivals})

    def crown_the_deciding_blow(self) -> None:
        """It is the last death or flight, in a battle that ends by one."""
        falls = [moment for moment in self.moments if moment.type in ("destroyed", "fled") and moment.score > MINOR]
        if falls and self.events[-1].get("reason") in ("elimination", "draw"):
            last = max(falls, key=lambda moment: moment.time)
            self.moments = [replace(m, score=DECIDING, hold=1.5) if m is last else m for m in self.moments]
            if last.type == "destroyed":  # and a closer look at what it leaves
                self.moments.append(Moment(last.time + 2, "remains", last.unit, 45, lead=0.5, hold=self.ending))
        self.moments.sort(key=lambda moment: moment.time)

    def caption(self, t: float) -> Caption | None:
        return next((each for each in reversed(self.captions) if 0 <= t - each.time < each.seconds), None)

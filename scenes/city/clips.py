"""A city clip is a function that is registered with `clip` and lays down its effects through `Clips`."""

from bisect import insort
from collections.abc import Callable
from typing import Protocol, cast

from matinee.ecs.events import TYPE_OF, Event, EventT, TargetEvent, UnitEvent
from matinee.models.geometry.vectors import Array
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.choreography import Choreography
from matinee.scenes.timeline.event_table import EventTable, extends
from matinee.scenes.timeline.obstacles import Obstacles
from matinee.scenes.timeline.timeline import Label, Timeline

from . import damage_effects
from .figure import Figure
from .ground import Ground
from .pacing import NEW_ACTIONS, PACING, Pacing, Scheduler, Span
from .settling import settle
from .traffic import Traffic

KILL_LEAD = 1.1  # A shot of a death begins this many seconds before it.
AFTERMATH_SECONDS = 12.0  # Nothing moves later than this after the last event.


class Buildings(Obstacles, Protocol):
    fallen: dict[tuple[int, int], float]  # The building on each of these squares fell at this time.

    def collapse(self, t: float, square: tuple[int, int]) -> tuple[Array, Array]:
        """Bring down the building on a square, and return its middle and half-size."""


class Clips(Choreography):
    def __init__(self, timeline: Timeline, pacing: Pacing, blocks: Buildings) -> None:
        super().__init__(timeline)
        self.pacing, self.blocks = pacing, blocks
        self.figures = cast(dict[int, Figure], self.timeline.actors)
        self.traffic = Traffic(timeline.map, self.figures, blocks.fallen)
        self.ground = Ground(timeline.map, self.figures)
        if self.ground.has_water:
            self.fx.takes_marks = lambda points: ~self.ground.is_wet(points)
        self.attacker: Figure | None = None  # This figure made the latest attack, which had this look.
        self.look = ""
        self.damage_seen = False
        self.before_next_shot: list[Callable[[Figure, float], None]] = []  # Each is given the attacker and the time.
        self.since_the_cut = KILL_LEAD  # A shot of the victim may take this much of the current attack.

    def show(self, event: Event, t: float) -> None:
        (CLIPS.find(event) or Clips.default_clip)(self, event, t)

    def unsettle(self, since: float) -> None:
        """Free every foot from a time on, because the clips to come may move its figure."""
        for figure in self.figures.values():
            if figure.footfalls:
                figure.footfalls.until = min(figure.footfalls.until, since)

    def settle(self, since: float = 0, only: Figure | None = None) -> None:
        """Give the figures their stances and footfalls from a time on. Lay down their paths first."""
        end = max(since, *self.pacing.ends, self.timeline.opening) + AFTERMATH_SECONDS
        settle(self.fx, self.traffic, self.ground, since, end, [only] if only else self.figures.values())

    def look_of(self, source: Figure) -> str:
        """Return the look of the attack by which a figure has just done harm. Poison, say, has none."""
        return self.look if source is self.attacker else ""

    def default_clip(self, event: Event, t: float) -> None:
        """The unit also faces its target, and the event's type floats up as a label."""
        if event["turn"] and extends(event, UnitEvent):
            figure = self.figures[event["unit"]]
            if extends(event, TargetEvent) and event["target"] != figure.unit:
                figure.aim(t - 0.2, self.figures[event["target"]].place(t))
            insort(figure.tagged_at, t - 0.3)
            self.label(
                t, figure, event["type"].replace("_", " ").capitalize() + " misses" * (event.get("hit") is False)
            )
        super().default_clip(event, t)

    @property
    def end(self) -> float:
        """At this time the current event is over, or its attack lands."""
        return self.pacing.ends[self.index]

    def roar(self, figure: Figure, t: float) -> None:
        if "roar" in figure.model.actions:
            figure.act("roar", t, 1.8)
            damage_effects.cry(self.fx, figure, t - 0.5)

    def label(self, t: float, figure: Actor, words: str, loud: bool = False) -> None:
        insort(self.timeline.labels, Label(t, figure.unit, words, loud))


CLIPS = EventTable[Clips, [float], None]()
Clip = Callable[[Clips, EventT, float], None]
Pace = Callable[[Scheduler, EventT], Span]


def clip(
    kind: type[EventT], pace: Pace[EventT] = Scheduler.with_its_cause, *, new_action: bool = False
) -> Callable[[Clip[EventT]], Clip[EventT]]:
    """Register the function that lays down what is seen and heard of an event. `pace` says when it starts and ends."""
    PACING.on(kind)(pace)
    if new_action:
        NEW_ACTIONS.add(TYPE_OF[kind])
    return CLIPS.on(kind)


def no_clip(kind: type[EventT], pace: Pace[EventT] = Scheduler.with_its_cause, *, new_action: bool = False) -> None:
    """Spare an event the default clip, because a gauge or a later event shows it."""
    clip(kind, pace, new_action=new_action)(lambda clips, event, t: None)

"""`Choreography` goes through a log and lays down a clip for each event. Each game has its own clips."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace

import numpy as np

from matinee.ecs.events import Event, TargetEvent, UnitEvent, events_of, is_a
from matinee.ecs.progress import report
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import shots
from matinee.systems.reconstitution import ReformingEvent
from matinee.systems.unit_names import unit_names

from .actor import Actor
from .event_table import extends
from .timeline import Moment, Timeline

MOST_DRAWN_DAMAGE = 200
ABILITY_COLOR = vector((2.6, 1.7, 0.35))
ABILITY_SECONDS = 0.9


class Choreography(ABC):
    """Each game's subclass finds the clip for an event, and keeps what its clips share."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.fx = timeline, timeline.effects
        self.index = -1  # This is the current event's place in the log.

    def play(self) -> None:
        """Lay down every event that has been given a time since the last call."""
        while self.index + 1 < len(self.timeline.times):
            self.index += 1
            report("Staging the battle", "events", self.index, len(self.timeline.times))
            self.timeline.effects.reseed(self.index)
            self.show(self.timeline.events[self.index], self.timeline.times[self.index])
            self._claim_new_moments()
        # A new unit with the same name may give an earlier one a number.
        for unit, name in unit_names(self.timeline.events).items():
            if unit in self.timeline.actors:
                self.timeline.actors[unit].name = name

    def _claim_new_moments(self) -> None:
        """Tie new moments to this event. They cannot be found by counting, since a clip may replace an earlier one."""
        moments = self.timeline.moments
        for place in reversed(range(len(moments))):
            if moments[place].event:
                break
            moments[place] = replace(moments[place], event=self.index)

    @abstractmethod
    def show(self, event: Event, t: float) -> None:
        """Lay down the event's clip, or `default_clip` if its rule has none."""

    def default_clip(self, event: Event, t: float) -> None:
        """Send rings out from the event's unit and, if it has a target, a beam to that, which a miss sends wide."""
        if not (event["turn"] and extends(event, UnitEvent)):
            return
        actor = self.timeline.actors[event["unit"]]
        target = self.timeline.actors[event["target"]] if extends(event, TargetEvent) else actor
        actor.act("roar" if target is actor else "shoot", t, 1.2)
        self._rings(t, actor)
        if target is not actor:
            width = 0.2 + 0.025 * actor.radius
            missed = event.get("hit") is False
            wide = UP * 1.5 * target.radius * missed
            shots.beam(
                self.fx, t, ABILITY_SECONDS, actor.heart, lambda at: target.heart(at) + wide, width, ABILITY_COLOR
            )
            if not missed:
                self._rings(t + 0.15, target)
        self.fx.sound(t, "chime", actor.place(t), 0.7)
        source = None if target is actor else actor.unit
        self.moment(t + 0.2, "ability", target.unit, 20, source, lead=0.6, hold=0.7)

    def _rings(self, t: float, actor: Actor) -> None:
        births, at, drift = t + np.arange(3) * 0.14, actor.heart(t), actor.velocity(t, 0.6)
        self.fx.emit(Shape.HALO, births, 0.6, at, 0.3 * actor.radius, ABILITY_COLOR * 0.25, growth=4, drift=drift)
        self.fx.light(t, ABILITY_SECONDS, at, 1.5 * actor.radius, ABILITY_COLOR * 0.4)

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

    def next_time(self, unit: int, *kinds: type[UnitEvent]) -> float:
        """Find when a unit next has an event of these types, or infinity if the log has none yet."""
        later = zip(self.timeline.events[self.index + 1 :], self.timeline.times[self.index + 1 :], strict=False)
        return next(
            (t for event, t in later for kind in kinds if is_a(event, kind) and event["unit"] == unit), math.inf
        )


def falls_to_bones(unit: int, later: list[Event]) -> bool:
    """Tell from the events after a unit's destruction whether it will re-form."""
    return any(event["unit"] == unit for event in events_of(later, ReformingEvent))


def drawn_damage(amount: int) -> int:
    """Limit the damage that effects are sized by, because they have particles for each point of it."""
    return min(max(amount, 0), MOST_DRAWN_DAMAGE)

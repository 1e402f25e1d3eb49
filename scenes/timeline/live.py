"""A live timeline grows while the battle is played. What has been shown is never changed."""

from abc import ABC, abstractmethod

from matinee.ecs.events import Event
from matinee.systems.events import declared_events

from .timeline import Timeline

FOREVER = 1e5  # A battle in play has no end card, so it lasts this many seconds.
SETTLING_SECONDS = 6.0  # A battle is taken up this long after its last event, so that its smoke has cleared.


class Live(ABC):
    impulse_seconds = 0.18  # An impulse in which nothing else happens takes this long.

    def __init__(self, events: list[Event]) -> None:
        self.timeline = self._blank()
        self.now = self.busy_until = 0.0
        self.restart(events)

    @property
    def backlog(self) -> float:
        """This many seconds of what has been laid down are still to be seen."""
        return max(self.busy_until - self.now, 0.0)

    def restart(self, events: list[Event]) -> None:
        """Take up a battle with all of this log in the past. The timeline stays the same object."""
        vars(self.timeline).update(vars(self._blank()))
        self._events_read = 0  # This counts the undeclared events too, which the timeline leaves out.
        self.now = self.busy_until = self.timeline.opening
        self._begin()
        self.grow(events)
        self.advance(self.backlog + SETTLING_SECONDS)
        self.timeline.effects.cues.clear()

    def grow(self, events: list[Event]) -> None:
        """Lay down, from now on, whatever is new in the log."""
        if len(events) > self._events_read:
            first, self._events_read = len(self.timeline.events), len(events)
            if added := declared_events(events)[first:]:
                self.timeline.events += added
                self._lay_down(first)

    def reach(self, turn: int, impulse: int) -> None:  # noqa: B027 - only a game with impulses has any to pass
        """Let the impulses up to this one pass, though nothing happened in them."""

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.timeline.effects.forget(self.now)

    @abstractmethod
    def _blank(self) -> Timeline:
        """Return a timeline with no events yet."""

    @abstractmethod
    def _begin(self) -> None:
        """Get ready to fill the timeline."""

    @abstractmethod
    def _lay_down(self, first: int) -> None:
        """Give times and clips to the events from this place in the log."""

"""A timeline that grows while the battle is played. What has been shown is never changed."""

from abc import ABC, abstractmethod
from dataclasses import fields

from ...ecs.events import Event
from .timeline import Timeline

FOREVER = 1e5  # seconds: a battle in play has no end card
SETTLED = 6.0  # how long after the last event a battle is taken up, so that its smoke has cleared


class Live(ABC):
    impulse_seconds = 0.18  # for one in which nothing else happens, in a game that has them

    def __init__(self, events: list[Event]) -> None:
        self.timeline = self._blank(events[0])
        self.now = self.busy_until = 0.0
        self.restart(events)

    @property
    def backlog(self) -> float:
        """Seconds of what has been laid down that are still to be seen."""
        return max(self.busy_until - self.now, 0.0)

    def restart(self, events: list[Event]) -> None:
        """Take up a battle with all of this log in the past. The timeline stays the same object."""
        blank = self._blank(events[0])
        for name in (field.name for field in fields(blank) if field.name != "obstacles"):
            setattr(self.timeline, name, getattr(blank, name))
        self.now = self.busy_until = self.timeline.opening
        self._begin()
        self.grow(events)
        self.advance(self.backlog + SETTLED)
        self.timeline.effects.cues.clear()

    def grow(self, events: list[Event]) -> None:
        """Lay down, from now on, whatever is new in the log."""
        first = len(self.timeline.events)
        if first < len(events):
            self.timeline.events += events[first:]
            self._lay_down(first)

    def reach(self, turn: int, impulse: int) -> None:  # noqa: B027 - only a game with impulses has any to pass
        """Let the impulses up to this one pass, though nothing happened in them."""

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.timeline.effects.forget(self.now)

    @abstractmethod
    def _blank(self, start: Event) -> Timeline:
        """A timeline with no events yet."""

    @abstractmethod
    def _begin(self) -> None:
        """Get ready to fill it."""

    @abstractmethod
    def _lay_down(self, first: int) -> None:
        """Give times and clips to the events from this place in the log."""

"""The timeline of a battle that is being played."""

from ..ecs.events import Event
from .genres import GENRES
from .timeline.live import Live

__all__ = ["Live", "live_timeline"]


def live_timeline(events: list[Event]) -> Live:
    return GENRES[events[0]["game"]].live(events)

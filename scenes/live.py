"""This module gives play the timeline of a battle that is still going on."""

from matinee.ecs.events import Event
from matinee.scenes.timeline.live import Live
from matinee.systems.events import start_of

from .presentations import PRESENTATIONS

__all__ = ["Live", "live_timeline"]


def live_timeline(events: list[Event]) -> Live:
    return PRESENTATIONS[start_of(events)["game"]].live(events)

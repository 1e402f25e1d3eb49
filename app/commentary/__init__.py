"""A battle in words: each roll, and the rule behind it."""

from collections.abc import Iterator

from ...ecs.events import Event
from .city import CityCommentator
from .commentator import Line
from .space import SpaceCommentator


def commentary(events: list[Event]) -> Iterator[Line]:
    return {"space": SpaceCommentator, "city": CityCommentator}[events[0]["game"]](events).lines()

"""The commentary tells a battle in words, with each roll and the rule behind it."""

from collections.abc import Iterator

from matinee.ecs.events import Event
from matinee.systems.events import start_of

from .city import CityCommentator
from .commentator import Line
from .space import SpaceCommentator


def commentary(events: list[Event]) -> Iterator[Line]:
    return {"space": SpaceCommentator, "city": CityCommentator}[start_of(events)["game"]](events).lines()

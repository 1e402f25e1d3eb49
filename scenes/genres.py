"""All that differs between the games' pictures, in one place."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..ecs.errors import MatineeError
from ..ecs.events import Event
from ..models.vectors import Array
from .graveyard import choreography as space
from .graveyard import hud as bridge
from .graveyard.live import LiveSpace
from .graveyard.scenery import Scenery as Graveyard
from .hud.canvas import Canvas
from .hud.titles import Style
from .manhattan import choreography as city
from .manhattan import hud as newsreel
from .manhattan.live import LiveCity
from .manhattan.location import Location
from .stage import Stage
from .timeline.live import Live
from .timeline.timeline import Timeline
from .view import View


class Set(Protocol):
    def show(self, t: float) -> list[Array]:
        """Pose the scenery, and return its sprites."""


@dataclass(frozen=True)
class Genre:
    choreograph: Callable[[list[Event]], Timeline]
    live: Callable[[list[Event]], Live]
    set: Callable[[Stage, Timeline], Set]
    style: Style
    gauges: Callable[[Canvas, Timeline, float, View], None]


GENRES = {
    "space": Genre(space.choreograph, LiveSpace, Graveyard, bridge.STYLE, bridge.gauges),
    "city": Genre(city.choreograph, LiveCity, Location, newsreel.STYLE, newsreel.gauges),
}


def timeline_of(events: list[Event]) -> Timeline:
    """A game that was saved before its end is shown as far as it goes."""
    last = events[-1]
    if last["type"] != "end":
        if not any(event["type"] == "move" for event in events):
            raise MatineeError("Nobody has moved yet, so there is nothing to show. Play on first, with matinee play.")
        clock: Event = {key: last[key] for key in ("turn", "impulse") if key in last}
        events = [*events, {"type": "end", **clock, "winner": None, "reason": "saved"}]
    return GENRES[events[0]["game"]].choreograph(events)

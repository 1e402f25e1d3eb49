"""This module joins each game to its location. It holds all that differs between the games' pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from matinee.ecs.discovery import import_all
from matinee.ecs.errors import MatineeError
from matinee.ecs.events import Event
from matinee.models.geometry.vectors import Array
from matinee.scenes.city.live import LiveCity
from matinee.scenes.city.plan import CityPlanner
from matinee.scenes.city.status_effects import CityStatusEffects
from matinee.scenes.city.tags import tags
from matinee.scenes.graveyard.location import graveyard
from matinee.scenes.graveyard.scenery import Scenery, graveyard_entries
from matinee.scenes.hud.layout import Layout
from matinee.scenes.hud.plan import Planner
from matinee.scenes.hud.style import Style
from matinee.scenes.manhattan.location import Streets, manhattan, manhattan_entries
from matinee.scenes.render.cache import Entry
from matinee.scenes.render.stage import Stage
from matinee.scenes.space.damage_labels import damage_labels
from matinee.scenes.space.live import LiveSpace
from matinee.scenes.space.plan import SpacePlanner
from matinee.scenes.space.status_effects import StatusEffects
from matinee.scenes.timeline.live import Live
from matinee.scenes.timeline.rolls import Roll, RollReader, Rolls
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.events import StartEvent, declared_events, start_of
from matinee.systems.victory import EndEvent

from .city import choreography as city
from .city import hud as city_hud
from .city import rolls as city_rolls
from .graveyard import captains_log
from .manhattan import newsreel
from .space import choreography as space
from .space import hud as space_hud
from .space import rolls as space_rolls

# Each rule's file registers its clips as it is imported.
import_all("matinee.scenes.space")
import_all("matinee.scenes.city")


class Layer(Protocol):
    def show(self, t: float) -> list[Array]:
        """Pose this part of the picture, and return its sprites."""


@dataclass(frozen=True)
class Presentation:
    choreograph: Callable[[list[Event]], Timeline]
    live: Callable[[list[Event]], Live]
    scenery: Callable[[Stage, Timeline], Layer]
    scenery_entries: Callable[[list[Event]], list[Entry]]
    status_effects: Callable[[Stage, Timeline], Layer]
    style: Style
    gauges: Callable[[Layout, Timeline, float], None]
    rolls: Rolls
    planner: Callable[[Timeline], Planner]
    labels: Callable[[Layout, Timeline, float], None] | None = None


PRESENTATIONS = {
    "space": Presentation(
        choreograph=lambda events: space.choreograph(events, graveyard(events)),
        live=lambda events: LiveSpace(events, graveyard(events)),
        scenery=Scenery,
        scenery_entries=graveyard_entries,
        status_effects=StatusEffects,
        style=captains_log.STYLE,
        gauges=space_hud.gauges,
        rolls=space_rolls.ROLLS,
        planner=SpacePlanner,
        labels=damage_labels,
    ),
    "city": Presentation(
        choreograph=lambda events: city.choreograph(events, manhattan(events)),
        live=lambda events: LiveCity(events, manhattan(events)),
        scenery=Streets,
        scenery_entries=manhattan_entries,
        status_effects=CityStatusEffects,
        style=newsreel.STYLE,
        gauges=city_hud.gauges,
        rolls=city_rolls.ROLLS,
        planner=CityPlanner,
        labels=tags,
    ),
}


def style_of(start: StartEvent) -> Style:
    return PRESENTATIONS[start["game"]].style.for_battle(start)


def rolls_of(timeline: Timeline) -> list[Roll]:
    return RollReader(timeline).read(PRESENTATIONS[timeline.game].rolls)


def timeline_of(events: list[Event]) -> Timeline:
    """Lay out a battle's film. A game that was saved before its end is shown as far as it goes."""
    log, events = events, declared_events(events)
    kept = set(map(id, events))
    logged = [index for index, event in enumerate(log) if id(event) in kept]
    if (last := events[-1])["type"] != "end":
        if not any(event["type"] == "move" for event in events):
            raise MatineeError("Nobody has moved yet, so there is nothing to show. Play on first, with matinee play.")
        end = EndEvent(type="end", turn=last["turn"], winner=None, reason="saved")
        if "impulse" in last:
            end["impulse"] = last["impulse"]
        events.append(end)
        logged.append(len(log))
    timeline = PRESENTATIONS[start_of(events)["game"]].choreograph(events)
    timeline.logged = logged
    return timeline

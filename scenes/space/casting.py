"""This first pass over the log makes the actors, and notes what their flight paths must be planned from."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from matinee.ecs.events import Event, UnitEvent, is_a
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.event_table import EventTable, extends
from matinee.systems.rout_rally import RalliedEvent, RoutedEvent
from matinee.systems.space.energy.allocation import EnergyEvent
from matinee.systems.space.events import HeadingEvent, SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.movement.speed_changes import SpeedEvent
from matinee.systems.space.movement.steering import SpaceMoveEvent
from matinee.systems.space.weapons.seekers import RemovedEvent
from matinee.systems.wounds import DestroyedEvent

from .dragon import Dragon
from .fliers import Craft, Flier, Waypoint
from .ordnance import Torpedo
from .pacing import tick
from .roles import is_breath, seeks

Actors = dict[int, Flier]

CASTING = EventTable[Actors, [float], None]()  # A rule registers here if its event changes an actor's flight or state.
ACTOR_CLASSES: dict[str, Callable[[SpaceSpawnEvent, float], Flier]] = {"plasma": Torpedo}  # The keys are roles.
HALTS = ("stopped", "breakdown", "board", "destroyed")


def prepare_actors(actors: Actors, event: Event, t: float) -> None:
    if is_a(event, SpaceSpawnEvent):
        _enter(actors, event, t)
    elif extends(event, UnitEvent):
        _note_flight(actors[event["unit"]], event, t)
        _note_fate(actors[event["unit"]], event, t)
    if prepare := CASTING.find(event, role_in(event, actors)):
        prepare(actors, event, t)


def role_in(event: Event, actors: Mapping[int, Actor]) -> str | None:
    """Return the role of the event's unit, if it has one."""
    return actors[event["unit"]].role if extends(event, UnitEvent) else None


def add_waypoint(
    actor: Flier, how: Literal["start", "move", "turn", "leap"], event: HeadingEvent, t: float, at: Sequence[int]
) -> None:
    actor.waypoints.append(Waypoint(how, tick(event), t, at, event["heading"]))


def _enter(actors: Actors, spawn: SpaceSpawnEvent, t: float) -> None:
    actor = actors[spawn["unit"]] = ACTOR_CLASSES.get(spawn["role"], _craft_or_dragon)(spawn, t)
    add_waypoint(actor, "start", spawn, t, spawn["at"])
    if is_breath(spawn):
        actors[spawn["launcher"]].act("breathe", t, 1.8)
    if "carrier" in spawn:
        start_in_bay(actor, actors[spawn["carrier"]], t)


def start_in_bay(actor: Flier, ship: Flier, until: float) -> None:
    actor.aboard.begin(-math.inf, ship)
    actor.aboard.end(until)


def _craft_or_dragon(spawn: SpaceSpawnEvent, born: float) -> Flier:
    craft = Craft(spawn, born)
    return Dragon(spawn, born) if "spine" in craft.model.groups else craft


def _note_flight(actor: Flier, event: UnitEvent, t: float) -> None:
    if is_a(event, SpaceMoveEvent):
        add_waypoint(actor, "move", event, t, event["at"])
    elif extends(event, HeadingEvent):
        add_waypoint(actor, "turn", event, t, actor.waypoints[-1].at)
    if is_a(event, EnergyEvent) or is_a(event, SpeedEvent):
        actor.logged_speed = event["speed"]
    elif event["type"] in HALTS:
        actor.logged_speed = 0


def _note_fate(actor: Flier, event: UnitEvent, t: float) -> None:
    if is_a(event, SpaceAttackEvent):
        actor.attacks.append((event, t))
    elif is_a(event, RoutedEvent):
        actor.routing.begin(t, actor, "routing")
    elif is_a(event, RalliedEvent):
        actor.routing.end(t)
    elif is_a(event, DestroyedEvent) or is_a(event, RemovedEvent):
        actor.towed.end(t)
        actor.routing.end(t)
    if event["type"] in ("destroyed", "reforming"):
        actor.fell = event["type"] == "destroyed"
    if event["type"] == "removed" or (event["type"] in ("attack", "destroyed") and seeks(actor.spawn)):
        actor.fate = actor.fate or event
        actor.gone = min(actor.gone, max(t, actor.born + 0.1))

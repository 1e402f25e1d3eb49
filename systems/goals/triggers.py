"""A trigger fires once, on a turn, a death or an area entered. It brings units, a line of dialogue, or both."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from matinee.ecs.events import Event, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card
from matinee.ecs.world import Location, Side, World
from matinee.systems.phases import SharedPhase

from .named_units import answers_to, units_named
from .reinforcements import ON_ARRIVAL, Reinforcements, expected

LONGEST_LINE = 200


@saved_as("trigger")
@dataclass(frozen=True, slots=True)
class Trigger:
    """This is what a trigger does. Its entity has one more component, which says when."""

    say: str = ""
    speaker: str = ""
    brings: Reinforcements | None = None


@saved_as("on_turn")
@dataclass(frozen=True, slots=True)
class OnTurn:
    turn: int


@saved_as("on_death")
@dataclass(slots=True)
class OnDeath:
    name: str
    watched: list[int] = field(default_factory=list)  # These units of that name have been in play.


@saved_as("on_entry")
@dataclass(frozen=True, slots=True)
class OnEntry:
    area: tuple[Location, ...]
    name: str = ""  # This names a side or a unit. If it is empty, anyone will do.


@event("dialogue", style="change")
class DialogueEvent(Event):
    """A trigger gives a line of dialogue."""

    text: Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]
    speaker: Annotated[str, Field(max_length=80)]  # empty if nobody is named


def fire(world: World, entity: int, arriving_on: int) -> None:
    trigger = world.get(entity, Trigger)
    world.delete(entity)
    if trigger.say:
        world.emit("dialogue", text=trigger.say, speaker=trigger.speaker)
    if trigger.brings:
        world.create(replace(trigger.brings, turn=arriving_on))


@ON_ARRIVAL.add("triggers")
def watch_for_deaths(world: World) -> None:
    for _, (death,) in world.query(OnDeath):
        death.watched += [
            unit for unit in units_named(world, [death.name], world.setting.sides) if unit not in death.watched
        ]


def sides_expecting_units(world: World) -> set[str]:
    """Name the sides with units that are sure to come. A trigger on a death or an area may never fire."""
    timed = (trigger.brings for _, (trigger, _) in world.query(Trigger, OnTurn))
    return {group.side for group in (*expected(world), *timed) if group}


def stop_watching(world: World, unit: int) -> None:
    """Note that a unit is leaving play alive."""
    for _, (death,) in world.query(OnDeath):
        death.watched = [each for each in death.watched if each != unit]


@system("timed_triggers", SharedPhase.ARRIVALS, needs=Trigger)
class TimedTriggers(System):
    def process(self) -> None:
        world = self.world
        watch_for_deaths(world)
        for entity, (when,) in world.query(OnTurn):
            if when.turn <= world.clock.turn:
                fire(world, entity, world.clock.turn)


@system("death_triggers", SharedPhase.VICTORY, needs=OnDeath)
class DeathTriggers(System):
    """The first unit of that name to be eliminated fires it. Bones that will re-form are not eliminated."""

    def process(self) -> None:
        world = self.world
        for entity, (death,) in world.query(OnDeath):
            if not all(map(world.exists, death.watched)):
                fire(world, entity, world.clock.turn + 1)


@system("area_triggers", SharedPhase.OBSERVE, needs=OnEntry)
class AreaTriggers(System):
    """Passing through the area is enough."""

    def process(self) -> None:
        world = self.world
        for entity, (entry,) in world.query(OnEntry):
            for unit, (side, _) in world.query(Side, Card):
                is_meant = entry.name in ("", side.name) or answers_to(world, unit, [entry.name])
                if is_meant and any(at in entry.area for at in world.board.entered(world, unit)):
                    fire(world, entity, world.clock.turn + 1)
                    break

"""Reinforcements come into play as a turn begins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from matinee.ecs.errors import unknown
from matinee.ecs.events import Event, SideName, Unit, event
from matinee.ecs.hooks import Hook
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.slug import slug
from matinee.ecs.world import Location, World
from matinee.systems.events import start_of
from matinee.systems.phases import SharedPhase

# Each game, under its own name, has a function that puts one unit down as near to a place as there is room.
ENTRANCES = Hook[Callable[[World, str, str, Location | None], int | None]]()
# These are told of each unit that has been brought in.
ON_ARRIVAL = Hook[Callable[[World], None]]()


@saved_as("reinforcements")
@dataclass(frozen=True, slots=True)
class Reinforcements:
    """These units are still to come. Each group is an entity of its own."""

    side: str
    turn: int
    kinds: tuple[str, ...]
    at: Location | None = None


@event("reinforcements", told="Reinforcements arrive: {units}.", style="gain")
class ReinforcementsEvent(Event):
    """Units have come into play after set-up. Their `spawn` events are just before this."""

    side: SideName
    units: Annotated[Sequence[Unit], Field(min_length=1)]


def bring_in(world: World, side: str, *kinds: str, at: Location | None = None) -> list[int]:
    """Put units on the board at once, as near to a place as there is room, and give the ids of those that fitted."""
    if side not in world.setting.sides:
        raise unknown("side", side, world.setting.sides)
    for kind in kinds:
        if slug(kind) not in world.setting.cards:
            raise unknown("unit", kind, world.setting.cards)
    enter, units = ENTRANCES[start_of(world.events)["game"]], []
    for kind in kinds:
        if (unit := enter(world, side, slug(kind), at and (at[0], at[1]))) is None:
            break
        units.append(unit)
    if units:
        world.emit("reinforcements", side=side, units=units)
        for notice in ON_ARRIVAL.values():
            notice(world)
    return list(units)


def expected(world: World) -> list[Reinforcements]:
    """List the groups that are due before the battle runs out of turns."""
    return [group for _, (group,) in world.query(Reinforcements) if group.turn <= world.setting.turn_limit]


@system("reinforcements", SharedPhase.ARRIVALS, after="timed_triggers", needs=Reinforcements)
class Arrivals(System):
    """Units that find no room try again in the next turn."""

    def process(self) -> None:
        world = self.world
        for entity, (group,) in world.query(Reinforcements):
            if group.turn <= world.clock.turn:
                world.delete(entity)
                came = bring_in(world, group.side, *group.kinds, at=group.at)
                if waiting := group.kinds[len(came) :]:
                    world.create(Reinforcements(group.side, world.clock.turn + 1, waiting, group.at))

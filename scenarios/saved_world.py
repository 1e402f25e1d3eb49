"""A world as plain JSON, and back."""

from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ..ecs.city.terrain import Terrain, surveyed
from ..ecs.components import Blow
from ..ecs.dice import Dice
from ..ecs.events import Event
from ..ecs.names import KINDS, NAMES
from ..ecs.orders import Decision
from ..ecs.schedule import fingerprint
from ..ecs.traits import TRAITS, Card
from ..ecs.world import Clock, World
from .scenario import Scenario
from .tables import Table


class SavedWorld(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sequence: int  # a checksum of the sequence of play, since `place` means nothing in another
    place: Annotated[int, Field(ge=0)]
    clock: Clock
    dice_rolled: Annotated[int, Field(ge=0, le=10_000_000)]
    units: list[Table | None]  # by id, from 1; None for one that is gone
    resources: Table
    decisions: Annotated[list[tuple[str, Table]], Field(min_length=1)]
    blows: list[Blow]


def saved(world: World, scenario: Scenario) -> SavedWorld:
    return SavedWorld(
        sequence=fingerprint(scenario.schedule),
        place=world.place,
        clock=world.clock,
        dice_rolled=world.dice.rolled,
        units=[None if components is None else _by_name(components) for components in world.census()],
        resources=_by_name(world.resources()),
        decisions=[(NAMES[type(decision)], _plain(decision)) for decision in world.decisions],
        blows=world.blows,
    )


def restored(kept: SavedWorld, scenario: Scenario, events: list[Event]) -> World:
    """Raises a ValueError or a LookupError if the file has been tampered with."""
    seed = events[0]["seed"]
    world = scenario.new_world(Dice(seed))
    world.dice = Dice(seed, already_rolled=kept.dice_rolled)
    world.place, world.clock, world.blows, world.events = kept.place, kept.clock, kept.blows, events
    world.repopulate(None if unit is None else _built(unit, KINDS) for unit in kept.units)
    for resource in _built(kept.resources, KINDS):
        world.provide(resource)
    decisions = {name: kind for name, kind in KINDS.items() if issubclass(kind, Decision)}
    world.decisions = [_thing(decisions[name], fields) for name, fields in kept.decisions]
    return world


def _by_name(things: tuple[object, ...]) -> Table:
    return dict(sorted((NAMES[type(thing)], _plain(thing)) for thing in things))


def _built(table: Table, register: dict[str, type]) -> tuple[object, ...]:
    return tuple(_thing(register[name], fields) for name, fields in table.items())


def _plain(thing: object) -> Any:
    if isinstance(thing, Terrain):
        return list(thing.rows)
    if isinstance(thing, Card):
        traits = {NAMES[type(trait)]: _plain(trait) for trait in thing.traits}
        return _adapter(Card).dump_python(replace(thing, traits=()), mode="json") | {"traits": traits}
    kind: type = type(thing)
    return _adapter(kind).dump_python(thing, mode="json")


def _thing(kind: type, plain: Any) -> Any:
    if kind is Terrain:
        return surveyed(_adapter(tuple[str, ...]).validate_python(plain))
    if kind is Card:
        return _adapter(Card).validate_python(plain | {"traits": _built(plain["traits"], TRAITS)})
    return _adapter(kind).validate_python(plain)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)

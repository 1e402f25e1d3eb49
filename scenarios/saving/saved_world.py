"""A world as plain JSON, and back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, TypeAdapter

from ...ecs.city.terrain import Terrain, surveyed
from ...ecs.components import Blow
from ...ecs.dice import Dice
from ...ecs.errors import MatineeError
from ...ecs.events import Event
from ...ecs.house_rules import HouseRule, with_house_rules
from ...ecs.names import KINDS, NAMES
from ...ecs.orders import Decision
from ...ecs.schedule import named_place, place_named
from ...ecs.traits import TRAITS, Card
from ...ecs.world import Clock
from ..battle import Battle
from ..scenario import Scenario
from ..tables import Table


class SavedWorld(BaseModel):
    model_config = ConfigDict(extra="forbid")

    house_rules: list[str]
    behind: Annotated[list[str], Field(min_length=1, max_length=10_000)]  # the sequence of play, split at the place
    ahead: Annotated[list[str], Field(max_length=10_000)]
    clock: Clock
    dice_seed: int
    dice_rolled: Annotated[int, Field(ge=0, le=10_000_000)]
    units: Annotated[list[Table | None], Field(max_length=100_000)]  # by id, from 1; None for one that is gone
    resources: Table
    decisions: Annotated[list[tuple[str, Table]], Field(min_length=1)]
    blows: list[Blow]

    def undeclared(self) -> list[str]:
        """The names of components, resources and decisions that nothing in this process goes by."""
        names = {name for table in (*self.units, self.resources, dict(self.decisions)) for name in table or ()}
        return sorted(names - KINDS.keys())


class OtherRulesError(Exception):
    """The place at which a battle was saved is not in today's sequence of play."""


def saved(battle: Battle) -> SavedWorld:
    """A battle that has stopped for a decision."""
    world = battle.world
    behind, ahead = named_place(battle.steps, world.place)
    return SavedWorld(
        house_rules=[rule.__name__ for rule in battle.rules],
        behind=behind,
        ahead=ahead,
        clock=world.clock,
        dice_seed=world.dice.seed,
        dice_rolled=world.dice.rolled,
        units=[None if components is None else _by_name(components) for components in world.census()],
        resources=_by_name(world.resources()),
        decisions=[_named(decision) for decision in world.decisions],
        blows=world.blows,
    )


def restored(kept: SavedWorld, scenario: Scenario, events: list[Event], rules: Sequence[type[HouseRule]]) -> Battle:
    """Raises a ValueError or a LookupError if the file has been tampered with."""
    place = place_named(with_house_rules(scenario.schedule, rules), kept.behind, kept.ahead)
    if place is None:
        raise OtherRulesError
    world = scenario.new_world(Dice(events[0]["seed"]))
    world.dice = Dice(kept.dice_seed, already_rolled=kept.dice_rolled)
    world.place, world.clock, world.blows, world.events = place, kept.clock, kept.blows, events
    world.repopulate(None if unit is None else _built(unit, KINDS) for unit in kept.units)
    for resource in _built(kept.resources, KINDS):
        world.provide(resource)
    decisions = {name: kind for name, kind in KINDS.items() if issubclass(kind, Decision)}
    world.decisions = [_thing(decisions[name], fields) for name, fields in kept.decisions]
    return Battle.resumed(scenario, world, rules)


def _by_name(things: tuple[object, ...]) -> Table:
    return dict(sorted(map(_named, things)))


def _named(thing: object) -> tuple[str, Any]:
    kind = type(thing)
    if kind not in NAMES:
        raise MatineeError(f'{kind.__name__} cannot be saved without a name. Put @saved_as("NAME") above its class.')
    try:
        return NAMES[kind], _plain(thing)
    except (PydanticUserError, ValueError):
        raise MatineeError(
            f"{kind.__name__} cannot be saved. Make it a dataclass of numbers, text, lists, dicts and other such."
        ) from None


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

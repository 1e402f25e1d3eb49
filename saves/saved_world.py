"""These functions turn a world into plain JSON, and back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, ValidationError

from matinee.boards.terrain import Terrain, terrain_of
from matinee.ecs.blows import Blow
from matinee.ecs.decisions import Decision
from matinee.ecs.dice import Dice
from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import adapter, first_error
from matinee.ecs.events import Event
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.saved_names import KINDS, NAMES
from matinee.ecs.schedule import schedule_of
from matinee.ecs.traits import TRAITS, Card
from matinee.ecs.world import Clock, World
from matinee.scenarios.battle import Battle
from matinee.scenarios.levels import Level
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.tables import Table
from matinee.systems.events import start_of
from matinee.systems.log_checks import is_a_map

from .saved_history import PlainOrder
from .world_checks import world_faults


class SavedWorld(BaseModel):
    model_config = ConfigDict(extra="forbid")

    house_rules: list[str]
    phase: str
    done: Annotated[list[str], Field(max_length=1000)]  # These are the keys of the phase's systems that have run.
    clock: Clock
    dice_seed: int
    dice_rolled: Annotated[int, Field(ge=0, le=10_000_000)]
    # They are listed by id from 1, with None for one that is gone.
    units: Annotated[list[Table | None], Field(max_length=100_000)]
    resources: Table
    decisions: Annotated[list[tuple[str, Table]], Field(min_length=1)]
    blows: list[Blow]

    def undeclared(self) -> list[str]:
        """List the saved components, resources and decisions whose names nothing in this process has declared."""
        names = {name for table in (*self.units, self.resources, dict(self.decisions)) for name in table or ()}
        return sorted(names - KINDS.keys())


class StandingOrders(BaseModel):
    """These are the orders that one ship or craft in space follows until the player changes them."""

    model_config = ConfigDict(extra="forbid")

    helmsman: bool = True
    throttle: Annotated[int, Field(ge=0)] | None = None
    preset: str = ""  # In flight, each turn begins with the energy plan of this name.
    launching: list[tuple[int, int, int]] = []  # Each has a craft, its heading and its speed.
    recalled: list[int] = []


class Unsettled(BaseModel):
    """This order has been given, and only these of its dice have been entered. The set-up has no order."""

    model_config = ConfigDict(extra="forbid")

    order: PlainOrder | None
    dice: tuple[int | None, ...]


class Played(BaseModel):
    """A game that people play in a window keeps this beside its battle."""

    model_config = ConfigDict(extra="forbid")

    humans: list[str]
    commanded: list[int] | None = None  # These are the ships and craft that the player has not left to the veteran.
    standing_orders: dict[int, StandingOrders] = {}  # They are kept by unit.
    difficulty: Level | None = None  # This is None for a game with figures of its own.
    lessons_done: list[int] = []
    asks_dice: bool = False  # If true, the players enter each die.
    unsettled: Unsettled | None = None


class Unfinished(Played):
    bots: dict[str, str]
    # This is the state of the random numbers of each side's bot.
    streams: dict[str, tuple[int, tuple[int, ...], float | None]]
    world: SavedWorld


class DamagedWorldError(ValueError):
    """The message says which part of a saved world is at fault."""


class OtherRulesError(Exception):
    """The place at which a battle was saved is not in today's sequence of play."""


def saved(battle: Battle) -> SavedWorld:
    """Describe a battle that has stopped for a decision."""
    world = battle.world
    phase, done = battle.schedule.named_place(world.place)
    return SavedWorld(
        house_rules=[rule.__name__ for rule in battle.rules],
        phase=phase,
        done=done,
        clock=world.clock,
        dice_seed=world.dice.seed,
        dice_rolled=world.dice.rolled,
        units=[None if components is None else _by_name(components) for components in world.snapshot()],
        resources=_by_name(world.resources()),
        decisions=[_named(decision) for decision in world.decisions],
        blows=world.blows,
    )


def restored(kept: SavedWorld, scenario: Scenario, events: list[Event], rules: Sequence[type[HouseRule]]) -> Battle:
    """Rebuild a battle. An edited file raises a `DamagedWorldError`, or else one of the `MISFITS`."""
    schedule = schedule_of(scenario.sequence, *rules)
    if kept.phase not in schedule.phases:
        raise OtherRulesError
    world = restored_world(kept, scenario, events)
    world.place = schedule.place_named(kept.phase, kept.done)
    return Battle.resumed(scenario, world, rules)


def restored_world(kept: SavedWorld, scenario: Scenario, events: list[Event]) -> World:
    """Rebuild all but the place in the sequence of play, which depends on the house rules."""
    if scenario.game != start_of(events)["game"]:
        raise DamagedWorldError("its scenario and its log are for different games")
    start: Any = start_of(events)
    dice = Dice(start["seed"])
    # The garden's die may have been given by hand, and the seed's own might leave the figures no room.
    dice.scripted.extend(each["roll"] for each in start.get("substitutions", ()))
    world = scenario.new_world(dice)
    for resource in world.resources():
        if NAMES[type(resource)] not in kept.resources:
            raise DamagedWorldError(f"it lacks its {NAMES[type(resource)]!r}")
    world.dice = Dice(kept.dice_seed, already_rolled=kept.dice_rolled)
    world.clock, world.blows, world.events = kept.clock, kept.blows, events
    world.restore(None if unit is None else _built(unit, KINDS) for unit in kept.units)
    for resource in _built(kept.resources, KINDS):
        world.provide(resource)
    decisions = {name: kind for name, kind in KINDS.items() if issubclass(kind, Decision)}
    world.decisions = [_thing(decisions[name], fields) for name, fields in kept.decisions]
    if fault := next(world_faults(world), None):
        raise DamagedWorldError(fault)
    return world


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
        return adapter(Card).dump_python(replace(thing, traits=()), mode="json") | {"traits": traits}
    kind: type = type(thing)
    return adapter(kind).dump_python(thing, mode="json", warnings=False)


def _thing(kind: type, plain: Any) -> Any:
    try:
        if kind is Terrain:
            if not is_a_map(rows := adapter(tuple[str, ...]).validate_python(plain)):
                raise DamagedWorldError("its terrain is not a map")
            return terrain_of(rows)
        if kind is Card:
            plain = plain | {"traits": _built(plain["traits"], TRAITS)}
        return adapter(kind).validate_python(plain)
    except ValidationError as invalid:
        raise DamagedWorldError(f"a {NAMES[kind]!r} in it {first_error(invalid)}") from None

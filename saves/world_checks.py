"""A saved world may have been edited by hand, so these checks find what its fields' types alone cannot show."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from matinee.boards.terrain import Terrain
from matinee.ecs.decisions import UNIT_FIELDS, Decision
from matinee.ecs.events import events_of
from matinee.ecs.saved_names import NAMES
from matinee.ecs.traits import GAME_OF, REQUIRES, STATE_OF, Card
from matinee.ecs.user_errors import is_built_in
from matinee.ecs.world import Side, World
from matinee.systems.city.combat.arsenal import Arsenal, Spent
from matinee.systems.city.components import Deployment, Figure, Place
from matinee.systems.city.rounds.set_up import CityStartEvent
from matinee.systems.components import Aboard, HitPoints, Wounds
from matinee.systems.events import declared_events, start_of
from matinee.systems.goals.objectives import Objective
from matinee.systems.log_checks import has_shape
from matinee.systems.reconstitution import Studied
from matinee.systems.shield import ShieldState
from matinee.systems.space.components import LONG_AGO, Motion, Position
from matinee.systems.space.craft.wild_weasel import Weasel
from matinee.systems.space.weapons.mines import Fuse
from matinee.systems.space.weapons.mounts import Weapons, WeaponState
from matinee.systems.space.weapons.seekers import Seeker, Seeking
from matinee.systems.spawning import spawns_in
from matinee.systems.transport import Transport

LARGEST = 10**6  # No count, tick or coordinate of a real battle comes near this.
LARGEST_TOTAL = 10**15  # Wounds and data add up over a battle, so they have a wider bound.
# A field means the same in every component, so its name says what it may hold.
REFERENCES = (*UNIT_FIELDS, "by", "launcher", "layer", "ship", "mover", "quarry", "routed_by", "waived", "passes")
RANGES = {
    **dict.fromkeys(("heading", "facing", "direction", "dropped"), range(6)),
    **dict.fromkeys(("speed", "by_impulse"), range(101)),
    **dict.fromkeys(("at", "came_from", "claw_hex", "hexes", "offset"), range(-LARGEST, LARGEST + 1)),
}
BIT_SETS = ("area", "trodden")
NOT_A_UNIT = {(Objective, "by")}  # This one is a turn.


def world_faults(world: World) -> Iterator[str]:
    """Yield what is wrong with a world. Read only the first, since each check relies on those before it."""
    game, units, spawns = start_of(world.events)["game"], world.snapshot(), spawns_in(world.events)
    yield from _clock_faults(world, game)
    if max(spawns, default=0) > len(units):
        yield "it has fewer units than its log"
    for thing in (*world.resources(), *world.decisions):
        yield from (f"its {NAMES[type(thing)]!r} {fault}" for fault in _value_faults(world, thing, len(units)))
    if game == "city":
        yield from _city_faults(world)
    for unit, parts in enumerate(units, 1):
        for part in parts or ():
            faults = _value_faults(world, part, len(units))
            yield from (f"the {NAMES[type(part)]!r} of unit {unit} {fault}" for fault in faults)
        if parts is None or not (unit in spawns or world.has(unit, Card) or world.has(unit, Side)):
            continue  # It is gone, or it is not a unit but a thing such as a web.
        for kind in _needed(world, unit, parts, game):
            if not world.has(unit, kind):
                yield f"unit {unit} lacks its {NAMES[kind]!r}"
        is_in_a_bay = game == "space" and world.has(unit, Aboard)  # A craft is not logged until it is launched.
        if unit not in spawns and not is_in_a_bay:
            yield f"unit {unit} is not in its log"
        yield from (f"unit {unit} {fault}" for fault in _unit_faults(world, unit))
    for decision in world.decisions:
        if hasattr(decision, "unit") and is_built_in(type(decision)) and not world.has(decision.unit, Card):
            yield "it asks for an order for a unit that is gone"
    if not all(world.exists(blow.target) for blow in world.blows):
        yield "it has a blow for a unit that is gone"


def _clock_faults(world: World, game: str) -> Iterator[str]:
    clock, last = world.clock, declared_events(world.events)[-1]
    impulses = range(33) if game == "space" else [None]
    if not (last["turn"] <= clock.turn <= LARGEST and clock.impulse in impulses and 0 <= clock.tick <= LARGEST):
        yield "its clock does not fit its log"


def _value_faults(world: World, thing: object, units: int) -> Iterator[str]:
    if not is_built_in(type(thing)) or type(thing) in STATE_OF or isinstance(thing, Card):
        return  # A trait's declaration bounds its figures, and a house rule's own component may hold any.
    largest = LARGEST_TOTAL if isinstance(thing, Wounds | Studied | Decision) else LARGEST
    usual = range(-largest if isinstance(thing, Wounds) else LONG_AGO, largest + 1)
    for name, value in _leaves("", thing):
        if name in ("side", "initiative") or isinstance(thing, Side):
            if value not in world.setting.sides:
                yield f"names the side {value!r:.40}, which is not in this battle"
        elif isinstance(value, int | float) and name not in BIT_SETS:
            is_a_unit = name in REFERENCES and (type(thing), name) not in NOT_A_UNIT
            allowed = range(units + 1) if is_a_unit else RANGES.get(name, usual)
            if not allowed.start <= value < allowed.stop:
                yield f"has {value!r:.40} for {name!r}, which must be from {allowed.start} to {allowed.stop - 1}"


def _leaves(name: str, value: object) -> Iterator[tuple[str, object]]:
    """Yield each plain value inside another, with the name of the field that holds it."""
    if is_dataclass(value):
        for field in fields(value):
            yield from _leaves(field.name, getattr(value, field.name))
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(name, each)
    else:
        yield name, value


def _needed(world: World, unit: int, parts: tuple[object, ...], game: str) -> Iterator[type]:
    """Yield the components that a unit's traits and its game give it. A rule may take a card's trait away."""
    yield Card
    for kind in filter(is_built_in, map(type, parts)):
        yield from STATE_OF.get(kind, ())
        yield from REQUIRES.get(kind, ()) if GAME_OF.get(kind) == game else ()
    if not (world.has(unit, Fuse) or world.has(unit, Weasel)):  # A mine and a weasel's wreck are on no side.
        yield Side
    if game == "city":
        yield from (Figure, HitPoints, Arsenal, Spent)
    if not world.has(unit, Aboard):
        yield from [Place] if game == "city" else [Position] if world.has(unit, Fuse) else [Position, Motion]
    if game == "space" and "launcher" in spawns_in(world.events).get(unit, ()):
        yield from (Seeker, Seeking)


def _unit_faults(world: World, unit: int) -> Iterator[str]:
    if (aboard := world.find(unit, Aboard)) and (
        aboard.transport == unit or not world.has(aboard.transport, Transport)
    ):
        yield "is aboard something that is not a transport"
    if (shields := world.find(unit, ShieldState)) and not len(shields.lost) == len(shields.specific) == 6:
        yield "does not have the state of six shields"
    if (weapons := world.find(unit, Weapons)) and (state := world.get(unit, WeaponState)):
        slots = {*state.destroyed, *state.last_fired, *state.tubes, *state.racks, *(s.slot for s in state.declared)}
        if not slots <= set(range(len(weapons.mounts))):
            yield "has the state of a weapon that is not on its card"
        if not {kind for rack in state.racks.values() for kind in rack} <= world.setting.cards.keys():
            yield "has a drone with no card"
    if (arsenal := world.find(unit, Arsenal)) and not set(arsenal.melee) <= set(range(len(arsenal.weapons))):
        yield "has a melee attack that is not among its weapons"
    if place := world.find(unit, Place):
        grid = world.resource(Terrain).grid
        if not (place.squares and all(map(grid.holds, place.squares)) and place.area == grid.area(place.squares)):
            yield "is off the map, or its 'area' is not its 'squares'"
        if not has_shape(place.squares, world.get(unit, Figure).size):
            yield "has squares that do not fit its size"


def _city_faults(world: World) -> Iterator[str]:
    ground, deployment, sides = world.resource(Terrain), world.resource(Deployment), set(world.setting.sides)
    (start,) = events_of(world.events, CityStartEvent)
    if list(map(len, ground.rows)) != list(map(len, start["map"])):
        yield "its terrain is not the size of its map"
    if set(deployment.reserves) != sides or set(deployment.corners) not in (set(), sides):
        yield "its set-up is not for the sides of this battle"
    if not set(deployment.corners.values()) <= set(ground.corners()):
        yield "a side has a corner with no exit"
    if not {kind for kinds in deployment.reserves.values() for kind in kinds} <= world.setting.cards.keys():
        yield "a figure that is still to be set up has no card"

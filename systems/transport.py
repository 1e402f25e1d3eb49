"""A transport carries passengers. Each game says where they get on and off."""

from dataclasses import dataclass

from matinee.ecs.derived import derived_for_each
from matinee.ecs.events import Unit, UnitEvent, event
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Positive, trait
from matinee.ecs.world import World

from .components import Aboard, Routing


@saved_as("trips")
@dataclass(slots=True)
class Trips:
    loaded_on: int = -1  # Someone last boarded or left on this turn.
    hurried_on: int = -1  # It last made a double move on this turn.


@trait("transport", Trips)
class Transport:
    """It carries passengers. In space it is a shuttle bay."""

    capacity: Positive = 1  # It carries this many units.


@trait("passenger")
class Passenger:
    """It may ride in a transport."""

    attacks_aboard: bool = True  # If true, it may attack while it rides.


@event("board", told="{unit} boards {transport}.")
class BoardEvent(UnitEvent):
    """A passenger boards a transport, or a craft lands in a bay."""

    transport: Unit


@event("dismount")
class DismountEvent(UnitEvent):
    """A passenger leaves its transport."""

    transport: Unit


@derived_for_each(Aboard)
def passengers(world: World, transport: int) -> list[int]:
    return [unit for unit, (aboard,) in world.query(Aboard) if aboard.transport == transport]


def carrier(world: World, unit: int) -> int:
    """Give the transport that a unit is in, or else the unit itself."""
    aboard = world.find(unit, Aboard)
    return aboard.transport if aboard else unit


def seat_refusal(world: World, side: str, transport: int) -> str | None:
    """Say why there is no seat here for one of a side's units."""
    seats = world.find(transport, Transport)
    if seats is None or world.side_of(transport) != side or world.has(transport, Aboard):
        return "That is not a friendly transport."
    return "The transport is full." if len(passengers(world, transport)) >= seats.capacity else None


def stop_refusal(world: World, transport: int) -> str | None:
    """Say why nobody can get on or off just now."""
    if world.has(transport, Routing):
        return "Nobody boards or leaves a transport while it is routing."
    if world.get(transport, Trips).hurried_on == world.clock.turn:
        return "The transport has made a double move this round."
    return None


def boarding_refusal(world: World, unit: int, transport: int) -> str | None:
    if not world.has(unit, Passenger):
        return "Only soldiers can be carried."
    if world.has(unit, Aboard):
        return "It is already aboard."
    if unit == transport or passengers(world, unit):
        return "A transport cannot be carried."
    return seat_refusal(world, world.side_of(unit), transport) or stop_refusal(world, transport)


def may_double_move(world: World, unit: int) -> bool:
    """A transport makes no double move in a round in which anyone boards or leaves it."""
    trips = world.find(unit, Trips)
    return trips is None or trips.loaded_on != world.clock.turn


def note_double_move(world: World, unit: int) -> None:
    if trips := world.find(unit, Trips):
        trips.hurried_on = world.clock.turn


def embark(world: World, unit: int, transport: int) -> None:
    world.add(unit, Aboard(transport))
    world.get(transport, Trips).loaded_on = world.clock.turn
    world.emit("board", unit=unit, transport=transport)


def disembark(world: World, unit: int, **where: object) -> None:
    transport = carrier(world, unit)
    world.discard(unit, Aboard)
    world.get(transport, Trips).loaded_on = world.clock.turn
    world.emit("dismount", unit=unit, transport=transport, **where)

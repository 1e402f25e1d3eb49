"""Carrying passengers. Where they get on and off is for each board to say."""

from ..ecs.components import Aboard, Destroyed, Passenger, Reconstitution, Routing, Transport, Trips
from ..ecs.world import System, World
from .wounds import destroy


def passengers(world: World, transport: int) -> list[int]:
    return [unit for unit, (aboard,) in world.query(Aboard) if aboard.transport == transport]


def carrier(world: World, unit: int) -> int:
    """The transport that a unit is in, or else the unit itself."""
    aboard = world.find(unit, Aboard)
    return aboard.transport if aboard else unit


def seat_refusal(world: World, side: str, transport: int) -> str | None:
    """Why there is no seat here for one of a side's units."""
    seats = world.find(transport, Transport)
    if seats is None or world.side_of(transport) != side or world.has(transport, Aboard):
        return "That is not a friendly transport."
    return "The transport is full." if len(passengers(world, transport)) >= seats.capacity else None


def stop_refusal(world: World, transport: int) -> str | None:
    """Why nobody can get on or off just now."""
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


def may_hurry(world: World, unit: int) -> bool:
    """A transport makes no double move in a round in which anyone boards or leaves it."""
    trips = world.find(unit, Trips)
    return trips is None or trips.loaded_on != world.clock.turn


def hurry(world: World, unit: int) -> None:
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


class LostWithTransport(System):
    """Passengers are destroyed with the transport that carries them."""

    needs = Aboard

    def process(self) -> None:
        for transport, _ in self.world.query(Destroyed, Transport):
            for unit in passengers(self.world, transport):
                self.world.discard(unit, Reconstitution)  # its bones would have nowhere to lie
                destroy(self.world, unit, by=transport)

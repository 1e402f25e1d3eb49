"""Getting on and off a transport in the street. Either takes the passenger's whole turn."""

from collections.abc import Iterator

from ...ecs.city.orders import Board, Dismount
from ...ecs.city.squares import Area, Square
from ...ecs.city.state import Agenda, Journey, Place
from ...ecs.components import Aboard, Passenger, Reforming, Transport
from ...ecs.world import World
from ..transport import boarding_refusal, carrier, disembark, embark, stop_refusal
from .board import figures_in, held, next_to, place_of, put, terrain
from .webs import breaks_free


def doorstep(world: World, unit: int) -> Area:
    """The empty squares next to a passenger's transport."""
    return next_to(world, place_of(world, unit).squares) & ~held(world)


def transfers(world: World, unit: int) -> Iterator[Board | Dismount]:
    if world.has(unit, Aboard):
        yield from map(Dismount, terrain(world).grid.squares(doorstep(world, unit)))
    elif world.has(unit, Passenger):
        near = figures_in(world, next_to(world, place_of(world, unit).squares))
        yield from (Board(other) for other in near if world.has(other, Transport))


def board_refusal(world: World, unit: int, transport: int) -> str | None:
    if reason := boarding_refusal(world, unit, transport):
        return reason
    if world.has(transport, Reforming):
        return "Nobody boards a transport while it re-forms."
    adjacent = next_to(world, place_of(world, unit).squares) & world.get(transport, Place).area
    return None if adjacent else "It must be next to the transport when it activates."


def board(world: World, unit: int, transport: int) -> None:
    if breaks_free(world, unit):
        world.discard(unit, Place)
        embark(world, unit, transport)


def dismount_refusal(world: World, unit: int, at: Square) -> str | None:
    if not world.has(unit, Aboard):
        return "It is not aboard a transport."
    grid = terrain(world).grid
    if not (grid.holds(at) and grid.bit(at) & doorstep(world, unit)):
        return "It dismounts into an empty square next to the transport."
    return stop_refusal(world, carrier(world, unit))


def dismount(world: World, unit: int, at: Square) -> None:
    disembark(world, unit, squares=(at,))
    put(world, unit, (at,))
    # It has entered that square, for whatever grows there.
    world.resource(Agenda).journeys.append(Journey(unit, (at,), [0], trodden=world.get(unit, Place).area))

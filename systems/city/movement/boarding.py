"""Getting on or off a transport in the street takes the passenger's whole turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from matinee.boards.squares import Area, Square
from matinee.ecs.events import event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.abilities.webs import breaks_free
from matinee.systems.city.board import figures_in, held, next_to, place_of, put, terrain
from matinee.systems.city.components import Place
from matinee.systems.city.pending import PendingActions, PendingMove
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.terrain.water import CANNOT_SWIM, passable
from matinee.systems.components import Aboard, Destroyed, Reforming
from matinee.systems.events import Squares
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.transport import (
    DismountEvent,
    Passenger,
    Transport,
    boarding_refusal,
    carrier,
    disembark,
    embark,
    passengers,
    stop_refusal,
)
from matinee.systems.wounds import destroy


@dataclass(frozen=True, slots=True)
class Board(Order):
    transport: int


@dataclass(frozen=True, slots=True)
class Dismount(Order):
    at: Square


@event("dismount", game="city", told="{unit} dismounts from {transport}.")
class CityDismountEvent(DismountEvent):
    """A passenger steps out of its transport."""

    squares: Squares


def dismount_squares(world: World, unit: int) -> Area:
    """Give the empty squares next to a passenger's transport, where it could stand."""
    return next_to(world, place_of(world, unit).squares) & passable(world, unit) & ~held(world)


def transfers(world: World, unit: int) -> Iterator[Board | Dismount]:
    if world.has(unit, Aboard):
        yield from map(Dismount, terrain(world).grid.squares(dismount_squares(world, unit)))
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


def legal_boardings(world: World, unit: int) -> list[Board]:
    rides = (ride for ride in transfers(world, unit) if isinstance(ride, Board))
    return [ride for ride in rides if not board_refusal(world, unit, ride.transport)]


def board(world: World, unit: int, transport: int) -> None:
    if breaks_free(world, unit):
        world.discard(unit, Place)
        embark(world, unit, transport)


def dismount_refusal(world: World, unit: int, at: Square) -> str | None:
    if not world.has(unit, Aboard):
        return "It is not aboard a transport."
    grid = terrain(world).grid
    if grid.holds(at) and grid.bit(at) & terrain(world).water & ~passable(world, unit):
        return CANNOT_SWIM
    if not (grid.holds(at) and grid.bit(at) & dismount_squares(world, unit)):
        return "It dismounts into an empty square next to the transport."
    return stop_refusal(world, carrier(world, unit))


def dismount(world: World, unit: int, at: Square) -> None:
    disembark(world, unit, squares=(at,))
    put(world, unit, (at,))
    # Stepping out counts as entering the square, which matters in the garden.
    world.resource(PendingActions).moves.append(PendingMove(unit, (at,), [0], trodden=world.get(unit, Place).area))


@system("lost_with_transport", CityPhase.DEATHS, needs=Aboard)
class LostWithTransport(System):
    """Passengers are destroyed with the transport that carries them."""

    def process(self) -> None:
        for transport, _ in self.world.query(Destroyed, Transport):
            for unit in passengers(self.world, transport):
                self.world.discard(unit, Reconstitution)  # Its bones would have nowhere to lie.
                destroy(self.world, unit, by=transport)

"""How a veteran uses transports: drive the slow up, and get them out before the monsters arrive."""

from ...ecs.city.components import Figure
from ...ecs.city.orders import Board, Dismount, Hold
from ...ecs.city.state import Activation
from ...ecs.components import Passenger
from ...ecs.world import World
from ...systems.city.activation import Action
from ...systems.city.board import sight_of
from ...systems.city.boarding import board_refusal, doorstep, transfers
from ...systems.transport import carrier, stop_refusal
from .outlook import Outlook, prefer
from .soldier import SAFE, STAND_OFF, fight, gun_range
from .targets import best_attack

SLOW = 4
DROP_OFF, WORTH_A_RIDE = STAND_OFF + 4, 2 * STAND_OFF


def needs_a_ride(world: World, unit: int) -> bool:
    return world.has(unit, Passenger) and world.get(unit, Figure).speed <= SLOW


def hitch(view: Outlook) -> Board | None:
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if turn.moved or turn.used or not needs_a_ride(world, unit):
        return None
    rides = [ride for ride in transfers(world, unit) if isinstance(ride, Board)]
    ride = next((ride for ride in rides if not board_refusal(world, unit, ride.transport)), None)
    return ride if ride and not sight_of(world, unit) & view.enemies and view.distance > WORTH_A_RIDE else None


def drive(view: Outlook) -> Action:
    """A loaded transport. Its last move is a single one, so that its passenger can get off in the same round."""
    turn = view.world.resource(Activation)
    if turn.moved or turn.used or view.restless or view.distance <= DROP_OFF:
        return fight(view)
    safe = ~view.nearer_than(STAND_OFF)
    single = view.forward(view.ways.stops(view.figure.speed) & safe, slack=1)
    places = single & view.nearer_than(DROP_OFF + 1) or view.forward(view.ways.stops() & safe)
    return view.go(places) if places else fight(view)


def ride(view: Outlook) -> Action:
    """A passenger. A short-range weapon stays aboard for as long as it has a shot from there."""
    world, unit = view.world, view.unit
    shot, door = best_attack(world, unit), doorstep(world, unit)
    short = gun_range(view) is not None
    in_view = not short and view.distance <= WORTH_A_RIDE and sight_of(world, unit) & view.fighters
    arrived = view.distance <= DROP_OFF or in_view
    if door and arrived and not (short and shot) and not stop_refusal(world, carrier(world, unit)):
        seen = view.grid.area(at for at in view.grid.squares(door) if view.ground.sight([at]) & view.fighters)
        unthreatened = ~view.grid.around(view.enemies)
        places = view.farthest(prefer(door, ~view.ground.garden, unthreatened, seen), SAFE)
        return Dismount(view.grid.first(places))
    return shot[1] if shot else Hold()

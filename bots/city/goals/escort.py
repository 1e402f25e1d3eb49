"""Those who are escorted make for their area and keep clear of the enemy. Transports give the slow ones a lift."""

from matinee.boards.squares import Area
from matinee.bots.city.attack_worth import attack_or_hold
from matinee.bots.city.surroundings import Surroundings
from matinee.bots.stakes import still_to_arrive
from matinee.ecs.world import World
from matinee.systems.city.board import next_to, place_of
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.components import Activation, Figure, Place
from matinee.systems.city.movement.boarding import Board, legal_boardings
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.components import Aboard, Routing
from matinee.systems.goals.objectives import Objective, Progress
from matinee.systems.transport import Passenger, Transport, passengers, seat_refusal

from .travel import move_toward, steps_to

WORTH_A_LIFT = 4  # A walker takes a lift if the area is more than this many times its speed away.
DETOUR = 3  # A unit gives up this many steps to end its move clear of the enemy.
CLEAR = 7  # It is clear if it is more than this many squares away.


def escort(view: Surroundings, goal: Objective, progress: Progress) -> Action | None:
    """Give no order to a unit that has no part in the journey."""
    world, unit, area = view.world, view.unit, view.grid.area(goal.area)
    travellers, turn = still_to_arrive(world, progress), world.resource(Activation)
    if turn.moved:
        return None
    if unit in travellers and world.has(unit, Aboard):
        return attack_or_hold(world, unit)
    if unit in travellers:
        return (None if turn.used else _lift(view, area)) or _advance_safely(view, area)
    if not world.has(unit, Transport):
        return None
    waiting = [each for each in travellers if _wants_a_lift(world, each, area)]
    has_a_seat = not seat_refusal(world, view.side, unit)
    if has_a_seat and any(next_to(world, place_of(world, each).squares) & view.place.area for each in waiting):
        return Hold()
    is_loaded = bool(set(passengers(world, unit)) & set(travellers))
    # A loaded transport goes out of its way only if the goal needs everyone.
    if has_a_seat and waiting and not world.get(unit, Arsenal).weapons and not (is_loaded and goal.spare):
        nearest = min(waiting, key=lambda each: world.distance(unit, each))
        return move_toward(view, next_to(world, place_of(world, nearest).squares))
    return _advance_safely(view, area) if is_loaded else None


def _wants_a_lift(world: World, unit: int, area: Area) -> bool:
    if not (world.has(unit, Passenger) and world.has(unit, Place)) or world.has(unit, Routing):
        return False
    steps = steps_to(Surroundings(world, unit), area)
    return steps is None or steps > WORTH_A_LIFT * world.get(unit, Figure).speed


def _lift(view: Surroundings, area: Area) -> Board | None:
    world, unit = view.world, view.unit
    faster = [
        ride for ride in legal_boardings(world, unit) if world.get(ride.transport, Figure).speed > view.figure.speed
    ]
    return faster[0] if faster and _wants_a_lift(world, unit, area) else None


def _advance_safely(view: Surroundings, area: Area) -> Action | None:
    clear = [~view.anchors(view.grid.within(view.fighters, squares)) for squares in (1, CLEAR)]
    return move_toward(view, area, *clear, slack=DETOUR)

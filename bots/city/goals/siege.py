"""An enemy that cannot move will never come to the guns, so the guns go to it."""

from matinee.bots.city.attack_worth import attack_or_hold, best_attack
from matinee.bots.city.surroundings import Surroundings
from matinee.bots.stakes import still_to_arrive
from matinee.ecs.world import World
from matinee.systems.city.board import figures_in, next_to, place_of
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.attacks import range_of, zone
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Figure, Monster
from matinee.systems.city.movement.boarding import Board, legal_boardings
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.city.rounds.rounds import Round
from matinee.systems.goals.objectives import Objective, Progress
from matinee.systems.transport import Passenger, Transport, passengers, seat_refusal

from .travel import move_toward


def besiege(view: Surroundings, progress: Progress) -> Action | None:
    """Go to where there is a shot. A transport goes for its passenger's sake, and a vehicle braves the garden."""
    world, unit = view.world, view.unit
    rooted = [each for each in still_to_arrive(world, progress) if not world.get(each, Figure).speed]
    gunner = next((each for each in (*passengers(world, unit), unit) if _is_armed(world, each)), None)
    if not rooted or gunner is None or world.has(unit, Monster):
        return None
    if world.resource(Activation).used or threats(world, unit) or (gunner == unit and best_attack(world, unit)):
        return None
    reach, places = range_of(world, gunner, world.get(gunner, Arsenal).weapons[0]), 0
    for target in rooted:
        places |= zone(world, place_of(world, target).squares, reach)
    if view.place.area & places:
        return None
    if order := _board(view) or _wait_for_a_gunner(view):
        return order
    if not world.has(unit, Passenger):
        view.avoided = 0
    return move_toward(view, places & ~view.enemies)


def ride_to_the_siege(view: Surroundings) -> Action | None:
    """A gunner that may have boarded for a siege fights from its seat, even once that goal is settled."""
    world, cards = view.world, view.world.setting.cards
    goals = [goal for _, (goal,) in world.query(Objective) if goal.side == view.side and goal.kind == "destroy"]
    figures = (cards[name].trait(Figure) for goal in goals for name in goal.names)
    if not (any(figure and not figure.speed for figure in figures) and _must_get_close(world, view.unit)):
        return None
    return attack_or_hold(world, view.unit)


def _board(view: Surroundings) -> Board | None:
    world, unit = view.world, view.unit
    return next(iter(legal_boardings(world, unit)), None) if _must_get_close(world, unit) else None


def _wait_for_a_gunner(view: Surroundings) -> Hold | None:
    world, unit = view.world, view.unit
    if not world.has(unit, Transport) or seat_refusal(world, view.side, unit):
        return None
    beside = figures_in(world, next_to(world, view.place.squares), view.side)
    to_act = world.resource(Round).waiting[view.side]
    return Hold() if any(each in to_act and _must_get_close(world, each) for each in beside) else None


def _must_get_close(world: World, unit: int) -> bool:
    """A soldier with a short-range weapon is worth a seat."""
    if not (world.has(unit, Passenger) and _is_armed(world, unit)):
        return False
    return range_of(world, unit, world.get(unit, Arsenal).weapons[0]) is not None


def _is_armed(world: World, unit: int) -> bool:
    return bool(world.get(unit, Arsenal).weapons)

"""The veteran's guns fight from a firing line, in cover, and stand still when that lets them fire more."""

from itertools import islice

from matinee.boards.squares import Area
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.attacks import range_of, zone
from matinee.systems.city.combat.cover import is_screened, screens
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.rout import exit_of
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.transport import Passenger, Transport, seat_refusal

from .attack_worth import best_attack, nearest
from .surroundings import Surroundings, prefer

STEPS_WATCHED_AHEAD = 6  # A unit watches the place that the enemy will reach in this many steps.
SAFE = 9
COVER_TRIES = 6
LINE_DEPTH = 3  # It gives up this many steps to stand beside a friend.


def fight(view: Surroundings) -> Action:
    turn = view.world.resource(Activation)
    if not turn.has_begun and _is_near_its_exit(view) and isinstance(move := _march(view), Move):
        return move
    if found := best_attack(view.world, view.unit):
        return found[1]
    if turn.moved:
        return Hold()
    if turn.used:
        return _fall_back(view)
    if not (view.ways.stops(view.figure.speed) or view.ways.stops()):
        return Hold()
    if step := _step_out(view, view.figure.speed) or _step_into_the_garden(view):
        return step
    if view.must_advance or view.grid.around(view.friends) & view.fighters:  # The enemy will not be coming to it.
        return _step_out(view, 2 * view.figure.speed) or view.go(view.forward(view.ways.stops()))
    return _march(view) if view.distance > view.habits.stand_off + 2 * view.figure.speed else _take_position(view)


def gun_range(view: Surroundings) -> int | None:
    weapons = view.world.get(view.unit, Arsenal).weapons
    return range_of(view.world, view.unit, weapons[0]) if weapons else None


def _is_near_its_exit(view: Surroundings) -> bool:
    """A unit that routs there is gone before it can rally, so a long shot is not worth staying for."""
    near = view.grid.within(exit_of(view.world, view.unit), view.figure.speed + 1) & view.place.area
    return bool(near) and view.distance > view.habits.stand_off + view.figure.speed


def _march(view: Surroundings) -> Move | Hold:
    ahead = view.onward(view.ways.stops() & ~view.nearer_than(view.habits.stand_off), LINE_DEPTH)
    return view.go(view.onward(prefer(ahead, view.beside_friends)))


def _step_out(view: Surroundings, limit: int) -> Move | Hold | None:
    """Move to a place that has a shot, from as far off as possible."""
    world, reach, stops = view.world, gun_range(view), view.ways.stops(limit)
    for target in nearest(world, view.unit, view.fighters):
        if places := stops & view.anchors(zone(world, world.get(target, Place).squares, reach)):
            places = view.farthest(places, SAFE)
            return view.go(prefer(places, _in_cover(view, places, target), view.beside_friends))
    return None


def _step_into_the_garden(view: Surroundings) -> Move | Hold | None:
    """A short-range weapon risks the spores for its only shot, since the monster is the greater danger."""
    if not view.avoided or gun_range(view) is None:
        return None
    daring = Surroundings(view.world, view.unit, view.character)
    daring.avoided = 0
    return _step_out(daring, view.figure.speed)


def _in_cover(view: Surroundings, places: Area, enemy: int) -> Area:
    world, grid = view.world, view.grid
    theirs, obstacles = world.get(enemy, Place).squares, screens(world, view.unit) & ~view.place.area
    tried = islice(grid.squares(places & grid.around(obstacles)), COVER_TRIES)
    return grid.area(square for square in tried if is_screened(world, theirs, (square,), obstacles))


def _take_position(view: Surroundings) -> Move | Hold:
    """Stand beside friends, in sight of the enemy's way in."""
    watching = view.anchors(view.ground.sight([view.grid.first(_way_in(view))]))
    places = (
        (view.ways.stops() | view.here)
        & watching
        & ~view.nearer_than(min(view.distance, view.habits.stand_off - LINE_DEPTH))
    )
    if not places:
        return _march(view)
    shelter = view.grid.beside(screens(view.world, view.unit) & ~view.place.area)
    line = view.nearer_than(view.habits.stand_off + LINE_DEPTH)
    places = prefer(places, view.beside_friends, line, _by_a_free_seat(view))
    return view.stay_or_go(places, shelter)


def _by_a_free_seat(view: Surroundings) -> Area:
    world, seats = view.world, 0
    for transport, (_, place) in world.query(Transport, Place) if world.has(view.unit, Passenger) else ():
        if not seat_refusal(world, view.side, transport):
            seats |= place.area
    return view.grid.around(seats)


def _way_in(view: Surroundings) -> Area:
    """Find where the nearest enemy will be a few steps from now, if it comes straight here."""
    places = view.here
    for layer in reversed(view.approach[STEPS_WATCHED_AHEAD : view.distance]):
        places = view.grid.around(places) & layer or places
    return places


def _fall_back(view: Surroundings) -> Move | Hold:
    """Having fired, give ground before a monster that is close, unless turning away would earn it a blow."""
    pressed = view.grid.within(view.place.area, view.habits.too_close) & view.fighters
    if view.must_advance or not pressed or threats(view.world, view.unit):
        return Hold()
    places = view.farthest(view.ways.stops() | view.here, SAFE)
    return view.stay_or_go(places, view.beside_friends)

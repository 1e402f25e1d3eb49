"""How a veteran fights with a gun: from a firing line, in cover, standing still when that fires more."""

from itertools import islice

from ...ecs.city.orders import Hold, Move
from ...ecs.city.squares import Area
from ...ecs.city.state import Activation, Arsenal, Place
from ...systems.city.activation import Action
from ...systems.city.attacks import range_of, zone
from ...systems.city.cover import is_screened, screens
from ...systems.city.flight import exit_of
from ...systems.city.threats import threats
from .outlook import Outlook, prefer
from .targets import best_attack, nearest

STAND_OFF = 14  # how near it comes before it waits for the enemy
KILLING_GROUND = 6  # how far ahead of the enemy it watches
SAFE, TOO_CLOSE, COVER_TRIES = 9, 4, 6
LINE_DEPTH = 3  # the steps that it will give up to stand beside a friend


def fight(view: Outlook) -> Action:
    turn = view.world.resource(Activation)
    if not (turn.moved or turn.used) and _backs_onto_the_exit(view) and isinstance(move := _march(view), Move):
        return move
    if found := best_attack(view.world, view.unit):
        return found[1]
    if turn.moved:
        return Hold()
    if turn.used:
        return _fall_back(view)
    if not (view.ways.stops(view.figure.speed) or view.ways.stops()):
        return Hold()
    if step := _step_out(view, view.figure.speed):
        return step
    if view.restless or view.grid.around(view.friends) & view.fighters:  # the enemy will not be coming to it
        return _step_out(view, 2 * view.figure.speed) or view.go(view.forward(view.ways.stops()))
    return _march(view) if view.distance > STAND_OFF + 2 * view.figure.speed else _take_position(view)


def gun_range(view: Outlook) -> int | None:
    weapons = view.world.get(view.unit, Arsenal).weapons
    return range_of(view.world, view.unit, weapons[0]) if weapons else None


def _backs_onto_the_exit(view: Outlook) -> bool:
    """A unit that routs there is gone before it can rally, so a long shot is not worth staying for."""
    near = view.grid.within(exit_of(view.world, view.unit), view.figure.speed + 1) & view.place.area
    return bool(near) and view.distance > STAND_OFF + view.figure.speed


def _march(view: Outlook) -> Move | Hold:
    ahead = view.forward(view.ways.stops() & ~view.nearer_than(STAND_OFF), LINE_DEPTH)
    return view.go(view.forward(prefer(ahead, view.beside_friends)))


def _step_out(view: Outlook, limit: int) -> Move | Hold | None:
    """To where it has a shot, from as far off as may be."""
    world, reach, stops = view.world, gun_range(view), view.ways.stops(limit)
    for target in nearest(world, view.unit, view.fighters):
        if places := stops & view.anchors(zone(world, world.get(target, Place).squares, reach)):
            places = view.farthest(places, SAFE)
            return view.go(prefer(places, _in_cover(view, places, target), view.beside_friends))
    return None


def _in_cover(view: Outlook, places: Area, enemy: int) -> Area:
    world, grid = view.world, view.grid
    theirs, obstacles = world.get(enemy, Place).squares, screens(world, view.unit) & ~view.place.area
    tried = islice(grid.squares(places & grid.around(obstacles)), COVER_TRIES)
    return grid.area(square for square in tried if is_screened(world, theirs, (square,), obstacles))


def _take_position(view: Outlook) -> Move | Hold:
    """Line up beside friends, where the enemy's way in is under its gun."""
    watching = view.anchors(view.ground.sight([view.grid.first(_way_in(view))]))
    places = (view.ways.stops() | view.here) & watching & ~view.nearer_than(min(view.distance, STAND_OFF - LINE_DEPTH))
    if not places:
        return _march(view)
    shelter = view.grid.beside(screens(view.world, view.unit) & ~view.place.area)
    places = prefer(places, view.beside_friends, view.nearer_than(STAND_OFF + LINE_DEPTH))
    return Hold() if places & view.here else view.go(prefer(places, shelter))


def _way_in(view: Outlook) -> Area:
    """Where the nearest enemy will be a few steps from now, if it comes straight here."""
    places = view.here
    for layer in reversed(view.approach[KILLING_GROUND : view.distance]):
        places = view.grid.around(places) & layer or places
    return places


def _fall_back(view: Outlook) -> Move | Hold:
    """Having fired, give ground before a monster that is close, unless turning away would earn it a blow."""
    pressed = view.grid.within(view.place.area, TOO_CLOSE) & view.fighters
    if view.restless or not pressed or threats(view.world, view.unit):
        return Hold()
    places = view.farthest(view.ways.stops() | view.here, SAFE)
    return Hold() if places & view.here else view.go(prefer(places, view.beside_friends))

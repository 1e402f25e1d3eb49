"""How a veteran fights with a gun: from a firing line, in cover, standing still when that fires more."""

from itertools import islice

from ...ecs.city.orders import Hold, Move
from ...ecs.city.squares import Area
from ...ecs.city.state import Activation, Arsenal, Place
from ...systems.city.activation import Action
from ...systems.city.attacks import range_of, zone
from ...systems.city.cover import is_screened, screens
from ...systems.city.threats import threats
from .outlook import Outlook, prefer
from .targets import best_attack, nearest

STAND_OFF = 12  # how near a long-range weapon comes before it waits for the enemy
KILLING_GROUND = 6  # how far ahead of the enemy it watches
SAFE, COVER_TRIES = 9, 6


def fight(view: Outlook) -> Action:
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if found := best_attack(world, unit):
        return found[1]
    if turn.moved or not view.ways.stops():
        return Hold()
    if turn.used:
        return _fall_back(view)
    return _step_out(view) or _take_position(view)


def gun_range(view: Outlook) -> int | None:
    weapons = view.world.get(view.unit, Arsenal).weapons
    return range_of(view.world, view.unit, weapons[0]) if weapons else None


def _step_out(view: Outlook) -> Move | Hold | None:
    """To where it has a shot: now if its gun allows, or else next turn."""
    world, reach = view.world, gun_range(view)
    stops = view.ways.stops(view.figure.speed)
    for target in nearest(world, view.unit, view.fighters):
        if places := stops & view.anchors(zone(world, world.get(target, Place).squares, reach)):
            if reach is None and not view.restless and not places & ~view.nearer_than(SAFE // 2):
                continue
            places = prefer(view.farthest(places, SAFE), view.grid.around(view.friends))
            return view.go(prefer(places, _in_cover(view, places, target)))
    return None


def _in_cover(view: Outlook, places: Area, enemy: int) -> Area:
    world, grid = view.world, view.grid
    theirs, obstacles = world.get(enemy, Place).squares, screens(world, view.unit) & ~view.place.area
    tried = islice(grid.squares(places & grid.around(obstacles)), COVER_TRIES)
    return grid.area(square for square in tried if is_screened(world, theirs, (square,), obstacles))


def _take_position(view: Outlook) -> Move | Hold:
    """March up, and then line up beside friends where the enemy's way in is under its gun."""
    stops = view.ways.stops()
    if view.restless:
        return view.go(view.forward(stops))
    safe = stops & ~view.nearer_than(STAND_OFF)
    if view.distance > STAND_OFF + 2 * view.figure.speed:
        return view.go(prefer(view.forward(safe, slack=1), view.grid.around(view.friends)))
    watching = view.ground.sight([view.grid.first(_way_in(view))])
    if watching & view.place.area and view.distance <= STAND_OFF + 2:
        return Hold()
    if not (places := stops & view.anchors(watching) & ~view.nearer_than(STAND_OFF - 2)):
        return view.go(view.forward(safe))
    line = view.forward(places, slack=2) or places
    shelter = view.grid.beside(screens(view.world, view.unit) & ~view.place.area)
    return view.go(prefer(line, view.grid.around(view.friends), shelter))


def _way_in(view: Outlook) -> Area:
    """Where the nearest enemy will be a few steps from now, if it comes straight here."""
    places = view.here
    for layer in reversed(view.approach[KILLING_GROUND : view.distance]):
        places = view.grid.around(places) & layer or places
    return places


def _fall_back(view: Outlook) -> Move | Hold:
    """Having fired, give ground before a monster that is close, unless turning away would earn it a blow."""
    if (
        view.restless
        or threats(view.world, view.unit)
        or not view.grid.within(view.place.area, SAFE // 2) & view.fighters
    ):
        return Hold()
    places = view.farthest(view.ways.stops() | view.here, SAFE)
    return Hold() if places & view.here else view.go(prefer(places, view.grid.around(view.friends)))

"""The veteran drives its slow troops up, fetches those left behind, and shelters soldiers in empty seats."""

from matinee.ecs.world import World
from matinee.systems.city.board import figures_in, next_to, sight_of
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.components import Activation, Figure, Place
from matinee.systems.city.movement.boarding import (
    Board,
    Dismount,
    dismount_squares,
    legal_boardings,
)
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.transport import Passenger, Transport, carrier, stop_refusal
from matinee.systems.wounds import hit_points_left

from .attack_worth import best_attack
from .ranged_attacks import SAFE, fight
from .surroundings import Surroundings, prefer

SLOW = 4
UNLOADS_SHORT_BY = 4  # A transport unloads this many steps short of the firing line.
WORTH_A_RIDE = 28
SHELTER = 2  # A transport is a shelter if it has this many times a soldier's hit points.
TIME_TO_SET_UP = 10  # A gun that could fire from its seat gets down only if the enemy is farther off than this.


def needs_a_ride(world: World, unit: int) -> bool:
    return world.has(unit, Passenger) and world.get(unit, Figure).speed <= SLOW


def fights_as_well_aboard(world: World, unit: int) -> bool:
    """A passenger has only its first attack, which is no loss to a soldier with one gun."""
    guns = [weapon for weapon in world.get(unit, Arsenal).weapons if weapon.mode == "ranged"]
    return len(guns) == 1 and not guns[0].slow and world.get(unit, Passenger).attacks_aboard


def _shelters(world: World, transport: int, unit: int) -> bool:
    return hit_points_left(world, transport) >= SHELTER * hit_points_left(world, unit)


def board_transport(view: Surroundings) -> Board | None:
    """A soldier with nothing to shoot at boards to be driven up, or to fight from behind armor."""
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if turn.has_begun or not world.has(unit, Passenger):
        return None
    if not (rides := legal_boardings(world, unit)):
        return None
    unseen, slow = not sight_of(world, unit) & view.enemies, needs_a_ride(world, unit)
    if slow and unseen and view.distance > WORTH_A_RIDE:
        return rides[0]
    if not fights_as_well_aboard(world, unit) or view.distance > WORTH_A_RIDE:
        return None
    if slow and unseen:
        return rides[0]
    shelter = next((ride for ride in rides if _shelters(world, ride.transport, unit)), None)
    return shelter if shelter and not best_attack(world, unit) else None


def fetch(view: Surroundings) -> Move | Hold | None:
    """An empty transport with nothing to shoot at draws up beside a slow soldier who is out of the fight."""
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if turn.has_begun or view.must_advance or not world.has(unit, Transport):
        return None
    if sight_of(world, unit) & view.enemies or not view.ways.stops():
        return None
    for soldier in figures_in(world, view.grid.within(view.place.area, view.figure.speed + 1), view.side):
        if not needs_a_ride(world, soldier) or not world.get(soldier, Arsenal).weapons:
            continue
        theirs, door = Surroundings(world, soldier), next_to(world, world.get(soldier, Place).squares)
        if theirs.distance > WORTH_A_RIDE and not sight_of(world, soldier) & view.enemies:
            if door & view.place.area:
                return Hold()
            if places := view.ways.stops(view.figure.speed) & view.anchors(door):
                return view.go(places)
    return None


def drive(view: Surroundings) -> Action:
    """Move a loaded transport. Its last move is a single one, so that its passenger can get off in the same round."""
    turn, drop_off = view.world.resource(Activation), view.habits.stand_off + UNLOADS_SHORT_BY
    if turn.has_begun or view.must_advance or view.distance <= drop_off:
        return fight(view)
    safe = ~view.nearer_than(view.habits.stand_off)
    single = view.onward(view.ways.stops(view.figure.speed) & safe, slack=1)
    places = single & view.nearer_than(drop_off + 1) or view.onward(view.ways.stops() & safe)
    return view.go(places) if places else fight(view)


def ride(view: Surroundings) -> Action:
    """Choose for a passenger, which gets down where it will fight better, and never gives up its last shot to do so."""
    world, unit = view.world, view.unit
    shot, door = best_attack(world, unit), dismount_squares(world, unit)
    if door and _should_get_down(view, bool(shot)) and not stop_refusal(world, carrier(world, unit)):
        seen = view.grid.area(at for at in view.grid.squares(door) if view.ground.sight([at]) & view.fighters)
        unthreatened = ~view.grid.around(view.enemies)
        places = view.farthest(prefer(door, ~view.ground.garden, unthreatened, seen), SAFE)
        return Dismount(view.grid.first(places))
    return shot[1] if shot else Hold()


def _should_get_down(view: Surroundings, has_a_shot: bool) -> bool:
    world, unit = view.world, view.unit
    arrived = view.distance <= view.habits.stand_off + UNLOADS_SHORT_BY
    if fights_as_well_aboard(world, unit):
        if has_a_shot or _shelters(world, carrier(world, unit), unit):
            return False
        return arrived
    in_view = view.distance <= WORTH_A_RIDE and bool(sight_of(world, unit) & view.fighters)
    if world.get(unit, Passenger).attacks_aboard and not any(each.slow for each in world.get(unit, Arsenal).weapons):
        return in_view and view.distance > TIME_TO_SET_UP
    return arrived or in_view

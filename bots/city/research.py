"""The veteran's labs dash in for a close look, leave before the subject can strike, and study its bones."""

from matinee.boards.squeezing import field_with_squeezing
from matinee.ecs.world import World
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.routes import empty_board_costs
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.components import Reforming
from matinee.systems.reconstitution import Studied
from matinee.systems.research import working_labs

from .attack_worth import best_attack, enemies_to_study
from .surroundings import Surroundings, prefer

STUDY_DISTANCE = 6  # Labs go no nearer than this to a subject that can fight back.
SAFE_DISTANCE = 14


def subjects(world: World, unit: int) -> list[int]:
    """List the enemies that a unit could study, the nearest first."""
    on_the_board = [each for each in enemies_to_study(world, unit) if world.has(each, Place)]
    return sorted(on_the_board, key=lambda each: world.distance(unit, each))


def study(view: Surroundings) -> Action | None:
    """Give no order if the unit has no labs, or has weapons and a better use for its turn."""
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if not working_labs(world, unit):
        return None
    armed, wanted = bool(world.get(unit, Arsenal).weapons), subjects(world, unit)
    if armed and (not wanted or best_attack(world, unit) or not world.has(wanted[0], Reforming)):
        return None  # Fighting the subject brings the labs near enough.
    if turn.moved or not view.ways.stops():
        return Hold()
    return _observe(view, wanted[0]) if wanted else _withdraw(view)


def _observe(view: Surroundings, subject: int) -> Move | Hold:
    world, place = view.world, view.world.get(subject, Place)
    reforming = world.find(subject, Reforming)
    near_enough = 1 if reforming else STUDY_DISTANCE
    stays_down = reforming is not None and reforming.whole_at > world.clock.tick
    noted = world.get(subject, Studied).closest.get(view.unit)
    if noted is not None and noted <= (STUDY_DISTANCE // 2 if reforming else STUDY_DISTANCE) and not stays_down:
        return _withdraw(view)  # It has taken this round's look.
    rings = view.grid.rings(place.area, STUDY_DISTANCE + 2)
    stops = view.ways.stops() | view.here
    places = stops & view.anchors(view.ground.sight(place.squares) & rings[-1]) & ~view.anchors(rings[near_enough - 1])
    if not places:
        return _follow(view, place, 0 if reforming or view.must_advance else SAFE_DISTANCE)
    others = view.grid.around(view.enemies & ~place.area)
    places = prefer(places, ~view.anchors(others), *map(view.anchors, rings[near_enough:]), view.beside_friends)
    return view.stay_or_go(places)


def _follow(view: Surroundings, subject: Place, keeping: int) -> Move | Hold:
    """Move toward the subject by the streets, but no nearer than the firing line."""
    goal = view.anchors(view.grid.around(subject.area))
    layers = field_with_squeezing(
        empty_board_costs(view.world, view.unit), goal, 2 * view.figure.speed, until=view.here
    )
    ahead = next((layer & view.ways.stops() for layer in layers[keeping:-1] if layer & view.ways.stops()), 0)
    return view.go(prefer(ahead, view.beside_friends))


def _withdraw(view: Surroundings) -> Move | Hold:
    if threats(view.world, view.unit) and not subjects(view.world, view.unit):
        return Hold()
    return view.retreat(SAFE_DISTANCE)

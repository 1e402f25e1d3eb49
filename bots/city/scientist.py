"""How a veteran uses labs: dash in for a close look, be gone before the subject can strike, and study its bones."""

from ...ecs.city.orders import Hold, Move
from ...ecs.city.paths import field
from ...ecs.city.state import Activation, Arsenal, Place
from ...ecs.components import Reforming, Studied
from ...ecs.world import World
from ...systems.city.activation import Action
from ...systems.city.routes import open_going
from ...systems.city.threats import threats
from ...systems.research import working_labs
from .outlook import Outlook, prefer
from .soldier import STAND_OFF
from .targets import best_attack, mysteries

WARY = 6  # how near it goes to a subject that can fight back
OUT_OF_HARM = 14


def subjects(world: World, unit: int) -> list[int]:
    """Those that it could study, the nearest first."""
    on_the_board = [each for each in mysteries(world, unit) if world.has(each, Place)]
    return sorted(on_the_board, key=lambda each: world.distance(unit, each))


def study(view: Outlook) -> Action | None:
    """None if the unit has no labs, or has weapons and a better use for its turn."""
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    if not working_labs(world, unit):
        return None
    armed, wanted = bool(world.get(unit, Arsenal).weapons), subjects(world, unit)
    if armed and (not wanted or best_attack(world, unit) or not world.has(wanted[0], Reforming)):
        return None  # fighting it brings the labs near enough
    if turn.moved or not view.ways.stops():
        return Hold()
    return _observe(view, wanted[0]) if wanted else _withdraw(view)


def _observe(view: Outlook, subject: int) -> Move | Hold:
    world, place = view.world, view.world.get(subject, Place)
    reforming = world.find(subject, Reforming)
    near_enough = 1 if reforming else WARY
    stays_down = reforming is not None and reforming.whole_at > world.clock.tick
    noted = world.get(subject, Studied).closest.get(view.unit)
    if noted is not None and noted <= (WARY // 2 if reforming else WARY) and not stays_down:
        return _withdraw(view)  # this round's look is taken
    rings = view.grid.rings(place.area, WARY + 2)
    stops = view.ways.stops() | view.here
    places = stops & view.anchors(view.ground.sight(place.squares) & rings[-1]) & ~view.anchors(rings[near_enough - 1])
    if not places:
        return _follow(view, place, 0 if reforming or view.restless else STAND_OFF)
    others = view.grid.around(view.enemies & ~place.area)
    places = prefer(places, ~view.anchors(others), *map(view.anchors, rings[near_enough:]), view.beside_friends)
    return Hold() if places & view.here else view.go(places)


def _follow(view: Outlook, subject: Place, keeping: int) -> Move | Hold:
    """Toward it by the streets, but no nearer than the firing line."""
    layers = field(open_going(view.world, view.unit), view.anchors(view.grid.around(subject.area)), until=view.here)
    ahead = next((layer & view.ways.stops() for layer in layers[keeping:-1] if layer & view.ways.stops()), 0)
    return view.go(prefer(ahead, view.beside_friends))


def _withdraw(view: Outlook) -> Move | Hold:
    if threats(view.world, view.unit) and not subjects(view.world, view.unit):
        return Hold()
    places = view.farthest(view.ways.stops() | view.here, OUT_OF_HARM)
    places = prefer(places, ~view.anchors(view.ground.sight(view.grid.squares(view.fighters))))
    return Hold() if places & view.here else view.go(places)

"""A monster that fights from afar takes a sacred circle, and stays on it while it has anything to shoot at."""

from matinee.boards.squares import Area
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.attacks import zone
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Hold

from .attack_worth import nearest
from .surroundings import Surroundings

MOVES_TO_A_CIRCLE = 4  # A monster goes this many single moves to reach one.
WAITS_WITHIN = 8  # It waits on one for an enemy that is this many squares out of its range.


def take_a_circle(view: Surroundings, has_a_shot: bool) -> Move | Hold | None:
    """Give no order if no circle is worth the walk, or if the monster should now attack from the one that it has."""
    world, unit, grid = view.world, view.unit, view.grid
    weapons = world.get(unit, Arsenal).weapons
    rays = [weapon for weapon in weapons if weapon.mode == "ranged" and not (weapon.shape or weapon.uses)]
    if not rays or view.must_advance or threats(world, unit):
        return None
    reach = rays[0].range
    near = grid.within(view.fighters, reach + WAITS_WITHIN) if reach else grid.everywhere
    circles = view.anchors(view.ground.circles & near & ~view.friends & ~grid.around(view.enemies))
    if circles & view.here:
        return None if has_a_shot or _battle_is_joined(view) else Hold()
    if has_a_shot or _battle_is_joined(view):
        circles &= _with_a_shot(view, reach)
    if not circles:
        return None
    if places := circles & view.ways.stops():
        return view.go(places)
    layers = view.way_to(circles)
    if not layers or len(layers) > MOVES_TO_A_CIRCLE * view.figure.speed:
        return None
    places = next((layer & view.ways.stops() for layer in layers[:-1] if layer & view.ways.stops()), 0)
    return view.go(places) if places else None


def _battle_is_joined(view: Surroundings) -> bool:
    return bool(view.grid.around(view.friends) & view.fighters)


def _with_a_shot(view: Surroundings, reach: int | None) -> Area:
    places = 0
    for target in nearest(view.world, view.unit, view.fighters):
        places |= zone(view.world, view.world.get(target, Place).squares, reach)
    return view.anchors(places)

"""The ace weighs a few orders besides the veteran's, and only once the enemy is near."""

from collections.abc import Iterator
from typing import Any

from matinee.boards.squares import Area
from matinee.ecs.decisions import Decision
from matinee.ecs.world import World
from matinee.systems.city.board import held, other_side, sight_of, terrain
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.attacks import attack_refusal, range_of, slots_left, zone
from matinee.systems.city.components import Activation, Place
from matinee.systems.city.movement.boarding import transfers
from matinee.systems.city.movement.charge import Charge, nearest_enemies
from matinee.systems.city.movement.moves import Move, allowance
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import FirstOrSecond
from matinee.systems.components import Aboard

from .attack_worth import nearest
from .surroundings import Surroundings

NEAR = 22  # The enemy is near within this many squares.
TARGETS = 3
FAR_ENOUGH = 16


def alternatives(decision: Decision[Any], world: World) -> list[Any]:
    if not isinstance(decision, Acting | FirstOrSecond):
        return []
    own = world.find(decision.unit, Place) if isinstance(decision, Acting) else None
    near = terrain(world).grid.within(own.area if own else held(world, decision.side), NEAR)
    if not near & held(world, other_side(decision.side)):
        return []
    if isinstance(decision, FirstOrSecond):
        return decision.options(world)
    return [order for order in _actions(Surroundings(world, decision.unit)) if not decision.refusal(world, order)]


def delays(decision: Decision[Any], world: World, order: object, usual: object) -> bool:
    """Tell whether an order leaves a unit farther from the enemy than the veteran's does, or gives up an attack."""
    if not isinstance(decision, Acting):
        return False
    if isinstance(order, Hold):
        return True
    if not isinstance(order, Move):
        return False
    view = Surroundings(world, decision.unit)

    def steps_left(move: object) -> int:
        at = view.grid.bit(move.path[-1]) if isinstance(move, Move) else view.here
        return next((steps for steps, layer in enumerate(view.approach) if layer & at), len(view.approach))

    return steps_left(order) > (0 if isinstance(usual, Charge) else steps_left(usual))


def _actions(view: Surroundings) -> Iterator[Any]:
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    slots = sorted(slots_left(world, unit), key=lambda slot: -weapon_in(world, unit, slot).damage)
    for target in nearest(world, unit, view.enemies & sight_of(world, unit), TARGETS):
        legal = (slot for slot in slots if not attack_refusal(world, unit, slot, target))
        if (slot := next(legal, None)) is not None:
            yield Attack(slot, target)
    if not turn.has_begun:
        yield from map(Charge, nearest_enemies(world, unit)[:1])
        yield from list(transfers(world, unit))[:1]
    if allowance(world, unit) and not world.has(unit, Aboard):
        yield Hold()
        yield from (view.go(places) for places in _places(view, slots) if places)


def _places(view: Surroundings, slots: list[int]) -> Iterator[Area]:
    """Offer a place to attack each of the nearest enemies from, one to close and one to hide."""
    world, unit = view.world, view.unit
    stops, single = view.ways.stops(), view.ways.stops(view.figure.speed)
    mobile = [weapon for slot in slots if not (weapon := weapon_in(world, unit, slot)).standing]
    if mobile and not world.resource(Activation).used:
        for target in nearest(world, unit, view.enemies, TARGETS):
            within = zone(world, world.get(target, Place).squares, range_of(world, unit, mobile[0]))
            yield view.farthest(single & view.anchors(within), FAR_ENOUGH)
    hidden = stops & view.out_of_sight
    yield view.forward(stops)
    yield view.forward(hidden)

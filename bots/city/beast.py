"""How a veteran plays a monster: close in out of sight, charge, and breathe on crowds."""

from collections.abc import Iterator
from itertools import islice

from ...ecs.city.components import Trample
from ...ecs.city.orders import Charge, Hold, Move
from ...ecs.city.squares import Area, block
from ...ecs.city.state import Activation, Arsenal, Place, Weapon
from ...ecs.components import Labs
from ...systems.city.activation import Action
from ...systems.city.arsenal import weapon_in
from ...systems.city.attacks import range_of, slots_left, zone
from ...systems.city.board import enemies_in, next_to, sight_of
from ...systems.city.bones import bones
from ...systems.city.charge import charge_refusal, nearest_enemies
from ...systems.city.routes import routes
from ...systems.city.threats import threats
from ...systems.saves import chance
from .outlook import Outlook, prefer
from .targets import area_worth, best_attack, hit_worth, is_a_menace, nearest, price

WATCHERS, TRIES = 8, 8  # how many enemies it hides from, and how many ways through a crowd it weighs
SKULK = 5  # the steps that it will give up to stay out of sight
LONGEST_BREATH = 12
TYPICAL_AC, TYPICAL_LEVEL, CHARGING = 15, 3, 1.2
Plan = tuple[float, Action | Area]  # its worth, and an order or else the places to move to


def hunt(view: Outlook) -> Action:
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    here = best_attack(world, unit)
    if turn.moved or turn.used:
        if here:
            return here[1]
        return Hold() if turn.moved or threats(world, unit) else _after_a_blow(view)
    plans: list[Plan] = [here] if here else []
    if view.grid.within(view.place.area, 2 * view.figure.speed + LONGEST_BREATH) & view.enemies:
        plans += _stampedes(view)
        if not threats(world, unit):
            plans += [*_charges(view), *_lunges(view)]
    worth, action = max(plans, key=lambda plan: plan[0], default=(0, Hold()))
    if worth <= 0:
        return _close_in(view)
    return view.go(action) if isinstance(action, Area) else action


def _blow(view: Outlook, weapon: Weapon, target: int) -> float:
    return chance(weapon.bonus, TYPICAL_AC) * hit_worth(view.world, view.unit, weapon, target)


def _charges(view: Outlook) -> Iterator[Plan]:
    world, unit = view.world, view.unit
    near = view.grid.within(view.place.area, 2 * view.figure.speed + 1) & view.enemies
    if near and sight_of(world, unit) & view.enemies:
        for target in nearest_enemies(world, unit):
            if not charge_refusal(world, unit, target):
                weapon = weapon_in(world, unit, world.get(unit, Arsenal).melee[0])
                yield CHARGING * _blow(view, weapon, target), Charge(target)


def _lunges(view: Outlook) -> Iterator[Plan]:
    """A single move, and then one attack."""
    world, unit = view.world, view.unit
    targets = nearest(world, unit, view.enemies & ~bones(world))
    targets += [each for each, _ in world.query(Labs, Place) if each not in targets and _hunted(view, each)]
    stride = view.grid.within(view.here, view.figure.speed + 1)  # no stop is farther, so a search may be spared
    for weapon in (weapon_in(world, unit, slot) for slot in slots_left(world, unit)):
        if weapon.standing:
            continue
        options = []
        for target in targets:
            theirs = world.get(target, Place).squares
            places = stride & view.anchors(zone(world, theirs, range_of(world, unit, weapon)))
            places = places and places & view.ways.stops(view.figure.speed)
            if places and weapon.mode == "ranged":
                places &= ~view.anchors(view.grid.around(view.enemies))
            if places and weapon.shape:
                at = view.grid.first(view.forward(places) or places)
                options.append(
                    (area_worth(world, unit, weapon, block(at, view.span), target), target, view.grid.bit(at))
                )
            elif places:
                options.append((_blow(view, weapon, target), target, places))
        if options:
            worth, target, places = max(options)
            yield worth, _best_footing(view, weapon, target, places)


def _hunted(view: Outlook, other: int) -> bool:
    world = view.world
    return world.side_of(other) != view.side and is_a_menace(world, other)


def _best_footing(view: Outlook, weapon: Weapon, target: int, places: Area) -> Area:
    """On a sacred circle; and in melee, next to the target and across it from a friend."""
    blessed = view.anchors(view.ground.circles)
    if weapon.mode != "melee":
        return prefer(places, blessed)
    beside = next_to(view.world, view.world.get(target, Place).squares)
    across = ~view.anchors(view.grid.within(view.friends & beside, 1))
    return prefer(places, blessed, view.anchors(beside), across)


def _stampedes(view: Outlook) -> Iterator[Plan]:
    """A move through the enemy's ranks, which still leaves one attack."""
    world, unit, grid = view.world, view.unit, view.grid
    if not (trample := world.find(unit, Trample)) or not view.figure.speed:
        return
    ways, feet = routes(world, unit, view.figure.speed, view.spores), Weapon("trample", trample.damage)
    ends = ways.stops() & view.anchors(grid.around(view.enemies))
    for end in islice(grid.squares(prefer(ends, ~ways.stops(view.figure.speed // 2))), TRIES):
        path = ways.path_to(end)
        if victims := enemies_in(world, unit, grid.covered(grid.area(path), view.span) & ~bones(world)):
            worth = sum(hit_worth(world, unit, feet, victim) for victim in victims)
            bite = max(price(world, victim) for victim in victims) / 2
            yield worth * (1 - chance(TYPICAL_LEVEL, trample.dc)) + bite, Move(path)


def _after_a_blow(view: Outlook) -> Move | Hold:
    engaged = view.grid.around(view.place.area) & view.enemies
    return Hold() if engaged or not view.ways.stops() else _close_in(view)


def _close_in(view: Outlook) -> Move | Hold:
    """As fast as it can, but a few steps are worth giving up to end behind a building."""
    world, stops = view.world, view.ways.stops()
    if view.restless:
        return view.go(view.forward(stops))
    if contact := stops & view.approach[0]:
        return view.go(contact)
    watchers = nearest(world, view.unit, view.fighters, WATCHERS)
    seen = view.ground.sight(square for watcher in watchers for square in world.get(watcher, Place).squares)
    hidden = view.forward(stops, SKULK) & ~view.anchors(seen)
    return view.go(view.forward(hidden or stops))

"""The veteran's monsters close in out of sight, and then take whichever attack is worth most."""

from collections.abc import Callable, Iterator

from matinee.boards.squares import Area, block
from matinee.ecs.hooks import Hook
from matinee.systems.city.board import bones, next_to
from matinee.systems.city.combat.arsenal import Arsenal, Weapon, weapon_in
from matinee.systems.city.combat.attacks import range_of, slots_left, zone
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Figure, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.city.settings import Rules
from matinee.systems.research import Labs
from matinee.systems.saving_throws import chance

from .attack_worth import Shot, area_worth, best_attack, has_useful_labs, hit_worth, nearest
from .shrine import take_a_circle
from .surroundings import Surroundings, prefer

WATCHERS = 8  # A monster hides from this many enemies.
LONGEST_BREATH = 12
Plan = tuple[float, Action | Area]  # A plan is its worth, with an order or else the places to move to.
# An ability's tactics offer a monster more plans through this hook. Of two that are worth the same, it takes the first.
PLANS = Hook[Callable[[Surroundings], Iterator[Plan]]]()


def hunt(view: Surroundings) -> Action:
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    here = best_attack(world, unit)
    if turn.has_begun:
        if here:
            return here[1]
        return Hold() if turn.moved or threats(world, unit) else _after_an_attack(view)
    if view.ground.circles and (order := take_a_circle(view, bool(here))):
        return order
    plans: list[Plan] = [here] if here else []
    if view.grid.within(view.place.area, 2 * view.figure.speed + LONGEST_BREATH) & view.enemies:
        plans += (plan for plans_of in PLANS.values() for plan in plans_of(view))
        if not threats(world, unit):
            plans += _moves_and_attacks(view, _stands_well(view, here))
    worth, action = max(plans, key=lambda plan: plan[0], default=(0, Hold()))
    if worth <= 0:
        return _close_in(view)
    return view.go(action) if isinstance(action, Area) else action


def melee_worth(view: Surroundings, weapon: Weapon, target: int, bonus: int = 0) -> float:
    hits = chance(weapon.bonus + bonus, view.world.get(target, Figure).ac)
    return hits * hit_worth(view.world, view.unit, weapon, target)


def _stands_well(view: Surroundings, here: Shot | None) -> bool:
    """Tell whether a step would cost a monster a second blow, or the circle that it attacks from."""
    if here is None:
        return False
    melee = view.world.get(view.unit, Arsenal).melee
    return (len(melee) > 1 and here[1].slot in melee) or bool(view.place.area & view.ground.circles)


def _moves_and_attacks(view: Surroundings, stands_well: bool) -> Iterator[Plan]:
    """Offer each plan of a single move and then one attack. Only labs tempt a monster that stands well."""
    world, unit = view.world, view.unit
    targets = [] if stands_well else nearest(world, unit, view.enemies & ~bones(world))
    targets += [each for each, _ in world.query(Labs, Place) if each not in targets and _is_worth_hunting(view, each)]
    # No stop is farther than this, which may spare a search.
    stride = view.grid.within(view.here, view.figure.speed + 1)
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
                bonus = world.resource(Rules).circle_bonus if places & view.anchors(view.ground.circles) else 0
                options.append((melee_worth(view, weapon, target, bonus), target, places))
        if options:
            worth, target, places = max(options)
            yield worth, _best_places(view, weapon, target, places)


def _is_worth_hunting(view: Surroundings, other: int) -> bool:
    world = view.world
    return world.side_of(other) != view.side and has_useful_labs(world, other)


def _best_places(view: Surroundings, weapon: Weapon, target: int, places: Area) -> Area:
    """Prefer a circle, then the garden, and in melee a place next to the target and across it from a friend."""
    circles, garden = view.anchors(view.ground.circles), view.anchors(view.ground.garden)
    if weapon.mode != "melee":
        return prefer(places, circles, garden)
    beside = next_to(view.world, view.world.get(target, Place).squares)
    across = ~view.anchors(view.grid.within(view.friends & beside, 1))
    return prefer(places, circles, view.anchors(beside), garden, across)


def _after_an_attack(view: Surroundings) -> Move | Hold:
    engaged = view.grid.around(view.place.area) & view.enemies
    return Hold() if engaged or not view.ways.stops() else _close_in(view)


def _hiding_places(view: Surroundings) -> Area:
    """A monster that can neither reach the enemy nor shoot back waits out of sight for the enemy to come."""
    if any(weapon.mode == "ranged" for weapon in view.world.get(view.unit, Arsenal).weapons):
        return 0
    return (view.ways.stops() | view.here) & view.out_of_sight


def _close_in(view: Surroundings) -> Move | Hold:
    """Advance as fast as possible, but give up a few steps to end behind a building."""
    world, stops = view.world, view.ways.stops()
    if view.shut_in and (hidden := _hiding_places(view)):
        return view.stay_or_go(hidden)
    if view.must_advance:
        return view.go(view.forward(stops))
    if contact := stops & view.approach[0]:
        return view.go(contact)
    watchers = nearest(world, view.unit, view.fighters, WATCHERS)
    seen = view.ground.sight(square for watcher in watchers for square in world.get(watcher, Place).squares)
    hidden = view.onward(stops, view.habits.steps_for_hiding) & ~view.anchors(seen)
    return view.go(view.onward(hidden or stops))

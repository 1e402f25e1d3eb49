"""A goal may give a unit its order. Otherwise it only says which enemies matter, and the unit fights as usual."""

from functools import reduce
from operator import or_

from matinee.boards.squares import Area
from matinee.bots.city.attack_worth import attack_or_hold, best_attack, has_useful_labs
from matinee.bots.city.surroundings import Surroundings
from matinee.bots.stakes import goals_at_stake, still_to_arrive, units_at_stake
from matinee.systems.city.board import enemies_in, figures_in, is_big_monster, place_of
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Activation, Monster
from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.activation import Action
from matinee.systems.city.terrain.smash import building_at, smashes
from matinee.systems.components import Aboard, Expendable, Routing
from matinee.systems.goals.objectives import Objective, Progress

from .escort import escort
from .siege import besiege, ride_to_the_siege
from .travel import move_toward

AT_HAND = 3  # Units that are not needed in an area wait this near to it.
ALARM = 8  # Nobody hangs back once a wrecker is this near to its building.
SAFE = 16  # A unit that must stay alive is content this far from the enemy.
SURVIVAL_RUSH = 6  # Nobody hangs back once an enemy has only this many turns left to survive.


def play_for_the_goals(view: Surroundings) -> Action | None:
    world, unit = view.world, view.unit
    goals = goals_at_stake(world, view.side)
    ours = [goal for goal, _ in goals if goal.side == view.side]
    _pick_quarry(view, [goal for goal, _ in goals])
    for goal, progress in goals:
        if goal in ours and goal.kind == "escort" and (order := escort(view, goal, progress)):
            return order
    if world.has(unit, Aboard):
        return ride_to_the_siege(view)
    for goal in ours:
        if goal.buildings and is_big_monster(world, unit) and (order := _wreck(view, goal)):
            return order
    if world.resource(Activation).moved:
        return None
    if world.has(unit, Expendable) and not world.get(unit, Arsenal).weapons:
        return _keep_away(view)
    if _has_fired_from_a_circle(view) and any(goal.kind == "survive" and not goal.optional for goal in ours):
        return Hold()  # Time is on its side, so it need not go after the enemy.
    for goal, progress in goals:
        if goal.kind == "hold" and (order := _hold_area(view, view.grid.area(goal.area))):
            return order
        if goal in ours and goal.kind == "destroy" and (order := besiege(view, progress)):
            return order
    hides = _must_live(view, goals) and not (best_attack(world, unit) or threats(world, unit))
    return _keep_away(view) if hides else None


def _has_fired_from_a_circle(view: Surroundings) -> bool:
    world, unit = view.world, view.unit
    is_on_one = world.has(unit, Monster) and bool(view.place.area & view.ground.circles)
    return is_on_one and bool(world.resource(Activation).used) and not best_attack(world, unit)


def _must_live(view: Surroundings, goals: list[tuple[Objective, Progress]]) -> bool:
    """No fighter hides for an optional goal. Nor does a whole side, if the enemy could win without finding it."""
    if has_useful_labs(view.world, view.unit):
        return False  # Labs must go and look, and their own tactics keep them as safe as that allows.
    deciding = [(goal, progress) for goal, progress in goals if not goal.optional]
    if any(view.unit in still_to_arrive(view.world, progress) for _, progress in deciding):
        is_waiting = any(goal.side == view.side and goal.kind == "survive" for goal, _ in deciding)
        return is_waiting or bool(view.friends)  # Alone, it has nobody to win for it.
    if any(goal.side != view.side and (goal.area or goal.buildings) for goal, _ in deciding):
        return False
    return any(goal.side == view.side and goal.kind == "survive" and not goal.names for goal, _ in deciding)


def _pick_quarry(view: Surroundings, goals: list[Objective]) -> None:
    """Have the unit close with the enemies that the goals hang on, and not with the nearest."""
    world, grid = view.world, view.grid
    quarry = [unit for unit in units_at_stake(world, view.side) if world.side_of(unit) != view.side]
    for goal in goals:
        if goal.kind == "hold":
            quarry += enemies_in(world, view.unit, grid.area(goal.area))
        elif goal.buildings and goal.side != view.side:
            quarry += [unit for unit in enemies_in(world, view.unit, view.enemies) if is_big_monster(world, unit)]
            walls = reduce(or_, (building_at(world, at) for at in goal.buildings))
            view.must_advance |= any(grid.within(walls, ALARM) & place_of(world, unit).area for unit in quarry)
        elif goal.kind == "survive" and goal.side != view.side:
            view.must_advance |= goal.needed - world.clock.turn < SURVIVAL_RUSH
    if quarry:
        view.fighters = reduce(or_, (place_of(world, unit).area for unit in quarry))


def _wreck(view: Surroundings, goal: Objective) -> Action | None:
    """Where buildings cannot be attacked, standing beside one may still bring it down."""
    world, unit, turn = view.world, view.unit, view.world.resource(Activation)
    walls = reduce(or_, (building_at(world, at) for at in goal.buildings))
    if blow := next((each for each in smashes(world, unit) if view.grid.bit(each.at) & walls), None):
        return blow
    if turn.moved or not walls:
        return None
    beside = view.grid.around(walls) & ~view.ground.walls
    if view.place.area & beside:
        return attack_or_hold(world, unit)
    return move_toward(view, beside)


def _hold_area(view: Surroundings, area: Area) -> Action | None:
    """One unit always goes in and stays. The rest gather round until there is fighting to do."""
    world, unit, grid = view.world, view.unit, view.grid
    inside = (each for each in figures_in(world, area, view.side) if each != unit)
    is_held = any(not (world.has(each, Expendable) or world.has(each, Routing)) for each in inside)
    shot, is_a_monster = best_attack(world, unit), world.has(unit, Monster)
    if view.place.area & area:
        if is_held and is_a_monster:
            return None
        return shot[1] if shot else Hold()
    if not is_held:
        can_get_in = view.ways.stops() & view.anchors(area)
        return move_toward(view, area) if can_get_in or not shot else None
    if shot or view.enemies & grid.within(view.place.area, 2 * view.figure.speed + 1) or view.enemies & area:
        return None
    near = grid.within(area, AT_HAND) & ~view.ground.walls
    return Hold() if view.place.area & near else move_toward(view, near)


def _keep_away(view: Surroundings) -> Action:
    view.fighters = view.enemies
    return view.retreat(SAFE)

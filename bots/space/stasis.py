"""The veteran lies still, lets the monster come to one hex for the labs, and freezes it short of its claws.

Against several monsters, it freezes the biggest before its eyes can fire, and holds it while it fights the others.
"""

from matinee.boards import hexes
from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.components import HitPoints, InStasis
from matinee.systems.shield import shield_boxes, shield_strength
from matinee.systems.sides import enemies_of
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.devices.stasis import Freezing, Generator, StasisField, frozen_by
from matinee.systems.space.energy.allocation import Budget
from matinee.systems.space.energy.lines import has_device
from matinee.systems.space.monster.claw import Claws
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.tactical_maneuvers import TacticalManeuver
from matinee.systems.space.orders import Engage, Steer, Wait
from matinee.systems.wounds import hit_points_left

from .allocation import WAYS_TO_MEET_ATTACK, Planner, arm_tubes
from .course_forecast import Forecast, Forecaster, Track
from .open_shots import nearest_enemy
from .threat import Threat, incoming_plasma, is_hunting

TIME_TO_TURN = 4  # The monster must be this many hexes away.
QUICK_TURNS = 2  # The ship turns on the spot once by warp and once by impulse power.
TURNS_WHILE_FROZEN = 2  # These turns on the spot bring another shield round for the next attack.
FEWEST_SHIELD_BOXES = 15  # A ship that lies still takes the plasma at its strongest.
ARC_WORTH = 10  # Keeping the monster in the arc is worth this many shield boxes.
MOST_TURNS_HELD = 4  # After this many turns, the field takes the energy that the guns need.


@WAYS_TO_MEET_ATTACK.add("stasis")
def meet_at_rest(planner: Planner, threat: Threat) -> Forecast | None:
    world, ship, enemy = planner.world, planner.unit, planner.enemy
    if _is_outnumbered(world, ship) and _field_for_the_biggest(planner):
        arm_tubes(planner)
        shield, _ = _best_facing(world, ship, enemy, QUICK_TURNS)
        return Forecast(0, shield, threat.damage(world.distance(ship, enemy)))
    if (facing := _power_field(planner, enemy)) is not None:
        arm_tubes(planner)
        decoyed = planner.decoy_speed is not None
        return Forecast(0, facing, threat.eyes if decoyed else threat.damage(world.distance(ship, enemy)))
    if world.has(enemy, InStasis) and frozen_by(world, ship):  # It will strike before the ship could move.
        arm_tubes(planner)
        return Forecaster(world, ship, threat).best(Track.of(world, ship, 0))
    return None


def _is_outnumbered(world: World, ship: int) -> bool:
    return world.has(ship, StasisField) and len(enemies_of(world, ship)) > 1


def _victim(world: World, ship: int) -> int:
    """Find the enemy to freeze: the one that would take longest to kill."""
    return max(enemies_of(world, ship), key=lambda each: world.has(each, HitPoints) and hit_points_left(world, each))


def _field_for_the_biggest(budget: Budget) -> bool:
    """Power the field to freeze the biggest enemy, or to go on holding it."""
    world, ship = budget.world, budget.unit
    if not frozen_by(world, ship):
        return _power_field(budget, _victim(world, ship)) is not None
    if world.clock.turn - world.get(ship, Generator).since_turn >= MOST_TURNS_HELD:
        return False
    is_kept = budget.want_line("stasis")
    if is_kept:
        budget.want(warp_tacticals=1, impulse_tactical=True)
    return is_kept


def _power_field(budget: Budget, enemy: int) -> int | None:
    """Power the field if it can be used this turn, and give the shield that the ship will turn to the monster."""
    world, ship = budget.world, budget.unit
    if not has_device(world, ship, StasisField) or frozen_by(world, ship) or not world.has(enemy, Claws):
        return None
    hunt, distance = world.find(enemy, Hunt), world.distance(ship, enemy)
    rested = world.get(ship, Generator).released + world.get(ship, StasisField).rest < world.clock.tick + distance
    if not (hunt and hunt.quarry == ship and is_hunting(world, enemy) and rested and distance >= TIME_TO_TURN):
        return None
    facing, turns = _best_facing(world, ship, enemy, QUICK_TURNS)
    if shield_boxes(world, ship, facing) < FEWEST_SHIELD_BOXES:
        return None
    tacticals = {"warp_tacticals": int(abs(turns) > 0) + TURNS_WHILE_FROZEN, "impulse_tactical": abs(turns) > 1}
    return facing if budget.want(equipment=budget.plan.equipment | {"stasis": 1}, **tacticals) else None


def _best_facing(world: World, ship: int, enemy: int, most_turns: int) -> tuple[int, int]:
    """Find the strongest shield that leaves the monster in the field's arc, and the right turns that it takes."""
    position, arc = world.get(ship, Position), hexes.arc(world.get(ship, StasisField).arc)
    bearing = hexes.bearing(position.at, world.get(enemy, Position).at, position.heading)
    frozen = world.has(enemy, InStasis)

    def after(turns: int) -> int:
        return (bearing - 4 * turns) % hexes.BEARINGS

    def score(turns: int) -> tuple[int, int]:
        sides, in_arc = hexes.sides_at(after(turns)), after(turns) in arc
        if frozen:  # Reinforcement will have ended by the time that the monster strikes.
            return min(shield_boxes(world, ship, side) for side in sides) + ARC_WORTH * in_arc, -abs(turns)
        return min(shield_strength(world, ship, side) for side in sides) + 1000 * in_arc, -abs(turns)

    turns = max(range(-most_turns, most_turns + 1), key=score)
    return hexes.sides_at(after(turns))[0], turns


@answers(TacticalManeuver)
def turn_on_the_spot(decision: TacticalManeuver, world: World) -> Steer | Wait:
    ship = decision.unit
    if not means_to_freeze(world, ship):
        return Wait()
    enemy = nearest_enemy(world, ship) if frozen_by(world, ship) else _victim(world, ship)
    _, turns = _best_facing(world, ship, enemy, TURNS_WHILE_FROZEN if frozen_by(world, ship) else QUICK_TURNS)
    if world.has(enemy, InStasis) and incoming_plasma(world, ship):
        return Wait()
    return Wait() if not turns else Steer.RIGHT if turns > 0 else Steer.LEFT


def means_to_freeze(world: World, ship: int) -> bool:
    generator = world.find(ship, Generator)
    return generator is not None and generator.powered and not world.get(ship, Motion).speed


@answers(Freezing)
def freeze(decision: Freezing, world: World) -> Engage | Wait:
    """Freeze the monster at one hex. The field lapses with the turn, since nothing can be learned through it."""
    enemy = _victim(world, decision.unit)
    at_its_range = world.distance(decision.unit, enemy) == 1 or _is_outnumbered(world, decision.unit)
    due = at_its_range and is_hunting(world, enemy)
    return Engage(enemy) if due and not decision.refusal(world, Engage(enemy)) else Wait()

"""The stasis field: lie still, let the monster come to one hex for the labs, and freeze it short of its claws."""

from ...ecs.space import hexes
from ...ecs.space.components import Claws, Hunt, Motion, Position
from ...ecs.space.equipment import Generator, StasisField
from ...ecs.space.orders import Engage, Steer, Wait
from ...ecs.world import World
from ...systems.shield import shield_boxes, shield_strength
from ...systems.space.energy import Budget
from ...systems.space.lines import has_device
from ...systems.space.stasis import Freezing, frozen_by
from .gunnery import nearest_enemy
from .threat import incoming_plasma, is_hunting

TIME_TO_TURN = 4  # hexes that the monster must be away
QUICK_TURNS = 2  # on the spot: one by warp, and one by impulse power
AFTERWARDS = 2  # turns while it is frozen, to meet the next attack with another shield
SOUND_SHIELD = 15  # boxes: a ship that lies still takes the plasma at its strongest
GUNS_BEAR = 10  # in shield boxes


def power_field(budget: Budget, enemy: int) -> int | None:
    """If it can be used this turn. Gives the shield that the ship will turn to the monster."""
    world, ship = budget.world, budget.unit
    if not has_device(world, ship, StasisField) or frozen_by(world, ship) or not world.has(enemy, Claws):
        return None
    hunt, distance = world.find(enemy, Hunt), world.distance(ship, enemy)
    rested = world.get(ship, Generator).released + world.get(ship, StasisField).rest < world.clock.tick + distance
    if not (hunt and hunt.quarry == ship and is_hunting(world, enemy) and rested and distance >= TIME_TO_TURN):
        return None
    facing, turns = _best_facing(world, ship, enemy, QUICK_TURNS)
    if shield_boxes(world, ship, facing) < SOUND_SHIELD:
        return None
    tacticals = {"warp_tacticals": int(abs(turns) > 0) + AFTERWARDS, "impulse_tactical": abs(turns) > 1}
    return facing if budget.want(equipment=budget.plan.equipment | {"stasis": 1}, **tacticals) else None


def _best_facing(world: World, ship: int, enemy: int, most_turns: int) -> tuple[int, int]:
    """The strongest shield that leaves the monster in the field's arc, and the turns to the right that it takes."""
    position, arc = world.get(ship, Position), hexes.arc(world.get(ship, StasisField).arc)
    bearing = hexes.bearing(position.at, world.get(enemy, Position).at, position.heading)
    frozen = frozen_by(world, ship)

    def after(turns: int) -> int:
        return (bearing - 4 * turns) % hexes.BEARINGS

    def merit(turns: int) -> tuple[int, int]:
        sides, in_arc = hexes.sides_at(after(turns)), after(turns) in arc
        if frozen:  # reinforcement will have ended by the time that it strikes
            return min(shield_boxes(world, ship, side) for side in sides) + GUNS_BEAR * in_arc, -abs(turns)
        return min(shield_strength(world, ship, side) for side in sides) + 1000 * in_arc, -abs(turns)

    turns = max(range(-most_turns, most_turns + 1), key=merit)
    return hexes.sides_at(after(turns))[0], turns


def turn_on_the_spot(world: World, ship: int) -> Steer | Wait:
    if not means_to_freeze(world, ship):
        return Wait()
    enemy = nearest_enemy(world, ship)
    _, turns = _best_facing(world, ship, enemy, AFTERWARDS if frozen_by(world, ship) else QUICK_TURNS)
    if frozen_by(world, ship) and incoming_plasma(world, ship):
        return Wait()
    return Wait() if not turns else Steer.RIGHT if turns > 0 else Steer.LEFT


def means_to_freeze(world: World, ship: int) -> bool:
    generator = world.find(ship, Generator)
    return generator is not None and generator.powered and not world.get(ship, Motion).speed


def freeze(decision: Freezing, world: World) -> Engage | Wait:
    """The field is left to lapse with the turn: nothing can be learned through it."""
    enemy = nearest_enemy(world, decision.unit)
    due = world.distance(decision.unit, enemy) == 1 and is_hunting(world, enemy)
    return Engage(enemy) if due and not decision.refusal(world, Engage(enemy)) else Wait()

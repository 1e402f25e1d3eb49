"""The web: spin two hexes, make them strong, and circle so that they lie between the ship and the monster."""

from collections.abc import Sequence

from ...ecs.space import hexes
from ...ecs.space.components import Helm, Hunt, Motion, Position
from ...ecs.space.equipment import Spinning, Trapped, Web, WebSpinner
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import Spin, Steer, Strengthen, Wait
from ...ecs.world import World
from ...systems.space.energy import Budget
from ...systems.space.impulses import IMPULSES, impulse, moves_on
from ...systems.space.lines import has_device
from ...systems.space.movement import STEERING, TURN_MODES, destination, steering_refusal, turn_mode
from ...systems.space.web import ANCHORS, Weaving, strength
from .reckoning import homed
from .threat import is_hunting, will_come_from

ABANDONED = 6  # hexes
MOVES_AHEAD = 3
CAUGHT, PER_BEARING = 20, 0.15  # in hexes away from the web


def is_weaving(world: World, ship: int, enemy: int) -> bool:
    """Only something that homes blindly will fly into a web."""
    return world.has(ship, WebSpinner) and world.has(enemy, Hunt) and has_device(world, ship, WebSpinner)


def weaving_speed(world: World, ship: int) -> int:
    """The fastest that still turns on every move."""
    return TURN_MODES[world.get(ship, Helm).turn_class][0] - 1


def own_web(world: World, ship: int) -> Web | None:
    web, here = world.find(world.get(ship, Spinning).web, Web), world.get(ship, Position).at
    return web if web and hexes.distance(here, web.hexes[-1]) <= (ABANDONED if len(web.hexes) > 1 else 1) else None


def power_web(budget: Budget) -> None:
    """To full strength, before the guns: the slow ship has nothing else between it and a fresh torpedo."""
    world, ship = budget.world, budget.unit
    web, spinner = own_web(world, ship), world.get(ship, WebSpinner)
    spinning = (ANCHORS - (len(web.hexes) if web else 0)) * spinner.energy_per_hex
    wanted = spinning + ANCHORS * spinner.most_strength - (web.energy if web else 0)
    if (energy := min(wanted, int(budget.spare))) > 0:
        budget.want_line("web", energy)


def weave(decision: Weaving, world: World) -> Spin | Strengthen | Wait:
    web, spinning = own_web(world, decision.unit), world.get(decision.unit, Spinning)
    order: Spin | Strengthen = Spin()
    if web and len(web.hexes) >= ANCHORS:
        order = Strengthen(spinning.web, min(spinning.energy, world.get(decision.unit, WebSpinner).energy_per_impulse))
    return Wait() if decision.refusal(world, order) else order


def behind_the_web(world: World, ship: int, enemy: int, web: Web, options: Sequence[Steer]) -> Steer:
    """Try every way to make the next few moves."""
    position, motion, now = world.get(ship, Position), world.get(ship, Motion), impulse(world)
    mode, pace = turn_mode(world.get(ship, Helm).turn_class, motion.speed), world.get(enemy, Motion).speed
    sets_out = now if is_hunting(world, enemy) else IMPULSES + 1
    if trapped := world.find(enemy, Trapped):
        sets_out = max(sets_out, now + strength(web) - len(trapped.moves_spent))

    def merit(at: Hex, heading: int, state: Motion, steer: Steer, monster: Hex, tick: int, moves: int) -> float:
        turn, step = STEERING[steer]
        at, heading = destination(at, heading, steer)
        state = Motion(motion.speed, 1 if turn else state.straight + 1, may_slip=bool(turn or not step))
        straying = max(0, min(hexes.distance(at, strand) for strand in web.hexes) - 1)
        if at == monster:
            return -CAUGHT
        while True:
            if tick >= sets_out:
                before, monster = monster, homed(monster, at, pace, tick)
                if monster == at or (monster != before and monster in web.hexes):
                    aim = PER_BEARING * hexes.off_the_bow(hexes.bearing(at, before, heading))
                    return CAUGHT * (monster != at) - straying - aim
            tick += 1
            if moves_on(motion.speed, tick):
                break
        if moves == MOVES_AHEAD:
            return CAUGHT / 2 - 2 * straying
        legal = (each for each in STEERING if not steering_refusal(state, mode, each))
        return max(merit(at, heading, state, each, monster, tick, moves + 1) for each in legal) - straying

    chaser = world.get(enemy, Position).at if trapped else will_come_from(world, enemy)
    return max(options, key=lambda steer: merit(position.at, position.heading, motion, steer, chaser, now, 1))

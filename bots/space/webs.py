"""The veteran spins two hexes of web, makes them strong, and circles to keep them between itself and the monster."""

from collections.abc import Sequence

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.space.components import Helm, Motion, Position, Trapped
from matinee.systems.space.devices.webs import ANCHORS, Spin, Spinning, Strengthen, Weaving, Web, WebSpinner, strength
from matinee.systems.space.energy.lines import has_device
from matinee.systems.space.impulses import IMPULSES, impulse, moves_on
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.steering import (
    TURN_MODES,
    counts_after,
    destination,
    legal_steers,
    turn_mode,
)
from matinee.systems.space.orders import Steer, Wait

from .allocation import WAYS_TO_MEET_ATTACK, Planner, arm_tubes
from .chase_forecast import after_homing
from .course_forecast import Forecast, Forecaster, Track
from .threat import Threat, is_hunting, will_come_from

FARTHEST_FROM_WEB = 6  # A web that is more hexes away than this is given up.
MOVES_AHEAD = 3
CAUGHT = 20  # Being caught, or catching the monster, counts as this many hexes away from the web.
PER_BEARING = 0.15  # Each 15 degrees off the bow counts as this many.


def is_weaving(world: World, ship: int, enemy: int) -> bool:
    """Only something that homes blindly will fly into a web."""
    return world.has(ship, WebSpinner) and world.has(enemy, Hunt) and has_device(world, ship, WebSpinner)


def own_web(world: World, ship: int) -> Web | None:
    web, here = world.find(world.get(ship, Spinning).web, Web), world.get(ship, Position).at
    return (
        web if web and hexes.distance(here, web.hexes[-1]) <= (FARTHEST_FROM_WEB if len(web.hexes) > 1 else 1) else None
    )


@WAYS_TO_MEET_ATTACK.add("web", after="stasis")
def power_web(planner: Planner, threat: Threat) -> Forecast | None:
    """Power the web before the guns, since the slow ship has nothing else between it and a fresh torpedo."""
    world, ship = planner.world, planner.unit
    if not is_weaving(world, ship, planner.enemy):
        return None
    planner.want_speed(TURN_MODES[world.get(ship, Helm).turn_class][0] - 1)  # It can still turn on every move.
    web, spinner = own_web(world, ship), world.get(ship, WebSpinner)
    spinning = (ANCHORS - (len(web.hexes) if web else 0)) * spinner.energy_per_hex
    wanted = spinning + ANCHORS * spinner.most_strength - (web.energy if web else 0)
    if (energy := min(wanted, int(planner.spare))) > 0:
        planner.want_line("web", energy)
    arm_tubes(planner)
    return Forecaster(world, ship, threat).best(Track.of(world, ship, planner.plan.speed))


@answers(Weaving)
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

    def score(at: Hex, heading: int, straight: int, steer: Steer, monster: Hex, tick: int, moves: int) -> float:
        at, heading = destination(at, heading, steer)
        straight, may_slip = counts_after(straight, steer)
        straying = max(0, min(hexes.distance(at, strand) for strand in web.hexes) - 1)
        if at == monster:
            return -CAUGHT
        while True:
            if tick >= sets_out:
                before, monster = monster, after_homing(monster, at, pace, tick)
                if monster == at or (monster != before and monster in web.hexes):
                    aim = PER_BEARING * hexes.off_the_bow(hexes.bearing(at, before, heading))
                    return CAUGHT * (monster != at) - straying - aim
            tick += 1
            if moves_on(motion.speed, tick):
                break
        if moves == MOVES_AHEAD:
            return CAUGHT / 2 - 2 * straying
        legal = legal_steers(straight, may_slip, mode)
        return max(score(at, heading, straight, each, monster, tick, moves + 1) for each in legal) - straying

    chaser = world.get(enemy, Position).at if trapped else will_come_from(world, enemy)
    return max(options, key=lambda steer: score(position.at, position.heading, motion.straight, steer, chaser, now, 1))

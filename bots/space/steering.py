"""The veteran steers to turn a fresh shield to the threat, bring its guns to bear, and give the plasma a long chase."""

from collections.abc import Sequence

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.components import Dormant, Expendable
from matinee.systems.reconstitution import Studied, data_wanted
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.steering import STEERING, Steering, destination
from matinee.systems.space.orders import Steer
from matinee.systems.space.weapons.mounts import effective_at

from .chase_forecast import quarry_of
from .course_forecast import Forecaster, Track
from .errands import steer_for, way_to_go
from .escort_steering import steer_escort
from .goals import errand_of, opponent_of
from .mines import minefield
from .style import Style, style_of
from .threat import incoming_plasma, next_threat
from .webs import behind_the_web, is_weaving, own_web

MANEUVER_COST = 0.3  # A maneuver must gain this much to be worth making.
ERRAND_WORTH = 3  # Under attack, each hex nearer to an errand's area is worth this much.
FAVORED_HAND = 0.2  # A turn to the captain's favored side need gain this much less.


@answers_in_character(Steering)
def choose_course(decision: Steering, world: World, character: Character) -> Steer:
    return best_course(decision, world, style_of(character))


def best_course(decision: Steering, world: World, style: Style) -> Steer:
    unit, options = decision.unit, decision.options(world)
    if len(options) == 1:
        return options[0]
    position, motion, enemy = world.get(unit, Position), world.get(unit, Motion), opponent_of(world, unit)
    if (errand := errand_of(world, unit)) and errand.steers:
        return steer_for(errand, position, _clear_of(minefield(world), position, options))
    if world.has(unit, Expendable) or not world.has(enemy, Hunt) or quarry_of(world, enemy) != unit:
        return steer_escort(world, unit, enemy, options, style)
    if mined := minefield(world):
        options = _clear_of(mined, position, options)
    if is_weaving(world, unit, enemy) and (web := own_web(world, unit)):
        return behind_the_web(world, unit, enemy, web, options)
    if should_visit_bones(world, unit, enemy):
        return min(options, key=lambda steer: closing(world, unit, enemy, steer))
    forecaster = Forecaster(world, unit, next_threat(world, unit, enemy), style)

    def score(steer: Steer) -> float:
        at, heading = destination(position.at, position.heading, steer)
        turn = STEERING[steer][0]
        track = Track(at, heading, 1 if turn else motion.straight + 1, motion.speed)
        if turn:
            courses = range(heading, heading + 3 * turn, turn)
        else:
            courses = range(heading - 1, heading + 2) if steer == Steer.STRAIGHT else range(heading, heading + 1)
        astray = ERRAND_WORTH * way_to_go(errand, at, heading) if errand else 0
        effort = MANEUVER_COST * (steer != Steer.STRAIGHT) - FAVORED_HAND * (turn * style.hand > 0)
        return max(forecaster.scores(track, courses)) - astray - effort

    return max(options, key=score)


def _clear_of(mined: set[Hex], position: Position, options: Sequence[Steer]) -> list[Steer]:
    """Keep clear of mines, even the ship's own. The hex after counts too, since the ship may be unable to turn."""

    def risk(steer: Steer) -> int:
        at, heading = destination(position.at, position.heading, steer)
        return 2 * (at in mined) + (hexes.neighbor(at, heading) in mined)

    least = min(map(risk, options))
    return [steer for steer in options if risk(steer) == least]


def closing(world: World, unit: int, enemy: int, steer: Steer) -> tuple[int, int]:
    """Say how far off the bow and how far away a move leaves the enemy."""
    position, goal = world.get(unit, Position), world.get(enemy, Position).at
    at, heading = destination(position.at, position.heading, steer)
    return hexes.off_the_bow(hexes.bearing(at, goal, heading)), hexes.distance(at, goal)


def should_visit_bones(world: World, unit: int, enemy: int) -> bool:
    """A monster that lies still will not come to the labs and the guns, so they must go to it."""
    if not world.has(enemy, Dormant) or incoming_plasma(world, unit):
        return False
    studied = world.find(enemy, Studied)
    near_enough = effective_at(world, unit, 0 if data_wanted(world, enemy) else 1)
    return studied is not None and studied.closest.get(unit, near_enough + 1) > near_enough

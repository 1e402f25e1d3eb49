"""The veteran's steering: a fresh shield toward the threat, the guns bearing, and a long chase for the plasma."""

from collections.abc import Sequence

from ...ecs.components import Dormant, Expendable, Studied
from ...ecs.space import hexes
from ...ecs.space.components import Hunt, Motion, Position
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import Face, Steer
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.space.movement import STEERING, destination
from .gunnery import nearest_enemy
from .minelayer import minefield
from .navigator import Navigator, Track
from .reckoning import quarry_of
from .threat import incoming_plasma, next_threat
from .weaver import behind_the_web, is_weaving, own_web
from .wingman import keep_station

STEADY_HAND = 0.3  # what a maneuver must gain to be worth making


def starting_heading(world: World, unit: int) -> Face:
    """Toward the monster: the sooner it is met, the sooner the labs have something to work on."""
    return Face(hexes.toward(world.get(unit, Position).at, world.get(nearest_enemy(world, unit), Position).at))


def best_course(world: World, unit: int, options: Sequence[Steer]) -> Steer:
    if len(options) == 1:
        return options[0]
    position, motion, enemy = world.get(unit, Position), world.get(unit, Motion), nearest_enemy(world, unit)
    if world.has(unit, Expendable) or not world.has(enemy, Hunt) or quarry_of(world, enemy) != unit:
        return keep_station(world, unit, enemy, options)
    if mined := minefield(world):
        options = _clear_of(mined, position, options)
    if is_weaving(world, unit, enemy) and (web := own_web(world, unit)):
        return behind_the_web(world, unit, enemy, web, options)
    if _should_visit_bones(world, unit, enemy):
        return min(options, key=lambda steer: closing(world, unit, enemy, steer))
    navigator = Navigator(world, unit, next_threat(world, unit, enemy))

    def merit(steer: Steer) -> float:
        at, heading = destination(position.at, position.heading, steer)
        turn = STEERING[steer][0]
        track = Track(at, heading, 1 if turn else motion.straight + 1, motion.speed)
        if turn:
            courses = range(heading, heading + 3 * turn, turn)
        else:
            courses = range(heading - 1, heading + 2) if steer == Steer.STRAIGHT else range(heading, heading + 1)
        return navigator.best(track, courses).merit - STEADY_HAND * (steer != Steer.STRAIGHT)

    return max(options, key=merit)


def _clear_of(mined: set[Hex], position: Position, options: Sequence[Steer]) -> list[Steer]:
    """The ship's own mines do not know it. The hex after counts too, since it may not be able to turn by then."""

    def risk(steer: Steer) -> int:
        at, heading = destination(position.at, position.heading, steer)
        return 2 * (at in mined) + (hexes.neighbor(at, heading) in mined)

    least = min(map(risk, options))
    return [steer for steer in options if risk(steer) == least]


def closing(world: World, unit: int, enemy: int, steer: Steer) -> tuple[int, int]:
    """How far off the bow and how far away a move leaves the enemy."""
    position, goal = world.get(unit, Position), world.get(enemy, Position).at
    at, heading = destination(position.at, position.heading, steer)
    return hexes.off_the_bow(hexes.bearing(at, goal, heading)), hexes.distance(at, goal)


def _should_visit_bones(world: World, unit: int, enemy: int) -> bool:
    """A monster that lies still will not come to the labs and the guns, so they must go to it."""
    if not world.has(enemy, Dormant) or incoming_plasma(world, unit):
        return False
    studied = world.find(enemy, Studied)
    return studied is not None and studied.closest.get(unit, 2) > (0 if data_wanted(world, enemy) else 1)

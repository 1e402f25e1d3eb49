"""A ship with an errand picks its speed and its course to reach an area."""

from collections.abc import Iterable
from functools import lru_cache

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.space.components import Helm, Motion, Position
from matinee.systems.space.energy.allocation import Budget
from matinee.systems.space.movement.speed_changes import speed_limit
from matinee.systems.space.movement.steering import (
    counts_after,
    destination,
    legal_steers,
    turn_mode,
)
from matinee.systems.space.orders import Steer

from .goals import Errand

PER_BEARING = 0.3  # Each 15 degrees off the bow counts as this many hexes.
SPARE_SPEED = 7  # A ship that keeps station on another, or chases it, needs this much more speed for its turns.
MOST_ESCORT_SPEED = 20  # Any faster, a warship has no energy to fight with.


def steer_for(errand: Errand, position: Position, options: Iterable[Steer]) -> Steer:
    return _toward(_nearest(errand.area, position.at), position.at, position.heading, tuple(options))


def way_to_go(errand: Errand, at: Hex, heading: int) -> float:
    """Give the hexes to the errand's area, with a few more for the turns that it would take."""
    return _way_to(_nearest(errand.area, at), at, heading)


def course_for(errand: Errand, position: Position) -> int:
    goal = _nearest(errand.area, position.at)
    return position.heading if goal == position.at else hexes.toward(position.at, goal)


def want_errand_speed(budget: Budget, errand: Errand) -> None:
    world, unit = budget.world, budget.unit
    here, limit = world.get(unit, Position).at, speed_limit(world, unit)
    if errand.is_a_fight:
        limit = min(hexes.distance(here, errand.area[0]) + SPARE_SPEED, MOST_ESCORT_SPEED, limit)
    budget.want_speed(limit)
    if errand.steers and errand.purpose not in ("run", "attack"):
        speeds = range(budget.plan.speed + 1)
        budget.want(speed=min(speeds, key=lambda speed: _shortfall(world, unit, errand, speed)))


def _shortfall(world: World, unit: int, errand: Errand, speed: int) -> tuple[float, int]:
    """Fly a turn in advance. A delivery need only reach its area, and any other ship must end the turn there."""
    position, motion = world.get(unit, Position), world.get(unit, Motion)
    at, heading, counts = position.at, position.heading, (motion.straight, motion.may_slip)
    mode, goal = turn_mode(world.get(unit, Helm).turn_class, speed), _nearest(errand.area, at)
    for _ in range(speed):
        if errand.purpose == "deliver" and at in errand.area:
            break
        goal = _nearest(errand.area, at)
        steer = _toward(goal, at, heading, legal_steers(*counts, mode))
        (at, heading), counts = destination(at, heading, steer), counts_after(counts[0], steer)
    if at in errand.area:
        return 0, -speed if errand.purpose == "deliver" else speed
    return _way_to(goal, at, heading), speed


@lru_cache(maxsize=4096)
def _nearest(area: tuple[Hex, ...], at: Hex) -> Hex:
    return min(area, key=lambda each: hexes.distance(at, each))


@lru_cache(maxsize=4096)
def _toward(goal: Hex, at: Hex, heading: int, options: tuple[Steer, ...]) -> Steer:
    return min(options, key=lambda steer: _way_to(goal, *destination(at, heading, steer)))


def _way_to(goal: Hex, at: Hex, heading: int) -> float:
    if at == goal:
        return 0
    return hexes.distance(at, goal) + PER_BEARING * hexes.off_the_bow(hexes.bearing(at, goal, heading))

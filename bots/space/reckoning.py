"""The chase plotted hex by hex: where the monster and its quarry will be on each impulse until they meet."""

from functools import lru_cache
from typing import NamedTuple

from ...ecs.space import hexes
from ...ecs.space.components import Helm, Hunt, Motion, Position
from ...ecs.space.hexes import Hex
from ...ecs.world import World
from ...systems.space.impulses import IMPULSES, hexes_moved, impulse, moves_on
from ...systems.space.movement import turn_mode
from .gunnery import nearest_enemy
from .navigator import LONGEST_CHASE, Track
from .threat import is_hunting, will_come_from


class Fix(NamedTuple):
    ship: Hex
    heading: int
    monster: Hex


Plot = tuple[Fix, ...]  # by impulses from now


def quarry_of(world: World, enemy: int) -> int:
    """The ship that it is after or, between attacks, the one that it would pick now."""
    hunt = world.find(enemy, Hunt)
    return (
        hunt.quarry if hunt and is_hunting(world, enemy) and world.exists(hunt.quarry) else nearest_enemy(world, enemy)
    )


def plot_chase(world: World, enemy: int, course: int | None = None) -> Plot:
    """Without a course, the quarry holds its heading."""
    ship, now = quarry_of(world, enemy), impulse(world)
    track, helm = Track.of(world, ship, world.get(ship, Motion).speed), world.find(ship, Helm)
    mode = turn_mode(helm.turn_class, track.speed) if helm else 1
    waits = 0 if is_hunting(world, enemy) else IMPULSES - now
    chaser = will_come_from(world, enemy), world.get(enemy, Motion).speed
    return _plot(track, track.heading if course is None else course, mode, *chaser, now, waits)


@lru_cache(maxsize=64)  # every craft of a flight asks for the same one
def _plot(track: Track, course: int, mode: int, monster: Hex, pace: int, now: int, waits: int) -> Plot:
    at, heading, straight, speed = track
    fixes = [Fix(at, heading, monster)]
    for tick in range(now + 1, now + waits + LONGEST_CHASE + 1):
        if moves_on(speed, tick):
            if heading != course and straight >= mode:
                heading, straight = hexes.come_round(heading, course), 0
            at, straight = hexes.neighbor(at, heading), straight + 1
        if tick > now + waits:
            monster = homed(monster, at, pace, tick)
        fixes.append(Fix(at, heading, monster))
        if monster == at and tick > now + waits:
            break
    return tuple(fixes)


def homed(at: Hex, goal: Hex, speed: int, tick: int) -> Hex:
    """Where a seeker is after an impulse."""
    return hexes.neighbor(at, hexes.toward(at, goal)) if at != goal and moves_on(speed, tick) else at


def straight_on(world: World, unit: int, impulses: int) -> Hex:
    position, speed, now = world.get(unit, Position), world.get(unit, Motion).speed, impulse(world)
    moves = hexes_moved(speed, now + impulses) - hexes_moved(speed, now)
    across, down = hexes.OFFSETS[position.heading]
    return hexes.shifted(position.at, across * moves, down * moves)

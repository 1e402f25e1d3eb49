"""The veteran forecasts where the monster and its quarry will be on each impulse until they meet."""

from functools import lru_cache
from typing import NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import Side, World
from matinee.systems.components import Expendable
from matinee.systems.space.components import Helm, Motion, Position
from matinee.systems.space.impulses import IMPULSES, hexes_moved, impulse, moves_on
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.steering import turn_mode

from .course_forecast import LONGEST_CHASE, Forecaster, Track
from .open_shots import nearest_enemy
from .style import Style
from .threat import is_hunting, next_threat, will_come_from


class Positions(NamedTuple):
    ship: Hex
    heading: int
    monster: Hex


Chase = tuple[Positions, ...]  # It is indexed by impulses from now.
TO_THE_END = IMPULSES + LONGEST_CHASE  # The monster waits for a turn at most before it sets out.


def quarry_of(world: World, enemy: int) -> int:
    """Find the ship that a monster is after or, between attacks, the one that it would pick now."""
    hunt = world.find(enemy, Hunt)
    if hunt and is_hunting(world, enemy) and world.exists(hunt.quarry):
        return hunt.quarry
    own = world.side_of(enemy)
    others = [unit for unit, (side, _) in world.query(Side, Position) if side.name != own]
    if all(world.has(unit, Expendable) for unit in others):  # Their side waits for a ship, so a craft stands in for it.
        return min(others, key=lambda unit: world.distance(enemy, unit))
    return nearest_enemy(world, enemy)


def forecast_chase(world: World, enemy: int, course: int | None = None, *, impulses: int = TO_THE_END) -> Chase:
    """Forecast some impulses of the chase, if the quarry comes round to a course or, without one, holds its heading."""
    ship, now = quarry_of(world, enemy), impulse(world)
    track, helm = Track.of(world, ship, world.get(ship, Motion).speed), world.find(ship, Helm)
    mode = turn_mode(helm.turn_class, track.speed) if helm else 1
    waits = 0 if is_hunting(world, enemy) else IMPULSES - now
    chaser = will_come_from(world, enemy), world.get(enemy, Motion).speed
    return _chase(track, track.heading if course is None else course, mode, *chaser, now, waits, impulses)


def likely_chase(world: World, enemy: int, style: Style, *, impulses: int = TO_THE_END) -> Chase:
    """Forecast the chase if the quarry takes the course that a captain of this style would."""
    ship = quarry_of(world, enemy)
    if not world.has(ship, Helm):
        return forecast_chase(world, enemy, impulses=impulses)
    forecaster = Forecaster(world, ship, next_threat(world, ship, enemy), style)
    track = Track.of(world, ship, world.get(ship, Motion).speed)
    return forecast_chase(world, enemy, forecaster.best_course(track), impulses=impulses)


@lru_cache(maxsize=64)  # Every craft of a flight asks for the same chase.
def _chase(track: Track, course: int, mode: int, monster: Hex, pace: int, now: int, waits: int, impulses: int) -> Chase:
    at, heading, straight, speed = track
    chase, sets_out = [Positions(at, heading, monster)], now + waits
    for tick in range(now + 1, min(sets_out + LONGEST_CHASE, now + impulses) + 1):
        if moves_on(speed, tick):
            if heading != course and straight >= mode:
                heading, straight = hexes.turned_toward(heading, course), 0
            at, straight = hexes.neighbor(at, heading), straight + 1
        elif tick <= sets_out:
            chase.append(chase[-1])
            continue
        if tick > sets_out:
            monster = after_homing(monster, at, pace, tick)
        chase.append(Positions(at, heading, monster))
        if monster == at and tick > sets_out:
            break
    return tuple(chase)


def after_homing(at: Hex, goal: Hex, speed: int, tick: int) -> Hex:
    """Find where a seeker will be after an impulse."""
    return hexes.neighbor(at, hexes.toward(at, goal)) if at != goal and moves_on(speed, tick) else at


def straight_on(world: World, unit: int, impulses: int) -> Hex:
    position, speed, now = world.get(unit, Position), world.get(unit, Motion).speed, impulse(world)
    moves = hexes_moved(speed, now + impulses) - hexes_moved(speed, now)
    return hexes.ahead(position.at, position.heading, moves)

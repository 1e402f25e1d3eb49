"""A seeking weapon, or anything that moves like one, closes on its target by these rules."""

from functools import lru_cache

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.orders import Steer

from .steering import SEEKERS_STEP, advance, destination, legal_steers, pivot

TURN_MODE = 1


def homing_move(world: World, unit: int, goal: Hex, *, may_het: bool) -> Steer | None:
    """Pick the move that closes the range and keeps the goal ahead. None stands for a high energy turn."""
    position, motion = world.get(unit, Position), world.get(unit, Motion)
    offset, straight = hexes.offset(position.at, goal), min(motion.straight, TURN_MODE)
    steer, closes = _best_move(offset, position.heading, straight, motion.may_slip)
    return None if may_het and not closes else steer


@lru_cache(maxsize=20_000)
def _best_move(offset: tuple[int, int], heading: int, straight: int, may_slip: bool) -> tuple[Steer, bool]:
    """The best move depends only on the offset, so it is cached for anywhere on the map."""
    start = (0, 0)
    goal = hexes.shifted(start, *offset)

    def outcome(steer: Steer) -> tuple[int, int]:
        at, facing = destination(start, heading, steer)
        return hexes.distance(at, goal), hexes.off_the_bow(hexes.bearing(at, goal, facing))

    best = min(legal_steers(straight, may_slip, TURN_MODE), key=outcome)
    return best, outcome(best)[0] < hexes.distance(start, goal)


def home_in(world: World, unit: int, goal: Hex, *, may_het: bool) -> bool:
    """Move one hex, and tell whether that took a high energy turn."""
    steer = homing_move(world, unit, goal, may_het=may_het)
    if steer is None:
        world.get(unit, Motion).last_het = world.clock.tick
        pivot(world, unit, hexes.toward(world.get(unit, Position).at, goal), "het")
    advance(world, unit, steer or Steer.STRAIGHT, SEEKERS_STEP)
    return steer is None

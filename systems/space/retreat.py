"""The Dracolich's withdrawal after it has clawed (MXSM1.443)."""

from ...ecs.components import Dormant
from ...ecs.space import hexes
from ...ecs.space.components import Motion, Position, Retreating
from ...ecs.space.orders import Steer
from ...ecs.world import System
from .impulses import impulse, moves_on
from .movement import SEEKERS_STEP, advance, pivot


class Retreat(System):
    """On the next impulse a die picks its direction. It flies until it is far enough from the claw hex, and waits."""

    def process(self) -> None:
        world = self.world
        for unit, (retreat, position, motion) in world.query(Retreating, Position, Motion):
            if world.has(unit, Dormant):
                continue
            if retreat.direction is None:
                roll = world.dice.d6()
                retreat.direction = roll - 1
                pivot(world, unit, retreat.direction, "retreat", roll=roll)
            far_enough = hexes.distance(position.at, retreat.claw_hex) >= retreat.distance
            if moves_on(motion.speed, impulse(world)) and not far_enough:
                advance(world, unit, Steer.STRAIGHT, SEEKERS_STEP)


class EndRetreat(System):
    """A new turn cancels the retreat, however far it got."""

    def process(self) -> None:
        for unit, _ in self.world.query(Retreating):
            self.world.discard(unit, Retreating)

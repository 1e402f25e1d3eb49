"""The Dracolich's withdrawal after it has clawed (MXSM1.443)."""

from ...ecs.space import hexes
from ...ecs.space.components import Motion, Position, Retreating
from ...ecs.space.orders import Steer
from ...ecs.world import System
from .movement import SEEKERS_STEP, advance, moves_now, pivot
from .offers import can_act


def hexes_to_go(position: Position, retreat: Retreating) -> int:
    return max(retreat.distance - hexes.distance(position.at, retreat.claw_hex), 0)


class Retreat(System):
    """On the next impulse a die picks its direction. It flies until it is far enough from the claw hex, and waits."""

    needs = Retreating

    def process(self) -> None:
        world = self.world
        for unit, (retreat, position, motion) in world.query(Retreating, Position, Motion):
            if not can_act(world, unit):
                continue
            if retreat.direction is None:
                roll = world.dice.d6()
                retreat.direction = roll - 1
                pivot(world, unit, retreat.direction, "retreat", roll=roll)
            if moves_now(world, unit, motion) and hexes_to_go(position, retreat):
                advance(world, unit, Steer.STRAIGHT, SEEKERS_STEP)
            if not hexes_to_go(position, retreat):
                retreat.distance = 0  # it stays, even if it is then displaced


class EndRetreat(System):
    """A new turn cancels the retreat, however far it got."""

    def process(self) -> None:
        for unit, _ in self.world.query(Retreating):
            self.world.discard(unit, Retreating)

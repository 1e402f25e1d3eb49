"""The Dracolich withdraws after it has clawed (MXSM1.443)."""

from dataclasses import dataclass

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.events import D6Roll, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.events import HeadingEvent
from matinee.systems.space.movement.steering import SEEKERS_STEP, advance, moves_now, pivot
from matinee.systems.space.offers import can_act
from matinee.systems.space.orders import Steer
from matinee.systems.space.phases import SpacePhase


@saved_as("retreating")
@dataclass(slots=True)
class Retreating:
    claw_hex: Hex
    distance: int
    direction: int | None = None


@event(
    "retreat",
    game="space",
    told="{unit} rolls {roll}, and retreats in direction {heading:heading}.",
    rule="Retreat (MXSM1.443): a d6 for the direction",
)
class RetreatEvent(HeadingEvent):
    """The monster turns away, on the impulse after it has clawed."""

    roll: D6Roll


def hexes_to_go(position: Position, retreat: Retreating) -> int:
    return max(retreat.distance - hexes.distance(position.at, retreat.claw_hex), 0)


@system("retreat", SpacePhase.SEEKERS_MOVE, after="pursue", needs=Retreating)
class Retreat(System):
    """On the next impulse a die picks a direction. The monster flies until it is far enough away, and waits."""

    def process(self) -> None:
        world = self.world
        for unit, (retreat, position, motion) in world.query(Retreating, Position, Motion):
            if not can_act(world, unit):
                continue
            if retreat.direction is None:
                roll = world.dice.d6("The direction in which {unit} retreats: 1 to 6 are A to F", unit=unit)
                retreat.direction = roll - 1
                pivot(world, unit, retreat.direction, "retreat", roll=roll)
            if moves_now(world, unit, motion) and hexes_to_go(position, retreat):
                advance(world, unit, Steer.STRAIGHT, SEEKERS_STEP)
            if not hexes_to_go(position, retreat):
                retreat.distance = 0  # It stays where it is, even if something then throws it nearer.


@system("end_retreat", SpacePhase.START_OF_TURN, after="rally")
class EndRetreat(System):
    """A new turn cancels the retreat, however far it got."""

    def process(self) -> None:
        for unit, _ in self.world.query(Retreating):
            self.world.discard(unit, Retreating)

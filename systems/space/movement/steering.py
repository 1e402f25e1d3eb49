"""A ship moves one hex at a time, within its turn mode and the rule on sideslips."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.decisions import UnitDecision
from matinee.ecs.derived import derived
from matinee.ecs.events import event
from matinee.ecs.hooks import Hook
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.components import Dormant, Routing
from matinee.systems.events import Coordinates
from matinee.systems.space.components import Craft, Held, Helm, Maneuvers, Motion, Position, Trapped
from matinee.systems.space.events import HeadingEvent
from matinee.systems.space.impulses import impulse, moves_on
from matinee.systems.space.orders import Steer
from matinee.systems.space.phases import SpacePhase

from .speed_changes import SpeedPlot

SHIPS_STEP = 0
SEEKERS_STEP = 1
HALTED_FOR = 16  # A ship that has stopped dead stays so for this many impulses.

# For each class, these are the speeds at which its turn mode becomes 2, 3, 4 and so on.
TURN_MODES = {
    "shuttle": (12, 24),
    "AA": (9, 17, 25),
    "A": (7, 13, 20, 27),
    "B": (6, 11, 16, 22, 29),
    "C": (5, 10, 15, 21, 28),
    "D": (5, 9, 13, 18, 25),
    "E": (4, 7, 11, 15, 21, 30),
    "F": (4, 6, 10, 14, 18, 24, 30),
}
# Each way to steer has a change of heading and a direction for the step, in hex sides clockwise.
STEERING = {
    Steer.STRAIGHT: (0, 0),
    Steer.LEFT: (-1, -1),
    Steer.RIGHT: (1, 1),
    Steer.SLIP_LEFT: (0, -1),
    Steer.SLIP_RIGHT: (0, 1),
}


# Each is given a unit that has been put in another hex without flying there.
SUDDEN_MOVES = Hook[Callable[[World, int], None]]()


@event("move", game="space", told="")
class SpaceMoveEvent(HeadingEvent):
    """A unit enters a neighboring hex, by itself or in tow."""

    at: Coordinates


def turn_mode(turn_class: str, speed: int) -> int:
    return 1 + bisect_right(TURN_MODES[turn_class], speed)


def steering_refusal(motion: Motion, mode: int, steer: Steer) -> str | None:
    turn, step = STEERING[steer]
    if turn and motion.straight < mode:
        return f"Turn mode {mode}: go straight for {mode - motion.straight} more before turning."
    if step and not turn and not motion.may_slip:
        return "Go straight for one hex before a sideslip."
    return None


@lru_cache(maxsize=1024)
def legal_steers(straight: int, may_slip: bool, mode: int) -> tuple[Steer, ...]:
    """List the ways that a unit may steer, given the hexes that it has gone straight and its turn mode."""
    motion = Motion(straight=straight, may_slip=may_slip)
    return tuple(steer for steer in STEERING if not steering_refusal(motion, mode, steer))


def heading_refusal(heading: int) -> str | None:
    return None if heading in range(6) else "A heading is 0 to 5."


def destination(at: Hex, heading: int, steer: Steer) -> tuple[Hex, int]:
    turn, step = STEERING[steer]
    return hexes.neighbor(at, heading + step), (heading + turn) % 6


def counts_after(straight: int, steer: Steer) -> tuple[int, bool]:
    """Give the hexes gone straight, and whether it may slip.

    A turn's own hex starts the count, and a slip adds to it.
    """
    turned, aside = STEERING[steer]
    return 1 if turned else straight + 1, aside == turned


def advance(world: World, unit: int, steer: Steer, step: int) -> None:
    position, motion = world.get(unit, Position), world.get(unit, Motion)
    position.came_from, position.arrived = position.at, (world.clock.tick, step)
    position.at, position.heading = destination(position.at, position.heading, steer)
    motion.straight, motion.may_slip = counts_after(motion.straight, steer)
    world.emit("move", unit=unit, at=position.at, heading=position.heading)


def pivot(world: World, unit: int, heading: int, how: str, **dice: int) -> None:
    """Change heading on the spot, which starts the turn and slip counts again."""
    motion = world.get(unit, Motion)
    world.get(unit, Position).heading, motion.straight, motion.may_slip = heading % 6, 0, False
    world.emit(how, unit=unit, heading=heading % 6, **dice)


def is_held_fast(world: World, unit: int) -> bool:
    """Tell whether a tractor beam or a web has hold of a unit."""
    return world.has(unit, Held) or world.has(unit, Trapped)


def moves_now(world: World, unit: int, motion: Motion) -> bool:
    return moves_on(motion.speed, impulse(world)) and not is_held_fast(world, unit)


def halted(world: World, unit: int, impulses_on: int = 0) -> bool:
    return world.clock.tick + impulses_on <= world.get(unit, Maneuvers).halted_until or world.has(unit, Dormant)


def halt(world: World, unit: int) -> None:
    """Stop dead, and stay so for a while."""
    world.get(unit, Motion).speed = 0
    world.discard(unit, SpeedPlot)
    world.get(unit, Maneuvers).halted_until = world.clock.tick + HALTED_FOR


@saved_as("steering")
class Steering(UnitDecision[Steer]):
    title = "Which way?"
    answered_by = (Steer,)

    def candidates(self, world: World) -> Iterable[Steer]:
        return STEERING

    def refusal(self, world: World, order: Steer) -> str | None:
        motion = world.get(self.unit, Motion)
        return steering_refusal(motion, turn_mode(world.get(self.unit, Helm).turn_class, motion.speed), order)

    def options(self, world: World) -> list[Steer]:
        motion = world.get(self.unit, Motion)
        mode = turn_mode(world.get(self.unit, Helm).turn_class, motion.speed)
        return list(legal_steers(motion.straight, motion.may_slip, mode))

    def obey(self, world: World, order: Steer) -> None:
        advance(world, self.unit, order, SHIPS_STEP)


@derived(Helm, Motion, Held, Trapped, Routing)
def _free_to_steer(world: World) -> list[tuple[int, Motion]]:
    helms = world.query(Helm, Motion)
    return [
        (unit, motion) for unit, (_, motion) in helms if not (is_held_fast(world, unit) or world.has(unit, Routing))
    ]


@system("ship_movement", SpacePhase.SHIPS_MOVE, after="high_energy_turns", asks=Steering)
class ShipMovement(System):
    """Whatever has a helm moves on its speed's impulses: ships before shuttles, and the slower first."""

    def process(self) -> None:
        world, now, movers = self.world, impulse(self.world), []
        for unit, motion in _free_to_steer(world):
            if moves_on(motion.speed, now) and not halted(world, unit):
                movers.append((world.has(unit, Craft), motion.speed, unit))
        for _, _, unit in sorted(movers):
            world.ask(Steering(world.side_of(unit), unit))

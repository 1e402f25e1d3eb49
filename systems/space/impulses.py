"""A turn has 32 impulses, and a unit's speed decides on which of them it moves."""

from matinee.ecs.phases import System, system
from matinee.ecs.world import World

from .phases import SpacePhase

IMPULSES = 32


def impulse(world: World) -> int:
    return world.clock.impulse or 0


def hexes_moved(speed: int, by_impulse: int) -> int:
    return speed * by_impulse // IMPULSES


def moves_on(speed: int, impulse: int) -> bool:
    """Tell whether `hexes_moved` goes up by this impulse."""
    return speed * impulse % IMPULSES < speed


def impulses_are_left(world: World) -> bool:
    return world.clock.impulse != IMPULSES


@system("new_turn", SpacePhase.NEW_TURN)
class NewTurn(System):
    def process(self) -> None:
        self.world.clock.turn += 1
        self.world.clock.impulse = 0
        self.world.emit("turn")


@system("new_impulse", SpacePhase.NEW_IMPULSE)
class NewImpulse(System):
    def process(self) -> None:
        self.world.clock.impulse = impulse(self.world) + 1
        self.world.clock.tick += 1

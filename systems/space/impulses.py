"""The turn of 32 impulses, and the chart of who moves on which."""

from ...ecs.world import System, World

IMPULSES = 32


def impulse(world: World) -> int:
    return world.clock.impulse or 0


def hexes_moved(speed: int, by_impulse: int) -> int:
    return speed * by_impulse // IMPULSES


def moves_on(speed: int, impulse: int) -> bool:
    """Whether `hexes_moved` goes up by this impulse."""
    return speed * impulse % IMPULSES < speed


def turn_is_over(world: World) -> bool:
    return world.clock.impulse == IMPULSES


class NewTurn(System):
    def process(self) -> None:
        self.world.clock.turn += 1
        self.world.clock.impulse = 0
        self.world.emit("turn")


class NewImpulse(System):
    def process(self) -> None:
        self.world.clock.impulse = impulse(self.world) + 1
        self.world.clock.tick += 1

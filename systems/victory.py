"""How a battle ends."""

from ..ecs.components import Expendable, Side
from ..ecs.world import System, World


def end(world: World, winner: str | None, reason: str) -> None:
    world.over = True
    world.emit("end", winner=winner, reason=reason)


class Victory(System):
    """The last side standing wins (MXSM1.5). If both fall in one step, it is a draw."""

    def process(self) -> None:
        standing = {side.name for unit, (side,) in self.world.query(Side) if not self.world.has(unit, Expendable)}
        if not standing:
            end(self.world, None, "draw")
        elif len(standing) == 1:
            end(self.world, standing.pop(), "elimination")


class TurnLimit(System):
    """A battle that reaches its turn limit has no winner, and is not a draw either."""

    def process(self) -> None:
        if self.world.clock.turn >= self.world.setting.turn_limit:
            end(self.world, None, "unfinished")

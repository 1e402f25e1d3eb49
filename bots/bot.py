"""What a built-in bot is."""

from random import Random
from typing import Any, Protocol

from ..ecs.orders import Decision
from ..ecs.world import World


class Player(Protocol):
    def choose(self, decision: Decision[Any], world: World) -> object:
        """An order for the decision. A bot reads the world, but never changes it or rolls its dice."""


class RandomBot:
    """Picks any legal order."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, decision: Decision[Any], world: World) -> object:
        return decision.random(world, self.rng)

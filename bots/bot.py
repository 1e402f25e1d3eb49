"""A bot is anything with a `choose` method."""

from random import Random
from typing import Any, Protocol

from matinee.ecs.decisions import Decision
from matinee.ecs.world import World


class Player(Protocol):
    def choose(self, decision: Decision[Any], world: World) -> object:
        """Give an order for the decision. A bot reads the world, but never changes it or rolls its dice."""


class RandomBot:
    """This bot picks any legal order."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, decision: Decision[Any], world: World) -> object:
        return decision.random(world, self.rng)

"""A veteran has a character, which the seed gives it, so that no two of its battles are alike."""

from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from matinee.ecs.world import World
from matinee.systems.events import start_of

Temperament = Literal["bold", "cautious", "scholarly"]
TEMPERAMENTS: tuple[Temperament, ...] = ("bold", "cautious", "scholarly")


class Character(NamedTuple):
    """A character follows from the seed and the side alone, so a save, a clone and the advice in play all agree."""

    temperament: Temperament
    seed: int
    side: str

    def leaning(self, about: str) -> float:
        """Give a number from 0 to 1 for a matter of taste, such as "flank". It is the same all through a battle."""
        return _draw(self.seed, self.side, about)


def character_of(world: World, side: str, temperament: Temperament | None = None) -> Character:
    return _character(start_of(world.events)["seed"], side, temperament)


@lru_cache(maxsize=64)
def _character(seed: int, side: str, temperament: Temperament | None) -> Character:
    return Character(temperament or TEMPERAMENTS[int(_draw(seed, side, "temperament") * len(TEMPERAMENTS))], seed, side)


@lru_cache(maxsize=1024)
def _draw(seed: int, side: str, about: str) -> float:
    return Random(f"{about} {side} {seed}").random()

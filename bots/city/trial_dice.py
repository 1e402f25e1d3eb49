"""A few trials can tell two orders apart only if luck cancels, so their dice are shared and spread evenly."""

from collections import Counter
from random import Random

from matinee.ecs.dice import Dice
from matinee.ecs.world import World
from matinee.systems.city.components import Activation

BATCH = 4  # In each batch of this many trials, a roll falls once in each quarter of the die.
Occasion = tuple[int, int, int]  # This is the round, the active unit, and how many rolls it has had.


class Luck:
    """This holds the rolls of one decision's trials, as shares of a die. None comes from the battle's own dice."""

    def __init__(self, seed: float) -> None:
        self._random, self._shares = Random(seed), dict[Occasion, list[float]]()

    def share(self, occasion: Occasion, trial: int) -> float:
        shares = self._shares.setdefault(occasion, [])
        while len(shares) <= trial:
            shares += [(part + self._random.random()) / BATCH for part in self._random.sample(range(BATCH), BATCH)]
        return shares[trial]


class TrialDice(Dice):
    """A unit has the same luck in a trial whichever order is being tried, and whenever in the round it acts."""

    world: World

    def __init__(self, luck: Luck, trial: int) -> None:
        super().__init__(0)
        self._luck, self._trial, self._rolls = luck, trial, Counter[tuple[int, int]]()

    def roll(self, sides: int) -> int:
        turn = self.world.clock.turn, self.world.resource(Activation).unit
        self._rolls[turn] += 1
        return int(self._luck.share((*turn, self._rolls[turn]), self._trial) * sides) + 1

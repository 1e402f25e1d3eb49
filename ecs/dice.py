"""The rules roll these dice, and nothing else does."""

from collections import deque
from copy import copy
from random import Random
from typing import Any


class Dice:
    """The dice are one seeded stream. Bots and the picture have their own streams, so they cannot disturb it."""

    def __init__(self, seed: int, already_rolled: int = 0) -> None:
        self.seed, self._stream = seed, Random(seed)
        for _ in range(already_rolled):
            self._stream.random()
        self.rolled = already_rolled  # With the seed, this is all of the stream's state.
        self.scripted: deque[int] = deque()  # A test puts here the rolls that it wants next.

    def clone(self) -> "Dice":
        twin = copy(self)
        twin._stream, twin.scripted = copy(self._stream), self.scripted.copy()
        return twin

    def roll(self, sides: int) -> int:
        if self.scripted:
            return self.scripted.popleft()
        self.rolled += 1
        # Of Random's methods, only random() is promised to stay the same between Python versions.
        return int(self._stream.random() * sides) + 1

    def roll_for(self, sides: int, purpose: str = "", /, **about: Any) -> int:
        """Roll a die, and say what it is for to anyone who enters the dice by hand.

        `about` fills the purpose's fields, as in `roll_for(6, "{unit} needs {needs}", unit=unit, needs=4)`. A `unit`
        or a `target` is shown by its name, `among` numbers a list of units, and a function is called only if need be.
        """
        return self.roll(sides)

    def d6(self, purpose: str = "", /, **about: Any) -> int:
        return self.roll(6)

    def d20(self, purpose: str = "", /, **about: Any) -> int:
        return self.roll(20)

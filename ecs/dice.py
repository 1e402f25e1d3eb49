"""The rules' dice."""

from collections import deque
from copy import copy
from random import Random


class Dice:
    """One seeded stream. Bots and the picture have streams of their own, so they cannot disturb it."""

    def __init__(self, seed: int, already_rolled: int = 0) -> None:
        self.seed, self._stream = seed, Random(seed)
        for _ in range(already_rolled):
            self._stream.random()
        self.rolled = already_rolled  # with the seed, this is all of the stream's state
        self.scripted: deque[int] = deque()  # rolls that a test wants next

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

    def d6(self) -> int:
        return self.roll(6)

    def d20(self) -> int:
        return self.roll(20)

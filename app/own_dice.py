"""A user's program may give a battle its dice, through a function."""

from collections.abc import Callable
from dataclasses import dataclass

from matinee.ecs.errors import MatineeError
from matinee.ecs.user_errors import reporting_as
from matinee.scenarios.given_dice import Die

DiceFunction = Callable[[int, str], int | None]  # It is given the die's sides and its purpose.


@dataclass
class OwnDice:
    function: DiceFunction
    is_asking: bool = False

    def __call__(self, die: Die) -> int | None:
        self.is_asking = True
        try:
            with reporting_as(f"The dice function failed at a d{die.sides} ({die.purpose})"):
                return self.function(die.sides, die.purpose)
        finally:
            self.is_asking = False


def own_dice(function: DiceFunction | None) -> OwnDice | None:
    if not (function is None or callable(function)):
        raise MatineeError(f"dice is a function of a die's sides and its purpose, not {function!r:.80}.")
    return None if function is None else OwnDice(function)

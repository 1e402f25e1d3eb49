"""A veteran's temperament and leanings come down to a few figures, which its tactics in space read."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeVar

from matinee.bots.character import Character

OptionT = TypeVar("OptionT")


class Style(NamedTuple):
    """The defaults study first and kill once, which is the surest plan."""

    early_kill: float = inf  # It kills without the data while the study still to do lasts this share of a whole kill.
    spare_boxes: float = 30  # It must also have this many boxes left for each turn that another kill would take.
    patience: float = 0  # Up to this turn, it kills early only so late in a turn that the monster misses the next.
    chase_worth: float = 0  # Each impulse for which it outruns the monster is worth this much in a forecast's score.
    damage_worth: float = 0.3  # So is each point of damage that its guns could deal.
    energy_worth: float = 0.8  # So is a point of energy. The cheaper it is, the faster the ship flies.
    guns_first: bool = False  # It overloads before it reinforces, and spends no phaser on plasma that a shield stops.
    opening_turn: int = 0  # It starts this many hex sides clockwise from facing the enemy.
    opening_speed: int = 0  # Unless this is 0, it likes this speed for the first turn, on a heading that it chose.
    only_speed: int | None = None  # The ace sets this, to see the plan that goes with one speed.
    hand: int = 0  # Of two turns that are as good, 1 takes the right and -1 the left.


STEADY = Style()
ADVISER = Character("scholarly", seed=0, side="")  # A player is advised by a scholar with no leanings.


@lru_cache(maxsize=64)
def style_of(character: Character) -> Style:
    def pick(about: str, options: Sequence[OptionT]) -> OptionT:
        return options[int(character.leaning(about) * len(options))]

    if character == ADVISER:
        return STEADY
    hand = pick("hand", (-1, 1))
    if character.temperament == "bold":
        return Style(
            early_kill=pick("timing", (0.1, 0.25, 0.5)),
            damage_worth=1.0,
            guns_first=True,
            opening_turn=hand * pick("heading", (0, 0, 0, 1)),
            opening_speed=pick("speed", (8, 9, 9, 9, 11, 14)),
            hand=hand,
        )
    if character.temperament == "cautious":
        return Style(
            early_kill=0.3,
            patience=pick("timing", (3, 3, 3, 4)),
            chase_worth=0.15,
            energy_worth=0.5,
            opening_turn=hand * pick("heading", (2, 3)),
            opening_speed=pick("speed", range(12, 18)),
            hand=hand,
        )
    studies_bones = character.leaning("timing") < 0.6  # A quiet turn beside the bones is a turn of safe study.
    return Style(
        early_kill=0.2 if studies_bones else inf,
        patience=inf,
        energy_worth=1.8,  # It flies slowly, so that its shuttles can keep up.
        opening_turn=hand * pick("heading", (0, 1, 2)),
        opening_speed=pick("speed", range(7, 11)),
        hand=hand,
    )

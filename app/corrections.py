"""A die that was entered wrongly can be put right. What came after it is kept for as long as it still fits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from matinee.ecs.decisions import Decision
from matinee.ecs.dice import Dice
from matinee.ecs.errors import IllegalOrderError, MatineeError
from matinee.saves.saved_history import order_for
from matinee.scenarios.battle import Battle
from matinee.scenarios.given_dice import Die, Roll, faces_of
from matinee.scenarios.history import Step, steps_of

from .battle import asked
from .rerun import Opening, RerunError, after, check_against, giving, rerun, take_step
from .taking_command import NO_HISTORY


class PlayedStep(NamedTuple):
    decision: Decision[Any] | None  # The set-up has none.
    step: Step
    rolls: Sequence[Roll]
    turn: int


class LoggedDie(NamedTuple):
    step: int
    place: int  # This is its place among its step's dice.
    roll: Roll
    turn: int


class Correction(NamedTuple):
    battle: Battle
    unsettled: Step | None  # This order comes next, and needs a die that it did not need before.
    orders_kept: int  # These counts are of what came after the die.
    orders_dropped: int
    dice_dropped: Sequence[Roll]


class _NewDieError(Exception):
    """The battle wants a die that has not been entered."""


class DiceLog:
    """This lists every die of a game with its purpose, which it finds by playing the game again."""

    def __init__(self, battle: Battle, unsettled: Step | None) -> None:
        if battle.history is None:
            raise MatineeError(NO_HISTORY)
        self._opening, self._played = Opening.of(battle), list[PlayedStep]()
        decision: Decision[Any] | None = None
        if unsettled is None or unsettled.order is not None:
            steps = steps_of(battle.history)
            for step, again in zip(steps, rerun(self._opening, steps), strict=True):
                self._played.append(PlayedStep(decision, step, again.last_rolls, again.world.clock.turn))
                decision = again.next_decision()
            check_against(battle.world.events, again)
            if len(again.world.events) != len(battle.world.events):
                raise RerunError
        if unsettled:
            rolls = rolls_so_far(battle, unsettled)
            self._played.append(PlayedStep(decision, unsettled, rolls, battle.world.clock.turn))
        self.dice = [
            LoggedDie(number, place, roll, played.turn)
            for number, played in enumerate(self._played)
            for place, roll in enumerate(played.rolls)
        ]

    def corrected(self, die: LoggedDie, face: int) -> Correction:
        """Work out what would come of another face. The game itself is left as it is."""
        played, steps = list(self._played), [each.step for each in self._played[: die.step]]
        rolls = list(played[die.step].rolls)
        rolls[die.place] = die.roll._replace(face=face, given=True)
        played[die.step] = played[die.step]._replace(rolls=rolls)
        battle, unsettled, dropped = after(self._opening, steps) if steps else None, None, list[Roll]()
        for decision, step, rolls_before, _ in played[die.step :]:
            if battle and not _still_fits(battle, decision, step.order):
                break
            old = _OldDice(rolls_before)
            try:
                if battle:
                    take_step(battle, step.order, old)
                else:
                    battle = self._opening.set_up(old)
            except _NewDieError:
                unsettled = Step(step.order, tuple(old.faces))
            dropped += old.unused
            if unsettled or not battle:
                break
            if step.new_seed is not None:
                battle.change_dice(step.new_seed)
            steps.append(step._replace(faces=faces_of(battle.last_rolls)))
        kept = len(steps) + (unsettled is not None)
        dropped += [roll for each in played[kept:] for roll in each.rolls]
        battle = after(self._opening, steps) if steps else self._unbegun()
        return Correction(battle, unsettled, kept - die.step - 1, len(played) - kept, dropped)

    def taken_back(self, die: LoggedDie) -> Correction:
        """Go back to before the order that led to a die. For a die of the set-up, that is the very beginning."""
        dropped = [each.roll for each in self.dice if each.step >= die.step]
        if not die.step:
            return Correction(self._unbegun(), Step(), 0, len(self._played) - 1, dropped)
        battle = after(self._opening, [each.step for each in self._played[: die.step]])
        return Correction(battle, None, 0, len(self._played) - die.step, dropped)

    def _unbegun(self) -> Battle:
        """The seed's own set-up stands in until the set-up's dice are all in."""
        return after(self._opening, [Step()])


def rolls_so_far(battle: Battle, unsettled: Step) -> list[Roll]:
    """List the dice that an unsettled order has so far. Each has its face, whether it was entered or rolled."""
    opening, rolls, given = Opening.of(battle), list[Roll](), giving(unsettled.faces)
    stream = Dice(opening.seed) if unsettled.order is None else battle.world.dice.clone()

    def ask(die: Die) -> int | None:
        if len(rolls) == len(unsettled.faces):
            raise _NewDieError
        face, rolled = given(die), stream.roll(die.sides)
        rolls.append(Roll(die, face or rolled, face is not None))
        return face

    with suppress(_NewDieError):
        if unsettled.order is None:
            opening.set_up(ask)
        else:
            take_step(battle.clone(), unsettled.order, ask)
    return rolls


class _OldDice:
    """These give each die the face that the next die for the same thing had before."""

    def __init__(self, rolls: Sequence[Roll]) -> None:
        self.unused, self.faces = list(rolls), list[int]()

    def __call__(self, die: Die) -> int:
        for place, roll in enumerate(self.unused):
            if _what_for(roll.die) == _what_for(die):
                self.faces.append(self.unused.pop(place).face)
                return roll.face
        raise _NewDieError


def _what_for(die: Die) -> tuple[object, ...]:
    """The number needed is left out, since a die that was rolled for the same thing still stands if that changes."""
    return die.sides, die.kind, die.units, *map(die.about.get, ("weapon", "what", "side", "turn", "at", "variant"))


def _still_fits(battle: Battle, decision: Decision[Any] | None, order: object) -> bool:
    if decision is None or battle.next_decision() != decision:
        return False
    try:
        asked(battle).check(battle.world, order_for(decision, order))
    except IllegalOrderError:
        return False
    return True

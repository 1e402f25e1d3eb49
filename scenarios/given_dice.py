"""Given dice ask somebody for each face, and say what the die is for."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from typing import Any, NamedTuple

from matinee.ecs.decisions import UNIT_FIELDS
from matinee.ecs.dice import Dice
from matinee.ecs.errors import MatineeError
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.wording import capital, listed
from matinee.ecs.world import World
from matinee.systems.unit_names import unit_names

Faces = tuple[int | None, ...]  # These are the faces that were given, with None for each die that was left to roll.


class Die(NamedTuple):
    sides: int
    purpose: str
    kind: str  # This is the purpose before its fields are filled in, which the dice of one batch share.
    about: Mapping[str, Any]

    @property
    def units(self) -> tuple[int, ...]:
        named = (self.about[field] for field in UNIT_FIELDS if field in self.about)
        return tuple(dict.fromkeys((*named, *self.about.get("among", ()))))

    def refusal(self, face: object) -> str | None:
        if isinstance(face, Integral) and not isinstance(face, bool) and 1 <= int(face) <= self.sides:
            return None
        return f"A d{self.sides} shows a whole number from 1 to {self.sides}, not {face!r:.60}."


class Roll(NamedTuple):
    die: Die
    face: int
    given: bool


Asker = Callable[[Die], int | None]  # It returns the face, or None to have the die rolled.


class BadFaceError(MatineeError):
    """A die was given a face that it does not have."""


class AskingFailed(BaseException):
    """This carries an error out through the rules, where a house rule would otherwise catch it or be blamed for it."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class GivenDice(Dice):
    """These stand in for a world's dice while one order is carried out. Their clones are plain, and ask nobody."""

    def __init__(self, plain: Dice, ask: Asker, rules: Iterable[type[HouseRule]]) -> None:
        self.plain, self._ask, self._rules = plain, ask, {rule.__name__ for rule in rules}
        self.seed, self.rolled, self.scripted = plain.seed, plain.rolled, plain.scripted
        self.world: World | None = None  # The map's own dice are rolled before there is a world.
        self.rolls: list[Roll] = []

    def clone(self) -> Dice:
        return self.plain.clone()

    def roll(self, sides: int) -> int:
        return self.roll_for(sides)

    def d6(self, purpose: str = "", /, **about: Any) -> int:
        return self.roll_for(6, purpose, **about)

    def d20(self, purpose: str = "", /, **about: Any) -> int:
        return self.roll_for(20, purpose, **about)

    def roll_for(self, sides: int, purpose: str = "", /, **about: Any) -> int:
        kind = purpose or self._running_rule()
        die = Die(sides, capital(self._filled(kind, about) if about else kind), kind, about)
        try:
            face = self._ask(die)
            if face is not None and (refusal := die.refusal(face)):
                raise BadFaceError(f"{refusal} That die was for: {die.purpose}.")
        except Exception as error:
            raise AskingFailed(error) from None
        # A given die takes its turn in the stream too, so that the others fall as they would have.
        rolled, self.rolled = self.plain.roll(sides), self.plain.rolled
        self.rolls.append(Roll(die, rolled if face is None else int(face), face is not None))
        return self.rolls[-1].face

    def _filled(self, purpose: str, about: Mapping[str, Any]) -> str:
        names = unit_names(self.world.events) if self.world else {}
        fields = {key: value() if callable(value) else value for key, value in about.items()}
        fields |= {key: names.get(fields[key], fields[key]) for key in UNIT_FIELDS if key in fields}
        if "among" in fields:
            fields["among"] = listed(f"{face} is {names[unit]}" for face, unit in enumerate(fields["among"], 1))
        return purpose.format_map(fields)

    def _running_rule(self) -> str:
        key = self.world.schedule.key_at(self.world.place - 1) if self.world and self.world.place else None
        if key is None:
            return "A roll to set up the battle"
        return f"A roll for the house rule {key}" if key in self._rules else f"A roll for {key.replace('_', ' ')}"


def faces_of(rolls: Iterable[Roll]) -> Faces:
    return tuple(roll.face if roll.given else None for roll in rolls)

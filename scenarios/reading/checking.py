"""The checker finds every problem at once. It notes a key at fault, sets it aside, and goes on without it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.games import GAMES
from matinee.scenarios.limits import MOST_CARDS, MOST_PROBLEMS, MOST_UNITS
from matinee.scenarios.problems import Problem, ScenarioError
from matinee.scenarios.scenario import FIELDS_ONLY, Scenario
from matinee.scenarios.tables import Key, Table, existing_part, overlap, slugged, value_at

from .field_errors import UNKNOWN_KEY, choice_meant, explained, key_meant
from .numbers import ambiguous_numbers

MOST = {"cards": MOST_CARDS, "units": MOST_UNITS}


class Checker:
    def __init__(self, game: str, written: Table, at_fault: Iterable[Key] = ()) -> None:
        self.game, self.written, self.problems = game, written, list[Problem]()
        self._at_fault = list(at_fault)
        self._replaced: set[str] = set()
        self._guessed: list[Key] = []  # These cards and units were given another card to be like.

    def scenario(self) -> Scenario | None:
        """Give what is left once every bad field is set aside, if that makes a scenario."""
        schema, going_on = GAMES[self.game], self._check_sections()
        for problem in list(islice(ambiguous_numbers(self.game, self.written), MOST_PROBLEMS)):
            self.problems.append(problem)
            self._set_aside(self._written_part(problem.key))
        while going_on and len(self.problems) < MOST_PROBLEMS:
            try:
                scenario = schema.model_validate(schema.resolved(self.written), context=FIELDS_ONLY)
            except ValidationError as invalid:
                going_on = self._mend(invalid.errors())
            except ScenarioError as error:
                self.problems += self.without_side_effects(error.problems)
                going_on = self._do_without(error.problems[0].key)
            else:
                self.problems += self.without_side_effects(scenario.problems())
                return scenario
        return None

    def without_side_effects(self, problems: Iterable[Problem]) -> list[Problem]:
        """Leave out the problems that may only follow from a key that was set aside."""
        unsure = [*self._at_fault, *self._guessed]
        return [each for each in problems if not any(_among(key, unsure) for key in (each.key, *each.depends_on))]

    def _check_sections(self) -> bool:
        for section, most in MOST.items():
            entries = self.written.get(section, {}) if section in GAMES[self.game].model_fields else {}
            if isinstance(entries, dict) and len(entries) > most:
                text = f"There are {len(entries)} {section}, and the limit is {most}. Remove some."
                self.problems.append(Problem((section,), text))
                return False
            misplaced: list[Key] = [(section,)]
            if isinstance(entries, dict):
                misplaced = [(section, name) for name, entry in entries.items() if not isinstance(entry, dict)]
            for key in misplaced:
                self.problems.append(Problem(key, f"Each entry of {section} must be a table: [{section}.NAME]."))
                self._set_aside(key)
        return True

    def _mend(self, errors: list[ErrorDetails]) -> bool:
        """Note these errors and set their keys aside. Say whether the table changed, or checking again is no use."""
        # A unit inherits its card's faults. They are the card's to report, and go when those are set aside.
        own = ([error for error in errors if self._is_written(error)] or errors)[:MOST_PROBLEMS]
        changes, faults = list[bool](), list[Key]()
        # A typo may also explain a missing key.
        for error in sorted(own, key=lambda error: error["type"] not in UNKNOWN_KEY):
            key = error["loc"]
            if (choice := choice_meant(error)) and self._replace(key, choice):
                changes.append(True)
            elif error["type"] in UNKNOWN_KEY:
                self.problems.append(explained(self.game, error))
                self._at_fault += filter(None, [key_meant(self.game, key)])
                changes.append(self._replace(key, None))
            else:
                unsure = self._at_fault + self._guessed * (error["type"] == "missing")
                if not _among(key, unsure) and not _is_a_side_effect(error, errors):
                    self.problems.append(explained(self.game, error))
                faults.append(self._written_part(key))
        changes += map(self._set_aside, dict.fromkeys(faults))
        return any(changes)

    def _replace(self, key: Key, value: str | None) -> bool:
        """Replace a key's value, or remove it with None. Say whether the table had something else there."""
        with suppress(LookupError, TypeError):
            within = value_at(self.written, key[:-1])
            if value is None:
                del within[key[-1]]
                return True
            was, within[key[-1]] = within[key[-1]], value
            return bool(was != value)
        return False

    def _is_written(self, error: ErrorDetails) -> bool:
        key = error["loc"][:-1] if error["type"] == "missing" else error["loc"]
        part = existing_part(self.written, key)
        return part == key or not isinstance(value_at(self.written, part), dict)

    def _written_part(self, key: Key) -> Key:
        return existing_part(self.written, key) or key[:1]

    def _do_without(self, key: Key) -> bool:
        """Base a card on any other if its own base is unknown, so that its own figures can be checked."""
        if (
            key[2:] in (("like",), ("class",))
            and existing_part(self.written, key) == key
            and key[:2] not in self._guessed
        ):
            self._guessed.append(key[:2])
            return self._replace(key, next(iter(built_in_cards(self.game))))
        return self._set_aside(self._written_part(key))

    def _set_aside(self, key: Key) -> bool:
        self._at_fault.append(key)
        placeholders = GAMES[self.game].placeholders
        if len(key) == 1 and (name := str(key[0])) in placeholders.keys() - self._replaced:
            self._replaced.add(name)
            self.written[name] = placeholders[name]
        elif key and key != ("game",) and key[0] not in self._replaced and existing_part(self.written, key) == key:
            del value_at(self.written, key[:-1])[key[-1]]
        else:
            return False
        return True


def _among(key: Key, keys: list[Key]) -> bool:
    return any(overlap(slugged(key), slugged(other)) for other in keys)


def _is_a_side_effect(error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    """pydantic leaves a bad item out of its list, and may then find the list too short."""
    key = error["loc"]
    return error["type"] == "too_short" and any(len(it["loc"]) > len(key) and overlap(it["loc"], key) for it in errors)

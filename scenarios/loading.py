"""Loading finds a scenario, lays settings over it, and checks the result."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, NamedTuple

from matinee.ecs.errors import MatineeError, nearest, unknown
from matinee.ecs.slug import slug
from matinee.scenarios.reading.checking import Checker
from matinee.scenarios.reading.idle_keys import idle_keys
from matinee.scenarios.reading.python_values import NAME, as_read
from matinee.scenarios.reading.report import Message, Report, file_message, in_file_order, setting_message
from matinee.scenarios.reading.spelling import NAMED, normalized, respelled, typed_value, written_cards
from matinee.scenarios.reading.toml_text import TOO_DEEP, TomlText, is_too_deep, read_text
from matinee.scenarios.reading.warnings import warnings_about

from .cards import first_figure_of
from .games import GAMES
from .idle import Idle, idle_because
from .limits import DEEPEST, FORMAT, MOST_PROBLEMS
from .own_models import fault_in, is_file
from .problems import Problem
from .scenario import Scenario
from .tables import Key, Table, existing_part, leaves, merged, nested, printable

BUILT_IN = files(__package__) / "built_in"
EPISODES = files(__package__) / "episodes"
GAME_BY_KEY = {"map": "city", "units": "space"}  # These keys let checking go on in a file that names no game.

ModelCheck = Callable[[str], str | None]
"""A model check says what is wrong with a card's model. Only the picture knows which models there are."""


def built_in_scenarios() -> list[str]:
    return _names_in(BUILT_IN)


def built_in_episodes() -> list[str]:
    return _names_in(EPISODES)


def _names_in(folder: Traversable) -> list[str]:
    return sorted(entry.name.removesuffix(".toml") for entry in folder.iterdir() if entry.name.endswith(".toml"))


def scenario_name(source: str | Path | Mapping[str, Any]) -> str:
    if isinstance(source, Mapping):
        return NAME
    return Path(source).stem if is_scenario_file(source) else slug(str(source))


def is_scenario_file(source: str | Path) -> bool:
    return Path(source).suffix.lower() == ".toml"


def load_scenario(source: str | Path, settings: Mapping[str, Any] | None = None) -> Scenario:
    """Load a built-in scenario by its name, or a TOML file, with some of its keys set to other values."""
    return Draft(source, settings).checked(with_warnings=False, with_idle_keys=False).playable()


class ParsedSetting(NamedTuple):
    path: Key  # The setting's key points here in the file.
    values: dict[Key, Any]  # It writes these values there, by whole keys.
    is_shorthand: bool  # A shorthand gives a trait's first figure without naming that figure.


class Draft:
    """A draft is a scenario as it is written, with the settings laid over it. It may have any number of faults."""

    def __init__(self, source: str | Path | Mapping[str, Any], settings: Mapping[str, Any] | None = None) -> None:
        self.source, self.given = source, dict[str, ParsedSetting]()  # The settings are kept by their keys as typed.
        self._name = NAME if isinstance(source, Mapping) else str(source)
        self._is_own = isinstance(source, Mapping) or is_scenario_file(source)  # The user wrote all of it.
        self._problems: list[Problem] = []
        if isinstance(source, Mapping):
            self.toml, table = TomlText("", NAME), as_read(source, self._problems)
        elif is_scenario_file(source):
            self.toml = TomlText(read_text(Path(source)), str(source))
            table, self._problems = self.toml.read()
        else:
            self.toml, table = _built_in(_built_in_name(str(source)))
        self._unreadable = [each.key for each in self._problems if each.key]
        self.as_filed: Table = normalized(table, Path(self._name).parent, self._problems)
        self._check_format()
        self.game = self._game()
        self.written = self.as_filed | {"game": self.game}
        if self.game:
            for key, value in (settings or {}).items():
                self._set(key, value)
            keys = [key for each in self.given.values() for key in each.values]
            self.written = GAMES[self.game].adjusted(self.written, self.as_filed, keys, not self._is_own)

    def checked(
        self, with_warnings: bool = True, with_idle_keys: bool = True, check_model: ModelCheck | None = None
    ) -> Report:
        if not self.game:
            return Report(None, self._messages(self._problems))
        checker = Checker(self.game, deepcopy(self.written), self._unreadable)
        scenario = checker.scenario()
        problems = [*self._problems, *checker.problems, *self._bad_models(check_model)]
        if not scenario:
            return Report(None, self._messages(problems))
        has_own_keys = self.given or self._is_own
        idle = [*idle_keys(scenario, checker.written), *self._absent_units()] if with_idle_keys and has_own_keys else []
        wasted = checker.without_side_effects(self._worth_a_warning(idle))
        odd = checker.without_side_effects(warnings_about(scenario, self.written)) if with_warnings else []
        warnings = self._messages([*odd, *wasted], "warning")
        return Report(scenario, self._messages(problems), warnings, idle, self._messages(wasted, "warning"))

    def _absent_units(self) -> Iterator[Idle]:
        for place in dict.fromkeys(key[:2] for each in self.given.values() for key in each.values):
            if place[0] == "units" and existing_part(self.written, place) != place:
                yield idle_because(place, f"no {place[1]} is in play. Add one to the squadron")

    def _worth_a_warning(self, idle: list[Idle]) -> Iterator[Problem]:
        """Judge only the user's own keys, each once. Switching off what does nothing is harmless."""
        own = dict(leaves(self.as_filed)) if self._is_own else {}
        for given in self.given.values():
            own |= given.values
        by_place = defaultdict[Key, list[Key]](list)
        for key, value in own.items():
            if value is not None and not (value is False and key[0] == "variants"):
                by_place[key[:2]].append(key)
        for each in (each for each in idle if not each.has_a_use):
            if covered := list(filter(each.covers, by_place[each.key[:2]])):
                by_place[each.key[:2]] = [key for key in by_place[each.key[:2]] if key not in covered]
                set_here = (key for key in covered if existing_part(self.as_filed, key) != key)
                yield Problem(next(set_here, each.key), each.text, each.depends_on)

    def _check_format(self) -> None:
        """Refuse a file of a newer format at once, since nothing else in it can be judged."""
        version = self.as_filed.get("format")
        if isinstance(version, int | float) and FORMAT < version < 10**9:
            text = f"The file is format version {version}, and this Matinee reads version {FORMAT}. Upgrade Matinee."
            raise MatineeError(self._messages([Problem(("format",), text)])[0])

    def _game(self) -> str:
        named = self.as_filed.get("game", "")
        if isinstance(named, str) and slug(named) in GAMES:
            return slug(named)
        if ("game",) not in self._unreadable and (self.as_filed or not self._problems):
            found = f" (it says {named[:40]!r})" if named and isinstance(named, str) else ""
            choices = " or ".join(f'"{game}"' for game in GAMES)
            self._problems.append(
                Problem(("game",), f"The file must say which game it is for: game = {choices}{found}.")
            )
        return next((game for key, game in GAME_BY_KEY.items() if key in self.as_filed), "")

    def _set(self, typed: str, value: Any) -> None:
        parts: list[str] = []
        for part in typed.strip().split("."):
            parts.append(respelled(part.strip(), tuple(parts)))
        path = GAMES[self.game].path_of(".".join(parts), self.written)
        if path[0] == "units" and path[1:] and isinstance(units := self.written.get("units"), dict):
            path[1] = next((name for name in units if slug(name) == slug(path[1])), path[1])
        if len(path) > DEEPEST or is_too_deep(value := typed_value(value, typed)):
            raise MatineeError(f"{printable(typed[:80])} {TOO_DEEP}")
        is_known = path[0] in GAMES[self.game].model_fields.keys() - {"game"}
        changes = normalized(nested(path, value), Path(), self._problems) if is_known else {}
        is_a_trait = len(path) == 3 and path[0] in NAMED and first_figure_of(path[2]) is not None
        values = {key: each for key, each in leaves(changes) if key}
        self.given[typed.strip()] = ParsedSetting(
            tuple(path), values, is_a_trait and not isinstance(value, dict | bool)
        )
        if is_known:
            self.written = merged(self.written, changes)
        else:
            self._problems.append(Problem(tuple(path), self._unknown_setting(typed)))

    def _unknown_setting(self, typed: str, otherwise: str = "") -> str:
        """Suggest a short key first, since those are the likeliest to be meant."""
        schema, plain = GAMES[self.game], Draft(self.source).checked(with_warnings=False, with_idle_keys=False).scenario
        main = list(plain.main_settings()) if plain else []
        if otherwise and not nearest(typed, [key for key in main if key.count(".") == typed.count(".")]):
            return otherwise
        if whole := [key for key in main if key.endswith(f".{typed}")]:
            return f"Unknown key {typed!r}. Did you mean {' or '.join(map(repr, whole))}?"
        return str(unknown("key", typed, {*main, *schema.model_fields} - {"game", "format"}))

    def _bad_models(self, check_model: ModelCheck | None) -> Iterator[Problem]:
        for place, card in written_cards(self.written):
            if isinstance(model := card.get("model"), str) and model:
                fault = fault_in(model) if is_file(model) else None
                if text := f"Cannot use {model}: {fault}." if fault else check_model and check_model(model):
                    yield Problem((*place, "model"), text)

    def _messages(self, problems: Iterable[Problem], label: str = "") -> list[str]:
        return in_file_order([self._message(each, label) for each in list(problems)[:MOST_PROBLEMS]])

    def _message(self, problem: Problem, label: str) -> Message:
        """Word a problem with its place, which is in a setting or else in the file."""
        key, text = problem.key, problem.text
        typed = next((typed for typed, it in reversed(self.given.items()) if _is_about(it, key)), None)
        if typed and problem.line is None:
            given = self.given[typed]
            within = key[len(given.path) + given.is_shorthand :]
            if text.startswith("Unknown key") and key[0] in GAMES[self.game].model_fields and not within:
                text = self._unknown_setting(typed, text)
            return setting_message(typed, () if key[0] == "map" else within, label, text)
        line = problem.line or (self.toml.line_of(key) if self._is_own else None)
        return file_message(self._name, line, label, problem)


def _is_about(given: ParsedSetting, key: Key) -> bool:
    return bool(key) and key[: len(given.path)] == given.path


def _built_in_name(name: str) -> str:
    names = [*built_in_scenarios(), *built_in_episodes()]
    if slug(name) in names:
        return name
    if beside := [name + suffix for suffix in (".toml", ".battle") if os.path.isfile(name + suffix)]:  # noqa: PTH113
        raise MatineeError(f"Unknown scenario {name!r}. Did you mean the file {' or '.join(beside)}?")
    advice = " A scenario file's name ends in .toml." * ("." in name)
    raise MatineeError(f"{unknown('scenario', name, names)}{advice}")


@cache
def _built_in(name: str) -> tuple[TomlText, Table]:
    folder = EPISODES if slug(name) in built_in_episodes() else BUILT_IN
    toml = TomlText((folder / f"{slug(name)}.toml").read_text("utf-8"), name)
    return toml, toml.read()[0]

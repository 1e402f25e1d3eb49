"""Finding a scenario, and laying settings over it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ..ecs.errors import MatineeError, nearest, unknown
from ..ecs.slug import slug
from .games import GAMES
from .limits import DEEPEST, FORMAT, MOST_PROBLEMS
from .own_models import fault_in, is_file
from .problems import Problem
from .reading.checking import Checker
from .reading.oddities import oddities
from .reading.report import Remark, Report, on_a_file, on_a_setting, told
from .reading.spelling import respelled, tidied, typed_value, written_cards
from .reading.toml_text import TOO_DEEP, TomlText, is_too_deep, read_text
from .scenario import Scenario
from .tables import Key, Table, merged, nested, printable

BUILT_IN = files(__package__) / "built_in"
TELLING_KEYS = {"map": "city", "units": "space"}  # by which to go on checking a file that names no game

ModelCheck = Callable[[str], str | None]
"""Says what is wrong with a card's model. Only the picture knows which there are."""


def built_in_scenarios() -> list[str]:
    return sorted(entry.name.removesuffix(".toml") for entry in BUILT_IN.iterdir() if entry.name.endswith(".toml"))


def scenario_name(source: str | Path) -> str:
    return Path(source).stem if is_scenario_file(source) else slug(str(source))


def is_scenario_file(source: str | Path) -> bool:
    return Path(source).suffix.lower() == ".toml"


def load_scenario(source: str | Path, settings: Mapping[str, Any] | None = None) -> Scenario:
    """A built-in scenario by its name, or a TOML file, with some of its keys set to other values."""
    return Draft(source, settings).checked(odd_too=False).playable()


class Draft:
    """A scenario as it is written, with the settings laid over it. It may have any number of faults."""

    def __init__(self, source: str | Path, settings: Mapping[str, Any] | None = None) -> None:
        self.source, self.typed = source, dict[Key, str]()
        if is_scenario_file(source):
            self.toml = TomlText(read_text(Path(source)), str(source))
            table, self._problems = self.toml.read()
        else:
            self.toml, table = _built_in(str(source))
            self._problems = []
        self._unreadable = [each.key for each in self._problems if each.key]
        self.as_filed: Table = tidied(table, Path(source).parent, self._problems)
        self._check_format()
        self.game = self._game()
        self.written = self.as_filed | {"game": self.game}
        if self.game:
            for key, value in (settings or {}).items():
                self._set(key, value)
            self.written = GAMES[self.game].adjusted(self.written, [".".join(map(str, key)) for key in self.typed])

    def checked(self, odd_too: bool = True, check_model: ModelCheck | None = None) -> Report:
        if not self.game:
            return Report(None, self._told(self._problems))
        checker = Checker(self.game, deepcopy(self.written), self._unreadable)
        scenario = checker.scenario()
        problems = [*self._problems, *checker.problems, *self._bad_models(check_model)]
        if not (odd_too and scenario):
            return Report(scenario, self._told(problems))
        return Report(
            scenario, self._told(problems), self._told(checker.sound(oddities(scenario, self.written)), "warning")
        )

    def _check_format(self) -> None:
        """Nothing else in a newer file can be judged."""
        version = self.as_filed.get("format")
        if isinstance(version, int | float) and FORMAT < version < 10**9:
            text = f"The file is format version {version}, and this Matinee reads version {FORMAT}. Upgrade Matinee."
            raise MatineeError(self._told([Problem(("format",), text)])[0])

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
        return next((game for key, game in TELLING_KEYS.items() if key in self.as_filed), "")

    def _set(self, typed: str, value: Any) -> None:
        parts: list[str] = []
        for part in typed.strip().split("."):
            parts.append(respelled(part.strip(), tuple(parts)))
        path = GAMES[self.game].path_of(".".join(parts), self.written)
        if path[0] == "units" and path[1:] and isinstance(units := self.written.get("units"), dict):
            path[1] = next((name for name in units if slug(name) == slug(path[1])), path[1])
        if len(path) > DEEPEST or is_too_deep(value := typed_value(value, typed)):
            raise MatineeError(f"{printable(typed[:80])} {TOO_DEEP}")
        self.typed[tuple(path)] = typed.strip()
        if path[0] in GAMES[self.game].model_fields.keys() - {"game"}:
            self.written = merged(self.written, tidied(nested(path, value), Path(), self._problems))
        else:
            self._problems.append(Problem(tuple(path), self._unknown_setting(typed)))

    def _unknown_setting(self, typed: str, otherwise: str = "") -> str:
        """The short keys are the likeliest to be meant."""
        schema, plain = GAMES[self.game], Draft(self.source).checked(odd_too=False).scenario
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

    def _told(self, problems: Iterable[Problem], label: str = "") -> list[str]:
        return told([self._placed(each, label) for each in list(problems)[:MOST_PROBLEMS]])

    def _placed(self, problem: Problem, label: str) -> Remark:
        """In a setting, or else in the file."""
        key, text = problem.key, problem.text
        typed = next((typed for at, typed in self.typed.items() if key and key[: len(at)] == at), None)
        if typed and problem.line is None:
            if text.startswith("Unknown key") and key[0] in GAMES[self.game].model_fields:
                text = self._unknown_setting(typed, text)
            return on_a_setting(typed, label, text)
        line = problem.line or (self.toml.line_of(key) if is_scenario_file(self.source) else None)
        return on_a_file(str(self.source), line, label, problem)


@cache
def _built_in(name: str) -> tuple[TomlText, Table]:
    if slug(name) not in built_in_scenarios():
        advice = " A scenario file's name ends in .toml." * ("." in name)
        raise MatineeError(f"{unknown('scenario', name, built_in_scenarios())}{advice}")
    toml = TomlText((BUILT_IN / f"{slug(name)}.toml").read_text("utf-8"), name)
    return toml, toml.read()[0]

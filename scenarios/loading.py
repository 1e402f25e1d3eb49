"""Finding a scenario, applying settings to it and checking it."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..ecs.errors import MatineeError, unknown
from .city import CityScenario
from .scenario import Scenario
from .space import SpaceScenario
from .tables import Table, merged, nested, slug

GAMES: dict[str, type[Scenario]] = {"space": SpaceScenario, "city": CityScenario}
BUILT_IN = files(__package__) / "built_in"
# pydantic's messages that speak of Python, in TOML's terms.
PLAINER = {
    "tuple_type": "input should be a list, in square brackets",
    "dataclass_type": "input should be a table of figures",
}


def built_in_scenarios() -> list[str]:
    return sorted(entry.name.removesuffix(".toml") for entry in BUILT_IN.iterdir() if entry.name.endswith(".toml"))


def scenario_name(source: str | Path) -> str:
    return Path(source).stem if _is_file(source) else slug(str(source))


def load_scenario(source: str | Path, settings: Mapping[str, Any] | None = None) -> Scenario:
    """A built-in scenario by its name, or a TOML file, with some of its keys set to other values."""
    written = _read(source)
    game = slug(str(written.get("game", "")))
    if game not in GAMES:
        found = f" (it says {written['game']!r})" if "game" in written else ""
        raise MatineeError(f"{source} must say which game it is for: game = {' or '.join(map(repr, GAMES))}{found}.")
    schema, table, typed = GAMES[game], written | {"game": game}, {}
    for key, value in (settings or {}).items():
        path = schema.path_of(key.strip().lower(), table)
        if path[0] not in schema.model_fields.keys() - {"game"}:
            raise unknown("key", key, _keys(source))
        table = merged(table, nested(path, _parsed(value)))
        typed[".".join(path)] = key
    for section in ("cards", "units"):
        entries = table.get(section, {})
        if not isinstance(entries, dict) or not all(isinstance(entry, dict) for entry in entries.values()):
            raise MatineeError(f"{source}: each entry of {section} must be a table, such as [{section}.NAME].")
    try:
        return schema.model_validate(schema.resolved(schema.adjusted(table, list(typed))))
    except ValidationError as invalid:
        problems = (_explained(error, source, typed) for error in invalid.errors())
        raise MatineeError("\n".join(dict.fromkeys(problems))) from None


def _is_file(source: str | Path) -> bool:
    return Path(source).suffix.lower() == ".toml"


def _read(source: str | Path) -> Table:
    if not _is_file(source):
        if scenario_name(source) not in built_in_scenarios():
            raise unknown("scenario", str(source), built_in_scenarios())
        return tomllib.loads((BUILT_IN / f"{scenario_name(source)}.toml").read_text("utf-8"))
    try:
        return tomllib.loads(Path(source).read_text("utf-8-sig"))
    except OSError as error:
        raise MatineeError(f"Cannot read {source}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise MatineeError(f"{source} is not UTF-8 text. Save it again with that encoding.") from None
    except tomllib.TOMLDecodeError as error:
        raise MatineeError(f"{source} is not valid TOML: {error}.") from None


def _parsed(value: Any) -> Any:
    """Text from the command line is read as a TOML value where it is one."""
    if isinstance(value, str):
        with suppress(tomllib.TOMLDecodeError):
            parsed = tomllib.loads(f"value = {value}")["value"]
            # Numbers stay text for the schema to read, so that a title may be "1952".
            return parsed if isinstance(parsed, bool | list | dict | str) else value.strip()
        return {"true": True, "false": False}.get(value.strip().lower(), value.strip())
    return value


def _keys(source: str | Path) -> list[str]:
    return list(load_scenario(source).main_settings())


def _explained(error: Mapping[str, Any], source: str | Path, typed: dict[str, str]) -> str:
    """One of pydantic's errors, under the key that the user typed."""
    path = ".".join(map(str, error["loc"]))
    key = next((key for at, key in typed.items() if f"{path}.".startswith(f"{at}.") or at.startswith(f"{path}.")), None)
    if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return str(unknown("key", key, _keys(source))) if key else f"{source}: unknown key {path!r}."
    problem = PLAINER.get(error["type"]) or error["msg"].removeprefix("Value error, ")
    found = f" (it is {error['input']!r})" if not isinstance(error["input"], dict) else ""
    where = key or ": ".join(filter(None, (str(source), path)))
    return f"{where}: {problem[0].lower()}{problem[1:]}{found}."

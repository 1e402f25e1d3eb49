"""This file puts pydantic's errors in a scenario file's terms, and adds their fixes."""

import re
import reprlib
from typing import Any

from pydantic_core import ErrorDetails

from matinee.ecs.errors import nearest, unknown
from matinee.ecs.slug import slug
from matinee.scenarios.problems import Problem
from matinee.scenarios.schema_fields import field_at, in_words
from matinee.scenarios.tables import Key

UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
PLAINER = {
    **dict.fromkeys(("tuple_type", "list_type"), "input should be a list, in square brackets"),
    **dict.fromkeys(("dataclass_type", "model_type", "dict_type"), "input should be a table of figures"),
    "string_type": "input should be text, in quotes",
    "string_pattern_mismatch": 'input should be a colour such as "#c04030"',
}


def choice_meant(error: ErrorDetails) -> str | None:
    """Find the choice that was typed in another case, or with spaces for hyphens."""
    if error["type"] != "literal_error" or not isinstance(error["input"], str):
        return None
    return next((choice for choice in _choices(error) if slug(choice) == slug(error["input"])), None)


def key_meant(game: str, key: Key) -> Key | None:
    match = nearest(str(key[-1]), _keys_beside(game, key))
    return (*key[:-1], match) if match else None


def unknown_key(game: str, key: Key) -> Problem:
    typed = str(key[-1])
    if not key_meant(game, key) and len(key) > 1 and typed in field_at(game, ()).get("properties", ()):
        return Problem(key, f"Unknown key {typed!r}. Move it to the top of the file, above the first [heading].")
    if deeper := _keys_below(game, key):
        return Problem(key, f"Unknown key {typed!r}. Did you mean {' or '.join(map(repr, deeper))}?")
    return Problem(key, str(unknown("key", typed, _keys_beside(game, key))))


def explained(game: str, error: ErrorDetails) -> Problem:
    key, kind, found = error["loc"], error["type"], error["input"]
    if kind in UNKNOWN_KEY:
        return unknown_key(game, key)
    if kind == "missing":
        return Problem(key, f"It is missing. Give {in_words(field_at(game, key))}.")
    cause = PLAINER.get(kind) or error["msg"].removeprefix("Value error, ").partition(", unable to")[0]
    cause = cause.replace("Tuple", "It").replace("Dictionary", "It").replace(" after validation", "").rstrip(".")
    text = f"{cause[0].lower()}{cause[1:]}{'' if isinstance(found, dict) else f' (it is {_shown(found)})'}."
    if kind == "literal_error" and (match := nearest(str(found).lower(), _choices(error))):
        text += f" Did you mean {match!r}?"
    elif kind != "literal_error" and (field := field_at(game, key)).get("type") in ("integer", "number", "boolean"):
        text += f" Use {in_words(field)}."
    return Problem(key, text)


def _choices(error: ErrorDetails) -> list[str]:
    return re.findall("'([^']*)'", error["ctx"]["expected"])


def _keys_beside(game: str, key: Key) -> list[str]:
    return list(field_at(game, key[:-1]).get("properties", ()))


def _keys_below(game: str, key: Key) -> list[str]:
    """List what a key may be if its table was left out (`t_bombs`), or run into it (`tail_targets`)."""
    return [
        f"{table}.{inner}"
        for table in _keys_beside(game, key)
        for inner in field_at(game, (*key[:-1], table)).get("properties", ())
        if key[-1] in (inner, f"{table}_{inner}")
    ]


def _shown(value: Any) -> str:
    if isinstance(value, int) and abs(value) > 10**30:  # Python refuses to print the longest numbers.
        return "vast"
    return str(value).lower() if isinstance(value, bool) else reprlib.repr(value)

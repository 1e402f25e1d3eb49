"""Keys and names get one spelling, however they were typed in a file or in a setting."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from matinee.ecs.slug import slug
from matinee.ecs.traits import TRAITS
from matinee.scenarios.cards import spelled_out
from matinee.scenarios.own_models import located
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key, Table, dotted, merged

from .toml_text import parsed

NAMED = ("cards", "units")  # The keys of these tables are the author's own names.


def written_cards(written: Table) -> Iterator[tuple[Key, Table]]:
    """List a file's cards and units, each with its key, less any that is not a table."""
    for section in NAMED:
        if isinstance(entries := written.get(section), dict):
            yield from (((section, name), card) for name, card in entries.items() if isinstance(card, dict))


def respelled(key: str, under: Key) -> str:
    """A key such as "Hit Points" is hit_points."""
    if len(under) == 1 and under[0] in NAMED:
        return slug(key) if under == ("cards",) else key
    plain = slug(key).replace("-", "_")
    if len(under) == 2 and under[0] in NAMED and plain not in TRAITS:  # A user's trait may be spelled any way.
        return next((declared for declared in TRAITS if slug(declared) == slug(key)), plain)
    return plain


def normalized(value: Any, folder: Path, clashes: list[Problem], under: Key = ()) -> Any:
    """Copy a value with its keys respelled, no shorthand, and model files found from a folder. Note any clashes."""
    if isinstance(value, list | tuple):
        return [normalized(item, folder, clashes, (*under, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for typed, item in value.items():
        key = respelled(str(typed), under)
        more = {key: normalized(item, folder, clashes, (*under, key))}
        if key in table and dict(dotted(more)).keys() & dict(dotted({key: table[key]})).keys():
            clashes.append(Problem((*under, key), "It is given twice, in two spellings. Keep one of them."))
        table |= merged({key: table.get(key)}, more)
    if len(under) != 2 or under[0] not in NAMED:
        return table
    if isinstance(model := table.get("model"), str):
        table["model"] = located(model, folder)
    return spelled_out(table)


def typed_value(value: Any, key: str) -> Any:
    """Text from the command line is read as a TOML value where it is one."""
    if isinstance(value, str):
        with suppress(tomllib.TOMLDecodeError):
            read = parsed(f"value = {value}", key)["value"]
            # Numbers stay text for the schema to read, so that a title may be "1952".
            return read if isinstance(read, bool | list | dict | str) else value.strip()
        return {"true": True, "false": False}.get(value.strip().lower(), value.strip())
    return value

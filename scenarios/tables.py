"""Nested tables, as TOML reads them, and the names typed into them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

Table = dict[str, Any]


def slug(name: str) -> str:
    """One spelling for a name however it was typed: "Heavy Tank_Destroyer " is heavy-tank-destroyer."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def merged(base: Table, changes: Table) -> Table:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def nested(path: Sequence[str], value: Any) -> Table:
    return {path[0]: nested(path[1:], value) if path[1:] else value}


def dotted(table: Table, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every value that is not itself a table, with its dotted key."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value

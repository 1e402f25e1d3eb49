"""These helpers work on nested tables, as TOML reads them, and on the names typed into them."""

from collections.abc import Iterator, Sequence
from typing import Any

from matinee.ecs.slug import slug

Table = dict[str, Any]
Key = tuple[str | int, ...]  # A key is the path to a value, such as ("cards", "tank", "ranged", 0).


JOINERS = "\u200c\u200d"  # These are invisible, but are part of the spelling in Persian and in emoji.
DIRECTION_MARKS = "\u200e\u200f\u061c"  # Each counts as an unseen letter that runs one way.
INVISIBLE = JOINERS + DIRECTION_MARKS


def printable(text: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() or letter in INVISIBLE else " " for letter in text)


def merged(base: Table, changes: Table) -> Table:
    result = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def nested(path: Sequence[str], value: Any) -> Table:
    return {path[0]: nested(path[1:], value) if path[1:] else value}


def dotted(table: Table, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """List every value that is not itself a table, with its dotted key."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def leaves(value: Any, key: Key = ()) -> Iterator[tuple[Key, Any]]:
    """List every value with no table under it, with its key. An empty table counts as one."""
    if isinstance(value, dict) and value:
        for part, item in value.items():
            yield from leaves(item, (*key, part))
    else:
        yield key, value


def slugged(key: Key) -> Key:
    return tuple(slug(part) if isinstance(part, str) else part for part in key)


def overlap(one: Key, other: Key) -> bool:
    """Tell whether two keys are the same, or one leads to the other."""
    return one[: len(other)] == other[: len(one)]


def existing_part(table: Table, key: Key) -> Key:
    """Give as much of a key as a table has, short of going into a list."""
    within: Any = table
    for depth, part in enumerate(key):
        if not isinstance(within, dict) or part not in within:
            return key[:depth]
        within = within[part]
    return key


def value_at(within: Any, key: Key) -> Any:
    for part in key:
        within = within[part]
    return within

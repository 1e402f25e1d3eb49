"""A new scenario file is a copy of another, comments and all, with settings written into it."""

import json
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from matinee.ecs.errors import MatineeError
from matinee.scenarios.reading.spelling import NAMED, respelled

from .cards import first_figure_of
from .loading import Draft
from .scenario import Scenario
from .tables import Key, Table, merged


def text_of(draft: Draft, scenario: Scenario, seed: int) -> str:
    document = tomlkit.parse(draft.toml.text)
    wanted = merged(_as_read(draft.written, scenario.table()), scenario.written_out(seed))
    _amend(document, draft.as_filed, wanted, ())
    return tomlkit.dumps(document)


def write_new(path: Path, text: str) -> None:
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        raise MatineeError(f"{path} is already there, and is left as it is. Choose another name.") from None
    except FileNotFoundError:
        raise MatineeError(f"Cannot write {path}: there is no folder {path.parent}. Make it first.") from None
    except OSError as error:
        raise MatineeError(f"Cannot write {path}: {error.strerror}. Choose another name or place.") from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink()
        raise MatineeError(f"Cannot write {path}: {error.strerror}. Make room, or choose another place.") from None


def _as_read(written: Any, read: Any) -> Any:
    """A setting's number is still text. The schema knows whether it was meant as one."""
    if isinstance(written, dict):
        return {
            key: _as_read(value, read.get(key) if isinstance(read, dict) else None) for key, value in written.items()
        }
    if isinstance(written, str) and isinstance(read, list) and len(read) == 1:  # One number stands for a list of them.
        read = read[0]
    return read if isinstance(written, str) and isinstance(read, int | float) else written


def _amend(table: MutableMapping[str, Any], filed: Table, wanted: Table, under: Key) -> None:
    """Change only what differs, so that comments and shorthand stay."""
    on_card = len(under) == 2 and under[0] in NAMED
    typed = {respelled(key, under): key for key in table}
    for key, value in wanted.items():
        name = typed.get(key, key)
        if key == "model" and on_card:  # A model's path was relative to the old scenario's folder.
            table[name] = value
        elif value is None and not on_card:
            table.pop(name, None)
        elif key in filed and _same(filed[key], value):
            continue
        elif isinstance(value, dict) and isinstance(table.get(name), dict):
            _amend(table[name], filed.get(key) or {}, value, (*under, key))
        elif isinstance(value, dict) and len(under) < 2 and not isinstance(table, InlineTable):
            if any(each is not None or under for each in value.values()):
                table[name] = tomlkit.table(is_super_table=key in NAMED and not under)
                _amend(table[name], {}, value, (*under, key))
        else:
            table[name] = _item(_shortened(key, value) if on_card else value)


def _same(filed: Any, wanted: Any) -> bool:
    return bool(filed == wanted and isinstance(filed, bool) == isinstance(wanted, bool))


def _shortened(key: str, figures: Any) -> Any:
    if figures is None or figures == {}:
        return figures is not None
    first = first_figure_of(key)
    return figures[first] if isinstance(figures, dict) and list(figures) == [first] else figures


def _item(value: Any) -> Any:
    if isinstance(value, str) and value.endswith("\n"):  # This is a map, whose first row belongs under the quotes.
        return tomlkit.value(
            '"""\n' + "\n".join(json.dumps(row, ensure_ascii=False)[1:-1] for row in value.split("\n")) + '"""'
        )
    if isinstance(value, dict):
        inline = tomlkit.inline_table()
        inline.update({key: _item(False if each is None else each) for key, each in value.items()})
        return inline
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(len(array.as_string()) > 100)
    return value

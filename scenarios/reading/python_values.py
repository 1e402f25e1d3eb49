"""A program may give a scenario as a dict. It is copied into the values that the same TOML would give."""

import os
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from matinee.ecs.errors import MatineeError
from matinee.scenarios.limits import DEEPEST
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key

from .toml_text import TOO_DEEP

NAME = "scenario"  # A dict has no file to be named after.
LARGEST = 10**1000  # Python refuses to print a number with many more digits.


def as_read(value: Any, problems: list[Problem], key: Key = ()) -> Any:
    """Copy a value. Whatever TOML cannot hold is noted and left out, as a line of bad syntax is."""
    if isinstance(value, Mapping | list | tuple) and len(key) >= DEEPEST:
        raise MatineeError(f"The {NAME} {TOO_DEEP}")
    if isinstance(value, Mapping):
        table = {str(name): as_read(item, problems, (*key, str(name))) for name, item in value.items()}
        return {name: item for name, item in table.items() if item is not None}
    if isinstance(value, list | tuple):
        items = [as_read(item, problems, (*key, index)) for index, item in enumerate(value)]
        return None if None in items else items
    if isinstance(value, bool | str):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Integral):
        if abs(int(value)) > LARGEST:
            raise MatineeError(f"The {NAME} has a number with over a thousand digits. Use a shorter one.")
        return int(value)
    if isinstance(value, Real):
        return float(value)
    if type(value).__module__ == "numpy" and hasattr(value, "tolist") and type(value.tolist()) is not type(value):
        return as_read(value.tolist(), problems, key)
    what = "None" if value is None else f"a {type(value).__name__}"
    problems.append(Problem(key, f"It cannot be {what}. Give text, a number, True, False, a list or a dict."))
    return None

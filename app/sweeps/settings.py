"""These functions read the settings that a sweep varies, and lay them out as a grid."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import islice, product
from math import prod
from typing import Any

from matinee.ecs.errors import MatineeError

MOST_POINTS = 1000
THOUSANDS = re.compile(r"(?<!\d)[1-9]\d{0,2},0\d\d(?!\d)")  # This finds 1,000, which would be split into 1 and 0.
# This matches a quoted string, or any one character.
PIECES = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*"|'[^']*')|.""", re.DOTALL)


def values_in(text: str) -> list[str]:
    """Split at the commas, but for those within brackets or quotes: ["tank", "jeep"],["2 tank"] is two values."""
    values, depth = [""], 0
    for piece in PIECES.findall(text):
        depth += (piece in "[{") - (piece in "]}")
        if piece == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += piece
    if thousands := THOUSANDS.search(",".join(value if value.strip().isdecimal() else "x" for value in values)):
        whole = thousands[0].replace(",", "")
        raise MatineeError(f"{thousands[0]} could be one number or two. Write {whole}, or leave out the leading zero.")
    return [value.strip() for value in values]


def grid(vary: Mapping[str, Iterable[Any]], fixed: Iterable[str]) -> list[dict[str, Any]]:
    """List every choice of one value for each key. The last key changes fastest."""
    axes, seen = {}, {key.strip().lower() for key in fixed}
    for key, values in vary.items():
        if key.strip().lower() in seen:
            raise MatineeError(f"{key} is given twice. Vary it or set it, and only once.")
        seen.add(key.strip().lower())
        is_a_list = isinstance(values, Iterable) and not isinstance(values, str)
        axes[key] = [_plain(value) for value in islice(values, MOST_POINTS + 1)] if is_a_list else []
        if not axes[key]:
            raise MatineeError(f"{key} needs a list of values to vary over, such as [2, 4, 8].")
    if prod(map(len, axes.values())) > MOST_POINTS:
        raise MatineeError(f"A sweep's grid can have {MOST_POINTS} points at most. Vary fewer keys or values.")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def as_typed(value: Any) -> str:
    """Write a value as `--set` would take it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_written(key)} = {_written(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else as_typed(value)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value  # A value may come from numpy, as with numpy.arange.

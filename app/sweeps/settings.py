"""The settings that a sweep varies, as they are typed and as a grid."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import islice, product
from math import prod
from typing import Any

from ...ecs.errors import MatineeError

MOST_POINTS = 1000
PIECES = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*"|'[^']*')|.""", re.DOTALL)  # a quoted string, or any one character


def values_in(text: str) -> list[str]:
    """Split at the commas, but for those within brackets or quotes: ["tank", "jeep"],["2 tank"] is two values."""
    values, depth = [""], 0
    for piece in PIECES.findall(text):
        depth += (piece in "[{") - (piece in "]}")
        if piece == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += piece
    return [value.strip() for value in values]


def grid(vary: Mapping[str, Iterable[Any]], fixed: Iterable[str]) -> list[dict[str, Any]]:
    """Every choice of one value for each key. The last key changes fastest."""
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
    """As `--set` would take it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_written(key)} = {_written(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else as_typed(value)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value  # from numpy.arange, say

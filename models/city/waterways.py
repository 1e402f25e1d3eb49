"""These functions say where a map's water lies. Where it touches an edge, it runs straight on off the board."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from matinee.models.geometry.vectors import Array

from .layout import SQUARE, marked, outlets

REACH = 110  # A river runs on for this many squares to the north and the south, where the haze hides its end.


def water_beyond(rows: Sequence[str], down: int, across: int) -> Array:
    """Mark the open water on a map that has so many more squares at each end and at each side."""
    wet, (north, south, west, east) = np.pad(marked(rows, "~"), ((down, down), (across, across))), outlets(rows)
    lines, columns = slice(down, down + len(rows)), slice(across, across + len(rows[0]))
    wet[: lines.start, columns], wet[lines.stop :, columns] = north, south
    wet[lines, : columns.start], wet[lines, columns.stop :] = west[:, None], east[:, None]
    return wet


@lru_cache(maxsize=4)
def _water_and_outlets(rows: tuple[str, ...]) -> Array:
    return water_beyond(rows, 1, 1)


def has_water(rows: Sequence[str]) -> bool:
    return any("~" in row for row in rows)


def is_water(rows: Sequence[str], x: Array | float, y: Array | float) -> Array:
    """Tell whether points are over the map's water or an outlet of it. A bridge is dry."""
    wet = _water_and_outlets(tuple(rows))
    line = np.clip(np.floor(-np.asarray(y) / SQUARE) + 1, 0, len(rows) + 1).astype(int)
    column = np.clip(np.floor(np.asarray(x) / SQUARE) + 1, 0, len(rows[0]) + 1).astype(int)
    return np.asarray(wet[line, column])

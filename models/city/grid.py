"""These functions find shapes in a grid of true and false cells, indexed [row, column]."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from matinee.models.geometry.vectors import Array


def runs(line: Array) -> list[tuple[int, int]]:
    """Give the start and the stop of each unbroken run of true cells."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], line.astype(int), [0]])))
    return [(int(start), int(stop)) for start, stop in edges.reshape(-1, 2)]


def groups(mask: Array) -> list[Array]:
    """Give one mask for each group of cells that touch along their sides."""
    left = {(int(row), int(column)) for row, column in np.argwhere(mask)}
    found = []
    while left:
        group, frontier = np.zeros_like(mask), [min(left)]
        while frontier:
            row, column = cell = frontier.pop()
            if cell in left:
                left.remove(cell)
                group[cell] = True
                frontier += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        found.append(group)
    return found


def rectangles(mask: Array) -> Iterator[tuple[int, int, int, int]]:
    """Tile the mask with rectangles of (left, top, right, bottom). Each is one run, repeated down the rows."""
    by_row = [runs(line) for line in mask]
    for left, right in sorted({run for line in by_row for run in line}):
        for present, rows in groupby(range(len(mask)), key=[(left, right) in line for line in by_row].__getitem__):
            if present:
                top, *rest = rows
                yield left, top, right, top + len(rest) + 1


def thirds(mask: Array) -> Array:
    """Divide each cell three by three, so that it has a middle and a border."""
    return mask.repeat(3, axis=0).repeat(3, axis=1)


def grown(mask: Array) -> Array:
    """Add to a mask every cell that touches it, corners included."""
    return np.asarray(np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1), (3, 3)).any(axis=(2, 3)))


def shrunk(mask: Array) -> Array:
    """Take a mask's outermost cells away."""
    return np.asarray(np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1), (3, 3)).all(axis=(2, 3)))

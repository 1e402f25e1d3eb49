"""The city's buildings as obstacles, for as long as they stand."""

from collections.abc import Sequence

import numpy as np

from ...models.city import layout
from ...models.city.canopies import canopies
from ...models.vectors import Array, vector
from ..cache import cached
from ..timeline.obstacles import Boxes, upright

TOWERS_FROM, TOWERS_HIGH, FAR = (layout.BLOCK + layout.STREET) * layout.SQUARE, 75.0, 900.0


class Blocks:
    floor = 1.5

    def __init__(self, rows: Sequence[str]) -> None:
        self._lots = layout.obstacles(rows)
        east, south = len(rows[0]) * layout.SQUARE + TOWERS_FROM, -len(rows) * layout.SQUARE - TOWERS_FROM
        beyond = [((-FAR, -FAR), (-TOWERS_FROM, FAR)), ((east, -FAR), (FAR, FAR))]
        beyond += [((-FAR, TOWERS_FROM), (FAR, FAR)), ((-FAR, -FAR), (FAR, south))]

        def city_canopies() -> Array:
            return canopies(rows)

        boxes = [(lot.low, lot.high) for lot in self._lots] + list(cached(city_canopies, key="\n".join(rows)))
        boxes += [(vector((*low, 0)), vector((*high, TOWERS_HIGH))) for low, high in beyond]
        lows, highs = vector(boxes).transpose(1, 0, 2)
        self._boxes = upright((lows + highs) / 2, np.zeros(len(lows)), (highs - lows) / 2)
        self._lows, self._highs = lows.T.copy(), highs.T.copy()  # a row for each axis is quicker to search
        self._until = np.full(len(lows), np.inf)
        self.fallen: dict[tuple[int, int], float] = {}
        self.faded: dict[frozenset[tuple[int, int]], float] = {}  # by a building's squares, from 0 to 1
        self._on_board = np.flatnonzero([bool(lot.squares) for lot in self._lots])
        neighbours = [number for number, lot in enumerate(self._lots) if not lot.squares]
        self.beyond = self._boxes.only(np.array([*neighbours, *range(-len(beyond), 0)]))

    def collapse(self, t: float, square: tuple[int, int]) -> tuple[Array, Array]:
        """Returns the middle and half-size of the building that falls."""
        self.fallen[square] = t
        own = np.flatnonzero([square in lot.squares for lot in self._lots])
        self._until[own] = t
        middles, _, halves = self._boxes.only(own)
        low, high = (middles - halves).min(axis=0), (middles + halves).max(axis=0)
        return (low + high) / 2, (high - low) / 2

    def hiding(self, eye: Array, points: Array, t: float) -> set[frozenset[tuple[int, int]]]:
        """The squares of each standing building on the board that is between an eye and any of some points."""
        standing = self._on_board[t < self._until[self._on_board]]
        boxes = self._boxes.only(standing)
        crossed = boxes.crossings(eye, points).any(axis=0)
        return {self._lots[number].squares for number in standing[crossed]}

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        gaps = np.maximum(self._lows - point[:, None], point[:, None] - self._highs).clip(0)
        return self._boxes.only(((gaps * gaps).sum(axis=0) < reach * reach) & (t < self._until))

"""The city's buildings are obstacles to the camera for as long as they stand."""

from collections.abc import Sequence

import numpy as np

from matinee.models.city import harbor, layout
from matinee.models.city.fixtures import Fixture, Kind
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.render.cache import cached
from matinee.scenes.timeline.obstacles import Boxes, upright

from .damage.causes import Wrecker
from .damage.record import Damage, fixtures_of

TOWERS_HIGH = 75.0
FAR = 900.0
CROWN_WIDTHS = {Kind.TREE: 0.62, Kind.STONE: 0.25}  # Each is a share of its height. A post is too thin to matter.


def _crown(prop: Fixture) -> tuple[Array, Array]:
    """Give the corners of a box round the top half of a tree, a toadstool or a stone."""
    up = prop.half[2]
    reach = CROWN_WIDTHS[prop.kind] * up
    return vector((-reach, -reach, up)) + prop.place, vector((reach, reach, 2 * up)) + prop.place


def _land_beyond(rows: Sequence[str]) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    """Give the corners of the built-up land past the first ring of blocks. The basins and the bays are open."""
    (width, depth), near = layout.extent(rows), layout.PITCH + layout.QUAY
    west, east = -layout.MOUTH, width + layout.MOUTH
    return [((west, near), (east, FAR)), ((west, -depth - FAR), (east, -depth - near))]


class Blocks:
    floor = 1.5
    wrecker: Wrecker  # It is made when the first events are laid down.

    def __init__(self, rows: Sequence[str]) -> None:
        self._lots = layout.obstacles(rows)
        beyond = _land_beyond(rows)
        fixtures = fixtures_of(tuple(rows))
        self._tall_props = [number for number, fixture in enumerate(fixtures) if fixture.kind in CROWN_WIDTHS]
        boxes = [(lot.low, lot.high) for lot in self._lots] + [_crown(fixtures[number]) for number in self._tall_props]
        boxes += list(cached(harbor.obstacles, tuple(rows)))
        boxes += [(vector((*low, 0)), vector((*high, TOWERS_HIGH))) for low, high in beyond]
        lows, highs = vector(boxes).transpose(1, 0, 2)
        self._boxes = upright((lows + highs) / 2, np.zeros(len(lows)), (highs - lows) / 2)
        self._lows, self._highs = lows.T.copy(), highs.T.copy()  # A row for each axis is quicker to search.
        self._until = np.full(len(lows), np.inf)
        self.fallen: dict[tuple[int, int], float] = {}
        # Each building, known by its squares, has faded by a share, which is 1 for see-through and 2 for gone.
        self.faded: dict[frozenset[tuple[int, int]], float] = {}
        self._on_board = np.flatnonzero([bool(lot.squares) for lot in self._lots])
        neighbours = [number for number, lot in enumerate(self._lots) if not lot.squares]
        self.beyond = self._boxes.only(
            np.array([*neighbours, *range(len(self._lots) + len(self._tall_props), len(lows))])
        )

    def collapse(self, t: float, square: tuple[int, int]) -> tuple[Array, Array]:
        """Bring down the building on a square, and return its middle and half-size."""
        self.fallen[square] = t
        own = np.flatnonzero([square in lot.squares for lot in self._lots])
        if not len(own):  # A house rule may name a square with no building.
            return layout.centre(*square), np.full(3, layout.SQUARE / 2)
        self._until[own] = t
        middles, _, halves = self._boxes.only(own)
        low, high = (middles - halves).min(axis=0), (middles + halves).max(axis=0)
        return (low + high) / 2, (high - low) / 2

    def fell_props(self, damage: Damage) -> None:
        """A tree or a stone is out of the camera's way once it has been knocked."""
        for place, number in enumerate(self._tall_props, start=len(self._lots)):
            self._until[place] = damage.motions[number][0].end if number in damage.motions else np.inf

    def hiding(self, eye: Array, points: Array, t: float) -> set[frozenset[tuple[int, int]]]:
        """Return the squares of each standing building on the board that is between an eye and any of some points."""
        standing = self._on_board[t < self._until[self._on_board]]
        boxes = self._boxes.only(standing)
        crossed = boxes.crossings(eye, points).any(axis=0)
        return {self._lots[number].squares for number in standing[crossed]}

    def around(self, eye: Array, reach: float, t: float) -> set[frozenset[tuple[int, int]]]:
        """Return the squares of each standing building on the board that is within reach of an eye."""
        return {self._lots[number].squares for number in self._on_board[self._are_near(eye, reach, t)[self._on_board]]}

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        return self._boxes.only(self._are_near(point, reach, t))

    def _are_near(self, point: Array, reach: float, t: float) -> Array:
        gaps = np.maximum(self._lows - point[:, None], point[:, None] - self._highs).clip(0)
        return np.asarray(((gaps * gaps).sum(axis=0) < reach * reach) & (t < self._until))

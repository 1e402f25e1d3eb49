"""Chalk on the street: lit squares, paths and rings, drawn afresh each frame."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ....ecs.city.squares import Area, Grid, Square
from ....models.city.layout import SQUARE
from ....models.sprites import Shape
from ....models.vectors import Array, vector
from ....scenes.effects.store import BIRTH, glow
from ....scenes.hud.canvas import Color

SINGLE, DOUBLE = (0.02, 0.26, 0.95), (0.6, 0.36, 0.02)
DANGER, CHALK, SHADE = (0.9, 0.04, 0.02), (0.85, 0.85, 0.75), (0.0, 0.0, 0.0)
EDGE = (0.25, 0.25, 0.25)
SIDE_COLORS = {"army": (0.7, 0.55, 0.1), "monsters": (0.55, 0.15, 0.9)}
HEIGHT, COAT = 0.3, 0.49  # a sprite that covers any more is shaded as smoke is


def middles(squares: Sequence[Square], span: int = 1) -> Array:
    return vector((vector(squares).reshape(-1, 2) + span / 2) * SQUARE @ ((1, 0, 0), (0, -1, 0)) + (0, 0, HEIGHT))


class Marks:
    def __init__(self, grid: Grid) -> None:
        self.grid, self._rows = grid, list[Array]()
        self._tiles, self._edges = lru_cache(32)(self._lay_tiles), lru_cache(256)(self._lay_edges)

    def wipe(self) -> None:
        self._rows = []

    def at(self, t: float) -> list[Array]:
        for rows in self._rows:
            rows[:, BIRTH] = t
        return self._rows

    def light(self, area: Area, color: Color, strength: float = 0.49) -> None:
        """A tile is faint but for its border, so a strong light takes several coats."""
        if area:
            coats = math.ceil(strength / COAT)
            self._rows += [self._tiles(area, color, strength / coats)] * coats

    def outline(self, area: Area, color: Color) -> None:
        if area:
            self._rows.append(self._edges(area, color))

    def path(self, squares: Sequence[Square], span: int, color: Color) -> None:
        self.line(middles(squares, span), color, 0.55)

    def line(self, points: Array, color: Color, width: float = 0.3) -> None:
        self._rows.append(glow(0, points[:-1], width, color, Shape.BEAM, span=np.diff(points, axis=0), opacity=0.45))

    def _lay_tiles(self, area: Area, color: Color, strength: float) -> Array:
        tint = vector(color) * strength
        return glow(0, middles(list(self.grid.squares(area))), SQUARE / 2, tint, Shape.TILE, opacity=strength)

    def _lay_edges(self, area: Area, color: Color) -> Array:
        squares = set(self.grid.squares(area))
        sides = [
            ((x, y), (east, -south, 0))
            for x, y in sorted(squares)
            for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if (x + east, y + south) not in squares
        ]
        outward = vector([side for _, side in sides]) * SQUARE / 2
        along = outward[:, [1, 0, 2]]
        starts = middles([square for square, _ in sides]) + outward - along
        return glow(0, starts, 0.38, color, Shape.BEAM, span=2 * along, opacity=0.45)

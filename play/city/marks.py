"""Marks on the street, such as lit squares, paths and outlines, are drawn afresh each frame."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from matinee.boards.squares import Area, Grid, Square
from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import Array, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import BIRTH, glow
from matinee.scenes.hud.canvas import Color

SINGLE = (0.02, 0.26, 0.95)
DOUBLE = (0.6, 0.36, 0.02)
DANGER = (0.9, 0.04, 0.02)
HIGHLIGHT = (0.85, 0.85, 0.75)
SHADE = (0.0, 0.0, 0.0)
EDGE = (0.25, 0.25, 0.25)
SIDE_COLORS = {"army": (0.7, 0.55, 0.1), "monsters": (0.55, 0.15, 0.9)}
HEIGHT = 0.3
MOST_OPACITY = 0.49  # A sprite that is any more opaque is shaded as smoke is.


def middles(squares: Sequence[Square], span: int = 1) -> Array:
    return vector((vector(squares).reshape(-1, 2) + span / 2) * SQUARE @ ((1, 0, 0), (0, -1, 0)) + (0, 0, HEIGHT))


class Marks:
    def __init__(self, grid: Grid) -> None:
        self.grid, self._rows = grid, list[Array]()
        self.weight = 1.0  # Lines have this share of their width, since a close camera makes them look thick.
        self._tiles, self._edges = lru_cache(32)(self._lay_tiles), lru_cache(256)(self._lay_edges)

    def wipe(self) -> None:
        self._rows = []

    def at(self, t: float) -> list[Array]:
        for rows in self._rows:
            rows[:, BIRTH] = t
        return self._rows

    def light(self, area: Area, color: Color, strength: float = 0.49, pattern: Shape = Shape.TILE) -> None:
        """A pattern is faint but for its figure, so a strong light is drawn in several layers."""
        if area:
            layers = math.ceil(strength / MOST_OPACITY)
            self._rows += [self._tiles(area, color, strength / layers, pattern)] * layers

    def outline(self, area: Area, color: Color, *, dashed: bool = False, but: Area = 0) -> None:
        """The squares of `but` get no line, since they have one of their own."""
        if area & ~but:
            self._rows.append(self._edges(area, but, color, dashed, self.weight))

    def ring(self, squares: Sequence[Square], color: Color) -> None:
        radius = SQUARE * (0.1 + 0.55 * math.sqrt(len(squares)))
        self._rows += [glow(0, middles(squares).mean(axis=0), radius, color, Shape.RING, opacity=MOST_OPACITY)] * 3

    def path(self, squares: Sequence[Square], span: int, color: Color) -> None:
        self.line(middles(squares, span), color, 0.55)

    def line(self, points: Array, color: Color, width: float = 0.3) -> None:
        spans = np.diff(points, axis=0)
        self._rows.append(glow(0, points[:-1], width * self.weight, color, Shape.BEAM, span=spans, opacity=0.45))

    def _lay_tiles(self, area: Area, color: Color, strength: float, pattern: Shape) -> Array:
        tint = vector(color) * strength
        return glow(0, middles(list(self.grid.squares(area))), SQUARE / 2, tint, pattern, opacity=strength)

    def _lay_edges(self, area: Area, but: Area, color: Color, dashed: bool, weight: float) -> Array:
        squares = set(self.grid.squares(area))
        sides = [
            ((x, y), (east, -south, 0))
            for x, y in self.grid.squares(area & ~but)
            for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if (x + east, y + south) not in squares
        ]
        outward = vector([side for _, side in sides]).reshape(-1, 3) * SQUARE / 2
        along, centres = outward[:, [1, 0, 2]], middles([square for square, _ in sides]) + outward
        if dashed:
            along, centres = np.tile(along / 4, (2, 1)), np.vstack([centres - along / 2, centres + along / 2])
        return glow(0, centres - along, 0.38 * weight, color, Shape.BEAM, span=2 * along, opacity=0.45)

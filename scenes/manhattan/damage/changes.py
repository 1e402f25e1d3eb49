"""A change repaints some of the set's own vertices, so that it costs nothing to draw."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from matinee.models.city import damage_textures, window_textures
from matinee.models.city.baking import Lamplight
from matinee.models.city.fixtures import LAYERS, Lamp, untagged
from matinee.models.city.parts import LAMPLIT
from matinee.models.city.pictures import VARIANTS, Drawing, picture
from matinee.models.geometry.mesh import COLOR, GLOW, PATTERN, Mesh
from matinee.models.geometry.vectors import Array, smoothstep, vector

DARKEST = 0.22  # However much soot gathers, a surface keeps this share of its colour.
DEAD_GLASS = 0.05
FINISH = slice(COLOR.start, GLOW + 1)
PANE_MARGIN = 0.15


def _swaps(*pairs: tuple[Drawing, Drawing]) -> Array:
    """Make a table of the layer that takes each layer's place."""
    table = np.arange(LAYERS)
    for old, new in pairs:
        for variant in range(VARIANTS[old]):
            # A damaged wall goes on to be gutted, in its own style.
            later = variant | damage_textures.WALL_STYLES if old is new else variant
            table[picture(old, variant)] = picture(new, later)
    return table


_SASHES = window_textures.lit_window, window_textures.dark_window
BREAK = _swaps(
    *((sash, damage_textures.broken_window) for sash in _SASHES),
    (window_textures.door, damage_textures.broken_door),
    (window_textures.display, damage_textures.broken_display),
    (window_textures.wall, damage_textures.damaged_wall),
)
BURN = _swaps(
    *((sash, damage_textures.burning_window) for sash in (*_SASHES, damage_textures.broken_window)),
    (window_textures.wall, damage_textures.damaged_wall),
    (damage_textures.damaged_wall, damage_textures.damaged_wall),
)
PUT_OUT = _swaps((window_textures.lit_window, window_textures.dark_window))


class Surface:
    """A surface is one mesh of the set, as it was built and as it is now."""

    def __init__(self, mesh: Mesh) -> None:
        self.built, self.numbers = untagged(mesh)
        self.vertices = self.built.vertices.copy()

    @cached_property
    def points(self) -> Array:
        """The axes come first, which is quicker to search."""
        return self.built.points.T.copy()

    @cached_property
    def panes(self) -> tuple[Array, Array, Array]:
        """Give the triangles that show glass, and the low and high corners of a box round each."""
        layers = self.built.vertices[self.built.triangles[:, 0], PATTERN].astype(int)
        triangles = self.built.triangles[BREAK[layers] != layers]
        corners = self.built.points[triangles]
        return triangles, corners.min(axis=1) - PANE_MARGIN, corners.max(axis=1) + PANE_MARGIN

    def within(self, point: Array, reach: float) -> Array:
        gaps = self.points - point.astype(np.float32)[:, None]
        return np.flatnonzero(np.einsum("ij,ij->j", gaps, gaps) < reach * reach)


Repaint = tuple[Array, int | slice, Array]  # It holds the vertices' numbers, their columns and the new values.


class Change(Protocol):
    @property
    def bounds(self) -> tuple[Array, Array]:
        """Give the corners of a box round all that it may touch."""

    def on(self, surface: Surface) -> Repaint: ...


@dataclass(frozen=True, eq=False)
class Reglaze:
    """The windows at these points show other pictures."""

    points: Array
    table: Array

    @property
    def bounds(self) -> tuple[Array, Array]:
        return self.points.min(axis=0) - PANE_MARGIN, self.points.max(axis=0) + PANE_MARGIN

    def on(self, surface: Surface) -> Repaint:
        (triangles, lows, highs), (low, high) = surface.panes, self.bounds
        near = np.flatnonzero(((lows < high) & (low < highs)).all(axis=1))
        points = self.points[:, None]
        which = triangles[near[((lows[near] < points) & (points < highs[near])).all(axis=2).any(axis=0)]].ravel()
        return which, PATTERN, self.table[surface.vertices[which, PATTERN].astype(int)]


@dataclass(frozen=True, eq=False)
class Blacken:
    point: Array
    reach: float
    strength: float

    @property
    def bounds(self) -> tuple[Array, Array]:
        return self.point - self.reach, self.point + self.reach

    def on(self, surface: Surface) -> Repaint:
        which = surface.within(self.point, self.reach)
        built = surface.built.vertices[which]
        soot = self.strength * smoothstep(np.linalg.norm(built[:, :3] - self.point, axis=1), self.reach, 0)
        return which, COLOR, np.maximum(surface.vertices[which, COLOR] * (1 - soot[:, None]), DARKEST * built[:, COLOR])


@dataclass(frozen=True, eq=False)
class Relight:
    """A lamp's pool of light is added, or with a strength below 0 it is taken away."""

    lamp: Lamp
    strength: float

    @property
    def bounds(self) -> tuple[Array, Array]:
        return vector(self.lamp.position) - self.lamp.reach, vector(self.lamp.position) + self.lamp.reach

    def on(self, surface: Surface) -> Repaint:
        which = surface.within(vector(self.lamp.position), self.lamp.reach)
        light, built = surface.vertices[which, LAMPLIT], surface.built
        if len(which):
            light += Lamplight([self.lamp], self.strength).at(vector(built.points[which]), built.normals[which])
        return which, LAMPLIT, light.clip(0)


@dataclass(frozen=True, eq=False)
class Switch:
    """A fixture's own bulbs and tubes go on or off."""

    number: int
    point: Array
    lit: bool

    @property
    def bounds(self) -> tuple[Array, Array]:
        return self.point - 3, self.point + 3

    def on(self, surface: Surface) -> Repaint:
        which = np.flatnonzero(surface.numbers == self.number)
        which = which[surface.built.vertices[which, GLOW] > 0]
        rows = surface.built.vertices[which]
        if not self.lit:
            rows[:, COLOR], rows[:, GLOW] = 0.1 * rows[:, COLOR] + DEAD_GLASS, 0
        return which, FINISH, rows[:, FINISH]


@dataclass(frozen=True, eq=False)
class Char:
    """A fixture keeps only a share of its colour, and what it keeps is nearer to rust."""

    number: int
    point: Array
    share: float

    @property
    def bounds(self) -> tuple[Array, Array]:
        return self.point - 3, self.point + 3

    def on(self, surface: Surface) -> Repaint:
        which = np.flatnonzero(surface.numbers == self.number)
        colors = surface.built.vertices[which, COLOR]
        return (
            which,
            COLOR,
            colors * self.share + np.minimum(colors.sum(axis=1, keepdims=True), 0.2) * (0.42, 0.24, 0.16),
        )

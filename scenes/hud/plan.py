"""A `Plan` is a small drawing of the board from above, with north at the top. Each game draws its own ground on it."""

import math
from collections.abc import Callable, Collection, Iterable
from typing import Protocol

import numpy as np
from PIL import Image, ImageDraw

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.goal_marks import COLORS, standing_sites
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline

from .canvas import WHITE, Color, Outline
from .layout import BACKING

FINENESS = 3  # A plan is drawn this many times too large and then shrunk, which smooths its edges.
CONE_STEPS = 7
CONE_COLOR = (1.0, 0.95, 0.75)
CAMERA: Outline = ((0.2, 0.35), (0.42, 0.35), (0.2, 0), (0.8, 0), (0.58, 0.35), (0.8, 0.35), (0.8, 1), (0.2, 1))
CAMERA_SIZE = 11
CAMERA_GAP = 17


class Plan:
    def __init__(self, image: Image.Image, middle: Array, metres: float, points: float) -> None:
        """The image is `metres` of the world and `points` of the canvas across."""
        self.image, self._pen, self.middle = image, ImageDraw.Draw(image, "RGBA"), middle[:2]
        self.point, self.metre = image.width / points, image.width / metres  # These are in pixels.
        self.half = vector(image.size) / self.metre / 2

    def pixels(self, places: Array) -> Array:
        return np.asarray((places[..., :2] - self.middle) * (self.metre, -self.metre) + vector(self.image.size) / 2)

    def line(self, places: Array, color: Color, width: float, alpha: float = 1) -> None:
        self._pen.line(self.pixels(places).ravel().tolist(), ink(color, alpha), max(round(width * self.point), 1))

    def lines(self, lines: Array, color: Color, width: float, alpha: float = 1) -> None:
        fill, pixels = ink(color, alpha), max(round(width * self.point), 1)
        for line in self.pixels(lines).reshape(len(lines), 2 * lines.shape[1]).tolist():
            self._pen.line(line, fill, pixels)

    def area(self, places: Array, color: Color, alpha: float = 1) -> None:
        self._pen.polygon(self.pixels(places).ravel().tolist(), ink(color, alpha))

    def disc(self, place: Array, radius: float, color: Color, alpha: float = 1) -> None:
        self._pen.circle(self.pixels(place).tolist(), radius * self.point, ink(color, alpha))

    def ring(self, place: Array, radius: float, color: Color, width: float = 1.4) -> None:
        self._pen.circle(self.pixels(place).tolist(), radius * self.point, None, ink(color), round(width * self.point))

    def shape(
        self, outline: Outline, place: Array, size: float, color: Color, yaw: float = 0, alpha: float = 1
    ) -> None:
        """An outline's top points north, or is turned to the left by `yaw` degrees."""
        cos, sin = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
        corners = (vector(outline) - 0.5) @ ((cos, -sin), (sin, cos)) * size * self.point + self.pixels(place)
        self._pen.polygon(corners.ravel().tolist(), ink(color, alpha))

    def inside(self, place: Array, margin: float) -> Array:
        """Bring a place that is off the plan to its edge."""
        reach = np.maximum(self.half - margin * self.point / self.metre, 1e-3)
        offset = place[:2] - self.middle
        return np.asarray(self.middle + offset / max(float(np.abs(offset / reach).max()), 1))

    def goals(self, timeline: Timeline, t: float, cell: Array) -> None:
        """Mark the goals' areas and buildings. `cell` has the corners of a square or a hex, from its middle."""
        for goal in (goal for goal in timeline.goals if goal.standing.at(t).state != "failed"):
            for site in standing_sites(timeline, goal, t):
                for middle in site.cells:
                    self.area(middle[:2] + cell, COLORS[goal.kind], 0.3)
                self.lines(site.edges, COLORS[goal.kind], 1.2)

    def camera(self, view: View, aspect: float) -> None:
        """Light the ground that the camera faces. A camera that is off the plan is marked at its edge."""
        east, north = (view.target - view.eye)[:2].tolist()
        bearing, spread = math.atan2(north, east), math.atan(float(view.spread(aspect)[0]))
        angles = bearing + np.linspace(-spread, spread, 9)
        arc, reach = np.column_stack([np.cos(angles), np.sin(angles)]), math.hypot(east, north) + 0.6 * self.half[0]
        for step in range(CONE_STEPS):
            far = view.eye[:2] + arc * reach * (1 - 0.6 * step / CONE_STEPS)
            self.area(np.vstack([view.eye[:2], far]), CONE_COLOR, 0.04)
        # Its mark stands back from a close subject, whose own mark would hide it.
        back = max(CAMERA_GAP * self.point / self.metre - math.hypot(east, north), 0)
        at, yaw = self.inside(view.eye[:2] - arc[len(arc) // 2] * back, CAMERA_SIZE * 0.7), math.degrees(bearing) - 90
        self.shape(CAMERA, at, CAMERA_SIZE + 3, BACKING, yaw, 0.7)
        self.shape(CAMERA, at, CAMERA_SIZE, WHITE, yaw)

    def units(
        self, units: Iterable[Actor], subjects: Collection[int], mark: Callable[[Actor], tuple[Array, float]]
    ) -> None:
        """`mark` draws a unit, and gives its place and size. A shot's subjects are ringed, and drawn last."""
        for unit in sorted(units, key=lambda unit: unit.unit in subjects):
            place, size = mark(unit)
            if unit.unit in subjects:
                self.ring(place, 0.62 * size + 2.4, WHITE)

    def cross(self, place: Array, color: Color) -> None:
        """Mark where a unit was lost."""
        arms = vector([((-1, -1), (1, 1)), ((-1, 1), (1, -1))]) * 2.3 * self.point / self.metre
        self.lines(place[:2] + arms, color, 1.1, 0.6)


class Planner(Protocol):
    aspect: float  # A plan is this many times as wide as it is high.

    def draw(
        self, size: tuple[int, int], points: float, t: float, view: View, aspect: float, subjects: Collection[int]
    ) -> Plan:
        """Draw a plan of so many pixels, which is `points` across, for a frame of the shape `aspect`."""


def ink(color: Color, alpha: float = 1) -> tuple[int, int, int, int]:
    return round(255 * color[0]), round(255 * color[1]), round(255 * color[2]), round(255 * alpha)

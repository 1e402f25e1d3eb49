"""An `Area` is a rectangle on the canvas, in points."""

from typing import NamedTuple

from .screen import Point


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point | None) -> bool:
        return point is not None and 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def overlap(self, other: "Area") -> float:
        """Give the square points that two areas share."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

"""These are the walls, boxes and spans that the city's faces are measured from."""

import math
from dataclasses import dataclass
from itertools import pairwise

from .canvas import Box
from .fixtures import Point

Span = tuple[float, float]


@dataclass(frozen=True)
class Wall:
    """A wall is an upright plane. Places on it are along (from its left end), out (toward the viewer) and up."""

    x: float
    y: float
    right: Span
    width: float

    def at(self, along: float, out: float, up: float) -> Point:
        dx, dy = self.right
        return self.x + dx * along + dy * out, self.y + dy * along - dx * out, up

    @property
    def yaw(self) -> float:
        """This yaw turns a model to face along the wall, to the right."""
        return math.degrees(math.atan2(-self.right[0], self.right[1]))

    @property
    def back(self) -> "Wall":
        return Wall(*self.at(self.width, 0, 0)[:2], (-self.right[0], -self.right[1]), self.width)

    def part(self, start: float, stop: float, out: float = 0) -> "Wall":
        return Wall(*self.at(start, out, 0)[:2], self.right, stop - start)

    def flanks(self, along: Span, out: Span) -> tuple["Wall", "Wall"]:
        """Give the left and right sides of something that stands out from it."""
        (dx, dy), depth = self.right, out[1] - out[0]
        left = Wall(*self.at(along[0], out[0], 0)[:2], (dy, -dx), depth)
        return left, Wall(*self.at(along[1], out[1], 0)[:2], (-dy, dx), depth)

    def upright(self, along: Span, up: Span, out: float = 0) -> list[Point]:
        return self.slope(along, (out, up[0]), (out, up[1]))

    def slope(self, along: Span, foot: Span, head: Span) -> list[Point]:
        """Give a face between two (out, up) edges."""
        left, right = along
        return [self.at(left, *foot), self.at(right, *foot), self.at(right, *head), self.at(left, *head)]


def walls_round(box: Box) -> list[Wall]:
    """Give a box's walls, facing south, east, north and west."""
    west, south, east, north = box
    return [
        Wall(west, south, (1, 0), east - west),
        Wall(east, south, (0, 1), north - south),
        Wall(east, north, (-1, 0), east - west),
        Wall(west, north, (0, -1), north - south),
    ]


def inset(box: Box, margin: float) -> Box:
    return box[0] + margin, box[1] + margin, box[2] - margin, box[3] - margin


def around(x: float, y: float, across: float, along: float | None = None) -> Box:
    """Give the box that reaches so far from a point."""
    return x - across, y - (along or across), x + across, y + (along or across)


def divided(start: float, stop: float, pitch: float) -> list[Span]:
    """Divide a length into equal spans, each about a pitch long."""
    count = max(1, round((stop - start) / pitch))
    return list(pairwise(start + (stop - start) * step / count for step in range(count + 1)))

"""One square sees another if some line, from any point of one to any point of the other, touches no wall.

The method is known as precise permissive field of view. Each quadrant is swept outward, one diagonal at a time, with
the bundles of lines that are still clear. It is exact and in whole numbers, so sight is symmetric.
"""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from .squares import Square

Point = tuple[int, int]
Line = tuple[Point, Point]
FAR = 10_000


def _height(line: Line, point: Point) -> int:
    """The result is positive above the line, and negative below it."""
    (x, y), (far_x, far_y) = line
    return (far_x - x) * (point[1] - y) - (far_y - y) * (point[0] - x)


def _crossing(line: Line) -> tuple[int, int, int]:
    """Give the figures for which a line meets x + y = total where y = (rise * total + start) / scale."""
    (x, y), (far_x, far_y) = line
    run, rise = far_x - x, far_y - y
    return rise, run * y - rise * x, run + rise


class _Bundle(NamedTuple):
    """A bundle is the clear lines from the origin, kept as the shallowest, the steepest and the corners passed."""

    low: Line = ((0, 1), (FAR, 0))
    high: Line = ((1, 0), (0, FAR))
    floor: tuple[Point, ...] = ()
    ceiling: tuple[Point, ...] = ()

    def squares(self, diagonal: int) -> Iterator[Point]:
        """Yield each square that the bundle enters, one diagonal after another, without end."""
        (low_rise, low, low_scale), (high_rise, high, high_scale) = _crossing(self.low), _crossing(self.high)
        while True:
            first = (low_rise * (diagonal + 1) + low) // low_scale
            end = -(-(high_rise * (diagonal + 1) + high) // high_scale)
            for y in range(first if first > 0 else 0, end if end <= diagonal else diagonal + 1):
                yield diagonal - y, y
            diagonal += 1

    def over(self, corner: Point) -> "_Bundle":
        pivot = self.low[0]
        for point in self.ceiling:
            if _height((pivot, corner), point) < 0:
                pivot = point
        return _Bundle((pivot, corner), self.high, (corner, *self.floor), self.ceiling)

    def under(self, corner: Point) -> "_Bundle":
        pivot = self.high[0]
        for point in self.floor:
            if _height((pivot, corner), point) > 0:
                pivot = point
        return _Bundle(self.low, (pivot, corner), self.floor, (corner, *self.ceiling))


def seen_from(origin: Square, clear: AbstractSet[Square]) -> Iterator[Square]:
    yield origin
    origin_x, origin_y = origin
    for east, south in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        bundles = [(1, _Bundle())]
        while bundles:
            diagonal, bundle = bundles.pop()
            for x, y in bundle.squares(diagonal):
                square = origin_x + east * x, origin_y + south * y
                if square not in clear:
                    if _height(bundle.low, (x + 1, y)) > 0:
                        bundles.append((x + y + 1, bundle.under((x + 1, y))))
                    if _height(bundle.high, (x, y + 1)) < 0:
                        bundles.append((x + y, bundle.over((x, y + 1))))
                    break
                yield square

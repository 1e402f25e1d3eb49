"""A set of squares, called an area, is one integer with a bit for each square, row after row.

Moving, growing or comparing a whole area is then a few machine operations, however many figures are on the board.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, starmap

Square = tuple[int, int]
Area = int
RINGS_KEPT = 2000  # Figures stand on the same squares in battle after battle, so this many areas are cached.


def distance(a: Square, b: Square) -> int:
    """Diagonal steps count 1, 2, 1, 2 and so on."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across + down // 2 if across > down else down + across // 2


def gap(these: Sequence[Square], those: Sequence[Square]) -> int:
    """Give the distance between two figures, which is 1 if they are adjacent."""
    return min(starmap(distance, product(these, those)))


@lru_cache(maxsize=4096)
def block(anchor: Square, span: int) -> tuple[Square, ...]:
    """List the squares of a figure that is `span` on a side. Its north-west square is called its anchor."""
    x, y = anchor
    return tuple([(x + across, y + down) for down in range(span) for across in range(span)])


class Grid:
    """Each row has one spare bit at its end, so that a step off one edge never lands on the other."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.stride = width, height, width + 1
        self.everywhere: Area = sum(((1 << width) - 1) << y * self.stride for y in range(height))
        self._rings_so_far = lru_cache(RINGS_KEPT)(lambda area: [area, self.around(area)])

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def index(self, square: Square) -> int:
        return square[1] * self.stride + square[0]

    def square(self, index: int) -> Square:
        return index % self.stride, index // self.stride

    def bit(self, square: Square) -> Area:
        return 1 << square[1] * self.stride + square[0]

    def area(self, squares: Iterable[Square]) -> Area:
        area, stride = 0, self.stride
        for x, y in squares:
            area |= 1 << y * stride + x
        return area

    def squares(self, area: Area) -> Iterator[Square]:
        """Yield an area's squares in reading order."""
        while area:
            lowest = area & -area
            yield self.square(lowest.bit_length() - 1)
            area ^= lowest

    def first(self, area: Area) -> Square:
        return self.square((area & -area).bit_length() - 1)

    def beside(self, area: Area) -> Area:
        """Give an area and all that shares a side with it."""
        return (area | area << 1 | area >> 1 | area << self.stride | area >> self.stride) & self.everywhere

    def around(self, area: Area) -> Area:
        """Give an area and all that is adjacent to it."""
        row = area | area << 1 | area >> 1
        return (row | row << self.stride | row >> self.stride) & self.everywhere

    def rings(self, area: Area, reach: int) -> list[Area]:
        """List the areas within 0, 1, 2 and so on up to `reach` of an area, ignoring walls."""
        return self._grown(area, reach)[: reach + 1]

    def widening(self, area: Area) -> Iterator[Area]:
        """Yield the same rings for as long as they are wanted, out to the whole board."""
        rings = self._rings_so_far(area)
        for reach in range(self.width + self.height + 1):
            yield rings[reach] if reach < len(rings) else self._grown(area, reach)[reach]

    def within(self, area: Area, reach: int) -> Area:
        rings = self._rings_so_far(area)
        return rings[reach] if reach < len(rings) else self._grown(area, min(reach, self.width + self.height))[-1]

    def _grown(self, area: Area, reach: int) -> list[Area]:
        rings = self._rings_so_far(area)
        while len(rings) <= reach:
            if rings[-1] == self.everywhere:
                rings.append(self.everywhere)
            else:
                two_diagonals = self.around(self.around(rings[-3])) if len(rings) >= 3 else 0
                rings.append(self.beside(rings[-1]) | two_diagonals)
        return rings

    def inside(self, area: Area, span: int) -> Area:
        """Give the anchors at which a figure lies wholly in an area."""
        for shift in (1, self.stride) * (span - 1):
            area &= area >> shift
        return area

    def touching(self, area: Area, span: int) -> Area:
        """Give the anchors at which a figure has a square in an area."""
        if span == 1:
            return area
        for shift in (1, self.stride) * (span - 1):
            area = (area | area >> shift) & self.everywhere
        return area

    def covered(self, anchors: Area, span: int) -> Area:
        """Give the squares of a figure at any of these anchors."""
        for shift in (1, self.stride) * (span - 1):
            anchors = (anchors | anchors << shift) & self.everywhere
        return anchors

    def groups(self, area: Area) -> list[Area]:
        """List the parts of an area whose squares are joined by their sides."""
        groups = []
        while area:
            group = area & -area
            while (grown := self.beside(group) & area) != group:
                group = grown
            groups.append(group)
            area ^= group
        return groups

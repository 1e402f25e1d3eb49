"""These functions find the squares that straight lines cross. Running along an edge is not crossing."""

from functools import lru_cache

from .squares import Area, Grid, Square

Point = tuple[int, int]
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))


def corners(square: Square) -> list[Point]:
    return [(square[0] + across, square[1] + down) for across, down in CORNERS]


@lru_cache(maxsize=4096)
def outline(squares: tuple[Square, ...]) -> tuple[Point, ...]:
    """Give the corners of some squares, each once."""
    return tuple(dict.fromkeys(corner for square in squares for corner in corners(square)))


def fan(grid: Grid, corner: Point, square: Square) -> Area:
    """Give every square that any line from a corner to a square crosses."""
    return _placed(grid, corner, square, ((0, 0),))


def lane(grid: Grid, start: Square, end: Square) -> Area:
    """Give every square that any line between two squares crosses."""
    return _placed(grid, start, end, CORNERS)


def straight_path(start: Square, end: Square, length: int | None = None) -> tuple[Square, ...]:
    """Give the squares nearest to the line through two others, as far as the second or for some number of steps."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return tuple(
        (start[0] + (2 * across * step + steps) // (2 * steps), start[1] + (2 * down * step + steps) // (2 * steps))
        for step in range((steps if length is None else length) + 1)
    )


def _placed(grid: Grid, start: Point, square: Square, sources: tuple[Point, ...]) -> Area:
    (x, y), (far_x, far_y), stride = start, square, grid.stride
    left, top = x if x < far_x else far_x, y if y < far_y else far_y
    return _hull(far_x - x, far_y - y, sources, stride) << top * stride + left


@lru_cache(maxsize=1 << 15)
def _hull(across: int, down: int, sources: tuple[Point, ...], stride: int) -> Area:
    """The shape depends only on the offset, so one serves everywhere on the board."""
    points = [*sources, *corners((across, down))]
    edges = [(a, b) for a in points for b in points if a[1] < b[1]]
    left, top, area = min(0, across), min(0, down), 0
    for row in range(top, max(y for _, y in points)):
        cuts = [
            (x * (far_y - y) + (side - y) * (far_x - x), far_y - y)
            for (x, y), (far_x, far_y) in edges
            if y <= row < far_y
            for side in (row, row + 1)
        ]
        first, last = min(at // scale for at, scale in cuts), max(-(-at // scale) for at, scale in cuts)
        area |= ((1 << last - first) - 1) << (row - top) * stride + first - left
    return area

from itertools import product

import pytest
from support.boards import ruins

seeds = pytest.mark.parametrize("seed", range(6))


def sees(ground, a, b):
    return bool(ground.sight([a]) & ground.grid.bit(b))


def touches(a, b, square, scale):
    """Whether a segment meets a closed square. All in whole numbers of 1/scale."""
    left, top = square[0] * scale, square[1] * scale
    if (
        max(a[0], b[0]) < left
        or min(a[0], b[0]) > left + scale
        or max(a[1], b[1]) < top
        or min(a[1], b[1]) > top + scale
    ):
        return False
    corners = product((left, left + scale), (top, top + scale))
    sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x, y in corners]
    return min(sides) <= 0 <= max(sides)


@seeds
def test_sight_is_symmetric(seed):
    ground = ruins(seed, 16, 12)
    for a, b in product(list(ground.grid.squares(ground.open)), repeat=2):
        assert sees(ground, a, b) == sees(ground, b, a)


@pytest.mark.parametrize("seed", range(3))
def test_sight_is_any_line_between_two_squares_that_touches_no_wall(seed):
    ground, scale = ruins(seed, 7, 6, "....#"), 600
    walls, squares = list(ground.grid.squares(ground.walls)), list(ground.grid.squares(ground.open))
    marks = (1, 100, 200, 300, 400, 500, 599)
    rim = [(x, y) for x, y in product(marks, marks) if {x, y} & {1, 599}]
    for a, b in product(squares[::7], squares):
        ends = ([(square[0] * scale + x, square[1] * scale + y) for x, y in rim] for square in (a, b))
        clear = any(not any(touches(p, q, wall, scale) for wall in walls) for p, q in product(*ends))
        assert sees(ground, a, b) == clear, (a, b)

from fractions import Fraction
from itertools import product

from matinee.boards.lines import fan
from matinee.boards.squares import Grid


def test_a_fan_is_the_squares_that_lines_from_a_corner_pass_through():
    grid, corner, parts = Grid(9, 9), (4, 4), [Fraction(n, 100) for n in (1, 99)]
    for target in product(range(0, 9, 2), (0, 3, 4, 7)):
        ends = [(target[0] + x, target[1] + y) for x, y in product(parts, parts)]
        along = [Fraction(n, 240) for n in range(1, 241)]
        crossed = {(int(4 + (x - 4) * t), int(4 + (y - 4) * t)) for x, y in ends for t in along}
        assert set(grid.squares(fan(grid, corner, target))) == crossed

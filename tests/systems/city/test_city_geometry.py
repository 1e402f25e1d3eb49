"""The fast geometry against slow, plain statements of the same rules."""

from fractions import Fraction
from heapq import heappop, heappush
from itertools import product
from random import Random

import pytest

from matinee.ecs.city.lines import fan
from matinee.ecs.city.paths import Routes
from matinee.ecs.city.squares import Grid, block, distance
from matinee.ecs.city.terrain import Terrain
from matinee.scenarios.loading import load_scenario

seeds = pytest.mark.parametrize("seed", range(6))


def ruins(seed, width, height, letters="......#%"):
    rng = Random(seed)
    return Terrain(tuple("".join(rng.choices(letters, k=width)) for _ in range(height)))


def sees(ground, a, b):
    return bool(ground.sight([a]) & ground.grid.bit(b))


@seeds
def test_sight_is_symmetric(seed):
    ground = ruins(seed, 16, 12)
    for a, b in product(list(ground.grid.squares(ground.open)), repeat=2):
        assert sees(ground, a, b) == sees(ground, b, a)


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


def test_a_fan_is_the_squares_that_lines_from_a_corner_pass_through():
    grid, corner, parts = Grid(9, 9), (4, 4), [Fraction(n, 100) for n in (1, 99)]
    for target in product(range(0, 9, 2), (0, 3, 4, 7)):
        ends = [(target[0] + x, target[1] + y) for x, y in product(parts, parts)]
        along = [Fraction(n, 240) for n in range(1, 241)]
        crossed = {(int(4 + (x - 4) * t), int(4 + (y - 4) * t)) for x, y in ends for t in along}
        assert set(grid.squares(fan(grid, corner, target))) == crossed


def test_rings_agree_with_distance_up_to_the_edges():
    grid, origin = Grid(20, 14), (17, 3)
    for reach, ring in enumerate(grid.rings(grid.bit(origin), 24)):
        assert set(grid.squares(ring)) == {at for at in grid.squares(grid.everywhere) if distance(origin, at) <= reach}


def cheapest_costs(rows, start, span):
    def letters(at):
        inside = all(0 <= x < len(rows[0]) and 0 <= y < len(rows) for x, y in block(at, span))
        return [rows[y][x] for x, y in block(at, span)] if inside else ["#"]

    costs, seen, queue = {}, set(), [(0, start, 0)]
    while queue:
        cost, (x, y), odd = heappop(queue)
        if (x, y, odd) in seen:
            continue
        seen.add((x, y, odd))
        costs.setdefault((x, y), cost)
        for to in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if "#" not in letters(to) + letters((to[0], y)) + letters((x, to[1])):
                diagonal = to[0] != x and to[1] != y
                if "%" in letters(to):
                    heappush(queue, (cost + 2 + diagonal, to, odd))
                else:
                    heappush(queue, (cost + 1 + (diagonal and odd), to, odd ^ diagonal))
    return costs


@seeds
@pytest.mark.parametrize("span", [1, 2])
def test_the_search_finds_the_cheapest_path_to_everywhere_in_range(seed, span):
    ground = ruins(seed, 14, 10, "." * 8 * span + "#%%")
    grid, going = ground.grid, ground.going(span)
    start = Random(seed).choice(list(grid.squares(going.room)))
    routes = Routes(going, grid.bit(start), 12, grid.everywhere)
    found = {end: going.costs(routes.path_to(end))[-1] for end in grid.squares(routes.stops())}
    assert found == {end: cost for end, cost in cheapest_costs(ground.rows, start, span).items() if 0 < cost <= 12}


@seeds
def test_what_was_asked_before_makes_no_difference_to_a_search(seed):
    ground = ruins(seed, 14, 10, "." * 8 + "#%%")
    grid, going = ground.grid, ground.going(1)
    start = Random(seed).choice(list(grid.squares(going.room)))
    costs, routes = cheapest_costs(ground.rows, start, 1), Routes(going, grid.bit(start), 9, grid.everywhere)
    for limit in (3, 9, 1, 20):
        assert set(grid.squares(routes.stops(limit))) == {end for end in costs if 0 < costs[end] <= min(limit, 9)}
    for end in Random(seed).choices(sorted(costs), k=8):
        layers = ground.way_in(grid.bit(start), 1, True, grid.bit(end))
        assert [set(grid.squares(layer)) for layer in layers] == [
            {square for square in costs if costs[square] == cost} for cost in range(costs[end] + 1)
        ]


@pytest.mark.parametrize("name", ["manhattan", "manhattan-rampage"])
def test_a_huge_monster_can_reach_every_street_of_the_built_in_maps(name):
    rows = load_scenario(name).map
    reached = {square for anchor in cheapest_costs(rows, (0, 0), 3) for square in block(anchor, 3)}
    assert (len(rows[0]), len(rows)) == (34, 22)
    assert reached == {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "#"}

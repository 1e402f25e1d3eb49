from random import Random

import pytest
from support.boards import cheapest_costs, ruins

from matinee.boards.paths import Routes
from matinee.boards.terrain import WALKING, Terrain

seeds = pytest.mark.parametrize("seed", range(6))


@seeds
@pytest.mark.parametrize("span", [1, 2])
@pytest.mark.parametrize("obstacles", ["#%%", "##"])
def test_the_search_finds_the_cheapest_path_to_everywhere_in_range(seed, span, obstacles):
    ground = ruins(seed, 14, 10, "." * 8 * span + obstacles)
    grid, step_costs = ground.grid, ground.step_costs(span)
    start = Random(seed).choice(list(grid.squares(step_costs.room)))
    routes = Routes(step_costs, grid.bit(start), 12, grid.everywhere)
    found = {end: step_costs.costs(routes.path_to(end))[-1] for end in grid.squares(routes.stops())}
    assert found == {end: cost for end, cost in cheapest_costs(ground.rows, start, span).items() if 0 < cost <= 12}


@seeds
def test_what_was_asked_before_makes_no_difference_to_a_search(seed):
    ground = ruins(seed, 14, 10, "." * 8 + "#%%")
    grid, step_costs = ground.grid, ground.step_costs(1)
    start = Random(seed).choice(list(grid.squares(step_costs.room)))
    costs, routes = cheapest_costs(ground.rows, start, 1), Routes(step_costs, grid.bit(start), 9, grid.everywhere)
    for limit in (3, 9, 1, 20):
        assert set(grid.squares(routes.stops(limit))) == {end for end in costs if 0 < costs[end] <= min(limit, 9)}
    for end in Random(seed).choices(sorted(costs), k=8):
        layers = ground.way_in(grid.bit(start), 1, WALKING, grid.bit(end))
        assert [set(grid.squares(layer)) for layer in layers] == [
            {square for square in costs if costs[square] == cost} for cost in range(costs[end] + 1)
        ]


@pytest.mark.parametrize("far_end", [".", "%"])
def test_no_path_goes_on_from_a_halt_unless_it_starts_there(far_end):
    ground = Terrain(("......" + far_end,) * 2)
    grid = ground.grid
    halts = grid.area([(0, 0), (3, 0), (3, 1)])
    routes = Routes(ground.step_costs(1), grid.bit((0, 0)), 12, grid.everywhere, halts)
    assert set(grid.squares(routes.stops())) == {(x, y) for x in range(4) for y in range(2)} - {(0, 0)}

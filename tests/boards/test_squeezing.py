from random import Random

import pytest
from support.city_positions import wall
from support.city_table import Table, has, path

from matinee.boards.paths import Routes
from matinee.boards.terrain import terrain_of
from matinee.systems.city.movement.moves import Move


@pytest.mark.parametrize(
    ("kind", "gap", "cost"), [("brute", 2, 5), ("brute", 1, 5 + 2), ("titan", 3, 5), ("titan", 2, 5 + 3)]
)
def test_each_squeezed_step_costs_double(kind, gap, cost):
    table = Table(wall(gap))
    unit = table.monster(kind, (4, 5))
    has(table.activate(unit).move(unit, (9, 5)).one("move"), cost=cost, at=(9, 5))


@pytest.mark.parametrize(("kind", "gap"), [("brute", 0), ("titan", 0), ("titan", 1)])
def test_nothing_squeezes_through_a_narrower_gap_or_a_thin_wall(kind, gap):
    table = Table(wall(gap))
    table.activate(table.monster(kind, (4, 5)))
    assert "building" in table.refusal(Move(path((4, 5), (9, 5))))
    moves = [order for order in table.decision.options(table.world) if isinstance(order, Move)]
    assert max(move.path[-1][0] for move in moves) < 8


def test_nothing_squeezes_between_buildings_that_meet_at_a_corner():
    table = Table({"#": [(8, 0, 8, 5), (9, 6, 9, 18)]})
    table.activate(table.monster("brute", (6, 4)))
    moves = [order for order in table.decision.options(table.world) if isinstance(order, Move)]
    assert max(move.path[-1][0] for move in moves) < 8


def test_squeezing_over_rubble_costs_four():
    table = Table(wall(1) | {"%": [(8, 5)]})
    brute = table.monster("brute", (6, 5))
    has(table.activate(brute).move(brute, (9, 5)).one("move"), cost=4 + 4 + 1)


@pytest.mark.parametrize("span", [2, 3])
def test_the_search_and_the_price_of_a_path_agree_among_scattered_buildings(span):
    rng, squeezed = Random(span), 0
    for _ in range(30):
        ground = terrain_of(tuple("".join(rng.choices(".#%", (14, 1, 1), k=14)) for _ in range(12)))
        grid, step_costs = ground.grid, ground.squeezing(span)
        standing = ground.step_costs(span).room
        ways = Routes(step_costs, grid.bit(grid.first(standing)), 16, standing)
        for end in grid.squares(ways.stops()):
            way = ways.path_to(end)
            costs = step_costs.costs(way)
            assert len(costs) == len(way) and ways.stops(costs[-1]) & ~ways.stops(costs[-1] - 1) & grid.bit(end)
            squeezed += bool(grid.area(way) & step_costs.tight)
    assert squeezed

import pytest
from support.city_table import Table, has


@pytest.mark.parametrize(("steps", "cost"), [(1, 1), (2, 3), (3, 4), (4, 6), (8, 12)])
def test_every_second_diagonal_costs_two(steps, cost):
    table = Table()
    unit = table.army("soldier", (2, 2))
    has(table.activate(unit).move(unit, (2 + steps, 2 + steps)).one("move"), cost=cost, mode="walk")


def test_the_diagonal_count_runs_on_past_straight_steps_and_restarts_each_turn():
    table = Table()
    unit = table.army("soldier", (2, 2))
    has(table.activate(unit).move(unit, (3, 3), (4, 3), (6, 5)).one("move"), cost=5)
    has(table.activate(unit).move(unit, (7, 6)).one("move"), cost=1)


def test_a_whole_turn_always_buys_one_square():
    table = Table({"%": [(5, 5)]})
    bug = table.monster("bug", (4, 4), figure={"speed": 1})
    has(table.activate(bug).move(bug, (5, 5)).one("move"), cost=3)

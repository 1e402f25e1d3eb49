import pytest
from support.city_table import MISS, Table, has, path

from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.orders import Attack

FLIES = {"travels": "flight"}
BURROWS = {"travels": "burrow"}


@pytest.mark.parametrize("figure", [{}, FLIES, BURROWS])
def test_buildings_and_their_corners_stop_everything(figure):
    table = Table({"#": [(5, 5)]})
    table.activate(table.monster("bug", (4, 5), figure=figure))
    assert "building" in table.refusal(Move(path((4, 5), (6, 5))))
    assert "corner" in table.refusal(Move(((4, 5), (5, 4))))
    assert table.allows(Move(path((4, 5), (4, 4), (6, 4))))


def test_the_edge_is_a_wall_and_a_path_has_no_gaps():
    table = Table()
    table.activate(table.army("soldier", (0, 5)))
    assert "edge" in table.refusal(Move(((0, 5), (-1, 5))))
    assert "adjacent" in table.refusal(Move(((0, 5), (2, 5))))
    assert "starts where" in table.refusal(Move(((1, 5), (2, 5))))


@pytest.mark.parametrize(
    ("figure", "to", "cost"), [({}, (5, 4), 2), ({}, (5, 5), 3), (FLIES, (5, 5), 1), (BURROWS, (5, 4), 1)]
)
def test_rubble_is_difficult_on_foot(figure, to, cost):
    table = Table({"%": [(5, 4, 5, 5)]})
    bug = table.monster("bug", (4, 4), figure=figure)
    has(table.activate(bug).move(bug, to).one("move"), cost=cost)


def test_allies_can_be_passed_but_not_stopped_on_and_enemies_block():
    table = Table()
    unit, _, _ = table.monster("bug", (5, 5)), table.monster("bug", (6, 5)), table.army("car", (4, 5))
    assert table.activate(unit).allows(Move(path((5, 5), (7, 5))))
    assert "cannot end" in table.refusal(Move(path((5, 5), (6, 5))))
    assert "enemy" in table.refusal(Move(path((5, 5), (3, 5))))


@pytest.mark.parametrize("figure", [FLIES, BURROWS])
def test_fliers_and_burrowers_pass_enemies_and_provoke_only_as_they_set_out(figure):
    table = Table()
    bug, first, _ = (
        table.monster("bug", (5, 5), figure=figure),
        table.army("soldier", (6, 5)),
        table.army("soldier", (8, 5)),
    )
    table.activate(bug).move(bug, (11, 5))
    assert table.decision == Opportunity("army", first, bug)
    assert table.give(Attack(2, bug), MISS).story() == ["attack", "move"]
    assert table.squares(bug) == ((11, 5),)


def test_a_big_figure_pays_for_the_worst_ground_under_it():
    table = Table({"%": [(6, 6)]})
    brute = table.monster("brute", (4, 5))
    has(table.activate(brute).move(brute, (5, 5)).one("move"), cost=2, squares=((5, 5), (6, 5), (5, 6), (6, 6)))


def test_a_long_units_rear_follows_its_lead_straight_or_diagonally():
    table = Table()
    truck = table.army("truck", (5, 5), (4, 5))
    has(table.activate(truck).move(truck, (7, 5)).one("move"), squares=((7, 5), (6, 5)), cost=2)
    has(table.activate(truck).move(truck, (8, 6)).one("move"), squares=((8, 6), (7, 5)), cost=1)


def test_a_long_unit_may_swap_ends_before_it_moves():
    table = Table()
    table.activate(table.army("truck", (5, 5), (4, 5)))
    has(table.give(Move(path((4, 5), (2, 5)))).one("move"), squares=((2, 5), (3, 5)), cost=2)


def test_a_long_unit_cannot_end_with_its_rear_on_an_ally_or_across_one():
    table = Table()
    truck, _, _ = (
        table.army("truck", (5, 5), (4, 5)),
        table.army("soldier", (6, 5)),
        table.army("truck", (5, 6), (4, 7)),
    )
    assert "cannot end" in table.activate(truck).refusal(Move(path((5, 5), (7, 5))))
    assert "cannot end" in table.refusal(Move(((5, 5), (4, 6), (5, 7))))
    assert table.allows(Move(((5, 5), (4, 6), (5, 7), (6, 8))))


def test_nothing_passes_between_the_squares_of_a_diagonal_enemy():
    table = Table()
    bug, _ = table.monster("bug", (4, 6)), table.army("truck", (5, 6), (4, 7))
    assert "enemy" in table.activate(bug).refusal(Move(((4, 6), (5, 7))))

import pytest
from city_table import HIT, MISS, Table, has, path

from matinee.ecs.city.orders import Attack, Charge, Hold, Move
from matinee.systems.city.opportunity import Opportunity

FLIES, BURROWS = {"travels": "flight"}, {"travels": "burrow"}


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


def test_a_double_move_is_twice_the_speed_and_the_whole_turn():
    table = Table()
    unit = table.army("soldier", (2, 2))
    assert "costs 13" in table.activate(unit).refusal(Move(path((2, 2), (15, 2))))
    assert not table.move(unit, (9, 2)).is_acting(unit)


def test_a_single_move_leaves_one_attack():
    table = Table()
    unit, bug = table.army("soldier", (2, 2)), table.monster("bug", (20, 2))
    assert "already moved" in table.activate(unit).move(unit, (8, 2)).refusal(Move(path((8, 2), (9, 2))))
    assert not table.give(Attack(0, bug), MISS).is_acting(unit)


def test_after_one_attack_of_two_it_may_move_instead_of_attacking_again():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5)), table.army("car", (4, 5))
    table.attack(bug, soldier, MISS)
    assert table.allows(Attack(1, soldier))
    assert "can move 6" in table.refusal(Move(path((5, 5), (12, 5))))
    assert not table.move(bug, (11, 5)).is_acting(bug)


def test_all_attacks_take_standing_still_and_each_has_its_own_target():
    table = Table()
    bug, one, other = table.monster("bug", (5, 5)), table.army("car", (4, 5)), table.army("car", (6, 5))
    table.attack(bug, one, MISS)
    assert "has used" in table.refusal(Attack(0, other))
    has(table.give(Attack(1, other), MISS).one("attack"), target=other, slot=1)
    assert not table.is_acting(bug)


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


def test_a_whole_turn_always_buys_one_square():
    table = Table({"%": [(5, 5)]})
    bug = table.monster("bug", (4, 4), figure={"speed": 1})
    has(table.activate(bug).move(bug, (5, 5)).one("move"), cost=3)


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


@pytest.mark.parametrize(
    ("kind", "gap", "fits"), [("brute", 1, False), ("brute", 2, True), ("titan", 2, False), ("titan", 3, True)]
)
def test_large_needs_two_squares_and_huge_three(kind, gap, fits):
    table = Table({"#": [(8, 0, 8, 4), (8, 5 + gap, 8, 19)]})
    assert table.activate(table.monster(kind, (4, 5))).allows(Move(path((4, 5), (9, 5)))) == fits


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


def test_leaving_a_threatened_square_provokes_one_attack_from_each_enemy_where_it_happens():
    table = Table()
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (6, 6))
    has(table.activate(soldier).move(soldier, (8, 5)).one("move"), at=(5, 5), cost=3, continued=False)
    assert table.give(Attack(0, soldier), HIT).story() == ["attack", "damage", "move"]
    has(table.one("attack"), unit=bug, opportunity=True, range=1)
    has(table.one("move"), path=path((5, 5), (8, 5)), cost=3, continued=True)


def test_three_movers_passing_one_enemy_provoke_three_attacks():
    table = Table()
    bug, soldiers = table.monster("bug", (6, 6)), [table.army("soldier", (5, y)) for y in (5, 6, 7)]
    for soldier in soldiers:
        table.activate(soldier).move(soldier, (2, table.squares(soldier)[0][1]))
        has(table.give(Attack(0, soldier), MISS).one("attack"), unit=bug, turn=1)


def test_an_attack_of_opportunity_is_optional_and_can_stop_the_move():
    table = Table()
    soldier, _ = table.army("soldier", (5, 5), hit_points=10), table.monster("bug", (6, 6))
    assert table.activate(soldier).move(soldier, (9, 5)).give(Hold()).one("move")["at"] == (6, 5)
    assert table.give(Attack(0, soldier), HIT).story() == ["attack", "damage", "destroyed"]


def test_vehicles_reach_and_corners_give_no_attack_of_opportunity():
    table = Table({"#": [(5, 4)]})
    bug = table.monster("bug", (5, 5))
    table.army("car", (4, 6)), table.army("soldier", (3, 5), reach=2), table.army("soldier", (4, 4))
    assert table.activate(bug).move(bug, (9, 5)).one("move")["at"] == (9, 5)


def test_a_figure_among_its_allies_is_struck_only_once_it_has_a_square_to_itself():
    table = Table()
    soldier, _, _ = table.army("soldier", (4, 5)), table.army("soldier", (5, 5)), table.monster("bug", (6, 6))
    assert table.activate(soldier).move(soldier, (9, 5)).one("move")["at"] == (6, 5)


def test_a_charge_is_a_run_of_up_to_twice_the_speed_and_one_attack_at_plus_two():
    table = Table()
    bug, soldier = table.monster("bug", (15, 5)), table.army("soldier", (2, 5))
    table.activate(bug).give(Charge(soldier), 8)
    has(table.one("move"), mode="charge", at=(3, 5), cost=12)
    has(table.one("attack"), bonus=7, hit=True)
    assert not table.is_acting(bug)


@pytest.mark.parametrize(("x", "legal"), [(4, False), (5, True), (16, False)])
def test_a_charge_is_two_squares_at_least_and_twice_the_speed_at_most(x, legal):
    table = Table()
    bug, soldier = table.monster("bug", (x, 5)), table.army("soldier", (2, 5))
    assert table.activate(bug).allows(Charge(soldier)) == legal


def test_army_units_cannot_charge_but_their_monstrous_allies_can():
    table = Table()
    soldier, ally, bug = table.army("soldier", (2, 5)), table.army("bug", (14, 5)), table.monster("bug", (8, 5))
    assert "cannot charge" in table.activate(soldier).refusal(Charge(bug))
    assert table.activate(ally).allows(Charge(bug))


def test_a_burrower_cannot_charge():
    table = Table()
    bug, soldier = table.monster("bug", (8, 5), figure=BURROWS), table.army("soldier", (2, 5))
    assert "burrower" in table.activate(bug).refusal(Charge(soldier))


@pytest.mark.parametrize("obstacle", ["#", "%", "ally"])
def test_no_charge_if_the_nearest_enemy_is_blocked_though_a_farther_one_is_clear(obstacle):
    table = Table({obstacle: [(8, 5)]} if obstacle != "ally" else None)
    bug, near, far = table.monster("bug", (10, 5)), table.army("soldier", (5, 5)), table.army("soldier", (18, 5))
    if obstacle == "ally":
        table.monster("bug", (8, 5))
    assert not table.activate(bug).allows(Charge(near))
    assert "nearest" in table.refusal(Charge(far))


def test_a_charger_may_start_in_rubble_that_its_first_step_leaves():
    table = Table({"%": [(10, 5)]})
    bug, soldier = table.monster("bug", (10, 5)), table.army("soldier", (5, 5))
    has(table.activate(bug).give(Charge(soldier), MISS).one("move"), cost=4)


def test_a_charger_with_reach_still_ends_adjacent():
    table = Table()
    brute, soldier = table.monster("brute", (10, 5), reach=2), table.army("soldier", (5, 5))
    has(table.activate(brute).give(Charge(soldier), MISS).one("attack"), range=1)

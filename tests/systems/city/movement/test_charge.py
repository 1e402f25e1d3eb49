import pytest
from support.city_table import MISS, Table, has

from matinee.systems.city.movement.charge import Charge

BURROWS = {"travels": "burrow"}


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

import pytest
from support.city_positions import routed_soldier
from support.city_table import MISS, Table, has

from matinee.systems.city.orders import Attack


def test_firing_into_melee_adds_four_and_stacks_with_cover():
    table = Table()
    soldier, bug, _ = table.army("soldier", (2, 5)), table.monster("bug", (12, 5)), table.army("car", (13, 5))
    assert table.attack(soldier, bug, MISS)["defense"] == 19
    table.army("truck", (6, 5), (7, 5))
    has(table.attack(soldier, bug, MISS), defense=23, modifiers=["cover", "into melee"])


@pytest.mark.parametrize(("at", "legal"), [((7, 5), True), ((7, 6), True), ((7, 7), False)])
def test_reach_two_does_not_stretch_to_two_diagonal_steps(at, legal):
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), reach=2), table.army("soldier", at)
    assert table.activate(bug).allows(Attack(0, soldier)) == legal


def test_a_router_threatens_nobody():
    table, soldier = routed_soldier()
    x, y = table.squares(soldier)[0]
    bug = table.monster("bug", (x, y + 1))
    assert table.activate(bug).move(bug, (x, y + 5)).one("move")["at"] == (x, y + 5)

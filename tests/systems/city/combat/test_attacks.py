import pytest
from support.city_table import MISS, Table, has, line

from matinee.systems.city.orders import Attack


def test_every_enemy_in_sight_is_a_target_and_nobody_else():
    table = Table({"#": [(5, 8, 5, 14)]})
    soldier, friend = table.army("soldier", (2, 5)), table.army("soldier", (2, 2))
    _, far, hidden = table.monster("bug", (5, 5)), table.monster("bug", (28, 5)), table.monster("bug", (7, 14))
    assert table.activate(soldier).allows(Attack(0, far))
    assert "out of sight" in table.refusal(Attack(0, hidden))
    assert "enemy" in table.refusal(Attack(0, friend))
    assert "no attack number" in table.refusal(Attack(7, far))


@pytest.mark.parametrize(("at", "legal"), [((8, 5), True), ((9, 5), False), ((6, 9), True), ((7, 9), False)])
def test_a_short_range_is_counted_like_movement(at, legal):
    table = Table()
    soldier, bug = table.army("soldier", (2, 5), ranged=[line("rocket", 10, range=6)]), table.monster("bug", at)
    assert table.activate(soldier).allows(Attack(0, bug)) == legal


def test_a_threatened_army_unit_may_shoot_but_only_at_what_threatens_it():
    table = Table()
    truck, near, far = table.army("truck", (5, 5), (4, 5)), table.monster("bug", (3, 6)), table.monster("bug", (9, 5))
    assert "what threatens it" in table.activate(truck).refusal(Attack(0, far))
    has(table.give(Attack(0, near), MISS).one("attack"), defense=15)


def test_a_threatened_monster_may_not_shoot_and_a_vehicle_does_not_threaten():
    table = Table()
    pinned, soldier = table.monster("bug", (5, 5), ray=10), table.army("soldier", (4, 5))
    free, _ = table.monster("bug", (15, 5), ray=10), table.army("car", (16, 5))
    assert "threatened" in table.activate(pinned).refusal(Attack(2, soldier))
    assert table.activate(free).allows(Attack(2, soldier))

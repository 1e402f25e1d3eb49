from support.city_table import HIT, Table, has

from matinee.systems.city.abilities.cleave import FollowThrough
from matinee.systems.city.orders import Attack


def test_cleave_follows_a_melee_kill_with_the_same_attack_once_a_turn():
    table = Table()
    bug = table.monster("bug", (5, 5), cleave=True)
    first, second, _ = (table.army("car", (6, y), hit_points=10) for y in (4, 5, 6))
    table.attack(bug, first, HIT)
    assert table.decision == FollowThrough("monsters", bug, 0)
    assert "repeats" in table.refusal(Attack(1, second))
    has(table.give(Attack(0, second), HIT).one("destroyed"), unit=second)
    assert table.is_acting(bug)


def test_cleave_follows_an_attack_of_opportunity_too():
    table = Table()
    bug, runner = table.monster("bug", (5, 5), cleave=True), table.army("soldier", (6, 5), hit_points=10)
    table.army("soldier", (4, 5))
    table.activate(runner).move(runner, (9, 5)).give(Attack(0, runner), HIT)
    assert table.decision == FollowThrough("monsters", bug, 0)

import pytest
from support.city_positions import sit_out
from support.city_table import HIT, MISS, Table, has


def test_after_ten_quiet_rounds_the_side_that_has_eliminated_more_points_wins():
    table = Table()
    soldier, victim, _ = (
        table.army("soldier", (2, 2)),
        table.monster("bug", (9, 2), hit_points=10),
        table.monster("bug", (15, 10)),
    )
    table.attack(soldier, victim, HIT)
    has(sit_out(table), turn=11, winner="army", reason="tie-breaker")


@pytest.mark.parametrize(
    ("at", "cost", "winner"),
    [((16, 10), 5, "monsters"), ((18, 10), 9, "army"), ((17, 10), 9, "monsters"), ((17, 10), 5, None)],
)
def test_level_points_go_to_the_figure_nearest_the_center_and_then_the_costlier(at, cost, winner):
    table = Table()
    table.army("soldier", (12, 9)), table.monster("bug", at, figure={"cost": cost})
    has(sit_out(table), turn=10, winner=winner)


@pytest.mark.parametrize(("rules", "last_round"), [({}, 13), ({"misses_are_quiet": True}, 10)])
def test_an_attack_roll_starts_the_count_again(rules, last_round):
    table = Table(rules=rules)
    soldier, bug = table.army("soldier", (2, 2)), table.monster("bug", (15, 10))
    table.next_round().next_round().next_round().attack(soldier, bug, MISS)
    assert sit_out(table)["turn"] == last_round

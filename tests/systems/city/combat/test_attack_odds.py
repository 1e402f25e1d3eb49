import pytest
from support.city_table import Table, line

from matinee.systems.city.combat.attack_odds import chances
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingAttack

ROCKETS = [line("rocket", 10, look="rocket", projectile=True)] * 5


def test_the_odds_allow_for_a_tail_while_it_has_a_swing():
    table = Table()
    bug = table.monster("bug", (10, 10), tail={"targets": 1, "kills_on": 4})
    soldier = table.army("soldier", (5, 10), ranged=ROCKETS)
    table.activate(soldier)
    assert chances(table.world, PendingAttack(soldier, 0, bug))[0].hit == pytest.approx(2 / 6 * 11 / 20)
    table.give(Attack(0, bug), 1)
    assert chances(table.world, PendingAttack(soldier, 1, bug))[0].hit == pytest.approx(11 / 20)

from support.bot_trials import veteran
from support.city_table import Table

from matinee.systems.city.movement.charge import Charge


def test_a_monster_charges_when_it_can():
    table = Table()
    bug, soldier = table.monster("bug", (15, 5)), table.army("soldier", (4, 5))
    assert veteran(table, bug) == Charge(soldier)

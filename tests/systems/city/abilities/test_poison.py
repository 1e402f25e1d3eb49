import pytest
from support.city_positions import taken
from support.city_table import HIT, Table, has

from matinee.systems.city.orders import Attack, Hold


def test_poison_needs_a_failed_save_does_not_stack_and_hurts_on_every_activation_despite_resistance():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), poison=15), table.army("soldier", (6, 5), damage_resistance=5)
    table.attack(bug, soldier, HIT, 1, 13)
    assert not table.all("poisoned")
    has(table.give(Attack(1, soldier), HIT, 1, 12).one("poisoned"), unit=soldier, by=bug)
    table.attack(bug, soldier, HIT, 1)
    for _ in range(2):
        assert taken(table.activate(soldier)) == {soldier: 5}


@pytest.mark.parametrize(("traits", "dice"), [({"damage_resistance": 10}, [20]), ({"immune": ["poison"]}, [])])
def test_a_bite_that_does_no_damage_or_meets_immunity_does_not_poison(traits, dice):
    table = Table()
    table.attack(table.monster("bug", (5, 5), poison=15), table.army("soldier", (6, 5), **traits), HIT, *dice)
    assert not table.all("save")


def test_poison_can_rout_a_unit_which_then_gets_no_rally_that_turn():
    table = Table()
    bug, soldier = table.monster("bug", (27, 0), poison=15), table.army("soldier", (26, 0), wounds=35)
    table.attack(bug, soldier, HIT, 1)
    assert table.activate(soldier, 1).story() == ["activate", "damage", "morale", "routed"]
    assert table.give(Hold()).story() == ["move"]
    assert not table.is_acting(soldier)

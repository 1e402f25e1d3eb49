import pytest
from support.space_table import MONSTER, SHIP, Table, ahead, monster

from matinee.systems.shield import shield_strength
from matinee.systems.space.orders import EnergyPlan


def test_with_its_claws_counted_as_none_it_has_nothing_to_retreat_from():
    table = Table(monster(ahead(1), "claws") | {"dracolich.claws.count": 0})
    table.run_to(1, 4)
    assert not table.events("retreat") and table.at(MONSTER) == table.at(SHIP)


@pytest.mark.parametrize(("roll", "damage"), [(1, 10), (2, 9), (3, 8), (4, 7), (5, 6), (6, 5)])
def test_claw_does_10_down_to_5(roll, damage):
    table = Table(monster(ahead(1), "claws"))
    table.roll(roll)
    table.step()
    assert table.column("damage", "attack", weapon="claw", range=0, roll=roll) == [damage]
    assert len(table.events("internal")) == damage


def test_claw_skips_shields_but_not_armor():
    plan = EnergyPlan(general_reinforcement=3, specific_reinforcement=(5, 0, 0, 0, 0, 0))
    table = Table(monster(ahead(1), "claws") | {"ship.armor": 4}, plan=plan)
    table.roll(1)
    table.step()
    (damage,) = table.events("damage")
    assert (damage["absorbed"], damage["taken"]) == ({"shield": 0, "armor": 4, "resistance": 0}, 6)
    assert shield_strength(table.world, SHIP, 0) == 38


def test_claw_comes_before_the_breath_that_arrives_with_it():
    table = Table(monster(ahead(5), "breath", "claws"))
    table.run_to(1, 5)
    assert table.column("weapon", "damage", impulse=5) == ["claw", "plasma-g"]

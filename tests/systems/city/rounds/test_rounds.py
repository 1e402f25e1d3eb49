import pytest
from support.city_table import Table

from matinee.systems.city.orders import Hold
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, GoFirst, UnitChoice


@pytest.mark.parametrize(("first", "order"), [(True, "MMAAMAAA"), (False, "AAMMAAMA")])
def test_the_initiative_winner_goes_first_or_second_and_the_sides_activate_two_at_a_time(first, order):
    table, sides = Table(bystanders=False), ""
    for x in range(5):
        table.army("soldier", (x, 5))
    for x in range(3):
        table.monster("bug", (x, 15), commander=9)
    table.world.dice.scripted.extend((10, 11))
    assert table.decision == FirstOrSecond("monsters")
    table.give(GoFirst(first))
    table.world.dice.scripted.extend((11, 10))
    while isinstance(decision := table.decision, UnitChoice):
        sides += decision.side[0].upper()
        table.battle.give(decision.default(table.world))
        table.battle.give(Hold())
    assert sides == order
    assert table.decision == FirstOrSecond("army")


def test_a_unit_activates_once_a_round_and_only_for_its_own_side():
    table = Table()
    soldier, bug = table.army("soldier", (2, 2)), table.monster("bug", (9, 9))
    table.activate(soldier).give(Hold())
    assert "not yet activated" in table.refusal(Activate(soldier))
    assert "your own" in table.refusal(Activate(bug))

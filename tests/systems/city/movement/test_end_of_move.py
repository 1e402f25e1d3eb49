from support.city_table import HIT, Table, has

from matinee.systems.city.orders import Attack


def test_a_unit_routed_on_its_way_turns_back_and_loses_its_turn():
    table = Table()
    soldier, _ = table.army("soldier", (20, 0), wounds=40), table.monster("bug", (22, 1))
    table.activate(soldier).move(soldier, (25, 0)).give(Attack(0, soldier), HIT, 1)
    has(table.one("move"), mode="rout")
    assert table.squares(soldier)[0][0] == 9
    assert not table.is_acting(soldier)

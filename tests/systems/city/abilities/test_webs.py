from support.city_table import HIT, Table

from matinee.systems.city.orders import Hold


def test_a_web_holds_until_a_save_on_trying_to_move_or_at_the_end_of_the_turn():
    table = Table()
    spider, soldier = table.monster("bug", (5, 5), web=15), table.army("soldier", (9, 5))
    table.attack(spider, soldier, HIT, slot=2)
    assert table.story() == ["attack", "webbed"]
    assert table.activate(soldier).move(soldier, (12, 5), dice=[12]).story() == ["save"]
    assert table.give(Hold(), 13).story() == ["save", "freed"]
    table.attack(spider, soldier, HIT, slot=2)
    assert table.activate(soldier).move(soldier, (12, 5), dice=[13]).story() == ["save", "freed", "move"]

from support.city_positions import taken
from support.city_table import Table, path

from matinee.systems.city.movement.moves import Move


def test_trampling_goes_through_smaller_enemies_who_save_to_avoid_it_once_each():
    table = Table()
    titan = table.monster("titan", (2, 4), trample={"damage": 20, "dc": 17})
    unlucky, lucky = table.army("car", (6, 4)), table.army("truck", (6, 6), (7, 6))
    table.activate(titan).move(titan, (8, 4), (2, 4), dice=[14, 15])
    assert table.story()[:2] == ["move", "area"]
    assert [event["target"] for event in table.all("attack")] == [unlucky, lucky]
    assert taken(table) == {unlucky: 20}


def test_an_enemy_as_big_cannot_be_trampled():
    table = Table()
    brute, _ = table.monster("brute", (2, 4), trample=20), table.army("brute", (5, 4))
    assert "enemy" in table.activate(brute).refusal(Move(path((2, 4), (8, 4))))

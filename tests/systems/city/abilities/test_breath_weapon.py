from support.city_positions import taken
from support.city_table import Table, has, path

from matinee.systems.city.orders import Attack


def test_a_cone_is_six_long_catches_allies_and_a_save_halves_it_down_to_a_five():
    table = Table()
    bug, near = table.monster("bug", (5, 10), breath_weapon={"damage": 15, "dc": 15}), table.army("soldier", (7, 10))
    ally, far = table.monster("bug", (8, 13)), table.army("soldier", (11, 10))
    for outside in ((12, 10), (6, 13), (3, 10)):
        table.army("soldier", outside)
    table.activate(bug).give(Attack(2, near), 12, 13, 1)
    assert table.story()[:3] == ["area", "save", "attack"]
    assert taken(table) == {near: 15, ally: 5, far: 15}
    has(table.all("attack")[0], roll=None, look="breath")


def test_a_line_is_twelve_long_and_walls_stop_it():
    table = Table({"#": [(5, 14)]})
    spray = {"damage": 10, "shape": "line", "uses": 2}
    bug, east, south = (
        table.monster("bug", (5, 10), breath_weapon=spray),
        table.army("car", (7, 10)),
        table.army("car", (5, 12)),
    )
    assert table.activate(bug).give(Attack(2, east), 1).one("area")["squares"] == path((6, 10), (17, 10))
    assert table.activate(bug).give(Attack(2, south), 1).one("area")["squares"] == path((5, 11), (5, 13))


def test_a_breath_weapon_replaces_attacks_and_is_used_up():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), breath_weapon=10), table.army("soldier", (6, 5))
    assert "replaces" in table.activate(bug).give(Attack(2, soldier), 1).refusal(Attack(0, soldier))
    assert "used up" in table.activate(bug).refusal(Attack(2, soldier))

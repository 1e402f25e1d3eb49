from support.city_positions import taken
from support.city_table import HIT, Table

from matinee.systems.city.orders import Attack


def test_a_death_burst_hurts_everyone_adjacent_and_can_set_off_another():
    table = Table()
    first, second = (table.monster("bug", (x, 5), hit_points=10, death_burst=10) for x in (9, 10))
    bystander, _ = table.army("car", (11, 5)), table.army("car", (12, 5))
    table.activate(table.army("soldier", (2, 5))).give(Attack(0, first), HIT, 1, 1)
    assert [event["unit"] for event in table.all("area")] == [first, second]
    assert taken(table) == {first: 10, second: 10, bystander: 10}


def test_a_death_burst_creature_that_routs_off_the_map_does_not_burst():
    table = Table()
    bug = table.monster("bug", (25, 19), wounds=40, death_burst=10)
    table.attack(table.army("soldier", (2, 19)), bug, HIT, 1)
    assert table.story() == ["attack", "damage", "morale", "routed", "move", "fled"]


def test_a_passenger_that_is_lost_with_its_transport_does_not_burst():
    table = Table()
    car, bug = table.army("car", (5, 5), hit_points=5), table.monster("bug", (6, 5))
    rider = table.passenger(car, death_burst=10)
    table.attack(bug, car, HIT)
    assert [event["unit"] for event in table.all("destroyed")] == [car, rider]
    assert not table.all("area")

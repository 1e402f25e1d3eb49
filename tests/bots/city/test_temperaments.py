from support.city_table import Table, line, play

from matinee.bots.city.veteran import CityVeteran
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Hold


def order_of(temperament, table, unit):
    return CityVeteran(temperament).choose(table.activate(unit).decision, table.world)


def opening(scenario, seed, **bots):
    battle = Battle(scenario, "test", seed)
    while battle.world.clock.turn < 2:
        play(battle, seed, orders=1, **bots)
    return battle.world.events


def test_every_corner_is_used_and_the_first_rounds_differ_from_each():
    scenario, rounds = load_scenario("manhattan"), {}
    for seed in range(24):
        events = opening(scenario, seed)
        corner = next(event["corner"] for event in events if event["type"] == "corner" and event["side"] == "army")
        rounds.setdefault(corner, []).append(frozenset(event["at"] for event in events if event["type"] == "move"))
    assert len(rounds) == 4
    assert all(len(set(ends)) == len(ends) for ends in rounds.values())


def test_after_firing_a_cautious_soldier_gives_ground_where_a_bold_one_stands():
    def after_firing(temperament):
        table = Table()
        soldier, _ = table.army("soldier", (10, 10), ranged=[line("gun", 10)]), table.monster("bug", (15, 10))
        table.give(order_of(temperament, table, soldier), 2)
        return CityVeteran(temperament).choose(table.decision, table.world)

    assert after_firing("bold") == Hold()
    assert after_firing("cautious").path[-1][0] < 10


def test_scholarly_monsters_part_to_come_from_two_sides_and_cautious_ones_keep_together():
    def apart(temperament):
        table = Table({"#": [(8, 5, 22, 14)]})
        bugs = [table.monster("bug", at, figure={"speed": 7}) for at in ((27, 18), (28, 17))]
        table.army("soldier", (1, 1))
        for bug in bugs:
            table.give(order_of(temperament, table, bug))
        return table.world.distance(*bugs)

    assert apart("cautious") <= 4 < 10 <= apart("scholarly")


def walks_into_the_garden(unit_at=(2, 10), bug_at=(28, 10), **card):
    """The garden lies across the whole map."""
    table = Table({"g": [(5, 0, 7, 19)], "#": [(12, 2, 13, 17)]})
    unit = table.army("soldier", unit_at, **card)
    table.monster("bug", bug_at)
    order = order_of("cautious", table, unit)
    return isinstance(order, Move) and any(5 <= x <= 7 for x, _ in order.path)


def test_a_sealed_unit_takes_the_garden_and_a_soldier_keeps_out():
    assert walks_into_the_garden(level=6, sealed=4)
    assert not walks_into_the_garden()


def test_a_short_range_weapon_enters_the_garden_for_its_only_shot():
    assert walks_into_the_garden(bug_at=(10, 10), ranged=[line("flame", 10, range=4)])

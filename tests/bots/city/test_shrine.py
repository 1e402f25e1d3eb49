from support.bot_trials import veteran
from support.city_table import MISS, Table

from matinee.bots.city.veteran import CityVeteran
from matinee.systems.city.orders import Hold


def test_a_monster_with_a_ray_steps_onto_a_circle_to_fire():
    table = Table({"o": [(20, 7)]})
    bug, _ = table.monster("bug", (22, 10), ray=10), table.army("soldier", (2, 10))
    table.give(veteran(table, bug))
    assert table.squares(bug) == ((20, 7),)
    assert "sacred circle" in table.give(veteran_goes_on(table), MISS).one("attack")["modifiers"]


def veteran_goes_on(table):
    return CityVeteran().choose(table.decision, table.world)


def test_it_waits_on_the_circle_for_an_enemy_out_of_sight_but_one_without_a_ray_goes_on():
    def waits(**card):
        table = Table({"o": [(20, 10)], "#": [(10, 3, 12, 17)]})
        bug, _ = table.monster("bug", (20, 10), **card), table.army("soldier", (2, 10))
        return veteran(table, bug) == Hold()

    assert waits(ray=10)
    assert not waits()


def test_of_two_like_targets_a_monster_takes_the_one_beside_a_circle():
    table = Table({"o": [(15, 13)], "%": [(12, 8, 18, 9), (12, 11, 18, 11)]})
    bug = table.monster("bug", (15, 10))
    table.army("soldier", (15, 6)), table.army("soldier", (15, 14))
    table.give(veteran(table, bug))
    assert table.squares(bug) == ((15, 13),)

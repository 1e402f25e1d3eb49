from support.bot_trials import veteran
from support.city_table import Table, line

from matinee.boards.squares import gap
from matinee.systems.city.combat.cover import has_ranged_cover


def test_a_short_range_weapon_closes_to_its_longest_range_and_takes_cover_there():
    table = Table()
    soldier, bug = table.army("soldier", (10, 10), ranged=[line("rocket", 10, range=6)]), table.monster("bug", (20, 10))
    table.army("truck", (15, 11), (15, 12))
    table.give(veteran(table, soldier))
    assert gap(table.squares(soldier), table.squares(bug)) == 6
    assert has_ranged_cover(table.world, bug, soldier)


def test_soldiers_with_no_shot_form_a_line_that_covers_the_way_in():
    table = Table({"#": [(14, 0, 20, 14)]})
    soldiers, _ = [table.army("soldier", (x, 12)) for x in (2, 5, 8)], table.monster("bug", (22, 9))
    for soldier in soldiers:
        table.give(veteran(table, soldier))
    places = [table.squares(soldier) for soldier in soldiers]
    assert all(min(gap(place, other) for other in places if other != place) == 1 for place in places)
    assert all(y >= 13 for ((_, y),) in places)

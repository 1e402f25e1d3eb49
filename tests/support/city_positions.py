"""Several files of city tests start from these positions."""

import pytest
from support.city_table import CARDS, HIT, Table, streets

from matinee.ecs.errors import IllegalOrderError
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario


def taken(table):
    return {event["unit"]: event["taken"] for event in table.all("damage")}


def routed_soldier():
    table = Table()
    soldier = table.army("soldier", (26, 0), wounds=40)
    table.attack(table.monster("bug", (27, 0)), soldier, HIT, 1)
    return table, soldier


def passing_a_bug(**changes):
    table = Table()
    soldier, _, bug = table.army("soldier", (3, 3), **changes), table.army("car", (4, 2)), table.monster("bug", (5, 3))
    return table.activate(soldier), soldier, bug


def setting_up(army, monsters, dice=(15, 5), marks=None):
    rows = streets({"x": [(29, 0), (0, 19)]} | (marks or {}))
    warbands = {"army": army, "monsters": monsters}
    written = {"game": "city", "title": "Test", "map": rows, "cards": CARDS, "warbands": warbands}
    battle = Battle(CityScenario.model_validate(CityScenario.resolved(written)), "test", 0)
    battle.world.dice.scripted.extend(dice)
    return battle


def refused(battle, order, reason):
    with pytest.raises(IllegalOrderError, match=reason):
        battle.give(order)


def sit_out(table):
    while not table.world.over:
        table.next_round()
    return table.world.events[-1]


def wall(gap, thick=1):
    """It runs from north to south at column 8, and its gap starts at row 5. The last row is left for soldiers."""
    return {"#": [(8, 0, 7 + thick, 4), (8, 5 + gap, 7 + thick, 18)]}

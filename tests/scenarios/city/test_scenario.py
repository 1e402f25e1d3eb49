import pytest
from support.city_table import streets

from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.loading import load_scenario


def test_the_time_of_day_is_announced_and_changes_nothing_else():
    dusk, night = (Battle(load_scenario("manhattan", keys), "test", 1) for keys in ({}, {"time_of_day": "Night"}))
    assert dusk.world.events[0]["time_of_day"] == "dusk"
    assert night.world.events[0] == dusk.world.events[0] | {"time_of_day": "night"}


def test_a_resolved_scenario_survives_being_stored_as_json():
    scenario = load_scenario("manhattan-rampage", {"points": 120})
    assert CityScenario.model_validate_json(scenario.model_dump_json()) == scenario


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (
            {"warbands.army": "3 tank"},
            r"army warband costs \d+ points, \d+ over its 50\. Remove a unit, or raise points",
        ),
        ({"warbands.army": "tnak"}, "Unknown unit 'tnak'. Did you mean 'tank'"),
        ({"warbands.army": "tnak", "points": 90}, "Unknown unit 'tnak'"),
        ({"warbands.army": []}, "army warband is empty"),
        ({"warbands.army": [7]}, "warbands.army"),
        ({"warbands.army": "giant ant"}, "set variants.allies=true"),
        ({"warbands.army": "mantis", "variants.allies": True}, "may cost 16"),
        ({"warbands.monsters": "tank"}, "monsters cannot field a tank"),
        ({"warbands.monsters": "robot", "rules.dearest_percent": 50}, "over 50% of the points"),
        ({"rules.most_figures": 3}, "rules.most_figures is 3"),
        ({"points": 2}, "the army can buy nothing.*Raise points to 3"),
        ({"points": 1, "variants.garden": True}, "the monsters can buy nothing.*Raise points to 3"),
        ({"points": 60, "rules.dearest_percent": 1}, "No army warband can be built.*over 1% of the points"),
        ({"points": -5}, "points: .*from 1 to 2000"),
        ({"points": "many"}, "points: .*whole number"),
        ({"points": True}, "points: .*number"),
        ({"variants.garden": "perhaps"}, "variants.garden"),
        ({"variants.gardn": True}, "Did you mean 'variants.garden'"),
        ({"time_of_day": "noon"}, "'dusk', 'night' or 'day'"),
        ({"map": "x...\n...\n...x"}, "ragged: row 2 has 3 squares, and others 4"),
        ({"map": "x..\n.?.\n..x"}, r"Row 2 of the map has '\?' in column 2. Use only: # building"),
        ({"map": " \n "}, "map is empty"),
        ({"map": [1, 2]}, "rows of text"),
        ({"map": "x..x\n...."}, "diagonally opposite corners"),
        ({"map": "x..\n...\n..x"}, "no room to set up"),
        ({"map": streets({"#": [(1, 1)]})}, "no room to set up"),
        ({"map": streets(), "variants.garden": True}, "garden must .*replace a building, and the map has 0"),
        (
            {"cards.blob.name": "Blob", "cards.blob.model": "ooze", "warbands.monsters": "blob"},
            "needs hit_points and figure",
        ),
        ({"cards.tank.passenger": True}, "passenger must be small or medium"),
    ],
)
def test_bad_input_names_the_cause_and_the_fix(settings, message):
    with pytest.raises(MatineeError, match=message):
        load_scenario("manhattan", settings)

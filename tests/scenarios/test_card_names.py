import pytest
from support.scenario_files import CITY, saved

from matinee.scenarios.loading import load_scenario


def test_a_warband_takes_plurals_and_printed_names(tmp_path):
    listed = {
        "points": 90,
        "warbands.army": "3 tanks, 2 Anti-Tank Guns",
        "warbands.monsters": "2 mantises, 2 Big Toads",
    }
    forces = load_scenario(saved(tmp_path, CITY), listed | {"giant-toad.name": "Big Toad"}).forces()
    assert forces["army"] == ["tank"] * 3 + ["anti-tank-gun"] * 2
    assert forces["monsters"] == ["mantis"] * 2 + ["giant-toad"] * 2


@pytest.mark.parametrize("typed", ["2 destroyer", "2 Destroyers", '["2 x destroyer"]', "destroyer + destroyer"])
def test_a_squadron_takes_numbers_and_plurals(typed):
    scenario = load_scenario("dracolich", {"squadron": typed})
    assert scenario.squadron == ("destroyer", "destroyer")
    assert list(scenario.units) == ["ship", "dracolich", "destroyer", "destroyer-2"]

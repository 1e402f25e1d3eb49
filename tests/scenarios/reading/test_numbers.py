import pytest
from support.scenario_files import SPACE, changed, saved

from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import load_scenario


@pytest.mark.parametrize(
    ("source", "key", "value"),
    [
        ("dracolich", "dracolich.hit_points", "1.000"),
        ("dracolich", "dracolich.reconstitution", "{data_required = 1.000}"),
        ("dracolich", "ship.shields", "[1.000, 9, 9, 9, 9, 9]"),
        ("manhattan", "points", "1.000"),
        ("manhattan", "tank.ranged", '[{name = "gun", damage = 1.000}]'),
    ],
)
def test_a_whole_number_with_a_dot_for_its_thousands_is_refused(source, key, value):
    with pytest.raises(MatineeError, match=r"^[^\n]*1\.000 could be 1 or 1000[^\n]*$"):
        load_scenario(source, {key: value})


def test_a_file_is_refused_at_the_line_of_an_ambiguous_number(tmp_path):
    with pytest.raises(MatineeError, match=r"line \d+: .*hit_points.*2\.500 could be 2\.5 or 2500"):
        load_scenario(saved(tmp_path, changed(SPACE, ("hit_points = 100", "hit_points = 2.500"))))


def test_a_dot_is_taken_as_it_stands_where_it_is_not_ambiguous():
    settings = {"tank.hit_points": "40.0", "cards.tank": "{scale = 1.250}", "title": "1.000"}
    scenario = load_scenario("manhattan", settings)
    assert (scenario.cards["tank"].hit_points.maximum, scenario.cards["tank"].scale) == (40, 1.25)
    assert scenario.title == "1.000"

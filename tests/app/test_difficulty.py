import pytest

from matinee.app.difficulty import LEVELS, bots_at, scenario_at
from matinee.scenarios.loading import built_in_episodes, built_in_scenarios, load_scenario


@pytest.mark.parametrize("name", [*built_in_scenarios(), *built_in_episodes()])
def test_every_level_can_be_played_and_normal_is_the_scenario_as_written(name):
    written = load_scenario(name)
    for side in written.sides[: 1 if written.game == "space" else 2]:
        easy, normal, hard = (
            (scenario_at(name, written, (side,), level), bots_at(written, (side,), level)) for level in LEVELS
        )
        assert normal[0] == written
        assert easy != normal != hard


def test_in_space_a_level_changes_only_the_monsters_figures():
    easy, normal, hard = (
        scenario_at("dracolich", load_scenario("dracolich"), ("ship",), level).main_settings() for level in LEVELS
    )
    for key in ("dracolich.hit_points", "dracolich.data_required"):
        assert easy[key] < normal[key] < hard[key]
    assert all(key.startswith("dracolich.") for key in normal if not easy[key] == normal[key] == hard[key])


def test_in_the_city_a_level_picks_the_opponent():
    opponents = [bots_at(load_scenario("manhattan"), ("monsters",), level) for level in LEVELS]
    assert opponents == [{"army": "cadet"}, {"army": "veteran"}, {"army": "ace"}]

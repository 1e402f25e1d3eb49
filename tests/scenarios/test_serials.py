import json

import pytest
from support.command_line import python
from support.goal_battles import street, void

from matinee import MatineeError, simulate
from matinee.scenarios.loading import Draft, built_in_episodes, built_in_scenarios, load_scenario
from matinee.scenarios.serials import medals_of


def test_the_list_has_two_serials_of_six_or_more_in_order_and_some_are_played_as_the_monsters():
    missions = json.loads(python("-m", "matinee", "list", "--json"))["missions"]
    assert sorted(each["name"] for each in missions) == built_in_episodes()
    serials = {each["serial"]: [it for it in missions if it["serial"] == each["serial"]] for each in missions}
    space, city = serials.values()
    assert missions == space + city
    for episodes in (space, city):
        assert [each["number"] for each in episodes] == list(range(1, max(len(episodes), 6) + 1))
    assert ({each["side"] for each in space}, {each["side"] for each in city}) == ({"ship"}, {"army", "monsters"})


@pytest.mark.parametrize("name", built_in_episodes())
def test_an_episode_has_a_briefing_an_idea_and_three_medals_and_plays_to_a_result(name):
    report = Draft(name).checked()
    scenario = report.playable()
    assert name not in built_in_scenarios()
    assert (report.warnings, len(medals_of(scenario))) == ([], 3)
    assert all((scenario.episode.briefing, scenario.episode.idea, scenario.triggers))
    assert simulate(name, seed=1).winner


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (street(episode={"serial": "Mine", "number": 1, "side": "navy"}), "Unknown side 'navy'"),
        (void(episode={"serial": "Mine", "number": 1, "side": "dracolich"}), "the player captains the ship"),
        (street(episode={"serial": " ", "number": 1, "side": "army"}), "episode.serial"),
    ],
)
def test_an_episode_that_cannot_be_played_is_refused(table, words):
    with pytest.raises(MatineeError, match=words):
        load_scenario(table)

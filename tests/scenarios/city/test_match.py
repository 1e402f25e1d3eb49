import pytest
from support.city_table import play, streets
from support.scenario_files import cost, saved

from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.loading import Draft, load_scenario
from matinee.scenarios.new_file import text_of

MINE = f'game = "city"\ntitle = "Mine"\npoints = "Match"\nmap = {streets()}\n[warbands]\n'
TWO_LISTS = 'army = ["tank"]\nmonsters = ["robot"]\n'


def values(scenario):
    return {side: cost(scenario, kinds) for side, kinds in scenario.forces().items()}


@pytest.mark.parametrize("word", ["match", "MATCH", " Match "])
def test_the_army_of_a_built_in_is_rebuilt_to_the_value_of_the_monsters_given(word):
    scenario = load_scenario("manhattan", {"points": word, "warbands.monsters": "sea-beast"})
    assert scenario.forces()["monsters"] == ["sea-beast"]
    assert 63 <= values(scenario)["army"] <= 65
    assert Battle(scenario, "test", 1).world.events[0]["points"] == {"army": 65, "monsters": 65}


def test_the_monsters_of_a_built_in_are_rebuilt_to_the_value_of_the_army_given():
    scenario = load_scenario("manhattan", {"points": "match", "warbands.army": "4 tank"})
    assert scenario.forces()["army"] == ["tank"] * 4
    assert 78 <= values(scenario)["monsters"] <= 80


def test_with_neither_side_set_the_army_is_matched_to_the_monsters():
    scenario = load_scenario("manhattan-rampage", {"points": "match"})
    assert scenario.forces()["monsters"] == load_scenario("manhattan-rampage").forces()["monsters"]
    assert 0 <= values(scenario)["monsters"] + 25 - values(scenario)["army"] < 3  # The variants give 25 more.


def test_the_armys_bonus_points_are_not_matched():
    scenario = load_scenario("manhattan", {"points": "match", "warbands.army": "3 tank", "variants.shrine": True})
    assert 43 <= values(scenario)["monsters"] <= 45


def test_an_army_worth_less_than_its_bonus_still_gets_an_enemy():
    scenario = load_scenario("manhattan", {"points": "match", "warbands.army": "jeep", "variants.shrine": True})
    assert scenario.forces() == {"army": ["jeep"], "monsters": ["spore-walker"]}


def test_a_file_with_one_list_has_the_other_matched(tmp_path):
    assert 32 <= values(load_scenario(saved(tmp_path, MINE + 'monsters = ["robot"]')))["army"] <= 34


def test_a_list_that_is_to_fit_is_kept_and_filled_up_to_the_other(tmp_path):
    scenario = load_scenario(saved(tmp_path, MINE + TWO_LISTS + 'fit = ["army"]'))
    assert scenario.forces()["army"][0] == "tank"
    assert 32 <= values(scenario)["army"] <= 34


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        (TWO_LISTS, "both have lists"),
        ("", "must be a warband to match"),
        ('monsters = ["robott"]', "Did you mean 'robot'"),
        ("monsters = []", "warband is empty"),
    ],
)
def test_what_cannot_be_matched_gets_one_message(tmp_path, lists, message):
    with pytest.raises(MatineeError, match=message) as refused:
        load_scenario(saved(tmp_path, MINE + lists))
    assert len(str(refused.value).splitlines()) == 1


def test_a_misspelled_match_is_told_what_points_may_be():
    with pytest.raises(MatineeError, match='whole number from 1 to 2000 or "match"'):
        load_scenario("manhattan", {"points": "mach"})


def test_a_new_file_and_a_stored_table_field_the_same_warbands(tmp_path):
    draft = Draft("manhattan", {"points": "match", "warbands.monsters": "ooze, ooze"})
    scenario = draft.checked().playable()
    written = load_scenario(saved(tmp_path, text_of(draft, scenario, 1)))
    assert (written.points, written.forces()) == (40, scenario.forces())
    assert CityScenario.model_validate(scenario.table()).forces() == scenario.forces()


def matched_army(**figures):
    toad = {"name": "Toad", "monster": True, "hit_points": 70, "figure": {"cost": 40, "ac": 15, "speed": 6}}
    toad |= {"melee": [{"name": "tongue", "bonus": 9, "damage": 15}]} | figures
    return load_scenario("manhattan", {"points": "match", "cards.toad": toad, "warbands.monsters": "toad"})


def test_a_users_own_monster_meets_heavier_guns_if_bullets_bounce_off_it():
    armor = {"tank", "heavy-tank-destroyer"}
    plated = {"damage_resistance": 10, "figure": {"cost": 40, "ac": 20, "speed": 6}, "hit_points": 120}
    plated |= {"fearless": True, "melee": [{"name": "tongue", "bonus": 12, "damage": 20}] * 2}
    assert armor & set(matched_army(**plated).forces()["army"])
    assert not armor & set(matched_army().forces()["army"])


def test_only_a_monster_that_re_forms_brings_out_the_labs():
    assert "field-lab" in matched_army(reconstitution=60).forces()["army"]
    assert "field-lab" not in matched_army().forces()["army"]


def test_a_matched_army_and_the_sea_beast_each_win_some():
    scenario = load_scenario("manhattan", {"points": "match", "warbands.monsters": "sea-beast"})
    winners = [play(Battle(scenario, "test", seed), seed)[-1]["winner"] for seed in range(16)]
    assert 2 <= winners.count("army") <= 14


def test_no_card_costs_more_than_in_the_first_release_so_that_stored_lists_still_fit():
    first = {"riflemen": 3, "machine-gun": 6, "bazooka": 6, "flamethrower": 6, "mortar": 7, "anti-tank-gun": 9}
    first |= {"jeep": 4, "halftrack": 8, "tank": 20, "heavy-tank-destroyer": 30, "field-lab": 8}
    first |= {"experimental-tank": 27, "spore-walker": 3, "giant-ant": 6, "harbor-crab": 10, "alien-brain": 20}
    first |= {"flying-horror": 16, "giant-spider": 17, "ooze": 20, "mantis": 22, "burrower": 24, "robot": 34}
    first |= {"sea-beast": 65, "dracolich": 130, "civilians": 1, "bus": 3}
    scenario = load_scenario("manhattan")
    assert [kind for kind, ceiling in first.items() if cost(scenario, [kind]) > ceiling] == []

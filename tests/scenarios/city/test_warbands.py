import pytest
from support.city_table import streets
from support.scenario_files import CITY, changed, cost, saved

from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario

LONE_TANK = changed(CITY, ('"2 veterans", "tank"', '"tank"'))


@pytest.mark.parametrize(
    "settings",
    [{"variants.garden": "false"}, {"variants.garden": True}, {"variants": {"allies": True}}, {"points": "60"}],
)
def test_a_warband_that_the_user_wrote_is_never_refitted_unasked(tmp_path, settings):
    forces = load_scenario(saved(tmp_path, LONE_TANK), settings).forces()
    assert forces == {"army": ["tank"], "monsters": ["giant-toad", "giant-toad", "giant-ant"]}


def test_points_mean_the_same_in_a_setting_as_in_the_file(tmp_path):
    filed = saved(tmp_path, changed(CITY, ("points = 30", "points = 60")), "filed.toml")
    assert load_scenario(saved(tmp_path, CITY), {"points": "60"}) == load_scenario(filed)
    with pytest.raises(MatineeError, match="10 over its 20"):
        load_scenario(saved(tmp_path, CITY), {"points": 20})


def test_a_users_warband_is_refitted_when_asked(tmp_path):
    army = load_scenario(saved(tmp_path, LONE_TANK), {"warbands.fit": ["army"]}).forces()["army"]
    assert army[0] == "tank"
    assert len(army) > 1


def test_a_table_of_variants_refits_as_its_keys_do_one_by_one():
    assert load_scenario("manhattan", {"variants": "{collapse = true}"}).warbands.fit == ()
    assert load_scenario("manhattan", {"variants": "{garden = true}"}).warbands.fit == ("army",)


@pytest.mark.parametrize(
    ("garden", "shrine", "points"), [(False, False, 50), (True, False, 60), (False, True, 65), (True, True, 75)]
)
def test_the_garden_gives_the_army_10_points_and_the_shrine_15(garden, shrine, points):
    scenario = load_scenario("manhattan", {"variants.garden": garden, "variants.shrine": shrine})
    assert Battle(scenario, "test", 1).world.events[0]["points"] == {"army": points, "monsters": 50}
    assert points - 3 < sum(scenario.cards[kind].figure.cost for kind in scenario.forces()["army"]) <= points


@pytest.mark.parametrize("name", ["manhattan", "manhattan-rampage"])
@pytest.mark.parametrize("points", [3, 20, 49, 120, 500])
def test_warbands_are_built_to_any_point_limit(name, points):
    scenario = load_scenario(name, {"points": str(points)})
    army, monsters = scenario.forces().values()
    bonus = 25 if name == "manhattan-rampage" else 0
    assert points - 3 < cost(scenario, army) - bonus <= points
    assert points - 3 < cost(scenario, monsters) <= points
    assert scenario.forces() == load_scenario(name, {"points": points}).forces()


@pytest.mark.parametrize("points", [15, 20, 30, 45])
def test_a_small_built_warband_is_not_one_dear_figure_or_mostly_transports(points):
    scenario = load_scenario("manhattan", {"points": points})
    for kinds in scenario.forces().values():
        assert max(cost(scenario, [kind]) for kind in kinds) <= 0.4 * points
        assert cost(scenario, [kind for kind in kinds if scenario.cards[kind].transport]) <= points / 4


def test_a_refit_keeps_a_list_that_is_affordable_however_lopsided():
    settings = {"points": 37, "warbands.monsters": "robot", "warbands.fit": ["army", "monsters"]}
    assert load_scenario("manhattan", settings).forces()["monsters"] == ["robot", "spore-walker"]


def test_the_rampage_keeps_its_huge_monster_at_half_its_points():
    assert "sea-beast" in load_scenario("manhattan-rampage", {"points": 100}).forces()["monsters"]


def test_a_dear_figure_is_bought_when_nothing_else_is_affordable():
    prices = {f"cards.{kind}.figure.cost": 30 for kind in ("spore-walker", "giant-ant")}
    assert load_scenario("manhattan", {"points": 10, **prices}).forces()["monsters"] == ["harbor-crab"]


def test_sides_without_lists_get_the_warbands_of_manhattan(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(f'game = "city"\ntitle = "Mine"\nmap = {streets()}\n')
    assert load_scenario(file).forces() == load_scenario("manhattan").forces()


@pytest.mark.parametrize("points", [50, 120, 500])
def test_monstrous_allies_take_up_to_a_third_of_the_armys_points(points):
    scenario = load_scenario("manhattan", {"points": points, "variants.allies": True})
    allies = [kind for kind in scenario.forces()["army"] if scenario.cards[kind].monster]
    assert 0 < cost(scenario, allies) <= points / 3


def test_turning_a_variant_off_refits_the_army_and_leaves_the_monsters():
    scenario = load_scenario("manhattan-rampage", {"variants.allies": False, "variants.shrine": "false"})
    army, monsters = scenario.forces().values()
    assert not any(scenario.cards[kind].monster for kind in army)
    assert 207 < cost(scenario, army) <= 210
    assert monsters == load_scenario("manhattan-rampage").forces()["monsters"]


def test_the_base_games_caps_are_off_unless_set():
    assert (
        load_scenario("manhattan", {"warbands.monsters": "robot, robot", "points": 80}).forces()["monsters"]
        == ["robot"] * 2
    )
    capped = load_scenario("manhattan", {"points": 500, "rules.most_figures": 12})
    assert [len(kinds) for kinds in capped.forces().values()] == [12, 12]


def test_warbands_are_read_as_people_type_them():
    scenario = load_scenario("manhattan", {"warbands.army": "2 Riflemen, 2 x Machine Gun,JEEP ,"})
    assert scenario.forces()["army"] == ["riflemen", "riflemen", "machine-gun", "machine-gun", "jeep"]


def test_a_file_whose_warband_is_over_its_points_is_refused_not_trimmed(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(f'game = "city"\ntitle = "Mine"\npoints = 10\nmap = {streets()}\n[warbands]\narmy = ["tank"]\n')
    with pytest.raises(MatineeError, match="over its 10"):
        load_scenario(file)

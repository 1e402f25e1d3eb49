import pytest
from city_table import streets

from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.loading import load_scenario


def cost(scenario, kinds):
    return sum(scenario.cards[kind].figure.cost for kind in kinds)


def test_manhattan_is_fifty_points_a_side_with_a_transport_a_tank_and_a_resistant_monster():
    scenario = load_scenario("manhattan")
    army, monsters = scenario.forces().values()
    assert cost(scenario, army) == cost(scenario, monsters) == 50
    assert "tank" in army
    assert any(scenario.cards[kind].transport for kind in army)
    assert any(scenario.cards[kind].damage_resistance for kind in monsters)


def test_the_monsters_use_every_ability_and_most_have_damage_resistance():
    monsters = [card for card in load_scenario("manhattan").cards.values() if card.monster]
    abilities = "breath_weapon ray reach poison web trample regeneration cleave rend death_burst immune vulnerable"
    assert all(any(getattr(card, ability) for card in monsters) for ability in abilities.split())
    assert {card.breath_weapon.shape for card in monsters if card.breath_weapon} == {"cone", "line"}
    assert sum(bool(card.damage_resistance) for card in monsters) > len(monsters) / 2 >= 5


def test_the_rampage_has_every_variant_a_huge_monster_and_an_ally():
    scenario = load_scenario("manhattan-rampage")
    army, monsters = scenario.forces().values()
    assert all(value for key, value in scenario.main_settings().items() if key.startswith("variants."))
    assert "huge" in [scenario.cards[kind].figure.size for kind in monsters]
    assert any(scenario.cards[kind].monster for kind in army)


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


def test_a_map_loads_the_same_however_it_was_typed_and_saved(tmp_path):
    rows = load_scenario("manhattan").map
    typed = "\r\n".join(f"\t  {row.upper()}  " for row in rows)
    file = tmp_path / "mine.toml"
    file.write_bytes(f'\ufeffgame = "City"\r\ntitle = "Mine"\r\nmap = """\r\n\r\n{typed}\r\n  """\r\n'.encode())
    assert load_scenario(file).map == rows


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
        ({"points": -5}, "points: .*greater than or equal to 1"),
        ({"points": "many"}, "points: .*integer"),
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


def test_a_file_whose_warband_is_over_its_points_is_refused_not_trimmed(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(f'game = "city"\ntitle = "Mine"\npoints = 10\nmap = {streets()}\n[warbands]\narmy = ["tank"]\n')
    with pytest.raises(MatineeError, match="over its 10"):
        load_scenario(file)

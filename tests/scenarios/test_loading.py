from importlib.resources import files

import pytest
from support.scenario_files import CITY, saved

import matinee
from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import built_in_scenarios, load_scenario

TEXT = (files("matinee.scenarios") / "built_in" / "dracolich.toml").read_text("utf-8")


@pytest.fixture
def on_disk(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "Mine.TOML"
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("name", built_in_scenarios())
def test_setting_a_key_to_the_value_that_it_has_changes_nothing(name):
    plain = load_scenario(name)
    for key, value in plain.main_settings().items():
        if value not in (None, []):
            assert load_scenario(name, {key: str(value)}).table() == plain.table(), key


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("tank.ranged", '[{name = "gun", bonus = 3}]', r"^tank\.ranged \(item 1\)\.damage: It is missing"),
        ("tank.web", "{range = 3}", r"^tank\.web\.dc: It is missing"),
        ("tank.trample", "true", r"^tank\.trample\.damage: It is missing"),
        ("tank.figure", "{ac = -1}", r"^tank\.figure\.ac: input"),
        ("variants", "{gardn = true}", "Unknown key 'gardn'. Did you mean 'garden'"),
        ("tank.armor", "-1", r"^tank\.armor: input"),
    ],
)
def test_a_fault_inside_a_settings_value_is_named(key, value, message):
    with pytest.raises(MatineeError, match=message):
        load_scenario("manhattan", {key: value})


def test_an_unknown_scenario_suggests_the_file_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, CITY, "toads.toml")
    with pytest.raises(MatineeError, match=r"Did you mean the file toads\.toml\?"):
        matinee.simulate("toads")


@pytest.mark.parametrize("name", built_in_scenarios())
def test_every_built_in_scenario_loads_and_takes_its_own_settings(name):
    scenario = load_scenario(name)
    assert load_scenario(name, scenario.main_settings()).main_settings() == scenario.main_settings()


def test_names_and_keys_may_be_typed_in_any_case():
    scenario = load_scenario("Dracolich Ancient", {" Ship.LABS": " 6 ", "ship.class": "Mitrax Heavy_Cruiser"})
    assert (scenario.title, scenario.main_settings()["ship.labs"]) == ("The Ancient Dracolich", 6)


def test_text_settings_are_read_as_what_their_key_wants():
    typed = {"title": "1952", "ship.shields": "[1, 2, 3, 4, 5, 6]", "dracolich.tail": "False"}
    scenario = load_scenario("dracolich", typed)
    assert scenario.title == "1952"
    assert scenario.units["ship"].shields.boxes == (1, 2, 3, 4, 5, 6)
    assert scenario.units["dracolich"].tail is None


def test_a_file_saved_on_windows_reads_the_same(on_disk):
    assert load_scenario(on_disk(TEXT.replace("\n", "\r\n"), "utf-8-sig")) == load_scenario("dracolich")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"ship.lab": 4}, "Unknown key 'ship.lab'. Did you mean 'ship.labs'"),
        ({"shp.labs": 4}, "Did you mean 'ship.labs'"),
        ({"weather": 4}, "Unknown key 'weather'. Choose from: .*year"),
        ({"game": "city"}, "Unknown key 'game'"),
        ({"ship.labs": "many"}, r"ship.labs: .*valid integer.*\(it is 'many'\)"),
        ({"ship.labs": "-1"}, "ship.labs: .*greater than or equal to 0"),
        ({"ship.labs": "true"}, "ship.labs: input should be a number"),
        ({"ship.boxes": "3"}, "ship.boxes: input should be a table"),
        ({"ship.boxes.sensor": "5"}, "ship.boxes.sensor: input should be a list"),
        ({"dracolich.hit_points": 0}, "dracolich.hit_points: .*greater than or equal to 1"),
        ({"ship.class": "mitrax-cruiser"}, "Did you mean 'mitrax-heavy-cruiser'"),
        ({"units": 3}, "must be a table"),
    ],
)
def test_a_bad_setting_is_named_as_it_was_typed(settings, message):
    with pytest.raises(MatineeError, match=message):
        load_scenario("dracolich", settings)


def test_an_unknown_scenario_gets_the_nearest_name():
    with pytest.raises(MatineeError, match="Did you mean 'dracolich'"):
        load_scenario("drakolich")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(MatineeError, match=r"Cannot read .*absent\.toml"):
        load_scenario(tmp_path / "absent.toml")


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (TEXT, "utf-16", "not UTF-8"),
        (TEXT + "oops", "utf-8", "not valid TOML"),
        ("", "utf-8", "must say which game"),
        (TEXT.replace('"space"', '"sea"'), "utf-8", "it says 'sea'"),
        (
            TEXT.replace("speed", "sped"),
            "utf-8",
            r"line \d+: units.ship.sped: Unknown key 'sped'. Did you mean 'speed'",
        ),
        (TEXT.replace("format = 1", "format = 2"), "utf-8", "format version 2, and this Matinee reads version 1"),
        (TEXT.replace('class = "dracolich"', ""), "utf-8", "'dracolich' needs a class"),
    ],
    ids=["encoding", "syntax", "empty", "game", "key", "format", "class"],
)
def test_a_bad_file_gets_its_cause(on_disk, text, encoding, message):
    with pytest.raises(MatineeError, match=message):
        load_scenario(on_disk(text, encoding))


def test_a_setting_finds_a_unit_whatever_its_case_in_the_file(on_disk):
    scenario = load_scenario(on_disk(TEXT.replace("units.ship", "units.Valiant")), {"valiant.labs": 7})
    assert scenario.units["Valiant"].boxes.lab == 7


def test_a_files_own_card_may_be_like_ours(on_disk):
    survey = '[cards.Survey-Cruiser]\nlike = "mitrax-heavy-cruiser"\nboxes = { lab = 10 }\n'
    ship = load_scenario(on_disk(TEXT + survey), {"ship.class": "survey cruiser"}).units["ship"]
    assert (ship.boxes.lab, ship.boxes.left_warp) == (10, 15)


@pytest.mark.parametrize(
    ("scenario", "key", "meant"),
    [
        ("dracolich", "labs", "ship.labs"),
        ("dracolich", "ship.t_bombs", "options.t_bombs"),
        ("manhattan", "collapse", "variants.collapse"),
        ("manhattan", "tank.ac", "figure.ac"),
    ],
)
def test_a_setting_that_lacks_its_table_is_told_which(scenario, key, meant):
    with pytest.raises(MatineeError, match=f"Did you mean '{meant}'"):
        load_scenario(scenario, {key: 2})


@pytest.mark.parametrize(
    ("key", "meant"),
    [("data_required", "reconstitution.data_required"), ("tail_targets", "tail.targets")],
)
def test_a_short_key_in_a_file_is_told_its_full_name(on_disk, key, meant):
    with pytest.raises(MatineeError, match=f"Did you mean '{meant}'"):
        load_scenario(on_disk(TEXT.replace("# hit_points = 180", f"{key} = 5")))
    assert (
        load_scenario(on_disk(TEXT.replace("# hit_points = 180", f"{meant} = 5"))).main_settings()[f"dracolich.{key}"]
        == 5
    )


def test_any_figure_may_follow_the_name_of_a_city_card():
    tank = load_scenario("manhattan", {"tank.armor": 20, "Tank.figure.ac": 3}).cards["tank"].traits
    assert (tank["armor"].boxes, tank["figure"].ac) == (20, 3)

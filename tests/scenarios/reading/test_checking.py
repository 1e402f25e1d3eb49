import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scenario_files import CITY, FIXTURES, SPACE, changed, line_of, saved

import matinee
from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import Draft, built_in_scenarios, load_scenario

VALUES = st.sampled_from(
    ["-1", "0", "true", "1e999", "nan", '""', "[]", "{}", "[[1]]", "[{}]", "1979-05-27", '"', "[", ""]
)
PAST_THE_LIMITS = {
    "the limit is 250,000 characters": CITY + "#" * 250_000,
    "nested too deeply": "a = " + "[" * 100_000,
    "Keep tables and lists to 16": "a" + ".a" * 100_000 + " = 1",
    "thousands of digits": "points = " + "9" * 100_000,
    "Keep each side to 100": changed(CITY, ("..............\n", "." * 200_000 + "\n")),
    "500 figures at most": changed(CITY, ('"tank"]', '"999999999 tank", ' * 10_000 + "]")),
    "from 1 to 2000": changed(CITY, ("points = 30", "points = 1_000_000_000")),
    "from 1 to 1000": changed(SPACE, ("turn_limit = 12", "turn_limit = 1_000_000_000")),
    "the limit is 200": CITY + "".join(f'[cards.c{n}]\nlike="tank"\n' for n in range(9000)),
    "the limit is 50": SPACE + "".join(f'[units.u{n}]\nclass="shuttle"\n' for n in range(8000)),
    "at most 50": changed(SPACE, ("turn_limit = 12", 'squadron = "' + "pf-tender," * 20_000 + '"')),
    "There may be more": CITY + "".join(f"k{n}=1\n" for n in range(300)),
    "Mend these first": "a = [\n" * 40_000,
}
CAPPED = """
import resource, sys, time
from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import load_scenario
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
for path in sys.argv[1:]:
    began = time.process_time()
    try:
        load_scenario(path)
    except MatineeError as error:
        print(time.process_time() - began, ascii(str(error)))
"""


@pytest.fixture
def report(tmp_path):
    return lambda text, settings=None: Draft(saved(tmp_path, text), settings).checked()


def test_a_version_1_file_of_each_game_still_means_what_it_says():
    city, space = (load_scenario(FIXTURES / f"version-1-{game}.toml") for game in ("city", "space"))
    assert city.forces() == {"army": ["veterans"] * 2 + ["tank"], "monsters": ["giant-toad"] * 2 + ["giant-ant"]}
    veterans = city.cards["veterans"]
    assert (veterans.figure.ac, veterans.figure.speed, veterans.armor.boxes, city.rules.cover_bonus) == (15, 6, 5, 3)
    assert (space.units["ship"].boxes.lab, space.units["dracolich"].at, space.year) == (8, (13, 21), 175)
    for game in ("city", "space"):
        assert matinee.simulate(FIXTURES / f"version-1-{game}.toml", seed=1).to_dicts()[-1]["type"] == "end"


@pytest.mark.parametrize(
    "source", [*built_in_scenarios(), *sorted(FIXTURES.glob("*.toml"))], ids=lambda it: str(it)[-20:]
)
def test_our_own_scenarios_have_nothing_odd(source):
    report = Draft(source).checked()
    assert (report.errors, report.warnings) == ([], [])


def test_every_problem_comes_at_once_with_its_line_and_its_fix(report):
    faults = {
        ('title = "Toads in the Park"', "title = Toads"): "not valid TOML.*Put text in quotes",
        ('time_of_day = "night"', 'time_of_dya = "night"'): "Did you mean 'time_of_day'",
        ("...###..%%....", "...###..%%..."): "ragged: row 6 has 13 squares, and others 14",
        ("collapse = true", "collapse = True"): "not valid TOML.*small letters",
        (
            "cover_bonus = 3",
            "cover_bonus = 300",
        ): r"rules.cover_bonus: .*\(it is 300\).* from 0 to 100",
        ('"2 veterans", "tank"', '"3 veterans", "tank"'): "costs 35 points, 5 over its 30. Remove a unit",
        ('"giant-ant"', '"giant-aunt"'): "Did you mean 'giant-ant'",
        ("armor = 5", "armor = -5"): "cards.veterans.armor.* from 0 to",
        ("bonus = 6", "bonsu = 6"): "Did you mean 'bonus'",
    }
    text = changed(CITY, *faults)
    errors = report(text).errors
    assert len(errors) == len(faults)
    for error, ((_, typed), message) in zip(errors, faults.items(), strict=True):
        assert re.search(rf"mine\.toml, line {line_of(text, typed)}: .*{message}", error)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points = 30", "points = 5000", "from 1 to 2000"),
        ("points = 30", "points = 30\npoints = 40", "given twice"),
        ("points = 30", "points = 30\nPoints = 30", "given twice"),
        ("points = 30", "points = 30\noops", "key = value"),
        ("points = 30", "points\xa0= 30", "no-break"),
        ('title = "Toads in the Park"\n', "", "title: It is missing. Give text"),
        ('"night"', "\u201cnight\u201d", "straight quotes"),
        ('game = "city"', 'game = "town"', "it says 'town'"),
        ("cover_bonus = 3", "turn_limit = 3", "Move it to the top"),
        ('"tank"]', '"tank"', "close every bracket"),
        ("[cards.veterans]", "[cards.veterans", "Write a heading as"),
        ('like = "riflemen"', 'like = "rifelmen"', "Did you mean 'riflemen'"),
        ("bonus = 6", "bonus = true", "should be a number"),
        ("cost = 10, ", "cost = 0, ", "figure.cost"),
        ("cost = 10, ", "", "figure.cost: It is missing"),
        ("hit_points = 40", "hit_pionts = 40", "Did you mean 'hit_points'"),
        ('"large"', '"lagre"', "Did you mean 'large'"),
        ('"ooze"', '"art\\my toad.glb"', "Use / in a path"),
        ('"ooze"', '"art\\toad.glb"', "use / between folders"),
        ('"ooze"', '"toad.glb"', "toad.glb: there is no such file"),
        (
            "xx..........xx\n..............",
            "xx.........#xx\n...........###",
            r"north-east exit \(row 1, column 13\) cannot",
        ),
    ],
)
def test_one_fault_is_one_message_with_no_echoes(report, old, new, message):
    text = changed(CITY, (old, new))
    if "exit" in message:
        text = changed(text, ("xx..........xx", "xx.........#xx"))
    (error,) = report(text).errors
    assert re.search(message, error)


def test_a_cards_fault_is_told_once_however_many_units_use_it(report):
    (error,) = report(changed(SPACE, ("lab = 8", "lab = 800"))).errors
    assert f"line {line_of(SPACE, 'lab = 8')}: cards.science-cruiser.boxes.lab" in error


def test_every_problem_in_space_comes_at_once(report):
    faults = {
        ("turn_limit = 12", 'squadron = ["destroyr"]'): "Did you mean 'destroyer'",
        ("speed = 10", "speed = 32"): "31 at most",
        ("weapon_status = 3", "options = { t_bombs = 9 }"): "can take 4 at most",
        ('class = "dracolich"', 'class = "drakolich"'): "Did you mean 'dracolich'",
        ("hit_points = 100", "hit_points = 0"): "from 1 to",
    }
    text = changed(SPACE, *faults)
    errors = "\n".join(report(text).errors)
    for (_, typed), message in faults.items():
        assert re.search(rf"line {line_of(text, typed)}: .*{message}", errors)
    assert errors.count("\n") == 5  # the bombs are also over the ship's allowance


def test_a_card_is_named_in_any_spelling_wherever_it_is_named():
    typed = {"dracolich.Breath.Torpedo": "Plasma G", "ship.hangar": ["Shuttle"]}
    units = load_scenario("dracolich", typed).units
    assert (units["dracolich"].breath.torpedo, units["ship"].hangar.craft) == ("plasma-g", ("shuttle",))


def test_bad_settings_come_all_at_once_with_the_files_faults(report):
    errors = report(changed(SPACE, ("year", "yaer")), {"weather": 1, "ship.lab": 2, "ship.armor": -1}).errors
    assert len(errors) == 4


def test_a_newer_format_names_both_versions_and_nothing_else(report):
    with pytest.raises(MatineeError, match=r"^[^\n]*version 7, and this Matinee reads version 1. Upgrade Matinee.$"):
        report(changed(CITY, ("format = 1", "format = 7\nweather = true")))


def test_a_card_may_be_like_one_further_down(report):
    text = changed(CITY, ('like = "riflemen"', 'like = "recruits"')) + '[cards.recruits]\nlike = "bazooka"\n'
    assert report(text).scenario.cards["veterans"].model == "bazooka"


def test_a_message_cannot_steer_the_terminal(report):
    errors = report(CITY + '"\\u001b[2J" = 1\n[cards."\\u001b]0;x\\u0007"]\nname = 3\n').errors
    assert len(errors) == 2
    assert all(error.isprintable() for error in errors)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from([CITY, SPACE]), st.lists(st.tuples(st.integers(0, 60), VALUES), min_size=1, max_size=4))
def test_a_mangled_file_gives_a_scenario_or_says_why_not(tmp_path_factory, text, edits):
    lines = text.splitlines()
    for at, value in edits:
        key, equals, _ = lines[at % len(lines)].rpartition("=")
        lines[at % len(lines)] = f"{key}{equals} {value}"
    report = Draft(saved(tmp_path_factory.getbasetemp(), "\n".join(lines))).checked()
    assert report.errors or report.scenario


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_what_is_past_a_limit_is_refused_at_once_under_a_memory_cap(tmp_path):
    paths = [saved(tmp_path, text, f"{n}.toml") for n, text in enumerate(PAST_THE_LIMITS.values())]
    with (vast := tmp_path / "vast.toml").open("wb") as file:
        file.truncate(4 * 2**30)
    ended = subprocess.run([sys.executable, "-c", CAPPED, *paths, vast], capture_output=True, text=True, timeout=120)
    assert ended.stderr == ""
    for message, line in zip([*PAST_THE_LIMITS, "too long"], ended.stdout.splitlines(), strict=True):
        assert message in line
        assert float(line.split()[0]) < 3, message

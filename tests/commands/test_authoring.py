import re
import sys
from pathlib import Path

import pytest
from support.command_line import matinee as in_a_process
from support.command_line import without_progress
from support.scenario_files import CITY, changed, saved, write_model

import matinee
from matinee.commands import cli
from matinee.scenarios.city.layout import laid_out
from matinee.scenarios.loading import built_in_scenarios, load_scenario


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `matinee` in this process, in an empty folder, for its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = 0
        try:
            cli.app([*map(str, arguments)], standalone_mode=False)
        except matinee.MatineeError as error:
            print(error, file=sys.stderr)
            status = 2
        printed = capsys.readouterr()
        return status, printed.out, without_progress(printed.err)

    return run


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_new_file_is_short_commented_and_the_same_scenario(command, tmp_path, name):
    assert command("new", name, "-o", "my café.toml")[0] == 0
    lines = (tmp_path / "my café.toml").read_text("utf-8").splitlines()
    assert len(lines) < (130 if load_scenario(name).objectives else 80)
    assert any(line.startswith("# ") for line in lines)
    assert load_scenario("my café.toml") == load_scenario(name)
    assert command("check", "my café.toml") == (0, "my café.toml is ready to play.\n", "")


@pytest.mark.parametrize(("name", "card"), [("manhattan", "giant-toad"), ("dracolich", "science-cruiser")])
def test_the_examples_in_a_new_files_comments_work(command, tmp_path, name, card):
    text = re.sub(r"(?m)^# (\[cards\.|\w+ = )", r"\1", command("new", name)[1])
    assert card in load_scenario(saved(tmp_path, text)).cards


def test_the_double_features_comments_give_its_own_figures_and_a_shielded_tank(command, tmp_path):
    text = re.sub(r"(?m)^# (\[cards\.|\w+ = )", r"\1", command("new", "double-feature")[1])
    ours, changed_cards = load_scenario("double-feature").cards, load_scenario(saved(tmp_path, text)).cards
    assert [kind for kind in ours if ours[kind] != changed_cards[kind]] == ["tank"]


def test_new_never_overwrites_and_writes_nothing_that_is_at_fault(command, tmp_path):
    mine = saved(tmp_path, "precious")
    status, _, said = command("new", "manhattan", "-o", mine)
    assert (status, mine.read_text(), "already there" in said) == (2, "precious", True)
    assert command("new", "manhattan", "--set", "points=0", "-o", "other.toml")[0] == 2
    assert "no folder" in command("new", "manhattan", "-o", "absent/other.toml")[2]
    assert list(tmp_path.iterdir()) == [mine]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("manhattan", {"map": "random", "points": "70", "variants.garden": "true", "turn_limit": "2"}),
        (
            "manhattan",
            {"title": "1952", "cards.Tank.figure.ac": "21", "cards.jeep.transport": "false", "turn_limit": "2"},
        ),
        ("manhattan", {"title": 'Ça "va" \\ 東京', "warbands.army": "2 tank, jeep", "turn_limit": "1"}),
        (
            "dracolich-ancient",
            {"ship.labs": "8", "dracolich.hit_points": "90", "dracolich.tail": "false", "turn_limit": "1"},
        ),
    ],
)
def test_a_new_file_with_settings_plays_as_the_settings_do(command, name, settings):
    typed = [f"--set={key}={value}" for key, value in settings.items()]
    assert command("new", name, *typed, "--seed", 4, "-o", f"{name}.toml")[0] == 0
    assert (
        matinee.simulate(f"{name}.toml", seed=4).to_dicts()
        == matinee.simulate(name, seed=4, settings=settings).to_dicts()
    )


def test_a_random_map_is_written_out_with_its_seed_told(command, tmp_path):
    _, said, _ = command("new", "manhattan", "--set", "map=random", "-o", "mine.toml")
    rows = laid_out(int(re.search(r"seed (\d+)", said)[1]))
    assert "\n".join(['"""', *rows, '"""']) in (tmp_path / "mine.toml").read_text("utf-8")


def test_check_passes_a_file_that_is_only_odd(command, tmp_path):
    status, said, _ = command("check", saved(tmp_path, CITY + "pursuit = true\n"))
    assert (status, "no meaning in the city" in said, "with 1 warning." in said) == (0, True, True)


@pytest.mark.parametrize("other", [["run"], ["watch"], ["play"], ["record", "-o", "a.png"], ["sweep"], ["new"]])
def test_every_command_gives_the_messages_of_check(command, tmp_path, other):
    mine = saved(tmp_path, changed(CITY, ("points", "pionts"), ('"ooze"', '"oze"')) + "pursuit = true\n")
    status, _, said = command("check", mine)
    assert (status, said.count("mine.toml, line ")) == (2, 3)
    assert command(*other, mine) == (2, "", said)


def test_a_warning_does_not_stop_a_run(command, tmp_path):
    status, told, warned = command("run", saved(tmp_path, CITY + "pursuit = true\n"), "--set", "turn_limit=1")
    assert (status, "Round 1" in told, "warning: cards.giant-toad.pursuit" in warned) == (0, True, True)


def test_check_takes_the_trait_of_a_house_rule(tmp_path):
    mine = saved(tmp_path, CITY + "second_wind = 10\n")
    rule = f"{Path(__file__).parents[2] / 'examples' / 'house_rule.py'}:CatchBreath"
    assert "Unknown key 'second_wind'" in in_a_process("check", mine).stderr
    assert in_a_process("check", mine, "--rule", rule).returncode == 0


def test_check_reads_a_model_through(command, tmp_path):
    model = write_model(tmp_path / "art" / "toad.glb")
    mine = saved(tmp_path, changed(CITY, ('"ooze"', "'art\\toad.glb'")))
    assert command("check", mine)[0] == 0
    model.with_name("half a toad.glb").write_bytes(model.read_bytes()[:200])
    mine = saved(tmp_path, changed(CITY, ('"ooze"', '"art/half a toad.glb"')))
    assert re.search(r"line \d+: cards.giant-toad.model: .*toad.glb: it is damaged", command("check", mine)[2])


def test_names_stay_text_in_the_commentary(command, tmp_path):
    text = changed(
        CITY, ('"Veterans"', '"[red]Ветераны[/red] \\u001b[2J\\n東京"'), ("points", "turn_limit = 1\npoints")
    )
    said = command("run", saved(tmp_path, text), "--seed", 1)[1]
    assert "[red]Ветераны[/red]  [2J 東京" in said
    assert "\x1b" not in said

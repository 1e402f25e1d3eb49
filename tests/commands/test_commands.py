import json
import os
import shlex
import subprocess
import sys

import pytest
from support.command_line import BATTLE, EXAMPLES, MATINEE, matinee
from typer.main import get_command

from matinee import MatineeError, __version__, load, simulate
from matinee.app.battle_score import battle_score
from matinee.app.progress_display import ProgressLines, Status
from matinee.commands import cli
from matinee.ecs.progress import Progress


def logged(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("run dracolitch", "Did you mean 'dracolich'"),
        ("run absent.toml", "Check the path"),
        ("run absent.battle", "Check the path"),
        ("run dracolich --set ship.lab=4", "ship.labs"),
        ("run dracolich --set ship.labs=many", "ship.labs"),
        ("run dracolich --set ship.labs", "ship.labs=8"),
        ("run dracolich --bot ship=vetran", "Did you mean 'veteran'"),
        ("run dracolich --bot army=cadet", "dracolich, ship"),
        ("run dracolich --seed -1", "from 0 up"),
        ("run dracolich --seed x", "--seed"),
        ("run dracolich -o a.mp4", "use record"),
        ("run dracolich -o absent/a.battle", "Make it first"),
        ("run BATTLE --seed 1", "leave out --seed"),
        ("run dracolich --bot ship=absent.py:Mine", "Check the path"),
        ("run dracolich --rule rule.py", "my_code.py:MyClass"),
        ("sweep BATTLE", "Sweep its scenario"),
        ("sweep dracolich --vary ship.labs", "ship.labs=2,4,8"),
        ("sweep dracolich --vary ship.labs=2,many --csv a.csv", "ship.labs"),
        ("sweep dracolich --vary year=170 --vary year=180", "varied twice"),
        ("sweep dracolich --vary year=170 --set year=180", "given twice"),
        ("sweep dracolich --battles 0", "from 1 to"),
        ("sweep dracolich --jobs -1", "from 1 to"),
        ("sweep dracolich --bot ship=vetran", "Did you mean 'veteran'"),
        ("sweep dracolich --csv a.toml", "must end in .csv"),
        ("sweep dracolich --csv a.csv --plot absent/a.png", "Make it first"),
        ("sweep dracolich --plot a.gif", ".png, .svg or .pdf"),
        ("list --gallery units.jpg", "must end in .png"),
        ("watch BATTLE", "matinee record"),
        ("watch BATTLE --size 8x8", "16x16"),
        ("record BATTLE", "-o battle.mp4"),
        ("record BATTLE -o a.avi", ".mp4, .webm, .gif or .png"),
        ("record BATTLE -o absent/a.mp4 --report a.json", "absent/a.mp4"),
        ("record BATTLE -o a.mp4 --report absent/a.json", "absent/a.json"),
        ("record BATTLE --report a.txt", "must end in .json"),
        ("record BATTLE -o a.mp4 --subtitles a.txt", ".srt or .vtt"),
        ("record BATTLE -o a.mp4 --subtitles absent/a.srt", "absent/a.srt"),
        ("record BATTLE --subtitles a.srt --matte ./a.srt", "Two outputs"),
        ("record BATTLE --subtitles BATTLE", "is made from"),
        ("record BATTLE -o a.mp4 --fps nan", "29.97"),
        ("record BATTLE -o a.mp4 --size large", "1280x720"),
        ("record BATTLE -o a.mp4 --size 641x361", "Try 642x362"),
        ("record BATTLE -o a.mp4 --size 0x0", "16x16"),
        ("record BATTLE -o a.png --size 99999x99999", "4096x2304"),
        ("record BATTLE -o a.mp4 --fps 0", "1 to 60"),
        ("record BATTLE -o a.gif --fps 60", "1 to 50"),
        ("record BATTLE -o a.mp4 --quality ultra", "high, low, medium"),
        ("record BATTLE -o a.mp4 --camera crane", "follow:UNIT"),
        ("record BATTLE -o a.mp4 --camera follow:tank", "dracolich"),
        ("record BATTLE -o a.mp4 --report a.json --start 9999", "Start earlier"),
        ("record BATTLE -o a.mp4 --start -1", "from 0 up"),
        ("record BATTLE -o a.mp4 --duration 0", "above 0"),
        ("record BATTLE -o a.mp4 --highlights 2", "a start and a duration"),
        ("record BATTLE -o a.mp4 --shots two", "12-14"),
        ("record BATTLE -o a.mp4 --shots 0", "numbered from 1"),
        ("record BATTLE -o a.mp4 --shots 5-3", "runs upward"),
        ("record BATTLE -o a.mp4 --shots 2-999", "no shot 999"),
        ("cut BATTLE", "-o mine.cut.toml"),
        ("cut BATTLE -o a.toml", "mine.cut.toml"),
        ("cut BATTLE -o absent/a.cut.toml", "Make it first"),
        ("cut BATTLE -o a.cut.toml --storyboard absent/a.png", "Make it first"),
        ("cut BATTLE -o a.cut.toml --storyboard a.jpg", "must end in .png"),
        ("cut BATTLE -o a.cut.toml --highlights 2", "10 seconds or more"),
        ("cut BATTLE -o a.cut.toml --camera crane", "follow:UNIT"),
        ("record absent.cut.toml -o a.mp4", "Check the path"),
        ("record a.cut.toml -o a.mp4 --seed 1", "leave out --seed"),
        ("record a.cut.toml -o a.mp4 --highlights 20", "leave out --highlights"),
        ("watch a.cut.toml --camera orbit", "--camera"),
        ("new manhattan -o a.cut.toml", "use matinee cut"),
        *[(f"{name} a.cut.toml", "matinee watch a.cut.toml") for name in ("run", "play", "sweep", "new", "schedule")],
        ("record dracolich -o a.mp4 --best-of 0", "--best-of"),
        *[
            (f"record BATTLE -o a.mp4 --{option} {number}", f"not {number}")
            for option in ("start", "duration", "highlights")
            for number in ("nan", "inf")
        ],
    ],
)
def test_a_mistake_gets_status_2_and_advice_and_writes_nothing(command, tmp_path, line, advice):
    status, _, errors = command(line)
    assert status == 2
    assert advice in errors
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: simulate(BATTLE), "matinee.load"),
        (lambda: simulate("dracolich", seed=1.5), "whole number"),
        (lambda: simulate(["dracolich"]), "or a dict"),
        (lambda: load(BATTLE).record(), "what to write"),
        (lambda: load(BATTLE).record(subtitles=True), "Give a path for the subtitles"),
        (lambda: load(BATTLE).save("a.mp4"), "use record"),
        (lambda: load(BATTLE).record("a.mp4", size="640x360"), "whole pixels"),
        (lambda: load(BATTLE).record("a.mp4", fps=60.5), "1 to 60"),
    ],
)
def test_a_mistake_in_python_raises_with_advice(tmp_path, monkeypatch, call, advice):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(MatineeError, match=advice):
        call()


def test_version_is_printed(command):
    assert command("--version")[:2] == (0, f"matinee {__version__}\n")


@pytest.mark.parametrize("name", ["", "list", "run", "watch", "play", "record", "cut", "sweep", "new", "check"])
def test_help_has_examples_that_the_command_would_take(command, name):
    _, _, examples = command(f"{name} --help")[1].partition("Examples:")
    assert examples.strip()
    for example in examples.strip().splitlines():
        _, wanted, *arguments = shlex.split(example)
        if "--help" not in arguments:
            get_command(cli.app).commands[wanted].make_context(wanted, arguments)


def test_a_users_bot_and_house_rule_reach_the_battle_and_the_film(tmp_path):
    flags = "manhattan --seed 2 --bot army=my_bot.py:MyBot --rule house_rule.py:CatchBreath"
    flags += "".join(f" --set cards.{kind}.second_wind=5" for kind in ("mantis", "harbor-crab", "giant-ant"))
    ran = matinee("run", *flags.split(), "-o", tmp_path / "a.battle", cwd=EXAMPLES)
    filmed = matinee("record", *flags.split(), "--camera", "overhead", "--report", tmp_path / "a.json", cwd=EXAMPLES)
    assert (ran.stderr, ran.returncode, filmed.stderr, filmed.returncode) == ("", 0, "", 0)
    assert {event["amount"] for event in load(tmp_path / "a.battle").to_dicts() if event["type"] == "heal"} == {5}


def test_list_names_the_scenarios_keys_units_and_bots(command):
    status, text, _ = command("list")
    assert status == 0
    assert {"dracolich-ancient", "manhattan-rampage", "ship.labs", "halftrack", "cadet"} <= set(text.split())
    rows = [line.split() for line in text.splitlines()]
    assert ["survey-cruiser", "standard", "120", "140", "10"] in rows  # its BPV, year and labs
    assert ["heavy", "150", "165", "4"] in rows


@pytest.mark.parametrize("scenario", ["dracolich", "manhattan"])
def test_one_seed_is_one_battle_in_any_process_and_from_its_file(command, tmp_path, scenario):
    runs = [
        matinee("run", scenario, "--seed", 5, "--json", "-o", f"{n}.battle", cwd=tmp_path, PYTHONHASHSEED=n)
        for n in ("1", "2")
    ]
    assert runs[0].stdout == runs[1].stdout == command("run 1.battle --json")[1]
    assert (tmp_path / "1.battle").read_bytes() == (tmp_path / "2.battle").read_bytes()
    assert logged(runs[0].stdout) == simulate(scenario, seed=5).to_dicts() == load("1.battle").to_dicts()


def test_settings_and_bots_reach_the_battle(command):
    events = logged(command("run dracolich --seed 1 --json --set dracolich.hit_points=77 --bot ship=random")[1])
    settings = {"dracolich.hit_points": 77}
    assert next(event["hp"] for event in events if event.get("kind") == "dracolich") == 77
    assert events == simulate("dracolich", seed=1, settings=settings, bots={"ship": "random"}).to_dicts()
    assert events != simulate("dracolich", seed=1, settings=settings).to_dicts()


def test_a_seed_that_was_drawn_is_printed_and_plays_the_same(command):
    text = command("run dracolich")[1]
    assert command(f"run dracolich --seed {text.splitlines()[0].split('seed ')[1]}")[1] == text


def test_a_replay_is_not_changed_through_its_events():
    replay = load(BATTLE)
    replay.to_dicts()[-1]["winner"] = "nobody"
    assert (replay.winner, replay.seed) == ("ship", 2)


def test_run_loads_no_picture():
    script = """
import sys
from matinee.commands.cli import app
app(["run", "dracolich"], standalone_mode=False)
print("Loaded:", *{"panda3d", "direct", "av", "PIL"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "Loaded:"


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*MATINEE, "run", BATTLE], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_best_of_takes_the_most_dramatic_of_the_seeds_in_a_row(command, tmp_path):
    best = max(range(10, 14), key=lambda seed: battle_score(simulate("dracolich", seed=seed).to_dicts()))
    status, text, _ = command("record dracolich --seed 10 --best-of 4 --camera overhead --report a.json")
    assert (status, text) == (0, f"Seed {best}\nWrote a.json\n")
    assert {shot["kind"] for shot in json.loads((tmp_path / "a.json").read_text())["shots"]} == {"overhead"}


def test_progress_in_a_log_is_sparse_and_gives_the_time_left(capsys):
    now = [0]
    status = Status("Planning the film", lambda: now[0])
    lines = ProgressLines(status)
    for now[0] in range(105):  # Four seconds report nothing, and then there is a frame a second.
        if now[0] >= 4:
            status.note(Progress("Recording", "frames", now[0] - 4, 100))
        lines.tick()
    said = capsys.readouterr().err.splitlines()
    assert said[:4] == [
        "Planning the film...",
        "Recording...",
        "Recording: 2 of 100 frames, 1:38 left",
        "Recording: 17 of 100 frames, 1:23 left",
    ]
    assert len(said) == 9

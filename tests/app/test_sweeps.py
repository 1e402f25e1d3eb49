import csv
import os
import signal
import subprocess
import tomllib
from contextlib import suppress

import psutil
import pytest
from support.command_line import EXAMPLES, MATINEE, PATIENCE, matinee, started, until

from matinee import MatineeError, Tally, simulate, sweep
from matinee.app.sweeps.csv_file import cell
from matinee.app.sweeps.settings import as_typed, values_in
from matinee.app.sweeps.tally import Outcome, outcome_of

SIDES = ("army", "monsters")
VARY = {"points": [15, 20], "turn_limit": [2, 30]}
SMALL = {"points": 15}
OWN = {"bots": {"army": f"{EXAMPLES / 'my_bot.py'}:MyBot"}}


def rows_in(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    path = tmp_path_factory.mktemp("sweep") / "a.csv"
    return sweep("manhattan", vary=VARY, battles=6, seed=10, jobs=1, csv=path, **OWN), path


def test_a_grid_is_played_on_the_same_seeds_and_each_row_can_be_played_again(study):
    result, rows = study[0], rows_in(study[1])
    assert [tuple(tally.settings.values()) for tally in result.tallies] == [(15, 2), (15, 30), (20, 2), (20, 30)]
    for tally in result.tallies:
        own = [row for row in rows if all(row[key] == str(value) for key, value in tally.settings.items())]
        assert [int(row["seed"]) for row in own] == list(range(10, 16))
        assert tally.wins == {side: sum(row["winner"] == side for row in own) for side in SIDES}
        assert tally.unfinished == sum(row["reason"] == "unfinished" for row in own)
        assert tally.mean_turns == sum(int(row["turns"]) for row in own) / 6
        last = own[-1]
        end = simulate("manhattan", seed=15, settings={key: last[key] for key in VARY}, **OWN).to_dicts()[-1]
        assert (end["winner"] or "", str(end["turn"])) == (last["winner"], last["turns"])
    assert {row["reason"] for row in rows} >= {"unfinished", "elimination"}


def test_the_command_gives_the_same_with_two_workers_and_a_bot_from_a_relative_path(study, tmp_path):
    flags = "--vary points=15,20 --vary turn_limit=2,30 --battles 6 --seed 10 --jobs 2 --bot army=my_bot.py:MyBot"
    ended = matinee("sweep", "manhattan", *flags.split(), "--csv", tmp_path / "a.csv", cwd=EXAMPLES)
    assert ended.returncode == 0, ended.stderr
    assert (tmp_path / "a.csv").read_bytes() == study[1].read_bytes()
    assert f"24 battles, on seeds 10 to 15\n\n{study[0]}" in ended.stdout


def test_a_dask_cluster_with_threads_gives_the_same(study, tmp_path):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None, "local_directory": str(tmp_path)}
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=3, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **local
    ) as cluster:
        address = cluster.scheduler_address
        sweep("manhattan", vary=VARY, battles=6, seed=10, scheduler=address, csv=tmp_path / "a.csv", **OWN)
    assert (tmp_path / "a.csv").read_bytes() == study[1].read_bytes()


def test_ctrl_c_keeps_what_is_done_and_leaves_no_workers(tmp_path):
    path = tmp_path / "a.csv"
    line = [*MATINEE, "sweep", "manhattan", "--set", "points=15", "--battles", "100000", "--jobs", "2", "--csv", path]
    with started(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        until(lambda: path.exists() and len(rows_in(path)) > 5, process)
        workers = psutil.Process(process.pid).children(recursive=True)
        os.killpg(os.getpgid(process.pid), signal.SIGINT)  # as a terminal does
        said, errors = process.communicate(timeout=PATIENCE)
        until(lambda: not any(map(is_alive, workers)))
    assert (process.returncode, [line for line in errors.split("\n") if line and "Playing" not in line]) == (130, [])
    assert f"Stopped after {len(rows_in(path))} of 100000 battles" in said


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def test_a_failing_bot_stops_only_its_own_battles_and_remembers_no_others(tmp_path):
    class Fussy:
        def __init__(self):
            self.seeds = set()

        def choose(self, battle):
            self.seeds.add(battle.world.events[0]["seed"])
            if len(self.seeds) > 1 or 2 in self.seeds:
                raise ValueError
            return battle.advice()

    result = sweep(
        "manhattan", battles=4, seed=0, settings=SMALL, bots={"army": Fussy()}, jobs=1, csv=tmp_path / "a.csv"
    )
    assert (result.tallies[0].battles, result.tallies[0].failed) == (3, 1)
    assert [row["error"] for row in rows_in(tmp_path / "a.csv")] == ["", "", *result.failures, ""]
    assert all(word in result.failures[0] for word in ("Fussy", "seed 2", "ValueError"))
    assert "failed" in str(result)


def test_a_mistake_at_any_point_of_the_grid_is_found_before_the_csv_is_touched(tmp_path):
    (path := tmp_path / "a.csv").write_text("old")
    with pytest.raises(MatineeError, match="points"):
        sweep("manhattan", vary={"points": [15, "many"]}, csv=path)
    with pytest.raises(MatineeError, match="No Dask scheduler"):
        sweep("manhattan", scheduler="nonsense://", csv=path)
    assert path.read_text() == "old"


def test_users_text_stays_text_in_the_sheet_the_table_and_the_plot(tmp_path):
    names, settings = ["=1+1", "[bold]$\\x{$\x1b[31m"], SMALL | {"warbands.monsters": "giant-ant"}
    settings |= {"cards": {name: {"like": "jeep"} for name in names}}
    result = sweep(
        "manhattan", vary={"warbands.army": names}, battles=1, settings=settings, jobs=1, csv=tmp_path / "a.csv"
    )
    assert [row["warbands.army"] for row in rows_in(tmp_path / "a.csv")] == ["'=1+1", r"[bold]$\x{$ [31m"]
    assert r"[bold]$\x{$ [31m" in str(result)
    result.plot(tmp_path / "a.svg")
    assert "army win rate" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    ("value", "written"),
    [("@a", "'@a"), ("-a", "'-a"), (" +a", "' +a"), ("\t=a", "' =a"), ("a;=b", "a;'=b"), ("-3", "-3"), (-0.5, "-0.5")],
)
def test_no_cell_begins_a_formula(value, written):
    assert cell(value) == written


def test_values_are_split_at_commas_outside_brackets_and_quotes():
    assert values_in('2, [1, 2],{a = "}", b = 2},"x,y",it\'s,o\'clock') == [
        "2",
        "[1, 2]",
        '{a = "}", b = 2}',
        '"x,y"',
        "it's",
        "o'clock",
    ]


def test_a_setting_is_written_as_set_would_take_it():
    value = {"a b": [1, 'é"', True], "c": {"d": 0.5}}
    assert tomllib.loads(f"value = {as_typed(value)}")["value"] == value


@pytest.mark.parametrize(
    ("wins", "battles", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))]
)
def test_the_interval_is_wilsons(wins, battles, interval):
    tally, nothing = Tally({}, SIDES), dict.fromkeys(SIDES, 0)
    for n in range(battles):
        tally._count(Outcome(n, "army" if n < wins else None, "draw", 1, nothing, nothing))
    assert tally.interval("army") == pytest.approx(interval, abs=5e-5)
    assert (tally.draws, tally.win_rate("army")) == (battles - wins, wins / battles)


def test_losses_leave_out_what_was_launched_and_what_rose_again():
    events = [
        {"type": "start", "seed": 1, "game": "city"},
        *({"type": "spawn", "unit": unit, "side": SIDES[unit // 3]} for unit in (1, 2, 3)),
        {"type": "spawn", "unit": 4, "side": "monsters", "role": "plasma", "launcher": 3},
        *({"type": "damage", "unit": unit, "taken": 7} for unit in (1, 3, 3, 4)),
        *({"type": "destroyed", "unit": unit} for unit in (1, 3, 4)),
        {"type": "fled", "unit": 2},
        {"type": "reconstituted", "unit": 3},
        {"type": "end", "winner": "monsters", "reason": "elimination", "turn": 5},
    ]
    outcome = outcome_of(events, SIDES)
    assert (outcome.losses, outcome.damage) == ({"army": 2, "monsters": 0}, {"army": 7, "monsters": 14})

"""`cut` writes a film that `record` plays back exactly, in whole or in part, and the manual's edit works."""

import json
import re
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from matinee import Cut, load
from matinee.app.cuts.keys import CutTable, KeyframeTable, ShotTable
from matinee.app.shot_ranges import clipped, spans_of
from matinee.scenes.director.grammar import KINDS
from matinee.scenes.render.stage import Stage

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = (DOCS / "cuts.md").read_text("utf-8")
THREE_SHOTS = """
battle = "mine.battle"
size = "64x36"
[[shots]]
event = 0
seconds = 0.7
title = "Old"
[[shots]]
event = 40
seconds = 0.6
[[shots]]
event = 20
seconds = 2
caption = "Thirty characters, to be read."
caption_at = 1.9
"""


@pytest.fixture
def succeed(command):
    def run(line):
        status, text, errors = command(line)
        assert status == 0, errors
        return text

    return run


@pytest.fixture
def three_shots(succeed):
    succeed("run BATTLE -o mine.battle")
    Path("mine.cut.toml").write_text(THREE_SHOTS)


@pytest.fixture
def frames(monkeypatch):
    """Every frame that is drawn is kept here, as it was before any encoding."""
    drawn = []
    for photograph in (Stage.photograph, Stage.photograph_raw):
        monkeypatch.setattr(Stage, photograph.__name__, lambda it, take=photograph: drawn.append(take(it)) or drawn[-1])
    return drawn


def report(name):
    return json.loads(Path(name).read_text())


def test_an_unchanged_cut_gives_the_report_that_record_makes(succeed):
    source = "dracolich --seed 1 --set turn_limit=2"
    succeed(f"cut {source} -o mine.cut.toml")
    succeed(f"record {source} --report a.json")
    succeed("record mine.cut.toml --report b.json")
    assert report("a.json") == report("b.json")


def test_an_unchanged_cut_of_a_tall_trailer_gives_the_frames_that_record_makes(succeed, frames):
    flags = "dracolich --seed 1 --set turn_limit=2 --size 36x64 --highlights 10 --look newsreel --title Été"
    succeed(f"cut {flags} -o mine.cut.toml")
    for source, name in (flags, "a"), ("mine.cut.toml", "b"):
        succeed(f"record {source} --fps 1 --quality low --mute -o {name}.mp4 --report {name}.json")
    assert report("a.json") == report("b.json")
    assert len(frames) == 20
    assert np.array_equal(frames[:10], frames[10:])
    assert not np.array_equal(frames[0], frames[5])


@pytest.mark.usefixtures("three_shots")
def test_chosen_shots_have_the_frames_that_they_have_in_the_whole_film(succeed, frames):
    succeed("record mine.cut.toml --fps 4 --quality low --mute -o whole.mp4")
    whole = [frames.pop(0) for _ in range(13)]  # The shots begin at 0, 0.7 and 1.3 s, so at frames 0, 3 and 6.
    succeed("record mine.cut.toml --shots 3,1 --fps 4 --quality low -o part.mp4 --report part.json")
    assert np.array_equal(frames, whole[:3] + whole[6:])
    assert [(shot["start"], shot["end"]) for shot in report("part.json")["shots"]] == [(0, 0.7), (0.7, 2.7)]
    with av.open("part.mp4") as file:
        assert [stream.duration * stream.time_base for stream in file.streams] == pytest.approx([2.5] * 4, abs=0.03)


def test_ranges_of_shots_are_joined_and_a_start_counts_within_them():
    bounds = [0, 1, 3, 6, 10, 15]
    assert spans_of("2", bounds) == [(1, 3)]
    assert spans_of(" 4- , 1,2 - 2", bounds) == [(0, 3), (6, 15)]
    assert clipped([(0, 3), (6, 15)], 2, 5) == [(2, 3), (6, 10)]


@pytest.mark.usefixtures("three_shots")
def test_a_caption_comes_sooner_than_it_was_told_to_if_it_needs_the_time(succeed):
    succeed("record mine.cut.toml --report a.json")
    (caption,) = report("a.json")["captions"]
    assert caption["end"] - caption["start"] == pytest.approx(30 / 17, abs=0.002)


@pytest.mark.usefixtures("three_shots")
def test_watch_is_given_the_cut_and_flags_override_its_own(succeed, monkeypatch):
    given = []
    monkeypatch.setattr("matinee.scenes.render.display.require_screen", lambda: None)
    monkeypatch.setattr("matinee.viewer.watching.open_viewer", lambda *arguments: given.extend(arguments))
    Path("mine.cut.toml").rename("renamed.toml")
    succeed("watch renamed.toml --no-hud --title New")
    _, wanted, cut, *_ = given
    assert (wanted.size, wanted.hud, [shot.title for shot in cut.shots]) == ((64, 36), False, ["New", "", ""])


@pytest.mark.usefixtures("three_shots")
def test_check_watch_and_record_give_the_same_messages(command):
    Path("mine.cut.toml").write_text(THREE_SHOTS.replace("seconds = 0.6", "second = 0.6"))
    endings = {command(f"{line} mine.cut.toml") for line in ("check", "watch", "record -o a.mp4")}
    assert endings == {
        (2, "", "mine.cut.toml, line 10: shot 2: second: Unknown key 'second'. Did you mean 'seconds'?\n")
    }


@pytest.mark.usefixtures("three_shots")
@pytest.mark.parametrize("in_the_way", ["mine.cut.toml", "mine.battle"])
def test_a_cut_or_another_battle_is_replaced_only_by_force(command, tmp_path, in_the_way):
    next(path for path in tmp_path.iterdir() if path.name != in_the_way).unlink()
    before, line = (
        Path(in_the_way).read_bytes(),
        "cut dracolich --seed 1 --set turn_limit=1 --highlights 10 -o mine.cut.toml",
    )
    status, _, errors = command(line)
    assert (status, in_the_way in errors, "--force" in errors) == (2, True, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
    assert command(f"{line} --force")[0] == 0
    assert Cut.load("mine.cut.toml").replay.seed == load("mine.battle").seed == 1


def test_the_guide_makes_a_vertical_film_of_30_seconds(succeed, frames):
    guide = (DOCS / "guides" / "film.md").read_text("utf-8")
    first, later = (re.findall(r"^    matinee (?!watch)(.*)", part, re.MULTILINE) for part in guide.split("```toml"))
    succeed(first[0].replace("-o trailer.mp4", "--report trailer.json"))
    assert report("trailer.json")["duration"] == 15
    succeed(first[1].partition(" --storyboard")[0])  # The later board is drawn, as it has few shots.
    head = Path("mine.cut.toml").read_text("utf-8").partition("# Shot 1,")[0]
    Path("mine.cut.toml").write_text(head + guide.split("```toml")[1].split("```")[0], "utf-8")
    assert succeed(later[0]) == "mine.cut.toml is ready to record: 30.0 s in 7 shots.\n"
    succeed(f"{later[1]} --quality low")
    board = np.asarray(Image.open("board.png"))
    assert [frame.shape for frame in frames] == [(480, 270, 3)] * 7
    assert np.array_equal(board[12:492, 12:282], frames[0])
    for line in later[2:]:  # Other tests encode films, and the city is slow to draw.
        succeed(re.sub(r"-o (\w+)\.mp4", r"--report \1.json", line))
    assert (report("try.json")["duration"], report("film.json")["duration"]) == (11, 30)


def test_the_reference_has_every_key_and_kind_of_camera():
    names = [*CutTable.model_fields, *ShotTable.model_fields, *KeyframeTable.model_fields, *KINDS]
    assert [name for name in names if f"`{name}`" not in REFERENCE] == ["shots"]

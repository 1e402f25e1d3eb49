"""A cut's file is read as people write it, its mistakes have lines, and saving loses nothing."""

import json
import shutil
import tomllib
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from support.command_line import BATTLE

from matinee import Cut, Keyframe, MatineeError, Shot, load, simulate
from matinee.app.cuts.keys import ShotTable
from matinee.scenes.presentations import timeline_of

SCHEMA = json.loads((Path(__file__).parents[3] / "docs" / "cut.schema.json").read_text("utf-8"))
HEAD = '# My film\nformat = 1\nbattle = "mine.battle"  # from Tuesday\n'
FIRST = '\n# about the first\n[[shots]]\nevent = 3\nseconds   = 2  # brisk\ncaption = "One # [[shots]]"\n'
SECOND = '\n# about the second\n[[shots]]\nevent = 9\nsubjects = ["Dracolich"]\n# under the second\n'
THIRD = "\n# about the third\n[[shots]]\ntitle = '''\n[[shots]]\n# The End'''\n"
ACT = "\n# ---- Act two ----\n"
TAIL = "\n# the last word\n"
TEXT = HEAD + FIRST + ACT + SECOND + THIRD + TAIL


@cache
def staged(log):
    return timeline_of(json.loads(log))


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Staging is the slow part of loading a cut, so each battle is staged once."""
    monkeypatch.setattr("matinee.app.cuts.reading.timeline_of", lambda events: staged(json.dumps(events)))
    shutil.copy(BATTLE, tmp_path / "mine.battle")
    (path := tmp_path / "mine.cut.toml").write_text(TEXT, "utf-8")
    return path


def loaded(file, text):
    file.write_bytes(text.encode())
    return Cut.load(file)


def mistakes(file, text):
    with pytest.raises(MatineeError) as refusal:
        loaded(file, text)
    return str(refusal.value).replace(str(file), "").splitlines()


def test_a_file_has_a_key_for_each_field_of_a_shot():
    assert set(ShotTable.model_fields) == {field.name for field in fields(Shot)} - {"origin"}


@pytest.mark.parametrize("text", [TEXT, "\ufeff" + TEXT.replace("\n", "\r\n"), TEXT.rstrip()])
def test_an_unchanged_cut_saves_to_the_same_bytes(file, text):
    cut = loaded(file, text)
    assert [shot.event for shot in cut.shots] == [3, 9, None]
    assert cut.save().read_bytes() == text.encode()


@pytest.mark.parametrize(
    ("order", "text"),
    [
        ((2, 0, 1), HEAD + THIRD + FIRST + ACT + SECOND + TAIL),
        ((0, 1, 1, 2), HEAD + FIRST + ACT + SECOND + SECOND + THIRD + TAIL),
        ((0, 2), HEAD + FIRST + ACT + THIRD + TAIL),
        ((0,), HEAD + FIRST + ACT + TAIL),
    ],
)
def test_comments_go_with_shots_that_are_moved_repeated_or_dropped(file, order, text):
    cut = Cut.load(file)
    cut.shots = [cut.shots[index] for index in order]
    assert cut.save().read_text("utf-8") == text


def test_a_change_touches_only_its_key_and_keeps_the_line_ends(file):
    cut = loaded(file, TEXT.replace("\n", "\r\n"))
    cut.shots[0] = replace(cut.shots[0], seconds=3.5)
    assert cut.save().read_bytes() == TEXT.replace("= 2  #", "= 3.5  #").replace("\n", "\r\n").encode()


def test_keyframes_and_awkward_words_come_back_as_they_were_saved(file):
    cut = loaded(file, TEXT.replace("event = 9\n", 'event = 9\n"Camera" = "wide"  # for now\n'))
    camera = (Keyframe(at=0, eye=tuple(np.float32([1, 2, 3])), target=(0, 0, 0.5)),)
    cut.shots[:2] = replace(cut.shots[0], seconds=None), replace(cut.shots[1], camera=camera, caption='É "x" \\ [b]')
    cut.shots.append(Shot(event=5))
    assert Cut.load(cut.save()).shots == cut.shots
    assert all(comment in file.read_text("utf-8") for comment in ("# brisk", "# for now", "# under the second"))


@pytest.mark.parametrize(
    "shots",
    [
        "shots = [\n  {event = 3, camera = [{at = 0, eye = [1, 2, 3], target = [0, 0, 0]}]},  # mine\n]\n",
        "[[shots]]\nevent = 3\n\n[[shots.camera]]\nat = 0  # mine\neye = [1, 2, 3]\ntarget = [0, 0, 0]\n",
    ],
)
@pytest.mark.parametrize("change", [{"speed": 0.5}, {"camera": "wide"}])
def test_other_ways_to_write_toml_are_read_and_can_be_changed(file, shots, change):
    cut = loaded(file, HEAD + shots)
    assert cut.shots == [Shot(event=3, camera=(Keyframe(at=0, eye=(1, 2, 3), target=(0, 0, 0)),))]
    cut.shots[0] = replace(cut.shots[0], **change)
    assert Cut.load(cut.save()).shots == cut.shots
    assert "# mine" in file.read_text("utf-8")


def test_case_spaces_and_accents_make_no_difference(file):
    text = 'Battle = " mine.battle"\nLOOK = "Newsreel "\n[[ Shots ]]\n"Caption At" = 1\nCamera = " Low_Angle"\n'
    cut = loaded(file, f'{text}caption = "E\N{COMBINING ACUTE ACCENT}te\\n"\nsubjects = " DRACOLICH"\n')
    assert (cut.look, cut.warnings) == ("newsreel", [])
    assert replace(cut.shots[0], subjects=None) == Shot(caption="Éte", caption_at=1, camera="low angle")


def test_a_file_that_changed_is_left_alone_and_the_cut_is_saved_beside_it(file):
    cut = Cut.load(file)
    del cut.shots[0]
    assert not cut.changed_on_disk()
    file.write_text(TEXT + "# newer\n", "utf-8")
    assert cut.changed_on_disk()
    with pytest.warns(UserWarning, match="mine-2.cut.toml"):
        cut.save()
    assert (file.read_text("utf-8"), cut.path.name, cut.changed_on_disk()) == (
        TEXT + "# newer\n",
        "mine-2.cut.toml",
        False,
    )
    assert Cut.load(cut.path).shots == cut.shots


def test_a_new_cut_replaces_no_cut_and_no_battle_unless_it_is_forced(file):
    cut = Cut(simulate("dracolich", seed=1), [Shot(event=4)])
    with pytest.raises(MatineeError, match="force=True"):
        cut.save(file)
    assert (file.read_text("utf-8"), len(list(file.parent.iterdir()))) == (TEXT, 2)
    file.unlink()
    assert (Cut.load(cut.save(file)).replay.seed, load(file.with_name("mine.battle")).seed) == (1, 2)
    Cut(cut.replay, [Shot(event=5)]).save(file, force=True)
    assert (Cut.load(file).shots, load(file.with_name("mine.battle")).seed) == ([Shot(event=5)], 1)


def test_a_name_with_a_stray_space_costs_no_other_battle(file):
    saved = Cut(simulate("dracolich", seed=1), [Shot()]).save(file.with_name(" mine.cut.toml"))
    assert (Cut.load(saved).replay.seed, Cut.load(file).replay.seed) == (1, 2)


def test_a_cut_that_is_saved_in_another_folder_takes_its_battle_along(file):
    (folder := file.parent / "away").mkdir()
    text = Cut.load(file).save(folder / "copy.cut.toml").read_text("utf-8")
    assert (text, load(folder / "copy.battle").seed) == (TEXT.replace("mine.battle", "copy.battle"), 2)


def test_a_battle_that_was_replaced_is_noticed(file):
    Cut(load(BATTLE), [Shot()]).save(file, force=True)
    simulate("dracolich", seed=1).save(file.with_name("mine.battle"), force=True)
    with pytest.raises(MatineeError, match=r"line \d+: fingerprint: .* is not the battle"):
        Cut.load(file)


def test_a_bad_shot_is_neither_saved_nor_recorded(file):
    cut = Cut.load(file)
    cut.shots[1] = replace(cut.shots[1], seconds=float("nan"))
    for call in (cut.save, lambda: cut.record(file.with_name("a.mp4"))):
        with pytest.raises(MatineeError, match="Shot 2: seconds"):
            call()
    assert (file.read_text("utf-8"), len(list(file.parent.iterdir()))) == (TEXT, 2)


def test_the_directors_cut_is_commented_fits_the_schema_and_is_numbered_afresh(file):
    written = tomllib.loads(load(BATTLE).cut(highlights=12).save(file, force=True).read_text("utf-8"))
    jsonschema.validate(written, SCHEMA)
    assert all({"event", "seconds", "speed", "subjects", "camera"} <= set(shot) for shot in written["shots"])
    assert "Dracolich is destroyed" in file.read_text("utf-8").replace("\n# ", " ")
    cut = Cut.load(file)
    cut.shots = [replace(cut.shots[2], seconds=61.5), cut.shots[0]]
    stamps = [line[:19] for line in cut.save().read_text("utf-8").splitlines() if line.startswith("# Shot")]
    assert stamps == ["# Shot 1, at 0:00.0", "# Shot 2, at 1:01.5"]


@pytest.mark.parametrize("shot", [{"secs": 2}, {"speed": 17}, {"camera": "crane"}, {"camera": [{"at": 0}]}])
def test_the_schema_refuses_a_bad_shot(shot):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"battle": "a.battle", "shots": [shot]}, SCHEMA)


LINES = [
    ('battle = "mine.battle"', None),
    ('size = "huge"', "1280x720"),
    ('colour = "red"', "Unknown key"),
    ("[[shots]]", None),
    ("secnds = 2", "Did you mean 'seconds'"),
    ("speed = nan", "from 0 to 16"),
    ("event = 99999", "no event 99999"),
    ('subjects = ["Dracolitch"]', "Did you mean 'dracolich'"),
    ('camera = "closeup"', "Did you mean 'close-up'"),
    ("[[shots]]", None),
    ("event = 1.000", "could be 1 or 1000"),
    ("seconds = 0", "from 0.04 to 600"),
    ("speed = true", "not true"),
    ("caption = No quotes", "in quotes"),
    ("hud = false", "top of the file"),
    ("subjects = [1.5]", "names or ids"),
    ("camera = [", None),
    ("  {at = 0, eye = [1, 1, 1], target = [1, 1, 1]},", "eye is at its target"),
    ("  {at = 2, eye = [1, 1, 1], target = [0, 0, 0]},", "from 0 to 1"),
    ("  {at = 1, eye = [1, inf], target = [0, 0, 0]},", "three numbers"),
    ("]", None),
    ("[[shots]]", None),
    ("event = 0", None),
    ('moment = "picnic"', "moment"),
    ("seconds = inf", "not inf"),
    ("camera = []", "1 to 100 keyframes"),
    ("[[shot]]", "begins with [[shots]]"),
]


def test_every_mistake_is_reported_once_with_its_line(file):
    said = mistakes(file, "\n".join(line for line, _ in LINES))
    wanted = [(number, advice) for number, (_, advice) in enumerate(LINES, 1) if advice]
    assert [text.split(":")[0] for text in said] == [f", line {number}" for number, _ in wanted]
    assert [text for text, (_, advice) in zip(said, wanted, strict=True) if advice not in text] == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[[shots]]", ["battle: It is missing"]),
        ('battle = "gone.battle"\n[[shots]]\nspeed = -1', ["line 1: battle: Cannot read", "line 3: shot 1: speed"]),
        ("format = 2\nnovelty = 1", ["line 1: format: It is newer"]),
        (HEAD, ["from 1 to 500 shots"]),
        (HEAD + "[shots]\nevent = 1", ["line 4: shots: Write each shot"]),
        (HEAD + "[[shots]] oops\nevent = 1", ["[[shots]], on a line of its own"]),
        (HEAD + "[[shots]]\nspeed = .5\nseconds = 2,5", ["a number as 0.5"] * 2),
        pytest.param(f"{HEAD}[[shots]]\nspeed = 0x{'f' * 5000}\nsubjects = '{'9' * 5000}'", ["vast", "ids"], id="vast"),
    ],
)
def test_a_mistake_in_the_whole_file_is_named(file, text, advice):
    assert all(wanted in said for wanted, said in zip(advice, mistakes(file, text), strict=True))


def test_what_would_play_badly_gets_a_warning_with_its_line(file):
    events = simulate("manhattan", seed=7)
    events.save(file.with_name("mine.battle"), force=True)
    death = next(index for index, event in enumerate(events.to_dicts()) if event["type"] == "destroyed")
    shots = f'[[shots]]\nseconds = 2\ncaption = "{"x" * 34}"\n[[shots]]\nseconds = 2\ncaption = "{"x" * 35}"\n'
    shots += f"[[shots]]\nevent = {death}\nseconds = 1\nlead = 2\n"
    (said_caption, said_lead) = loaded(file, HEAD + shots).warnings
    assert "line 9: warning: shot 2: caption" in said_caption
    assert "line 13: warning: shot 3: lead" in said_lead


def test_a_subject_that_has_not_yet_come_gets_a_warning(file):
    replay = simulate("dracolich", seed=1)
    replay.save(file.with_name("mine.battle"), force=True)
    late = [event["unit"] for event in replay.to_dicts() if event["type"] == "spawn" and event["turn"] > 1][-1]
    (said,) = loaded(file, f"{HEAD}[[shots]]\nevent = 0\nsubjects = [{late}]").warnings
    assert "line 6" in said
    assert "has not yet come" in said

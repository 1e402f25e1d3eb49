"""The editor changes one shot at a time, and keeps in step with the cut's file."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.command_line import until

from matinee import Cut, simulate
from matinee.app.display_options import DisplayOptions
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.view import View
from matinee.viewer.cut_file import CutFile
from matinee.viewer.editor import Editor
from matinee.viewer.playhead import Playhead

WIDE = 16 / 9
VIEW = View(np.array([10.0, -200, 50]), np.array([0.0, 0, 5]), 30)


@cache
def battle():
    """It is short, because a cut's battle is laid out again whenever the cut is saved or loaded."""
    return simulate("dracolich", seed=1, settings={"turn_limit": 2})


@cache
def unedited():
    """The director chooses the cameras of all five shots, and the third goes on from the second."""
    timeline = timeline_of(battle().to_dicts())
    shots = [replace(shot, camera=None) for shot in direct(timeline) if shot.seconds > 2.5][3:7]
    return Film(timeline, WIDE, [*shots[:2], Shot(seconds=2), *shots[2:]])


def editing(film, index=1, into=1.0):
    editor = Editor(film, Playhead(film.duration, []))
    editor.playhead.time, editor.playhead.paused = film.starts[index] + into, True
    return editor


def looks(film, index, into):
    t, view, _ = film.frame(film.starts[index] + into)
    return pytest.approx([t, *view.eye, *view.target, view.fov], abs=0.3)


@pytest.mark.parametrize(
    "edit",
    [
        Editor.drop,
        Editor.next_angle,
        lambda editor: editor.trim("start"),
        lambda editor: editor.trim("end"),
        lambda editor: editor.pin(VIEW, "end"),
    ],
    ids=["drop", "angle", "start", "end", "pin"],
)
def test_an_edit_changes_no_other_shot_and_can_be_undone(edit):
    film, editor = unedited(), editing(unedited())
    assert "shot 2" in edit(editor).lower()
    edited, afresh = editor.shots, Film(film.timeline, WIDE, editor.shots)
    for index in (0, -3, -2, -1):
        assert looks(afresh, index, 1).expected == looks(film, index, 1)
    assert editor.film.is_planned(len(edited) - 1)
    editor.undo()
    assert editor.shots == [take.shot for take in film.takes] != edited
    assert editor.playhead.time == film.starts[1] + 1
    assert "nothing" in editor.undo()
    editor.redo()
    assert editor.shots == edited


@pytest.mark.parametrize("index", [1, 2, 3])
def test_a_trim_keeps_the_rest_of_the_shot_and_its_angle(index):
    film = unedited()
    take = film.takes[index]
    for end, times in (("start", (take.battle_time(1), take.end)), ("end", (take.start, take.battle_time(1)))):
        (editor := editing(film, index)).trim(end)
        assert (editor.film.takes[index].start, editor.film.takes[index].end) == pytest.approx(times, abs=0.005)
        assert editor.film.track(index).azimuth == film.track(index).azimuth
        assert editor.film.locate(editor.playhead.time)[0] == index


def test_no_edit_leaves_an_empty_shot_or_an_empty_cut():
    editor = editing(unedited(), 4, 0)
    assert "leave nothing" in editor.trim("end")
    assert "already" in editor.trim("start")
    said = [editor.drop() for _ in range(5)]
    assert (len(editor.shots), "at least one" in said[-1]) == (1, True)


def test_the_keys_for_shots_go_to_their_starts():
    editor, reached = editing(film := unedited(), 3), []
    for direction in (-1, -1, 1, 1, 1):
        editor.go(direction)
        reached.append(editor.playhead.time)
    assert reached == [film.starts[index] for index in (3, 2, 3, 4, 4)]


def test_pinning_one_end_keeps_the_other():
    film, editor = unedited(), editing(unedited())
    editor.pin(VIEW, "start")
    last = film.takes[1].seconds - 0.002
    assert looks(editor.film, 1, last).expected == looks(film, 1, last)
    editor.pin(View(VIEW.eye + 5, VIEW.target), "end")
    assert [(it.at, it.eye, it.fov) for it in editor.shots[1].camera] == [
        (0, (10, -200, 50), 30),
        (1, (15, -195, 55), 40),
    ]


@pytest.fixture
def file(tmp_path):
    path, film = tmp_path / "mine.cut.toml", unedited()
    Cut(battle(), [film.finished_shot(index) for index in range(5)]).save(path)
    cut = Cut.load(path)
    file = CutFile(editing(film.recut(cut.shots)), cut.replay, cut, DisplayOptions())
    yield file
    file.discard()
    file.close()


def rewrite(file, old, new):
    text = file.cut.path.read_text()
    assert old in text
    file.cut.path.write_text(text.replace(old, new, 1))


def test_a_reload_keeps_the_playhead_and_undo_brings_back_unsaved_edits(file):
    file.editor.drop()
    time = file.editor.playhead.time
    rewrite(file, "[[shots]]\nevent", '[[shots]]\n# My own note\ntitle = "Mine"\nevent')
    assert "Undo brings back your unsaved edits" in until(file.look_for_changes)
    assert (file.editor.shots[0].title, len(file.editor.shots), file.editor.playhead.time) == ("Mine", 5, time)
    assert len(file.unsaved) == 4
    file.editor.undo()
    assert file.save() == "Saved mine.cut.toml."
    assert (len(Cut.load(file.cut.path).shots), file.unsaved) == (4, None)
    assert "# My own note" in file.cut.path.read_text()


def test_a_new_comment_on_disk_leaves_the_edits_in_place(file):
    file.editor.drop()
    rewrite(file, "[[shots]]\nevent", "[[shots]]\n# My own note\nevent")
    until(file.look_for_changes)
    file.save()
    assert (len(Cut.load(file.cut.path).shots), "# My own note" in file.cut.path.read_text()) == (4, True)


def test_a_broken_file_shows_its_line_and_is_never_saved_over(file):
    good, path = file.editor.shots, file.cut.path
    rewrite(file, "\nseconds = ", "\nsecnods = ")
    broken = path.read_text()
    until(lambda: file.look_for_changes() or file.mistake)
    assert file.mistake.startswith(f"mine.cut.toml, line {broken.partition('secnods')[0].count(chr(10)) + 1}:")
    assert file.editor.shots == good
    file.editor.drop()
    assert "mine-2.cut.toml" in file.save()
    assert (path.read_text(), file.mistake) == (broken, "")


def test_a_cut_of_another_battle_is_handed_on(file):
    other = simulate("dracolich", seed=11, settings={"turn_limit": 1})
    Cut(other, [Shot(event=0)]).save(file.cut.path, force=True)
    until(lambda: file.look_for_changes() or file.successor)
    assert (file.successor.replay.seed, len(file.editor.shots)) == (11, 5)


def test_a_battle_with_no_cut_is_saved_under_an_unused_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = [CutFile(editing(unedited()), battle(), None, DisplayOptions()) for _ in range(2)]
    for file in files:
        assert file.save().count(file.cut.path.name) == 1
        assert all(shot.camera for shot in Cut.load(file.cut.path).shots)
        assert file.close() is None
    assert len(list(tmp_path.glob("*.cut.toml"))) == 2

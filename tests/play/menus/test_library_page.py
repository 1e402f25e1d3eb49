import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.space_player import Hands

from matinee import Battle, simulate
from matinee.play.library.entries import all_entries
from matinee.play.library.pictures import Pictures, draw_picture, picture_path
from matinee.play.menus.choices import Resume, WatchFile
from matinee.play.menus.library_page import LibraryPage
from matinee.saves.known_files import note_file
from matinee.scenes.graveyard.captains_log import STYLE
from matinee.ui.widgets import Area, Ui


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """From the newest: a save in the data folder, a damaged file here, and a cut with its battle elsewhere."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(Pictures, "ask_for", lambda *_: None)
    for folder in ("matinee/saves", "here", "café"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "here")
    save, bad, cut = tmp_path / "matinee/saves/a.battle", tmp_path / "here/bad.BATTLE", tmp_path / "café/b.cut.toml"
    Battle("dracolich", seed=1).save(save)
    bad.write_text("no")
    settings = {"dracolich.hit_points": 12, "dracolich.data_required": 0}
    note_file(simulate("dracolich", seed=1, settings=settings).cut(highlights=10).save(cut))
    note_file(battle := cut.with_name("b.battle"))
    for age, path in enumerate(paths := (save, bad, cut, battle)):
        os.utime(path, (1.7e9 - age * 86400,) * 2)
    return paths


class Library(Hands):
    def __init__(self, stage):
        self.ui, self.page, self.outcome = Ui(stage, STYLE), LibraryPage(), None
        self.page.open()

    def draw(self, seconds):
        self.outcome = self.page.update(self.ui, Area(350, 26, 900, 668))


def test_every_kind_of_file_is_listed_newest_first_with_its_result(files):
    entries = all_entries()
    assert [each.path for each in entries] == list(files)
    assert [each.facts.kind for each in entries] == ["Saved game", "Unreadable", "Cut", "Finished battle"]
    assert entries[3].facts.result.startswith("The ship prevails (turn ")
    assert "Nov 2023" in entries[0].date


def test_enter_resumes_a_save_and_watches_anything_else_that_can_be_read(stage, files):
    library = Library(stage)
    assert (type(library.press("enter").outcome), library.outcome.path) == (Resume, files[0])
    assert library.press("arrow_down", "enter").outcome is None
    assert "not a battle file" in library.ui.notice
    assert (type(library.press("arrow_down", "enter").outcome), library.outcome.path) == (WatchFile, files[2])


def test_deleting_is_undone_a_file_at_a_time_and_replaces_nothing(stage, files):
    held, library = [path.read_bytes() for path in files], Library(stage)
    library.press(*["delete"] * 4)
    assert not (library.page.entries or any(map(Path.exists, files)))
    files[0].write_text("another")
    library.press(*["control-z"] * 5)
    assert library.ui.notice == "Nothing has been deleted."
    assert [path.read_bytes() for path in (files[0].with_stem("a-2"), *files[1:])] == held
    assert files[0].read_text() == "another"


def test_a_battle_that_a_cut_needs_is_not_deleted(stage, files):
    library = Library(stage).push("b.battle", "Delete")
    assert (files[3].exists(), "b.cut.toml needs this battle" in library.ui.notice) == (True, True)


def test_each_entry_has_a_picture_of_its_own_which_is_shown_in_its_row(stage, tmp_path, monkeypatch):
    entries = [each for each in all_entries() if each.facts.kind != "Unreadable"]
    for entry in entries:
        draw_picture(stage, entry.path, tmp_path / picture_path(entry).name)
    pictures = [np.asarray(Image.open(tmp_path / picture_path(each).name)) for each in entries]
    assert all(picture.std() > 10 for picture in pictures)
    Image.new("RGB", (16, 9), (255, 0, 255)).save(tmp_path / "flat.png")
    monkeypatch.setattr(Pictures, "of", lambda *_: tmp_path / "flat.png")
    stage.clear()
    row = (library := Library(stage)).press("z").ui.buttons["a.battle"]
    x, y = (round(at * library.ui.canvas.zoom) for at in (row.x + 60, row.y + 40))
    assert tuple(stage.photograph()[y, x]) == (255, 0, 255)

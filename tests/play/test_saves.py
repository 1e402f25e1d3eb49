"""A saved game can be shown at any point, and survives a kill."""

import json
import subprocess
import sys

import numpy as np
import pytest
from support.command_line import started
from support.games import begun, invoke

from matinee import MatineeError
from matinee.app.commentary import commentary
from matinee.play.game import Game
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import PRESENTATIONS, timeline_of


def test_run_and_record_show_an_unfinished_battle_as_far_as_it_goes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = begun("dracolich", 60)
    game.save(tmp_path / "kept.battle")
    ended = invoke("run", "kept.battle", "--json")
    assert [json.loads(line) for line in ended.stdout.splitlines()] == json.loads(json.dumps(game.events))
    assert "matinee play kept.battle" in ended.stderr
    assert invoke("record", "kept.battle", "--report", "shots.json").exit_code == 0
    begun("manhattan", 2).save(tmp_path / "kept.battle")
    with pytest.raises(MatineeError, match="Nobody has moved"):
        invoke("record", "kept.battle", "-o", "kept.mp4")


@pytest.mark.parametrize(("name", "stride"), [("dracolich", 131), ("manhattan", 23)])
def test_a_battle_can_be_filmed_from_any_save(name, stride):
    game, filmed = begun(name, 0), 0
    while not game.over and filmed < 2:
        events = game.replay().to_dicts()
        assert list(commentary(events))
        if any(event["type"] == "move" for event in events):
            film = Film(timeline_of(events), 16 / 9)
            assert np.isfinite(film.view(film.duration).eye).all()
            assert PRESENTATIONS[film.timeline.game].style.result(film.timeline.events[-1]) == "To be continued"
            filmed += 1
        for _ in range(stride):
            if not game.over:
                game.let_bot_answer()
    assert filmed == 2


SAVING_OFTEN = """
import pathlib, sys
from matinee.play.game import Game
game = Game.resume(pathlib.Path(sys.argv[1]))
print(flush=True)
for _ in range(10):
    game.save(pathlib.Path(sys.argv[1]))
"""


def test_a_kill_in_the_middle_of_a_save_leaves_the_last_one(tmp_path):
    """A reader can see whatever a kill could leave behind."""
    game, path, seen = begun("manhattan", 60), tmp_path / "kept.battle", set()
    game.save(path)
    with started([sys.executable, "-c", SAVING_OFTEN, path], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        while process.poll() is None:
            seen.add(path.read_bytes())
    assert (process.returncode, bool(seen)) == (0, True)
    for held in seen:
        path.write_bytes(held)
        assert Game.resume(path).replay().to_dicts() == game.replay().to_dicts()

"""A saved game can be shown at any point, and survives a kill."""

import json
import subprocess
import sys

import numpy as np
import pytest
from support.command_line import matinee, started

from matinee import load
from matinee.app.commentary import commentary
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import PRESENTATIONS, timeline_of


def begun(name, decisions):
    scenario = load_scenario(name)
    game = Game.start(scenario, name, 5, scenario.sides[:1], {})
    for _ in range(decisions):
        game.let_bot_answer()
    return game


def test_run_and_record_show_an_unfinished_battle_as_far_as_it_goes(tmp_path):
    game = begun("dracolich", 60)
    game.save(tmp_path / "kept.battle")
    ended = matinee("run", "kept.battle", "--json", cwd=tmp_path)
    assert [json.loads(line) for line in ended.stdout.splitlines()] == json.loads(json.dumps(game.events))
    assert "matinee play kept.battle" in ended.stderr
    assert matinee("record", "kept.battle", "--report", "shots.json", cwd=tmp_path).returncode == 0
    begun("manhattan", 2).save(tmp_path / "kept.battle")
    ended = matinee("record", "kept.battle", "-o", "kept.mp4", cwd=tmp_path)
    assert (ended.returncode, "Nobody has moved" in ended.stderr) == (2, True)


@pytest.mark.parametrize(("name", "stride"), [("dracolich", 131), ("manhattan", 23)])
def test_a_battle_can_be_filmed_from_any_save(name, stride):
    game, filmed = begun(name, 0), 0
    while not game.over and filmed < 3:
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
    assert filmed == 3


SAVING_FOREVER = """
import pathlib, sys
from matinee.play.game import Game
game = Game.resume(pathlib.Path(sys.argv[1]))
print(flush=True)
while True:
    game.save(pathlib.Path(sys.argv[1]))
"""


def test_a_kill_in_the_middle_of_a_save_leaves_the_last_one(tmp_path):
    game, path = begun("manhattan", 60), tmp_path / "kept.battle"
    game.save(path)
    with started([sys.executable, "-c", SAVING_FOREVER, path], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        for _ in range(200):  # A reader can see whatever a kill could leave behind.
            assert len(load(path).to_dicts()) == len(game.events)
        process.kill()
    assert Game.resume(path).replay().to_dicts() == game.replay().to_dicts()

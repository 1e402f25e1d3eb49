"""This test takes command from `matinee watch` in a real window."""

import os
import subprocess
from pathlib import Path

import pytest
from support.command_line import until
from support.virtual_screen import NO_SOUND_DEVICE, needs_a_screen, running, virtual_screen

import matinee

pytestmark = needs_a_screen

TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def screen():
    with virtual_screen([480, 360]) as name:
        yield name


def watching(screen, folder, source):
    script = TESTS / "support" / "watched_viewer.py"
    return running(screen, folder, NO_SOUND_DEVICE, script, "watch", source, "--size", "320x180", "--quality", "low")


def test_a_cut_leads_to_a_new_game_in_a_new_file(screen, tmp_path):
    replay = matinee.simulate("dracolich", seed=1, settings={"turn_limit": 2})
    cut = matinee.Cut(replay, [matinee.Shot(event=len(replay.to_dicts()) - 1)]).save(tmp_path / "mine.cut.toml")
    (original,) = tmp_path.glob("*.battle")
    before = original.read_bytes()
    with watching(screen, tmp_path, cut) as window:
        window.do("key End t")
        # The viewer's frames end with this key, so there are none to wait for.
        subprocess.check_call(["xdotool", "key", "Return"], env=os.environ | {"DISPLAY": screen})
        until(lambda: list(tmp_path.rglob("saves/*.battle")), window.process)
        window.close()
        assert window.ending()[0] == 0
    (new,) = tmp_path.rglob("saves/*.battle")
    game = matinee.load(new)
    assert (original.read_bytes(), game.finished, game.to_dicts()[-1]["turn"]) == (before, False, 2)
    assert game.to_dicts() == replay.to_dicts()[: len(game.to_dicts())]

"""These tests try what both games share in a real window: the menu, undo, saving, resuming and the end."""

import json
import signal

import numpy as np
import pytest
from support import asking_rules
from support.command_line import until
from support.virtual_screen import SILENCE, SOUND_TO_FILE, needs_a_screen, playing, virtual_screen

from matinee import load, simulate
from matinee.saves.battle_file import read_battle

pytestmark = needs_a_screen

SMALL = ("--size", "400x300", "--quality", "low")


@pytest.fixture(scope="module")
def screen():
    with virtual_screen((480, 360)) as name:
        yield name


def shrink(window):
    window.do(f"windowsize {window.id} 480 300")
    window.reaches(size=[480, 300])


def test_a_game_from_the_menu_is_undone_saved_and_continued(screen, tmp_path):
    with playing(screen, tmp_path) as window:
        shrink(window)
        window.click("Continue")
        assert "no unfinished game" in window.state["notice"]
        for button in ("Custom", "Your labs +", "Volume -", "Play"):
            window.click(button)
        start = window.reaches(screen="game", decision="StartingHeading")
        window.do("key j", "key Return")  # The board game asks for each order.
        assert window.reaches(decision="Allocation")["events"] > start["events"]
        window.do("key ctrl+z")
        window.reaches(decision="StartingHeading", events=start["events"])
        window.do("key F1")
        window.reaches(screen="help")
        window.do("key Escape", "key Return")
        before = window.reaches(screen="game", decision="Allocation")
        window.do("key ctrl+s")
        (save,) = (tmp_path / "data").rglob("*.battle")
        assert len(load(save).to_dicts()) == before["events"]
        window.do("key Escape")
        window.click("Save and quit")
        assert window.ending() == (0, "")
    assert read_battle(save)[0]["units"]["ship"]["boxes"]["lab"] == 6
    assert json.loads((tmp_path / "config" / "matinee" / "preferences.json").read_text())["volume"] == 7

    with playing(screen, tmp_path) as window:
        shrink(window)
        window.do("key c")
        window.reaches(screen="game", decision="Allocation", events=before["events"])
        window.do("key Return")
        until(lambda: window.state["rolled"], window.process)
        window.process.send_signal(signal.SIGTERM)
        assert window.ending() == (143, "")
    assert "energy" in [event["type"] for event in load(save).to_dicts()]


def test_a_game_that_is_shut_and_resumed_ends_as_it_would_have(screen, tmp_path):
    settings, save = {"turn_limit": 1, "points": 12}, tmp_path / "short.battle"
    options = [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
    with playing(screen, tmp_path, "play", "manhattan", "--seed", 3, *options, "-o", save, *SMALL) as window:
        window.reaches(screen="builder")
        window.do("key Return")
        window.reaches(screen="game", yours=True, decision="UnitChoice")
        window.close()
        assert window.ending() == (0, "")
    assert not load(save).finished

    with playing(screen, tmp_path, "play", save, *SMALL, sound=SOUND_TO_FILE) as window:
        window.do("key F2")
        window.reaches(screen="end")
        assert load(save).to_dicts() == simulate("manhattan", seed=3, settings=settings).to_dicts()
        heard = np.fromfile(tmp_path / "heard.wav", "<i2", offset=200)
        assert heard.max() > 100 * SILENCE
        window.click("Watch with the director")
        window.reaches(screen="viewer")
        window.do("key q")
        window.click("Record a video")
        if "Narrator: on" in window.state["buttons"]:  # Its voice would need the network.
            window.click("Narrator: on")
        window.click("Vertical short")
        window.click("Stop recording")
        window.click("Quit")
        assert window.ending() == (0, "")


def test_a_house_rule_that_fails_gives_one_line_and_the_game_is_saved(screen, tmp_path):
    save, named = tmp_path / "mine.battle", f"{asking_rules.__file__}:Crash"
    with playing(screen, tmp_path, "play", "dracolich", "--seed", 1, "--rule", named, "-o", save, *SMALL) as window:
        window.reaches(decision="StartingHeading", backlog=0)
        window.do("key Return")
        status, errors = window.ending()
    assert (status, len(errors.splitlines())) == (2, 1)
    assert all(words in errors for words in ("Crash", "KeyError: 'ouch' (asking_rules.py, line", f"saved as {save}"))
    assert "half_done" not in [event["type"] for event in load(save).to_dicts()]
    assert "starting_heading" in json.dumps(read_battle(save).unfinished["world"]["decisions"])

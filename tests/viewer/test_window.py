"""These tests work the viewer in a real window, with xdotool."""

import math
import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.command_line import BATTLE, matinee, python, until
from support.virtual_screen import NO_SOUND_DEVICE, SILENCE, SOUND_TO_FILE, needs_a_screen, running, virtual_screen

from matinee import Cut, load, simulate
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.soundtrack import Soundtrack
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of

pytestmark = needs_a_screen

SCREEN = [480, 360]
SIZE = [320, 180]


@pytest.fixture(scope="module")
def screen():
    with virtual_screen(SCREEN) as name:
        yield name


@pytest.fixture(scope="module")
def short_battle(tmp_path_factory):
    """A viewer plans and measures its whole film as it starts, so a window for one test has little to show."""
    path = tmp_path_factory.mktemp("battle") / "short.battle"
    simulate("dracolich", seed=1, settings={"turn_limit": 1}).save(path)
    return path


def watching(screen, folder, battle, sound, *options):
    script = Path(__file__).parents[1] / "support" / "watched_viewer.py"
    return running(screen, folder, sound, script, "watch", battle, "--size", "{}x{}".format(*SIZE), *options)


def test_a_resized_window_has_buffers_to_match_and_ctrl_c_ends_it_quietly(screen, short_battle, tmp_path):
    options = "--quality", "medium", "--camera", "follow:dracolich"
    with watching(screen, tmp_path, short_battle, SOUND_TO_FILE, *options) as window:
        window.do(f"key period Home Right Right windowsize {window.id} 150 250")
        state = window.reaches(size=[150, 250], camera="follow")
        window.do("mousemove {} {}".format(*state["pixels"]["Dracolich"]))
        assert window.state["pointed_at"] == "Dracolich"
        assert SIZE not in window.state["buffers"]
        assert window.state["buffers"].count([150, 250]) > 1
        for key, size in (("F11", SCREEN), ("alt+Return", [150, 250])):
            window.do(f"key {key}")
            window.reaches(size=size)
        window.process.send_signal(signal.SIGINT)
        assert window.ending() == (130, "")


def test_a_cut_is_edited_saved_and_rescued_in_a_window_with_no_sound_device(screen, short_battle, tmp_path):
    with watching(screen, tmp_path, short_battle, NO_SOUND_DEVICE, "--quality", "low") as window:
        window.do("key period Home Next Next x q")
        count, before = window.state["shots"], window.reaches(shot=3, unsaved=True, camera="director")
        assert not before["sound_device"]
        assert "unsaved" in before["notice"]
        window.do("key f keydown d keydown e", "keyup d keyup e key j ctrl+s")
        flown = window.reaches(unsaved=False, camera="director")["eye"]
        assert flown[2] > before["eye"][2] + 0.01
        (path,) = tmp_path.glob("*.cut.toml")
        assert Cut.load(path).shots[2].camera[0].eye == pytest.approx(flown, abs=0.01)
        path.write_text(path.read_text().rpartition("[[shots]]")[0])
        window.reaches(shots=count - 1, time=before["time"])
        window.do("key ctrl+z")
        window.close()
        status, said = window.ending()
    (kept,) = tmp_path.glob("*-unsaved.cut.toml")
    assert (status, kept.name in said, len(Cut.load(kept).shots)) == (0, True, count)
    assert len(said.splitlines()) == 1


def test_a_dead_screen_points_to_record(tmp_path):
    ended = matinee("watch", BATTLE, DISPLAY=str(tmp_path / "gone:0"))
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert "matinee record" in ended.stderr


SCALED_DESKTOP = """
from panda3d import core
from matinee.scenes.render.stage import Stage
core.load_prc_file_data("", "display-zoom 1.25")
for window in (True, False):
    with Stage((320, 180), "low", window=window) as stage:
        print(*stage.size)
"""


def test_display_scaling_enlarges_a_window_and_not_a_film(screen, monkeypatch):
    monkeypatch.setenv("DISPLAY", screen)
    assert python("-c", SCALED_DESKTOP) == "400 225\n320 180\n"


FILMING_AS_ON_WINDOWS = """
from types import SimpleNamespace
from matinee.scenes.render import display
from matinee.scenes.render.stage import Stage
display.sys = SimpleNamespace(platform="win32")
with Stage((640, 480), "low") as stage:
    stage.base.setBackgroundColor(1, 0, 0)
    pixels = stage.photograph()
    print(stage.base.win.get_host().name, pixels.shape, (pixels == (255, 0, 0)).all())
"""


def test_a_film_larger_than_the_screen_is_drawn_through_a_hidden_window(screen, monkeypatch):
    monkeypatch.setenv("DISPLAY", screen)
    assert python("-c", FILMING_AS_ON_WINDOWS) == "hidden (480, 640, 3) True\n"


@pytest.fixture(scope="module")
def shared_window(screen, tmp_path_factory):
    with watching(screen, tmp_path_factory.mktemp("window"), BATTLE, SOUND_TO_FILE, "--quality", "low") as window:
        yield window
        window.do("key Escape")
        assert window.ending() == (0, "")


@pytest.fixture
def window(shared_window):
    """The window is paused at 10 s, with the director's camera."""
    shared_window.do(f"windowraise {shared_window.id} windowfocus {shared_window.id} mousemove 2 60 key d")
    shared_window.reaches(camera="director")  # Each camera has a film of its own, with its own times.
    shared_window.do("key period Home Right Right")
    shared_window.reaches(time=10, rate=0, camera="director")
    return shared_window


def test_keys_change_the_speed_rewind_and_step(window):
    window.do("key period")
    assert 10 < window.state["time"] < 15
    for keys, rate in (("minus minus minus space", 0.25), ("r", -0.25), ("r equal plus", 1), ("space", 0)):
        window.do(f"key {keys}")
        assert window.state["rate"] == rate


def test_the_bar_is_dragged_both_ways_and_past_its_end(window):
    window.do("mousemove 160 177 mousedown 1")
    for x in (240, 80):
        window.do(f"mousemove {x} 120")
        assert window.state["time"] / window.state["duration"] == pytest.approx(x / SIZE[0], abs=0.02)
    window.do("mousemove 400 120", "mouseup 1")
    assert window.state["time"] > window.state["duration"] - 1
    assert window.state["camera"] == "director"


def test_cameras_are_chosen_by_key_and_by_click(window):
    for camera in ("follow", "orbit", "overhead"):
        window.do("key c")
        window.reaches(camera=camera)
    plain = window.picture()
    window.do("mousemove {} {}".format(*window.state["pixels"]["Dracolich"]))
    assert window.state["pointed_at"] == "Dracolich"
    assert (np.abs(window.picture() - plain).max(axis=2) > 20).sum() > 200  # The unit's card has appeared.
    window.do("click 1")
    window.reaches(camera="follow", followed="Dracolich")
    window.do("key Tab")
    assert window.reaches(camera="follow")["followed"] != "Dracolich"


def test_a_drag_orbits_and_the_wheel_zooms(window):
    def line():
        return np.subtract(window.state["target"], window.state["eye"])

    before = line()
    window.do("mousemove 100 60 mousedown 1", "mousemove 200 60", "mouseup 1")
    window.reaches(camera="orbit")
    assert line()[:2] @ before[:2] < 0  # A third of the window is more than a right angle.
    window.do("click 4")
    assert math.hypot(*line()) < 0.9 * math.hypot(*before)


def test_a_key_shows_a_layer_and_hides_it_again(window):
    plain = window.picture()
    for key in ("F1", "l", "g", "h"):
        window.do(f"key {key}")
        assert (window.picture() != plain).any(axis=2).mean() > 0.01, key
        window.do(f"key {key}")
        assert (window.picture() == plain).all(), key


def test_screenshots_show_the_film_and_do_not_replace_each_other(window):
    shown = window.picture()
    window.do("key F12", "key F12")
    for name in ("matinee-001.png", "matinee-002.png"):
        assert np.abs(np.asarray(Image.open(window.folder / name)) - shown)[:150].max() <= 2  # Only the bar differs.


def test_sound_plays_in_step_after_a_seek(window):
    soundtrack = Soundtrack(Film(timeline_of(load(BATTLE).to_dicts()), 16 / 9))
    heard, length = window.folder / "heard.wav", RATE // 5

    def latest_sound(state):
        start = max(state["heard"] // 4 - length, 0)
        return np.fromfile(heard, "<i2", count=2 * length, offset=4 * start)[::2].astype(float)

    def in_step():
        """Tell whether the latest sound is the soundtrack's for the playhead's time."""
        window.do("mousemove 2 60")  # This waits for a new frame, and leaves the processor to the viewer meanwhile.
        state = window.state
        time, latest = state["time"], latest_sound(state)
        if time > 25:  # On a slow machine, the mixer may not have started yet.
            window.do("key Home Right Right")
        if np.abs(latest).max() < SILENCE:
            return False
        near = soundtrack.mix(max(round((time - 0.15) * RATE) - length, 0), length + round(0.3 * RATE))[:, 0]
        start = np.fft.irfft(np.fft.rfft(near, RATE) * np.fft.rfft(latest, RATE).conj())[: len(near) - length].argmax()
        return np.corrcoef(near[start : start + length], latest)[0, 1] > 0.95

    window.do("key space")
    until(in_step)
    window.do("key Home Right")
    until(in_step)
    window.do("key m")
    until(lambda: np.abs(latest_sound(window.state)).max() < SILENCE)
    assert window.state["rate"] == 1
    window.do("key m")


def test_a_file_from_the_first_release_says_why_command_cannot_be_taken(window):
    window.do("key t")
    assert "first release" in window.state["notice"]

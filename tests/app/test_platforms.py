"""What macOS and Windows do otherwise, acted out as their sources and manuals describe it."""

import errno
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import rich.console
from support.command_line import python

from matinee import MatineeError
from matinee.app import terminal
from matinee.saves.files import check_writable
from matinee.scenes.render.display import window_size
from matinee.ui.controls import Controls
from matinee.ui.keys import names_of


@pytest.mark.parametrize(
    ("sent", "meant"),
    [("shift-+", "+"), ("shift-=", "+"), ("shift-?", "f1"), ("meta-z", "control-z"), ("alt-enter", "f11")],
)
def test_a_key_means_the_same_by_the_name_that_a_mac_gives_it(sent, meant):
    controls = Controls()
    controls.press(sent)
    assert controls.take({})[0].name == meant
    assert sent in names_of(f"q {meant}") and sent not in names_of("q")


def test_a_slanting_swipe_on_a_trackpad_zooms_and_presses_no_key():
    controls = Controls()
    for name in ("wheel_up", "wheel_left", "wheel_up", "wheel_right"):
        controls.press(name)
    assert controls.take({}) == (None, (0, 0))
    assert controls.wheel.take(1) == 2


@pytest.mark.parametrize(
    ("zoom", "screen", "size"),
    [
        (1, (1920, 1080), (1280, 720)),
        (1, (1280, 720), (1280, 720)),
        (1, (0, 0), (1280, 720)),
        (1.25, (1920, 1080), (1600, 900)),
        (2, (3840, 2160), (2560, 1440)),
    ],
)
def test_a_window_grows_with_the_display_scaling(zoom, screen, size):
    assert window_size((1280, 720), zoom, screen) == size


def test_a_tall_film_gets_a_window_that_fits_the_screen():
    width, height = window_size((720, 1280), 1, (1920, 1080))
    assert 900 < height <= 1080 - (48 + 31)
    assert width / height == pytest.approx(9 / 16, abs=0.01)


def test_a_scaled_window_leaves_room_for_the_task_bar():
    width, height = window_size((1280, 720), 1.5, (1920, 1080))
    assert 900 < height <= 1080 - 1.5 * (48 + 31)  # These are the heights of the task bar and a title bar.
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_a_film_that_windows_holds_open_is_refused_before_the_work(tmp_path, monkeypatch):
    (path := tmp_path / "film.mp4").write_text("the old film")
    check_writable(path)
    monkeypatch.setattr(Path, "rename", Mock(side_effect=PermissionError(errno.EACCES, "It is being used")))
    with pytest.raises(MatineeError, match="close any program that has it open"):
        check_writable(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "the old film")


def test_a_closed_pipe_ends_quietly_by_the_error_that_windows_gives(monkeypatch):
    with Path(os.devnull).open("w") as nowhere:
        closed = Mock(write=Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")), fileno=nowhere.fileno)
        monkeypatch.setattr(sys, "stdout", closed)
        with pytest.raises(SystemExit) as ending:
            terminal.say("Turn 1")
    assert ending.value.code == 141


@pytest.mark.parametrize(("old", "shown"), [(False, "\x1b[1mhit\x1b[0m"), (True, "hit")])
def test_an_old_windows_console_gets_no_escape_codes(old, shown, monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda descriptor: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: old)
    assert terminal.styled("hit", "bold") == shown


INHERITING_NOTHING = """
import contextlib, signal
from matinee.app.sweeps import workers
signal.signal(signal.SIGINT, signal.default_int_handler)
workers.ctrl_c.ignored = contextlib.nullcontext
workers.play = lambda batch: signal.getsignal(signal.SIGINT) == signal.SIG_IGN
print(*workers.on_cores(range(2), 2, 2))
"""


def test_workers_ignore_ctrl_c_though_windows_does_not_hand_that_down():
    assert python("-c", INHERITING_NOTHING) == "True True\n"

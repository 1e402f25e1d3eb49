"""This opens a real window on a virtual screen, and works it with xdotool."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab
from support.command_line import PATIENCE, started, until, without_progress

from matinee.models.sounds.catalogue import RATE

needs_a_screen = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))), reason="needs Xvfb and xdotool"
)

SOUND_TO_FILE = f"[general]\ndrivers=wave\nfrequency={RATE}\nsample-type=int16\nchannels=stereo\n[wave]\nfile=heard.wav"
SILENCE = 3  # The sound is dithered, so silence is not quite 0.
NO_SOUND_DEVICE = "[general]\ndrivers=alsa\n[alsa]\ndevice=absent"


@contextmanager
def virtual_screen(size):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
            server.wait(PATIENCE)  # Waiting lets it take its socket away.


class Window:
    def __init__(self, process, screen, folder):
        self.process, self.screen, self.folder = process, screen, folder
        until((folder / "state.json").exists, process)
        self.id = self.state["id"]
        self.do(f"windowmove {self.id} 0 0 mousemove 2 60")

    @property
    def state(self):
        return json.loads((self.folder / "state.json").read_text())

    def do(self, *actions):
        """The window sees each action before the next is done."""
        for action in actions:
            subprocess.check_call(["xdotool", *action.split()], env=os.environ | {"DISPLAY": self.screen})
            self._let_frames_pass(3)

    def _let_frames_pass(self, frames):
        seen = self.state["frame"] + frames
        until(lambda: self.state["frame"] >= seen or self.process.poll() is not None)

    def reaches(self, **wanted):
        until(lambda: wanted.items() <= self.state.items(), self.process)
        return self.state

    def click(self, label):
        """Click a button of `matinee play`."""
        place = until(lambda: self.state["buttons"].get(label), self.process)
        self.do("mousemove {} {} click 1".format(*place))

    def picture(self):
        self._let_frames_pass(2)  # A frame reaches the screen only as the next is drawn.
        return np.asarray(ImageGrab.grab((0, 0, *self.state["size"]), xdisplay=self.screen), int)

    def close(self):
        """Ask the window to close, as a window manager does when the close button is clicked."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.screen.encode()))
        protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = (ctypes.c_long * 24)(33, 0, 0, 0, self.id, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(self.id), 0, ctypes.c_long(0), client_message)
        x11.XCloseDisplay(display)

    def ending(self):
        errors = without_progress(self.process.communicate(timeout=PATIENCE)[1])
        return self.process.returncode, errors


@contextmanager
def running(screen, folder, sound, script, *arguments):
    """The script writes the window's state to state.json. Preferences and saves are kept in the folder."""
    (folder / "sound.conf").write_text(sound)
    (folder / "state.json").unlink(missing_ok=True)
    homes = {"XDG_CONFIG_HOME": str(folder / "config"), "XDG_DATA_HOME": str(folder / "data")}
    with started(
        [sys.executable, script, *map(str, arguments)],
        cwd=folder,
        env=os.environ | homes | {"DISPLAY": screen, "ALSOFT_CONF": str(folder / "sound.conf")},
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        yield Window(process, screen, folder)


def playing(screen, folder, *arguments, sound=NO_SOUND_DEVICE):
    """Run `matinee` with these arguments. watched_play.py says what its state holds."""
    return running(screen, folder, sound, Path(__file__).with_name("watched_play.py"), *arguments)

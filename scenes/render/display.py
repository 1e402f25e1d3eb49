"""This module opens a window, or a buffer on a machine with no screen."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from matinee.ecs.errors import MatineeError

from .hidden_window import open_hidden_window

SETTINGS = """
gl-version 3 2
textures-power-2 none
depth-bits 24
color-bits 8 8 8
notify-level-audio fatal
notify-level-openalAudio fatal
notify-level-x11display fatal
notify-level-egldisplay fatal
print-pipe-types 0
default-directnotify-level error
notify-level-device fatal
notify-level-display fatal
notify-level-glgsg error
window-title Matinee
"""
MOST_OF_SCREEN = 0.88  # The rest is left for the title bar and the task bar.
SOUND = {True: "p3openal_audio", False: "null"}  # The key says whether there is a window.
NO_OPENGL = (
    "OpenGL 3.2 could not be started. On Debian or Ubuntu, run `sudo apt install libgl1 libegl1`; "
    "elsewhere, install or update the graphics driver."
)
NO_SCREEN = "There is no screen to open a window on. Make a video instead: matinee record SOURCE -o battle.mp4"


class NoScreenError(MatineeError):
    pass


def open_display(size: tuple[int, int], *, window: bool) -> ShowBase:
    """Start Panda3D. Only one display lives at a time, so destroy it when done."""
    if window:
        require_screen()
    headless = sys.platform == "linux" and not window
    if headless:
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    own = (f"sync-video {int(window)}", f"audio-library-name {SOUND[window]}")
    core.load_prc_file_data("matinee", SETTINGS + "\n".join(own))
    with _silenced():
        for module in ("p3headlessgl", "pandagl") if headless else ("pandagl",):  # A desktop may lack EGL.
            pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if pipe is not None and not pipe.is_valid() and window:
                raise NoScreenError(NO_SCREEN)
            if pipe is not None and pipe.is_valid() and (base := _opened(pipe, size, window)):
                return base
    raise MatineeError(NO_OPENGL)


def sweep_up() -> None:
    """Call this once a frame. Until then, Panda3D keeps every pose and shader input that it has seen."""
    core.TransformState.garbage_collect()
    core.RenderState.garbage_collect()


def require_screen() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoScreenError(NO_SCREEN)


def window_size(size: tuple[int, int], zoom: float, screen: tuple[int, int]) -> tuple[int, int]:
    """A size grows with the desktop's display scaling, as far as the screen has room. It shrinks if it has none."""
    fitting = min(screen[0] / size[0], screen[1] / size[1])  # It is 0 if the screen's size is not known.
    scale = MOST_OF_SCREEN * fitting if 0 < fitting < 1 else max(min(zoom, MOST_OF_SCREEN * fitting), 1)
    return round(size[0] * scale), round(size[1] * scale)


def _opened(pipe: core.GraphicsPipe, size: tuple[int, int], window: bool) -> ShowBase | None:
    base = ShowBase(windowType="none")
    base.pipe = pipe
    base.windowType = "onscreen" if window else "offscreen"
    if window:
        size = window_size(size, pipe.get_display_zoom(), (pipe.get_display_width(), pipe.get_display_height()))
    host = open_hidden_window(base) if sys.platform == "win32" and not window else None
    opened = base.openMainWindow(size=size, gsg=host, requireWindow=False)
    if not opened or not base.win.get_gsg().get_supports_glsl():
        base.destroy()
        return None
    base.disableMouse()
    return base


@contextmanager
def _silenced() -> Iterator[None]:
    """Xlib, Mesa and ALSA write straight to standard error about things that we can do without."""
    with Path(os.devnull).open("wb") as nowhere:
        stderr = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)

"""Opening a window, or a buffer on a machine with no screen."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from ..ecs.errors import MatineeError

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
SOUND = {True: "p3openal_audio", False: "null"}  # with a window, and without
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
    own = (f"win-size {size[0]} {size[1]}", f"sync-video {int(window)}", f"audio-library-name {SOUND[window]}")
    core.load_prc_file_data("matinee", SETTINGS + "\n".join(own))
    with _hushed():
        for module in ("p3headlessgl", "pandagl") if headless else ("pandagl",):  # a desktop may lack EGL
            pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if pipe is not None and not pipe.is_valid() and window:
                raise NoScreenError(NO_SCREEN)
            if pipe is not None and pipe.is_valid() and (base := _opened(pipe, window)):
                return base
    raise MatineeError(NO_OPENGL)


def sweep_up() -> None:
    """Call once a frame. Panda3D keeps every pose and shader input that it has seen until it is told this."""
    core.TransformState.garbage_collect()
    core.RenderState.garbage_collect()


def require_screen() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoScreenError(NO_SCREEN)


def _opened(pipe: core.GraphicsPipe, window: bool) -> ShowBase | None:
    base = ShowBase(windowType="none")
    base.pipe = pipe
    base.windowType = "onscreen" if window else "offscreen"
    if not base.openMainWindow(requireWindow=False) or not base.win.get_gsg().get_supports_glsl():
        base.destroy()
        return None
    base.disableMouse()
    return base


@contextmanager
def _hushed() -> Iterator[None]:
    """Xlib, Mesa and ALSA grumble straight to standard error about things that we can do without."""
    with Path(os.devnull).open("wb") as nowhere:
        stderr = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)

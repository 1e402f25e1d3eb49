"""Opening a window, or a buffer on a machine with no screen."""

import os
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from ..ecs.errors import MatineeError

SETTINGS = """
gl-version 3 2
textures-power-2 none
depth-bits 24
color-bits 8 8 8
audio-library-name null
notify-level-x11display fatal
notify-level-egldisplay fatal
print-pipe-types 0
default-directnotify-level error
notify-level-device fatal
notify-level-display fatal
notify-level-glgsg error
window-title Matinee
"""
NO_OPENGL = (
    "OpenGL 3.2 could not be started. On Debian or Ubuntu, run `sudo apt install libgl1 libegl1`; "
    "elsewhere, install or update the graphics driver."
)
NO_SCREEN = "There is no screen to open a window on. Make a video instead: matinee record SOURCE -o battle.mp4"


def open_display(size: tuple[int, int], *, window: bool) -> ShowBase:
    """Start Panda3D. Only one display lives at a time, so destroy it when done."""
    linux = sys.platform == "linux"
    if window and linux and not os.environ.get("DISPLAY"):
        raise MatineeError(NO_SCREEN)
    headless = linux and not window
    if headless:
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    core.load_prc_file_data("matinee", f"{SETTINGS}\nwin-size {size[0]} {size[1]}\nsync-video {int(window)}")

    pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl" if headless else "pandagl")
    if pipe is None:
        raise MatineeError(NO_OPENGL)
    if not pipe.is_valid():
        raise MatineeError(NO_SCREEN if window else NO_OPENGL)
    base = ShowBase(windowType="none")
    base.pipe = pipe
    base.windowType = "onscreen" if window else "offscreen"
    if not base.openMainWindow(requireWindow=False) or not base.win.get_gsg().get_supports_glsl():
        base.destroy()
        raise MatineeError(NO_OPENGL)
    base.disableMouse()
    return base

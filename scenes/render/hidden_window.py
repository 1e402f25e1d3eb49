"""On Windows, a hidden window owns the buffer that a film is drawn into.

Without one, Panda3D draws into a pbuffer, which is an old extension that not every driver gets right.
"""

import sys

from direct.showbase.ShowBase import ShowBase
from panda3d import core


def open_hidden_window(base: ShowBase) -> core.GraphicsOutput | None:
    """Panda3D shows every window that it opens, so this one is put inside a parent that is never shown."""
    properties = core.WindowProperties(size=(1, 1), foreground=False)
    if sys.platform == "win32":
        import ctypes

        parent = ctypes.windll.user32.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 1, 1, None, None, None, None)
        properties.set_parent_window(parent)
    window = base.graphicsEngine.make_output(
        base.pipe,
        "hidden",
        0,
        core.FrameBufferProperties.get_default(),
        properties,
        core.GraphicsPipe.BF_require_window,
    )
    if not isinstance(window, core.GraphicsWindow):
        return None
    window.set_unexposed_draw(True)  # Otherwise it and its buffers would wait until it was on show.
    window.set_active(False)
    base.graphicsEngine.open_windows()
    return window

"""This is what every window does, whether a battle is watched in it or played."""

import time
from itertools import count
from pathlib import Path
from typing import cast

from panda3d import core
from PIL import Image

from matinee.ecs.errors import MatineeError
from matinee.saves.files import replacing
from matinee.scenes.hud.canvas import POINTS
from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.stage import Stage

from .auto_quality import AutoQuality

Point = tuple[float, float]  # This is a place on the canvas.

SHORTEST_FRAME = 1 / 240  # This limits a window that waits for no screen, such as a hidden one.
SWITCH_INTERVAL = 0.0002  # With Python's 5 ms, a thread that plans or mixes holds up each frame by half a second.


class Screen:
    """We run our own loop, since Panda3D's task manager takes over Ctrl-C and prints whatever is raised through it.

    Time its frames with `perf_counter`: on Windows before Python 3.13, `monotonic` moves in steps of 16 ms.
    """

    def __init__(self, stage: Stage, *, auto_quality: bool) -> None:
        self.stage, self.window = stage, cast(core.GraphicsWindow, stage.base.win)
        self.set_auto_quality(auto_quality)
        self._windowed_size = stage.size
        self.window.set_close_request_event("close")

    def set_auto_quality(self, wanted: bool) -> None:
        self.auto_quality = AutoQuality(self.stage) if wanted else None
        if not wanted:
            self.stage.set_scale(None)

    def poll(self) -> None:
        """Send out the keys and clicks that have come in."""
        base = self.stage.base
        base.dgTrav.traverse(base.dataRootNode)
        base.eventMgr.doEvents()

    def present(self) -> None:
        posed = time.perf_counter()
        self.stage.draw()
        sweep_up()
        if self.auto_quality:
            self.auto_quality.note(time.perf_counter() - posed)  # Lower quality shortens only this part.

    def toggle_full_screen(self) -> None:
        pipe, full = self.stage.base.pipe, not self.window.is_fullscreen()
        if full:
            self._windowed_size = self.stage.size
        size = (pipe.get_display_width(), pipe.get_display_height()) if full else self._windowed_size
        self.window.request_properties(core.WindowProperties(fullscreen=full, size=size))

    def keep_screenshot(self) -> str:
        """Save a screenshot, never over an earlier one, and return what to tell the user."""
        path = next(path for n in count(1) if not (path := Path(f"matinee-{n:03}.png")).exists())
        try:
            with replacing(path) as draft:
                Image.fromarray(self.stage.screenshot()).save(draft, "PNG")
        except MatineeError as error:
            return str(error)
        return f"Saved {path}"


def pointer_on(stage: Stage, *, dragging: bool) -> Point | None:
    """Find the pointer on the canvas. During a drag it is followed outside the window too."""
    mouse, (width, height) = stage.base.mouseWatcherNode, stage.size
    zoom = max(min(width, height), 1) / POINTS * stage.panel_scale
    if mouse.has_mouse():
        return (1 + mouse.get_mouse_x()) / 2 * width / zoom, (1 - mouse.get_mouse_y()) / 2 * height / zoom
    if dragging:
        pointer = cast(core.GraphicsWindow, stage.base.win).get_pointer(0)
        return pointer.get_x() / zoom, pointer.get_y() / zoom
    return None

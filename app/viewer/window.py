"""The viewer's window: its keys, its mouse and its loop."""

import math
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import numpy as np
from panda3d import core
from PIL import Image

from ...ecs.errors import MatineeError
from ...ecs.events import Event
from ...scenarios.files import replacing
from ...scenes.director.film import Film
from ...scenes.genres import timeline_of
from ...scenes.picture import Picture
from ...scenes.stage import Stage
from ...scenes.timeline.actor import Actor
from ..recording import Recording
from .governor import Governor
from .panels import BAR_REACH, Panels
from .playhead import Playhead
from .speaker import Speaker
from .viewpoint import Viewpoint

SKIP = 5.0
LONGEST_STEP = 0.25  # after a stall, carry on from where it began
CLICK = 5.0  # points that the mouse may slip in a click
NOTICE_SECONDS = 2.5


def open_viewer(events: list[Event], wanted: Recording) -> None:
    with Stage(wanted.size, wanted.quality, window=True) as stage:
        film = Film(timeline_of(events), stage.aspect, wanted.camera)
        viewer = Viewer(stage, film, wanted)
        try:
            viewer.run()
        finally:
            viewer.speaker.close()


class Viewer:
    def __init__(self, stage: Stage, film: Film, wanted: Recording) -> None:
        self.stage, self.film = stage, film
        self.picture = Picture(stage, film.timeline, hud=wanted.hud, title=wanted.title)
        self.panels = Panels(self.picture.canvas, film, self.picture.genre.style)
        self.playhead = Playhead(film.duration, [film.reel.film_time(t) or 0 for t in self.panels.line_times])
        self.viewpoint, self.speaker = Viewpoint(film, wanted.camera), Speaker(film, wanted.mute)
        self.governor = Governor(stage) if wanted.quality is None else None
        self.shown = {"help": False, "log": False, "grid": False}
        self.open, self.scrubbing, self.screenshot_wanted = True, False, False
        self.pointer: tuple[float, float] | None = None
        self.pressed_at: tuple[float, float] | None = None
        self.dragged, self.resized_at, self.notice = False, math.inf, ("", -math.inf)
        stage.base.exitFunc = stage.base.finalizeExit = lambda: setattr(self, "open", False)  # type: ignore[method-assign]
        for names, action in self._keys().items():
            for name in names.split():
                stage.base.accept(name, action)

    @property
    def t(self) -> float:
        return self.film.reel.battle_time(self.playhead.time)

    def _keys(self) -> dict[str, Callable[[], object]]:
        playhead, viewpoint = self.playhead, self.viewpoint
        return {
            "space": playhead.toggle_pause,
            "arrow_up = + shift-= ]": lambda: playhead.change_speed(1),
            "arrow_down - [": lambda: playhead.change_speed(-1),
            "arrow_left arrow_left-repeat": lambda: playhead.seek(playhead.time - SKIP),
            "arrow_right arrow_right-repeat": lambda: playhead.seek(playhead.time + SKIP),
            ", ,-repeat": lambda: playhead.step(-1),
            ". .-repeat": lambda: playhead.step(1),
            "r": playhead.reverse,
            "home": lambda: playhead.seek(0),
            "end": lambda: playhead.seek(playhead.end),
            "c": lambda: viewpoint.next_mode(self.t),
            "d": lambda: viewpoint.choose("director"),
            "tab": lambda: viewpoint.follow_next(self.t, 1),
            "shift-tab": lambda: viewpoint.follow_next(self.t, -1),
            "wheel_up": lambda: viewpoint.dolly(self.t, 0.85),
            "wheel_down": lambda: viewpoint.dolly(self.t, 1 / 0.85),
            "mouse1 mouse3": self._press,
            "mouse1-up mouse3-up": self._release,
            "l": lambda: self._toggle("log"),
            "g": lambda: self._toggle("grid"),
            "f1": lambda: self._toggle("help"),
            "h": lambda: setattr(self.picture, "hud", not self.picture.hud),
            "m": self._toggle_sound,
            "f11": self._toggle_full_screen,
            "f12": lambda: setattr(self, "screenshot_wanted", True),
            "escape q": lambda: self._toggle("help") if self.shown["help"] else setattr(self, "open", False),
            "aspectRatioChanged": lambda: setattr(self, "resized_at", time.monotonic()),
        }

    def run(self) -> None:
        last = time.monotonic()
        self.stage.base.taskMgr.add(self._draw, "draw", sort=10)  # after input is read, before the frame is drawn
        while self.open:
            self.stage.base.taskMgr.step()
            now = time.monotonic()
            if not self.scrubbing:
                self.playhead.advance(min(now - last, LONGEST_STEP))
            self.speaker.keep_up(self.playhead.time, 0 if self.scrubbing else self.playhead.rate)
            if self.governor and self.open:
                self.governor.note(now - last)
            last = now

    def _draw(self, task: core.PythonTask) -> int:
        if not self.open:
            return task.DS_done
        self._track_pointer()
        if time.monotonic() > self.resized_at + 0.3:  # once the window has settled
            self.viewpoint.reshape(self.stage.aspect)
            self.resized_at = math.inf
        t, panels = self.t, self.panels
        self.picture.show(t, self.viewpoint.view(t), grid=self.shown["grid"] != (self.viewpoint.mode == "overhead"))
        if self.screenshot_wanted:
            self._take_screenshot()
            return task.cont
        panels.bar(self.playhead, self.viewpoint.label)
        if self.shown["log"]:
            panels.log(t)
        if self.pointer and not self.pressed_at and (actor := self._under_pointer()):
            panels.card(actor, t, *self.pointer)
        if self.shown["help"]:
            panels.help()
        if time.monotonic() < self.notice[1] + NOTICE_SECONDS:
            panels.notice(self.notice[0])
        self.picture.canvas.finish()
        return task.cont

    def _read_pointer(self) -> tuple[float, float] | None:
        mouse, canvas = self.stage.base.mouseWatcherNode, self.picture.canvas
        if not mouse.has_mouse():
            return None
        return (1 + mouse.get_mouse_x()) / 2 * canvas.width, (1 - mouse.get_mouse_y()) / 2 * canvas.height

    def _track_pointer(self) -> None:
        before, self.pointer = self.pointer, self._read_pointer()
        if not (self.pointer and self.pressed_at):
            return
        self.dragged |= math.dist(self.pointer, self.pressed_at) > CLICK
        if self.scrubbing:
            self.playhead.seek(self.panels.time_under(self.pointer[0]))
        elif self.dragged and before:
            self.viewpoint.swing(self.t, 0.3 * (self.pointer[0] - before[0]), 0.2 * (self.pointer[1] - before[1]))

    def _press(self) -> None:
        self.pointer = self.pressed_at = self._read_pointer()
        self.dragged = False
        self.scrubbing = self.pointer is not None and self.pointer[1] > self.picture.canvas.height - BAR_REACH

    def _release(self) -> None:
        self._track_pointer()
        if not (self.dragged or self.scrubbing) and (actor := self._under_pointer()):
            self.viewpoint.follow(actor)
        self.pressed_at, self.scrubbing = None, False

    def _under_pointer(self) -> Actor | None:
        """Of the units whose outlines the pointer is in, the one whose middle it is nearest."""
        canvas, view, t = self.picture.canvas, self.stage.view, self.t
        units = [unit for unit in self.film.timeline.units() if unit.present(t)]
        if not (self.pointer and units):
            return None
        x, y, depth = view.project(
            np.array([u.place(t) + np.array((0, 0, u.middle[2])) for u in units]), self.stage.aspect
        ).T
        apart = np.hypot((1 + x) / 2 * canvas.width - self.pointer[0], (1 - y) / 2 * canvas.height - self.pointer[1])
        points = canvas.height / 2 / view.spread(self.stage.aspect)[1] / np.maximum(depth, 1)
        within = (apart < np.maximum(0.75 * points * [unit.radius for unit in units], 14)) & (depth > 1)
        return units[np.where(within, apart, np.inf).argmin()] if within.any() else None

    def _toggle(self, panel: str) -> None:
        self.shown[panel] = not self.shown[panel]

    def _toggle_sound(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self._tell("Sound off" if self.speaker.muted else "Sound on")

    def _toggle_full_screen(self) -> None:
        base = self.stage.base
        full = not base.win.is_fullscreen()
        if full:
            self._windowed_size = self.stage.size
        size = (base.pipe.get_display_width(), base.pipe.get_display_height()) if full else self._windowed_size
        base.win.request_properties(core.WindowProperties(fullscreen=full, size=size))

    def _take_screenshot(self) -> None:
        """Without the viewer's own panels, and never over an earlier one."""
        self.screenshot_wanted = False
        self.picture.canvas.finish()
        path = next(path for n in count(1) if not (path := Path(f"matinee-{n:03}.png")).exists())
        try:
            with replacing(path) as draft:
                Image.fromarray(self.stage.screenshot()).save(draft, "PNG")
            self._tell(f"Saved {path}")
        except MatineeError as error:
            self._tell(str(error))

    def _tell(self, words: str) -> None:
        self.notice = words, time.monotonic()

"""The viewer's window: its keys and its loop."""

import math
import sys
import time
from collections.abc import Callable
from contextlib import closing

from ...ecs.events import Event
from ...scenes.director.film import Film
from ...scenes.genres import timeline_of
from ...scenes.picture import Picture
from ...scenes.soundtrack import Soundtrack
from ...scenes.stage import Stage
from ..showing import Showing
from .keys import names_of
from .mouse import Mouse
from .panels import Panels
from .playhead import Playhead
from .screen import SHORTEST_FRAME, THREAD_TURN, Screen
from .speaker import Speaker
from .viewpoint import Viewpoint

SKIP = 5.0
LONGEST_STEP = 1.0  # after a stall, carry on from near where it began
DOZE_AFTER, DOZE = 3.0, 0.1  # a paused window that is left alone rests between frames
NOTICE_SECONDS = 2.5
ZOOM = 0.85


def open_viewer(events: list[Event], wanted: Showing) -> None:
    sys.setswitchinterval(THREAD_TURN)
    film = Film(timeline_of(events), wanted.aspect, wanted.camera)
    with Stage(wanted.size, wanted.quality, window=True) as stage, closing(Viewer(stage, film, wanted)) as viewer:
        while viewer.open:
            viewer.frame()


class Viewer:
    def __init__(self, stage: Stage, film: Film, wanted: Showing) -> None:
        self.stage, self.film, self.screen = stage, film, Screen(stage, governed=wanted.quality is None)
        self.window = self.screen.window
        # First, to mix while the set is built.
        self.speaker = Speaker(stage.base.sfxManagerList[0], lambda: Soundtrack(film), wanted.mute)
        self.picture = Picture(stage, film.timeline, hud=wanted.hud, title=wanted.heading)
        self.panels = Panels(self.picture.canvas, film, self.picture.genre.style)
        self.playhead = Playhead(film.duration, [film.reel.film_time(t) or 0 for t in self.panels.line_times])
        self.viewpoint = Viewpoint(film, wanted.camera)
        self.mouse = Mouse(self.picture, self.panels, self.playhead, self.viewpoint)
        self.shown = {"help": False, "log": False, "grid": False}
        self.open, self._notice = True, ("", -math.inf)
        for names, action in self._keys().items():
            for name in names_of(names):
                stage.base.accept(name, self._obey, [action])
        self._draw()
        for _ in range(2):  # the first frames compile the shaders, and the film should not run on meanwhile
            stage.base.graphicsEngine.render_frame()
        self._last_frame = self._last_used = time.perf_counter()

    @property
    def t(self) -> float:
        return self.film.reel.battle_time(self.playhead.time)

    def _keys(self) -> dict[str, Callable[[], object]]:
        playhead, viewpoint = self.playhead, self.viewpoint
        return {
            "space": playhead.toggle_pause,
            "arrow_up = + ]": lambda: playhead.change_speed(1),
            "arrow_down - [": lambda: playhead.change_speed(-1),
            "arrow_left arrow_left-repeat": lambda: playhead.seek(playhead.time - SKIP),
            "arrow_right arrow_right-repeat": lambda: playhead.seek(playhead.time + SKIP),
            ", ,-repeat": lambda: playhead.step(-1),
            ". .-repeat": lambda: playhead.step(1),
            "r": playhead.reverse,
            "home": lambda: playhead.seek(0),
            "end": lambda: playhead.seek(playhead.end),
            "c": viewpoint.next_mode,
            "d": lambda: viewpoint.choose("director"),
            "tab": lambda: viewpoint.follow_next(self.t, 1),
            "shift-tab": lambda: viewpoint.follow_next(self.t, -1),
            "wheel_up": lambda: viewpoint.dolly(self.t, ZOOM),
            "wheel_down": lambda: viewpoint.dolly(self.t, 1 / ZOOM),
            "mouse1 mouse3": self.mouse.press,
            "mouse1-up mouse3-up": lambda: self.mouse.release(self.t),
            "l": lambda: self._toggle("log"),
            "g": lambda: self._toggle("grid"),
            "f1": lambda: self._toggle("help"),
            "h": self._toggle_hud,
            "m": self._toggle_sound,
            "f11": self.screen.toggle_full_screen,
            "f12": self._take_screenshot,
            "escape": self._back_out,
            "q close": self._quit,
        }

    def _obey(self, action: Callable[[], object]) -> None:
        self._last_used = time.perf_counter()
        action()

    def frame(self) -> None:
        began, pointer = time.perf_counter(), self.mouse.pointer
        self.screen.poll()
        self.mouse.track(self.t)
        self._keep_time()
        self._draw()
        self.screen.present()
        self.open &= not self.window.is_closed()
        ended = time.perf_counter()
        if not self.playhead.paused or self.mouse.pointer != pointer:
            self._last_used = ended
        time.sleep(DOZE if ended > self._last_used + DOZE_AFTER else max(began + SHORTEST_FRAME - ended, 0))

    def close(self) -> None:
        for name in names_of(" ".join(self._keys())):
            self.stage.base.ignore(name)
        self.speaker.close()
        self.viewpoint.close()

    def _keep_time(self) -> None:
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_STEP), now
        if not self.mouse.scrubbing:
            self.playhead.advance(seconds)
        self.speaker.keep_up(self.playhead.time, 0 if self.mouse.scrubbing else self.playhead.rate)
        self.viewpoint.update(self.t, self.stage.aspect, seconds)

    def _draw_film(self) -> None:
        self.picture.show(self.t, self.viewpoint.view(self.t), grid=self.shown["grid"] != self.viewpoint.overhead)

    def _draw(self) -> None:
        self._draw_film()
        t, panels, pointer = self.t, self.panels, self.mouse.pointer
        panels.bar(self.playhead, self.viewpoint)
        if self.shown["log"]:
            panels.log(t)
        if self.shown["help"]:
            panels.help()
        elif pointer and (actor := self.mouse.pointed_at(t)):
            panels.card(actor, t, *pointer, beside_log=self.shown["log"])
        elif pointer and panels.on_bar(pointer[1]):
            panels.signpost(pointer[0])
        if time.perf_counter() < self._notice[1] + NOTICE_SECONDS:
            panels.notice(self._notice[0])
        self.picture.canvas.finish()

    def _toggle(self, panel: str) -> None:
        self.shown[panel] = not self.shown[panel]

    def _toggle_hud(self) -> None:
        self.picture.hud = not self.picture.hud

    def _toggle_sound(self) -> None:
        self.speaker.muted = not self.speaker.muted
        state = "Sound off" if self.speaker.muted else "Sound on"
        self._tell(state if self.speaker.manager.is_valid() else "There is no sound device")

    def _back_out(self) -> None:
        if self.shown["help"]:
            self._toggle("help")
        elif self.window.is_fullscreen():
            self.screen.toggle_full_screen()
        else:
            self._quit()

    def _quit(self) -> None:
        self.open = False

    def _take_screenshot(self) -> None:
        """Without the viewer's own panels."""
        self._draw_film()
        self.picture.canvas.finish()
        self._tell(self.screen.keep_screenshot())

    def _tell(self, words: str) -> None:
        self._notice = words, time.perf_counter()

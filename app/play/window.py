"""The one window that the menu, the games and the viewer take turns in."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from direct.showbase.DirectObject import DirectObject

from ...ecs.events import Event
from ...scenes.director.film import Film
from ...scenes.genres import GENRES, timeline_of
from ...scenes.hud.canvas import BLACK, CENTRE
from ...scenes.quality import quality_named
from ...scenes.stage import Stage
from ..showing import Showing
from ..viewer.governor import Governor
from ..viewer.screen import SHORTEST_FRAME, Screen, pointer_on
from ..viewer.window import Viewer
from .controls import Controls
from .preferences import Preferences
from .sound import Sound
from .ui import Ui

LONGEST_STEP = 0.5  # seconds; after a stall, the game does not leap on


class Window:
    def __init__(self, stage: Stage, wanted: Showing, preferences: Preferences) -> None:
        self.stage, self.wanted, self.preferences = stage, wanted, preferences
        self.screen = Screen(stage, governed=wanted.quality is None)
        self.sound = Sound(stage.base.sfxManagerList[0], preferences, muted=wanted.mute)
        self.controls, self.open, self.status = Controls(), True, 0
        self.quality = wanted.quality.strip().lower() if wanted.quality else "auto"
        self.ui = Ui(stage, GENRES["space"].style, preferences, self.controls)
        self._viewer: Viewer | None = None
        self._listen()

    def _listen(self) -> None:
        throwers: Any = self.stage.base.buttonThrowers  # the stubs take these paths for their nodes
        thrower = throwers[0].node()
        thrower.set_button_down_event("pressed")
        thrower.set_button_repeat_event("repeated")
        thrower.set_button_up_event("released")
        self._ears = DirectObject()
        self._ears.accept("pressed", self._pass_on, [self.controls.press])
        self._ears.accept("repeated", self._pass_on, [self.controls.repeat])
        self._ears.accept("released", self._pass_on, [self.controls.release])
        self._ears.accept("close", self.shut)
        for ending in signal.Signals:  # heeded between frames, so that no order is left half carried out and unsaved
            if ending.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(ending) != signal.SIG_IGN:
                signal.signal(ending, self._interrupted)

    def _interrupted(self, number: int, frame: object) -> None:
        if self.status:  # asked twice
            sys.exit(128 + number)
        self.shut(128 + number)

    def _pass_on(self, deliver: Callable[[str], None], name: str) -> None:
        if not self._viewer:
            self._track()
            deliver(name)

    def _track(self) -> None:
        self.controls.move(pointer_on(self.stage, dragging=self.controls.pressed_at is not None))

    def shut(self, status: int = 0) -> None:
        self.open, self.status = False, status

    def close(self) -> None:
        self._ears.ignore_all()
        self.sound.close()

    def frames(self) -> Iterator[float]:
        """Yield the seconds since the last frame, with `ui` ready to be drawn on, until the window is shut."""
        last = time.perf_counter()
        while self.open:
            began = time.perf_counter()
            seconds, last = min(began - last, LONGEST_STEP), began
            self.screen.poll()
            self._track()
            self.ui.begin(seconds)
            if self.ui.pressed("f11"):
                self.screen.toggle_full_screen()
            snapshot = self.ui.pressed("f12")
            yield seconds
            self.ui.finish()
            if self.ui.struck and not snapshot:
                continue  # some widgets were drawn before the stroke took effect, so draw again and show that
            self.sound.keep_up()
            self.screen.present()
            if snapshot:
                self.ui.say(self.screen.keep_screenshot())
            self.open &= not self.screen.window.is_closed()
            time.sleep(max(began + SHORTEST_FRAME - time.perf_counter(), 0))

    def change_scene(self, game: str, title: str) -> None:
        """Strike the set, and show a card while the next is built."""
        self.stage.strike()
        self.ui = Ui(self.stage, GENRES[game].style, self.preferences, self.controls)
        canvas, style = self.ui.canvas, self.ui.style
        canvas.begin()
        canvas.box(0, 0, canvas.width, canvas.height, BLACK)
        middle, room = canvas.width / 2, canvas.width - 80
        canvas.text(title.upper(), middle, canvas.height / 2, 40, align=CENTRE, bold=True, spacing=0.1, within=room)
        canvas.text("SETTING THE SCENE", middle, canvas.height / 2 + 40, 14, style.accent, align=CENTRE, spacing=0.3)
        canvas.finish()
        self.stage.base.render.hide()  # it has no light yet
        for _ in range(2):
            self.stage.base.graphicsEngine.render_frame()
        self.stage.base.render.show()

    def set_quality(self, name: str) -> None:
        self.quality = name
        self.screen.governor = Governor(self.stage) if name == "auto" else None
        self.stage.set_quality(self.stage.suitable_quality if name == "auto" else quality_named(name))

    def watch(self, events: list[Event]) -> None:
        """Hand the window to the viewer until it is left."""
        self.change_scene(events[0]["game"], events[0]["title"])
        self.sound.hush()
        film = Film(timeline_of(events), self.stage.aspect)
        self.stage.strike()
        quiet = self.sound.muted or not self.preferences.volume
        wanted = Showing(quality=None if self.quality == "auto" else self.quality, mute=quiet)
        with closing(Viewer(self.stage, film, wanted)) as self._viewer:
            while self.open and self._viewer.open:
                self._viewer.frame()
        self._viewer = None

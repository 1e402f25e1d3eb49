"""The menus, the games and the viewer take turns in this one window."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from direct.showbase.DirectObject import DirectObject

from matinee.app.cuts.cut import Cut
from matinee.app.display_options import DisplayOptions
from matinee.app.replay import Replay
from matinee.app.taking_command import Takeover
from matinee.scenes.hud.canvas import BLACK, CENTRE
from matinee.scenes.presentations import PRESENTATIONS
from matinee.scenes.render.quality import quality_named
from matinee.scenes.render.stage import Stage
from matinee.ui.actions import FULL_SCREEN, SCREENSHOT
from matinee.ui.controls import Controls
from matinee.ui.gamepad import Gamepads
from matinee.ui.preferences import Preferences
from matinee.ui.screen import SHORTEST_FRAME, Screen, pointer_on
from matinee.ui.widgets import Ui
from matinee.viewer.watching import watch

from .sound import Sound

LONGEST_STEP = 0.5  # A frame counts for at most this many seconds, so the game does not leap on after a stall.


class FrameAbandoned(BaseException):
    """The rest of a frame is given up, as when the players leave in the middle of an order. No panel catches this."""


class Window:
    def __init__(self, stage: Stage, wanted: DisplayOptions, preferences: Preferences) -> None:
        self.stage, self.wanted, self.preferences = stage, wanted, preferences
        self.screen = Screen(stage, auto_quality=wanted.quality is None)
        self.sound = Sound(stage.base.sfxManagerList[0], preferences, muted=wanted.mute)
        self.controls, self.open, self.status = Controls(), True, 0
        self.quality = wanted.quality.strip().lower() if wanted.quality else "auto"
        self.ui = Ui(stage, PRESENTATIONS["space"].style, preferences, self.controls)
        self._watching, self._gamepads = False, Gamepads(self.ui.bindings)
        self._listen()

    def _listen(self) -> None:
        throwers: Any = self.stage.base.buttonThrowers  # The type stubs mistake these paths for nodes.
        thrower = throwers[0].node()
        thrower.set_button_down_event("pressed")
        thrower.set_button_repeat_event("repeated")
        thrower.set_button_up_event("released")
        self._listener = DirectObject()
        self._listener.accept("pressed", self._pass_on, [self.controls.hold])
        self._listener.accept("repeated", self._pass_on, [self.controls.repeat])
        self._listener.accept("released", self._pass_on, [self.controls.release])
        self._listener.accept("close", self.shut)
        # Signals take effect between frames, so that no order is left half carried out and unsaved.
        for ending in signal.Signals:
            if ending.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(ending) != signal.SIG_IGN:
                signal.signal(ending, self._interrupted)

    def _interrupted(self, number: int, frame: object) -> None:
        if self.status:  # A second signal exits at once.
            sys.exit(128 + number)
        self.shut(128 + number)

    def _pass_on(self, deliver: Callable[[str], None], name: str) -> None:
        if not self._watching:
            self._track()
            deliver(name)

    def _track(self) -> None:
        self.controls.move(pointer_on(self.stage, dragging=self.controls.pressed_at is not None))

    def _read_gamepads(self) -> None:
        for key, down in self._gamepads.poll():
            (self.controls.hold if down else self.controls.release)(key)
        self.controls.look = self._gamepads.look

    def shut(self, status: int = 0) -> None:
        self.open, self.status = False, status

    def close(self) -> None:
        self._listener.ignore_all()
        self.sound.close()

    def frames(self) -> Iterator[float]:
        """Yield the seconds since the last frame, with `ui` ready to be drawn on, until the window is shut."""
        last = time.perf_counter()
        while self.open:
            began = time.perf_counter()
            seconds, last = min(began - last, LONGEST_STEP), began
            self.screen.poll()
            self._track()
            self._read_gamepads()
            self.ui.begin(seconds)
            if self.ui.pressed(FULL_SCREEN):
                self.screen.toggle_full_screen()
            snapshot = self.ui.pressed(SCREENSHOT)
            yield seconds
            self.ui.finish()
            if self.ui.struck and not snapshot:
                continue  # Some widgets were drawn before the key or click took effect, so draw again.
            self.sound.keep_up()
            self.screen.present()
            if snapshot:
                self.ui.say(self.screen.keep_screenshot())
            self.open &= not self.screen.window.is_closed()
            time.sleep(max(began + SHORTEST_FRAME - time.perf_counter(), 0))

    def change_scene(self, game: str, title: str) -> None:
        """Clear the stage, and show a card while the next scene is built."""
        self.stage.clear()
        self.ui = Ui(self.stage, PRESENTATIONS[game].style, self.preferences, self.controls)
        canvas, style = self.ui.canvas, self.ui.style
        canvas.begin()
        canvas.box(0, 0, canvas.width, canvas.height, BLACK)
        middle, room = canvas.width / 2, canvas.width - 80
        canvas.text(title.upper(), middle, canvas.height / 2, 40, align=CENTRE, bold=True, spacing=0.1, within=room)
        canvas.text("SETTING THE SCENE", middle, canvas.height / 2 + 40, 14, style.accent, align=CENTRE, spacing=0.3)
        canvas.finish()
        self.stage.base.render.hide()  # The scene has no light yet.
        for _ in range(2):
            self.stage.draw()
        self.stage.base.render.show()

    def set_quality(self, name: str) -> None:
        self.quality = name
        self.screen.set_auto_quality(name == "auto")
        self.stage.set_quality(self.stage.suitable_quality if name == "auto" else quality_named(name))

    def watch(self, replay: Replay, cut: Cut | None = None) -> Takeover | None:
        """Hand the window to the viewer until it is left, or the player takes command."""
        self.sound.hush()
        quiet = self.sound.muted or not self.preferences.volume
        wanted = DisplayOptions(quality=None if self.quality == "auto" else self.quality, mute=quiet)
        wanted = replace(wanted, look=cut.look, hud=cut.hud) if cut else wanted
        self._watching, self.stage.panel_scale = True, 1
        self.controls.held.clear()  # The viewer will get the keys' releases.
        takeover = watch(self.stage, replay, wanted, cut, going_on=lambda: self.open)
        self._watching = False
        return takeover
